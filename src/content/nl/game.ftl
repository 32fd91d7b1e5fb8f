### Model-written, not yet checked by a native speaker.

how-to-play = Sleep over een woord, of tik op begin en einde.
start-at = Begin bij { $letter }, rij { NUMBER($row) }, kolom { NUMBER($column) }. Kies nu het andere uiteinde.
how-to-guess = Raad de themawoorden aan hun lengte en zoek ze.
how-to-name = Zoek bij elk plaatje het woord.
so-far = Tot nu toe { $letters }. Kies de volgende letter, of de laatste.
cancelled = Selectie geannuleerd.
found = { $word } gevonden.
already-found = { $word } had je al gevonden.
hidden-elsewhere = Goede letters, maar { $word } staat ergens anders.
not-a-word = { $letters } hoef je niet te zoeken.
no-such-letter = Er staat geen { $letter } in deze puzzel.
words-left = { $count ->
    [one] Nog 1 woord.
   *[other] Nog { $count } woorden.
}
tally = { NUMBER($found) } van { NUMBER($total) } gevonden
untitled = Woordzoeker
lengths = { $lengths } letters
unknown-word = Het woord van { NUMBER($length) } letters
quoted = ‘{ $text }’
unlisted-words = { $count ->
    [one] Zoek 1 woord, zonder lijst.
   *[other] Zoek { $count } woorden, zonder lijst.
}
numbered-word = Woord { NUMBER($number) }
unlisted-word = Een woord
unlisted-elsewhere = Goede letters, maar dat woord staat ergens anders.
secrets-too = { $count ->
    [one] Er is ook 1 geheim woord.
   *[other] Er zijn ook { $count } geheime woorden.
}
found-secret = Je hebt een geheim woord gevonden: { $word }!
press-hint = { $word } is gekozen. Druk op Hint voor hulp.
starts-at = { $word } begint in rij { NUMBER($row) }, kolom { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } loopt naar rechts vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
    [down-right] { $word } loopt naar rechtsonder vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
    [down] { $word } loopt omlaag vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
    [down-left] { $word } loopt naar linksonder vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
    [left] { $word } loopt naar links vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
    [up-left] { $word } loopt naar linksboven vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
    [up] { $word } loopt omhoog vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
   *[up-right] { $word } loopt naar rechtsboven vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }.
}
cell-name = { $letter }, rij { NUMBER($row) }, kolom { NUMBER($column) }
cell-in-words = { $letter }, rij { NUMBER($row) }, kolom { NUMBER($column) }, in { $words }
picture-of = Plaatje: { $word }
word-found = { $word }, gevonden
solved = { $hints ->
    [0] Opgelost in { $time } zonder hints!
    [one] Opgelost in { $time } met 1 hint!
   *[other] Opgelost in { $time } met { $hints } hints!
}
score = { $hints ->
    [0] { $time } zonder hints
    [one] { $time } met 1 hint
   *[other] { $time } met { $hints } hints
}
gave-up = De rest zie je in het raster.
challenged = Je uitdager deed het in { $score }. Kun jij het beter?
daily-title = Dagpuzzel: { $title }
todays-puzzle = Puzzel van vandaag
level-name = { $level ->
    [easy] Makkelijk
    [classic] Klassiek
    [hard] Lastig
    [packed] Propvol
   *[mystery] Raadsel
}
any-theme = Elk thema
undo = Ongedaan maken
puzzle-ready = Je puzzel is klaar om te spelen.
print = Printen
share = Delen
loading = Laden…
load-failed = Dat deel van het spel kon niet worden gedownload. Controleer je verbinding.
try-again = Opnieuw proberen
link-cut = Die link is onvolledig. Vraag hem opnieuw en kopieer hem helemaal. Je kunt wel deze puzzel spelen.
link-altered = Die link is beschadigd of gewijzigd. Vraag hem opnieuw. Je kunt wel deze puzzel spelen.
link-too-long = Die link is te lang voor een puzzel. Je kunt wel deze puzzel spelen.
link-updating = Die link vraagt een nieuwere versie van het spel. Bezig met ophalen…
link-newer = Die link vraagt een nieuwere versie van het spel, maar ophalen lukte niet. Open hem opnieuw als je online bent.
cannot-save = Deze browser kan je voortgang niet opslaan, maar je kunt verder spelen.
save-damaged = Een deel van je gegevens was beschadigd en is apart gezet.
save-newer = Je gegevens komen uit een nieuwere versie. Ze blijven zoals ze zijn, en dit spel wordt niet opgeslagen.
games-dropped = { $count ->
    [one] Om ruimte te maken is je minst gespeelde spel, ‘{ $title }’, verwijderd.
   *[other] Om ruimte te maken zijn je { $count } minst gespeelde spellen verwijderd.
}
