### Model-written, and not yet checked by a native speaker.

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
