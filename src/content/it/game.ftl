### Model-written, and not yet checked by a native speaker.

how-to-play = Trascina su una parola, o tocca i due estremi.
start-at = Inizio da { $letter }, riga { NUMBER($row) }, colonna { NUMBER($column) }. Ora scegli l’altro estremo.
how-to-guess = Indovina le parole del tema dalla lunghezza e trovale.
how-to-name = Trova la parola di ogni figura.
so-far = Finora { $letters }. Scegli la prossima lettera, o l’ultima.
cancelled = Selezione annullata.
found = Hai trovato { $word }.
already-found = Hai già trovato { $word }.
hidden-elsewhere = Lettere giuste, ma { $word } si nasconde altrove.
not-a-word = { $letters } non è tra le parole da trovare.
no-such-letter = In questo schema non c’è nessuna { $letter }.
words-left = { $count ->
    [one] Manca 1 parola.
   *[other] Mancano { $count } parole.
}
tally = Trovate: { NUMBER($found) } su { NUMBER($total) }
untitled = Crucipuzzle
lengths = { $lengths } lettere
unknown-word = La parola di { NUMBER($length) } lettere
quoted = «{ $text }»

unlisted-words = { $count ->
    [one] Trova 1 parola, senza elenco.
   *[other] Trova { $count } parole, senza elenco.
}
numbered-word = Parola { NUMBER($number) }
unlisted-word = Una parola
unlisted-elsewhere = Lettere giuste, ma quella parola si nasconde altrove.
secrets-too = { $count ->
    [one] C’è anche 1 parola segreta.
   *[other] Ci sono anche { $count } parole segrete.
}
found-secret = Hai trovato una parola segreta: { $word }!

press-hint = { $word }: premi Aiuto per un indizio.
starts-at = { $word } inizia alla riga { NUMBER($row) }, colonna { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } va a destra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
    [down-right] { $word } va in basso a destra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
    [down] { $word } va in basso dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
    [down-left] { $word } va in basso a sinistra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
    [left] { $word } va a sinistra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
    [up-left] { $word } va in alto a sinistra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
    [up] { $word } va in alto dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
   *[up-right] { $word } va in alto a destra dalla riga { NUMBER($row) }, colonna { NUMBER($column) }.
}

cell-name = { $letter }, riga { NUMBER($row) }, colonna { NUMBER($column) }
cell-in-words = { $letter }, riga { NUMBER($row) }, colonna { NUMBER($column) }, in { $words }
picture-of = Figura: { $word }
word-found = { $word }, parola trovata

solved = { $hints ->
    [0] Risolto in { $time } senza aiuti!
    [one] Risolto in { $time } con 1 aiuto!
   *[other] Risolto in { $time } con { $hints } aiuti!
}
score = { $hints ->
    [0] { $time } senza aiuti
    [one] { $time } con 1 aiuto
   *[other] { $time } con { $hints } aiuti
}
gave-up = Le altre sono sullo schema.

challenged = Chi ti sfida ha finito in { $score }. Sai fare di meglio?

daily-title = Del giorno: { $title }
todays-puzzle = Schema di oggi

level-name = { $level ->
    [easy] Facile
    [classic] Classico
    [hard] Difficile
    [packed] Pieno
   *[mystery] Mistero
}
any-theme = Tema a caso
undo = Annulla
puzzle-ready = Il tuo schema è pronto.
print = Stampa
share = Condividi
loading = Caricamento…
load-failed = Impossibile scaricare questa parte del gioco. Controlla la connessione.
try-again = Riprova

link-cut = Il link è incompleto. Fattelo rimandare e copialo tutto. Intanto puoi giocare con questo schema.
link-altered = Il link è danneggiato o modificato. Fattelo rimandare. Intanto puoi giocare con questo schema.
link-too-long = Il link è troppo lungo per essere uno schema. Puoi giocare con questo.
link-updating = Il link richiede una versione più recente del gioco. Download in corso…
link-newer = Il link richiede una versione più recente del gioco, che non è stato possibile scaricare. Riaprilo quando sei online.

cannot-save = Il browser non può salvare i progressi, ma puoi continuare a giocare.
save-damaged = Alcuni dati salvati erano danneggiati e sono stati messi da parte.
save-newer = I dati salvati sono di una versione più recente: restano intatti e questa partita non verrà salvata.
games-dropped = { $count ->
    [one] Per fare spazio è stata rimossa la partita meno giocata, «{ $title }».
   *[other] Per fare spazio sono state rimosse le { $count } partite meno giocate.
}
