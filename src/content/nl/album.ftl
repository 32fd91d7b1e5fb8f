### Model-written, not yet checked by a native speaker.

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
