### Model-written, and not yet checked by a native speaker.

how-to-play = Glissez sur un mot, ou touchez ses deux bouts.
start-at = Départ sur { $letter }, ligne { NUMBER($row) }, colonne { NUMBER($column) }. Choisissez l’autre bout.
how-to-guess = Devinez les mots du thème d’après leur longueur, et trouvez-les.
how-to-name = Trouvez le mot de chaque image.
so-far = Déjà { $letters }. Choisissez la lettre suivante, ou la dernière.
cancelled = Sélection annulée.
found = Trouvé : { $word }.
already-found = Vous avez déjà trouvé { $word }.
hidden-elsewhere = Bonnes lettres, mais le mot { $word } se cache ailleurs.
not-a-word = { $letters } n’est pas un mot à trouver.
no-such-letter = Aucun { $letter } dans cette grille.
words-left = { $count ->
    [one] Encore { $count } mot.
   *[other] Encore { $count } mots.
}
tally = { $found ->
    [one] { $found } trouvé sur { NUMBER($total) }
   *[other] { $found } trouvés sur { $total }
}
untitled = Mots mêlés
lengths = { $lengths } lettres
unknown-word = Le mot de { NUMBER($length) } lettres
quoted = « { $text } »

unlisted-words = { $count ->
    [one] Trouvez { $count } mot, sans liste.
   *[other] Trouvez { $count } mots, sans liste.
}
numbered-word = Mot { NUMBER($number) }
unlisted-word = Un mot
unlisted-elsewhere = Bonnes lettres, mais ce mot se cache ailleurs.
secrets-too = { $count ->
    [one] Il y a aussi { $count } mot secret.
   *[other] Il y a aussi { $count } mots secrets.
}
found-secret = Vous avez trouvé un mot secret : { $word } !

press-hint = { $word } : besoin d’aide ? Appuyez sur Indice.
starts-at = { $word } : départ ligne { NUMBER($row) }, colonne { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } : vers la droite depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
    [down-right] { $word } : vers le bas à droite depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
    [down] { $word } : vers le bas depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
    [down-left] { $word } : vers le bas à gauche depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
    [left] { $word } : vers la gauche depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
    [up-left] { $word } : vers le haut à gauche depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
    [up] { $word } : vers le haut depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
   *[up-right] { $word } : vers le haut à droite depuis la ligne { NUMBER($row) }, colonne { NUMBER($column) }.
}

cell-name = { $letter }, ligne { NUMBER($row) }, colonne { NUMBER($column) }
cell-in-words = { $letter }, ligne { NUMBER($row) }, colonne { NUMBER($column) }, dans { $words }
picture-of = Image : { $word }
word-found = { $word }, mot trouvé

solved = { $hints ->
    [0] Résolue en { $time } sans indice !
    [one] Résolue en { $time } avec { $hints } indice !
   *[other] Résolue en { $time } avec { $hints } indices !
}
score = { $hints ->
    [0] { $time } sans indice
    [one] { $time } avec { $hints } indice
   *[other] { $time } avec { $hints } indices
}
gave-up = Les mots restants sont sur la grille.

challenged = Votre adversaire a mis { $score }. Ferez-vous mieux ?

daily-title = Grille du jour : { $title }
todays-puzzle = Grille d’aujourd’hui

level-name = { $level ->
    [easy] Facile
    [classic] Classique
    [hard] Difficile
    [packed] Plein
   *[mystery] Mystère
}
any-theme = Tous les thèmes
undo = Annuler
puzzle-ready = Votre grille est prête.
print = Imprimer
share = Partager
loading = Chargement…
load-failed = Cette partie du jeu n’a pas pu être téléchargée. Vérifiez votre connexion.
try-again = Réessayer

link-cut = Ce lien est incomplet. Redemandez-le et copiez-le en entier. En attendant, voici une autre grille.
link-altered = Ce lien est abîmé ou modifié. Redemandez-le. En attendant, voici une autre grille.
link-too-long = Ce lien est trop long pour être une grille. En voici une autre.
link-updating = Ce lien demande une version plus récente du jeu. Téléchargement…
link-newer = Ce lien demande une version plus récente du jeu, qui n’a pas pu être téléchargée. Rouvrez-le une fois en ligne.

cannot-save = Ce navigateur ne peut pas enregistrer votre progression, mais vous pouvez jouer.
save-damaged = Des données enregistrées étaient abîmées et ont été mises de côté.
save-newer = Vos données viennent d’une version plus récente : elles restent intactes, et cette partie ne sera pas enregistrée.
games-dropped = { $count ->
    [one] Faute de place, votre partie la moins jouée, « { $title } », a été supprimée.
   *[other] Faute de place, vos { $count } parties les moins jouées ont été supprimées.
}
