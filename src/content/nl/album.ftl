### Model-written, not yet checked by a native speaker.

secrets-found = Geheime woorden gevonden: { NUMBER($found) } van { NUMBER($total) }.
hints = { $hints ->
    [0] geen hints
    [one] 1 hint
   *[other] { $hints } hints
}
solved-heading = Opgelost!
given-up-heading = Opgegeven
missed = Niet gevonden: { $words }.
no-record = Dit telt niet voor een record.
best-label = Record
old-best-label = Oud record
best-yet = Een nieuw record!
boards-solved = { $count ->
    [one] Je eerste puzzel is opgelost.
   *[other] Dat zijn al { $count } opgeloste puzzels.
}
new-in-gallery = { $count ->
    [one] Je eerste puzzel! Je totalen staan in het Menu, bij Thema’s.
   *[other] Je eerste in dit thema op dit niveau. { $count } puzzels opgelost.
}
secret-word = Het geheime woord: ‘{ $word }’
hidden-message = Verborgen boodschap: ‘{ $message }’
friend-label = Je uitdager
beat-friend = Jij wint! Je uitdager deed het in { $score }.
tied-friend = Gelijkspel met je uitdager!
friend-wins = Je uitdager wint, in { $score }.
daily-open = Elke dag één, voor iedereen.
daily-begun = Je bent vandaag al begonnen.
daily-given-up = Die van vandaag is opgegeven.
daily-solved = Die van vandaag is opgelost.
streak = { $days ->
    [0] Nog geen reeks.
    [one] Reeks: 1 dag.
   *[other] Reeks: { $days } dagen.
}
solved-late = De dag van deze puzzel is voorbij, dus hij telt niet voor je reeks.
solved-early = Deze telt voor je reeks zodra het die dag is.
result-heading = Woordzoeker van de dag, { $date }
copied = Gekopieerd.
copy-yourself = Kopiëren lukt niet in deze browser, dus hier staat het: { $text }
level-summary = { $level ->
    [easy] 8×8, alleen vooruit
    [classic] 12×12, alle kanten op
    [hard] 14×14, met instinkers
    [packed] Vol, met geheim woord
   *[mystery] Raad de woorden
}
theme-chosen = Nu: { $title }
theme-by-chance = Galerij en totalen
not-stored = Deze browser kon dat niet opslaan, dus er is niets veranderd.

boards-label = Puzzels opgelost
words-label = Woorden gevonden
themes-label = Thema’s opgelost
streak-label = Langste reeks
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] Nog geen
   *[other] { $count } opgelost
}
best = Record { $score }
group-name = { $group ->
    [in-season] Deze tijd van het jaar
    [animals] Dieren
    [nature] Natuur
    [food] Eten en drinken
    [everyday] Dagelijks leven
    [places] Plaatsen
    [science] Wetenschap
    [pastimes] Sport en vrije tijd
    [arts] Kunst
    [stories] Verhalen en geschiedenis
   *[holidays] Feestdagen
}
level-initial = { $level ->
    [easy] M
    [classic] K
    [hard] L
    [packed] P
   *[mystery] R
}
theme-unsolved = Nog niet opgelost.
theme-solved = Opgelost op { $levels }.
suits-children = Geschikt voor kinderen.
has-pictures = Met plaatjes.
day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, begonnen
    [given-up] { $date }, opgegeven
    [solved-late] { $date }, later opgelost
   *[solved] { $date }, op de dag zelf opgelost
}
backup-file = woordzoeker-back-up-{ $date }.txt
look-in-downloads = Je vindt ‘{ $name }’ bij je downloads.
restored = Hersteld en toegevoegd aan wat hier stond. Spellen: { NUMBER($games) }. Resultaten: { NUMBER($results) }. Lijsten: { NUMBER($lists) }.
restore-not-stored = Deze browser kon niet de hele back-up opslaan. Bewaar het bestand.
backup-unreadable = Dat bestand kon niet worden geopend. Er is niets veranderd.
backup-too-big = Dat bestand is groter dan 10 MB, te groot voor een back-up. Er is niets veranderd.
not-a-backup = Dat bestand is geen back-up van Woordzoeker. Er is niets veranderd.
backup-damaged = Die back-up is beschadigd of onvolledig. Er is niets veranderd.
backup-newer = Die back-up komt uit een nieuwere versie. Herlaad de pagina als je online bent en probeer het opnieuw.
remove = Verwijderen
put-back = ‘{ $name }’ is terug.
remove-named = { $name } verwijderen
removed = ‘{ $name }’ is verwijderd.
earlier-draft = { $number ->
    [1] Eerder concept
   *[other] Eerder concept { $number }
}

read-row = Rij { NUMBER($row) }: { $letters }.
read-column = Kolom { NUMBER($column) }: { $letters }.
read-part-of-row = Rij { NUMBER($row) }, vanaf kolom { NUMBER($column) }: { $letters }.
read-part-of-column = Kolom { NUMBER($column) }, vanaf rij { NUMBER($row) }: { $letters }.
read-falling = Diagonaal naar rechtsonder vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }: { $letters }.
read-rising = Diagonaal naar linksonder vanaf rij { NUMBER($row) }, kolom { NUMBER($column) }: { $letters }.
read-around = Rond { $letter }: { $neighbours }.
neighbour = { $direction ->
    [right] rechts { $letter }
    [down-right] rechtsonder { $letter }
    [down] onder { $letter }
    [down-left] linksonder { $letter }
    [left] links { $letter }
    [up-left] linksboven { $letter }
    [up] boven { $letter }
   *[up-right] rechtsboven { $letter }
}
read-words-left = Nog te zoeken: { $words }.
