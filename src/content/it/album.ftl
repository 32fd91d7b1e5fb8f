### Model-written, and not yet checked by a native speaker.

boards-label = Schemi risolti
words-label = Parole trovate
themes-label = Temi risolti
streak-label = Serie più lunga
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] Ancora nessuno
    [one] 1 risolto
   *[other] { $count } risolti
}
best = Record: { $score }

group-name = { $group ->
    [in-season] Di stagione
    [animals] Animali
    [nature] Natura
    [food] Cibi e bevande
    [everyday] Vita quotidiana
    [places] Luoghi
    [science] Scienza
    [pastimes] Sport e passatempi
    [arts] Arti
    [stories] Storie e storia
   *[holidays] Feste
}
level-initial = { $level ->
    [easy] F
    [classic] C
    [hard] D
    [packed] P
   *[mystery] M
}
theme-unsolved = Non ancora risolto.
theme-solved = Risolto a livello { $levels }.
suits-children = Adatto ai bambini.
has-pictures = Con figure.

day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, iniziato
    [given-up] { $date }, abbandonato
    [solved-late] { $date }, risolto dopo
   *[solved] { $date }, risolto in giornata
}

backup-file = crucipuzzle-backup-{ $date }.txt
look-in-downloads = Cerca «{ $name }» tra i download.
restored = Backup ripristinato e aggiunto a ciò che c’era. Partite: { NUMBER($games) }. Risultati: { NUMBER($results) }. Elenchi: { NUMBER($lists) }.
restore-not-stored = Il browser non ha potuto salvare tutto il backup. Conserva il file.
backup-unreadable = Impossibile aprire il file. Non è cambiato nulla.
backup-too-big = Il file supera i 10 MB, troppi per un backup. Non è cambiato nulla.
not-a-backup = Il file non è un backup di Crucipuzzle. Non è cambiato nulla.
backup-damaged = Il backup è danneggiato o incompleto. Non è cambiato nulla.
backup-newer = Il backup è di una versione più recente. Ricarica la pagina quando sei online e riprova.

remove = Rimuovi
put-back = Hai recuperato «{ $name }».
remove-named = Rimuovi { $name }
removed = Hai rimosso «{ $name }».
earlier-draft = { $number ->
    [1] Bozza precedente
   *[other] Bozza precedente { $number }
}
