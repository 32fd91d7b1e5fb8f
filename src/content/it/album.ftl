### Model-written, and not yet checked by a native speaker.

secrets-found = Parole segrete trovate: { NUMBER($found) } su { NUMBER($total) }.
hints = { $hints ->
    [0] senza aiuti
    [one] 1 aiuto
   *[other] { $hints } aiuti
}
solved-heading = Risolto!
given-up-heading = Abbandonato
missed = Restava da trovare: { $words }.
no-record = Non vale per i record.
best-label = Record
old-best-label = Vecchio record
best-yet = Nuovo record!
boards-solved = { $count ->
    [one] Hai risolto il tuo primo schema.
   *[other] Sei a { $count } schemi risolti.
}
new-in-gallery = { $count ->
    [one] Il tuo primo schema! Trovi i totali nel Menu, alla voce Temi.
   *[other] Prima volta per questo tema a questo livello. { $count } schemi risolti.
}
secret-word = La parola segreta: «{ $word }»
hidden-message = Messaggio nascosto: «{ $message }»
friend-label = Chi ti sfida
beat-friend = Hai vinto! Chi ti sfida ha finito in { $score }.
tied-friend = La sfida finisce in parità!
friend-wins = Vince chi ti sfida: ha finito in { $score }.
daily-open = Uno al giorno, uguale per tutti.
daily-begun = Hai iniziato quello di oggi.
daily-given-up = Hai abbandonato quello di oggi.
daily-solved = Hai risolto quello di oggi.
streak = { $days ->
    [0] Ancora nessuna serie.
    [one] Serie: 1 giorno.
   *[other] Serie: { $days } giorni.
}
solved-late = È di un giorno passato, quindi non allunga la tua serie.
solved-early = Entrerà nella tua serie quando arriverà il suo giorno.
result-heading = Crucipuzzle del giorno, { $date }
copied = Copiato.
copy-yourself = Il browser non lo copia, quindi eccolo: { $text }
level-summary = { $level ->
    [easy] 8×8, solo in avanti
    [classic] 12×12, in ogni verso
    [hard] 14×14, con tranelli
    [packed] Fitto, con parola segreta
   *[mystery] Indovina le parole
}
theme-chosen = Ora: { $title }
theme-by-chance = Galleria e totali
not-stored = Il browser non ha potuto salvare la modifica, quindi non è cambiato nulla.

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

read-row = Riga { NUMBER($row) }: { $letters }.
read-column = Colonna { NUMBER($column) }: { $letters }.
read-part-of-row = Riga { NUMBER($row) }, dalla colonna { NUMBER($column) }: { $letters }.
read-part-of-column = Colonna { NUMBER($column) }, dalla riga { NUMBER($row) }: { $letters }.
read-falling = Diagonale in basso a destra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }: { $letters }.
read-rising = Diagonale in basso a sinistra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }: { $letters }.
read-around = Intorno a { $letter }: { $neighbours }.
neighbour = { $direction ->
    [right] a destra { $letter }
    [down-right] in basso a destra { $letter }
    [down] in basso { $letter }
    [down-left] in basso a sinistra { $letter }
    [left] a sinistra { $letter }
    [up-left] in alto a sinistra { $letter }
    [up] in alto { $letter }
   *[up-right] in alto a destra { $letter }
}
read-words-left = Ancora da trovare: { $words }.
