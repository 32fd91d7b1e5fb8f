### Model-written, and not yet checked by a native speaker.

secrets-found = Mots secrets trouvés : { NUMBER($found) } sur { NUMBER($total) }.
hints = { $hints ->
    [0] sans indice
    [one] { $hints } indice
   *[other] { $hints } indices
}
solved-heading = Bravo !
given-up-heading = Abandon
missed = Il restait : { $words }.
no-record = Ne compte pas pour les records.
best-label = Record
old-best-label = Ancien record
best-yet = Nouveau record !
boards-solved = { $count ->
    [one] Votre première grille est résolue.
   *[other] Déjà { $count } grilles résolues.
}
new-in-gallery = { $count ->
    [one] Votre première grille ! Vos totaux sont dans le Menu, sous Thèmes.
   *[other] Une première pour ce thème à ce niveau. { $count } grilles résolues.
}
secret-word = Le mot secret : « { $word } »
hidden-message = Message caché : « { $message } »
friend-label = Adversaire
beat-friend = Gagné ! Votre adversaire a mis { $score }.
tied-friend = Égalité parfaite !
friend-wins = Votre adversaire l’emporte, en { $score }.
daily-open = Une par jour, la même pour tous.
daily-begun = Celle du jour est commencée.
daily-given-up = Celle du jour est abandonnée.
daily-solved = Celle du jour est résolue.
streak = { $days ->
    [0] Pas encore de série.
    [one] Série : { $days } jour.
   *[other] Série : { $days } jours.
}
solved-late = Sa date est passée : elle ne prolonge pas votre série.
solved-early = Elle comptera dans votre série le jour venu.
result-heading = Mots mêlés du jour, { $date }
copied = Copié.
copy-yourself = Ce navigateur refuse de le copier. Le voici : { $text }
level-summary = { $level ->
    [easy] 8×8, à l’endroit
    [classic] 12×12, en tous sens
    [hard] 14×14, avec leurres
    [packed] Tout sert, un mot secret
   *[mystery] Devinez les mots
}
theme-chosen = Choisi : { $title }
theme-by-chance = Galerie et totaux
not-stored = Ce navigateur n’a pas pu enregistrer cette modification. Rien n’a changé.

boards-label = Grilles résolues
words-label = Mots trouvés
themes-label = Thèmes réussis
streak-label = Meilleure série
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] Aucune
    [one] { $count } résolue
   *[other] { $count } résolues
}
best = Record : { $score }

group-name = { $group ->
    [in-season] De saison
    [animals] Animaux
    [nature] Nature
    [food] À table
    [everyday] Vie quotidienne
    [places] Lieux
    [science] Sciences
    [pastimes] Sports et loisirs
    [arts] Arts
    [stories] Contes et histoire
   *[holidays] Fêtes
}
level-initial = { $level ->
    [easy] F
    [classic] C
    [hard] D
    [packed] P
   *[mystery] M
}
theme-unsolved = Pas encore réussi.
theme-solved = Réussi en mode { $levels }.
suits-children = Convient aux enfants.
has-pictures = Avec images.

day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, commencée
    [given-up] { $date }, abandonnée
    [solved-late] { $date }, résolue plus tard
   *[solved] { $date }, résolue le jour même
}

backup-file = mots-meles-sauvegarde-{ $date }.txt
look-in-downloads = Cherchez « { $name } » dans vos téléchargements.
restored = Sauvegarde restaurée et ajoutée à vos données. Parties : { NUMBER($games) }. Résultats : { NUMBER($results) }. Listes : { NUMBER($lists) }.
restore-not-stored = Ce navigateur n’a pas pu enregistrer toute la sauvegarde. Gardez le fichier.
backup-unreadable = Impossible d’ouvrir ce fichier. Rien n’a changé.
backup-too-big = Ce fichier dépasse 10 Mo : c’est trop pour une sauvegarde. Rien n’a changé.
not-a-backup = Ce fichier n’est pas une sauvegarde de Mots mêlés. Rien n’a changé.
backup-damaged = Cette sauvegarde est abîmée ou incomplète. Rien n’a changé.
backup-newer = Cette sauvegarde vient d’une version plus récente. Rechargez la page une fois en ligne, puis réessayez.

remove = Supprimer
put-back = « { $name } » est de retour.
remove-named = Supprimer { $name }
removed = Vous avez supprimé « { $name } ».
earlier-draft = { $number ->
    [1] Ancien brouillon
   *[other] Ancien brouillon { $number }
}

read-row = Ligne { NUMBER($row) } : { $letters }.
read-column = Colonne { NUMBER($column) } : { $letters }.
read-part-of-row = Ligne { NUMBER($row) }, depuis la colonne { NUMBER($column) } : { $letters }.
read-part-of-column = Colonne { NUMBER($column) }, depuis la ligne { NUMBER($row) } : { $letters }.
read-falling = Diagonale vers le bas à droite depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) } : { $letters }.
read-rising = Diagonale vers le bas à gauche depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) } : { $letters }.
read-around = Autour de { $letter } : { $neighbours }.
neighbour = { $direction ->
    [right] à droite { $letter }
    [down-right] en bas à droite { $letter }
    [down] en bas { $letter }
    [down-left] en bas à gauche { $letter }
    [left] à gauche { $letter }
    [up-left] en haut à gauche { $letter }
    [up] en haut { $letter }
   *[up-right] en haut à droite { $letter }
}
read-words-left = Reste à trouver : { $words }.
