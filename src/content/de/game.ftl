### Model-written, and not yet checked by a native speaker.

how-to-play = Streiche über ein Wort oder tippe auf beide Enden.
start-at = Anfang bei { $letter }, Zeile { NUMBER($row) }, Spalte { NUMBER($column) }. Wähle nun das andere Ende.
how-to-guess = Errate die Wörter zum Thema an ihrer Länge und finde sie.
how-to-name = Finde zu jedem Bild das Wort.
so-far = Bisher { $letters }. Wähle den nächsten oder den letzten Buchstaben.
cancelled = Auswahl aufgehoben.
found = { $word } gefunden.
already-found = { $word } hast du schon gefunden.
hidden-elsewhere = Richtige Buchstaben, aber { $word } steckt woanders.
not-a-word = { $letters } wird nicht gesucht.
no-such-letter = In diesem Rätsel gibt es kein { $letter }.
words-left = { $count ->
    [one] Noch 1 Wort.
   *[other] Noch { $count } Wörter.
}
tally = { NUMBER($found) } von { NUMBER($total) } gefunden
untitled = Wortsuche
lengths = { $lengths } Buchstaben
unknown-word = Das Wort mit { NUMBER($length) } Buchstaben
quoted = „{ $text }“

unlisted-words = { $count ->
    [one] Finde 1 Wort, ohne Liste.
   *[other] Finde { $count } Wörter, ohne Liste.
}
numbered-word = Wort { NUMBER($number) }
unlisted-word = Ein Wort
unlisted-elsewhere = Richtige Buchstaben, aber das Wort steckt woanders.
secrets-too = { $count ->
    [one] Dazu gibt es 1 geheimes Wort.
   *[other] Dazu gibt es { $count } geheime Wörter.
}
found-secret = Du hast ein geheimes Wort gefunden: { $word }!

press-hint = { $word } ist gewählt. „Tipp“ hilft dir weiter.
starts-at = { $word } beginnt in Zeile { NUMBER($row) }, Spalte { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach rechts.
    [down-right] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach rechts unten.
    [down] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach unten.
    [down-left] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach links unten.
    [left] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach links.
    [up-left] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach links oben.
    [up] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach oben.
   *[up-right] { $word } läuft ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) } nach rechts oben.
}

cell-name = { $letter }, Zeile { NUMBER($row) }, Spalte { NUMBER($column) }
cell-in-words = { $letter }, Zeile { NUMBER($row) }, Spalte { NUMBER($column) }, in { $words }
picture-of = Bild: { $word }
word-found = { $word }, gefunden

solved = { $hints ->
    [0] Gelöst in { $time } ohne Tipps!
    [one] Gelöst in { $time } mit 1 Tipp!
   *[other] Gelöst in { $time } mit { $hints } Tipps!
}
score = { $hints ->
    [0] { $time } ohne Tipps
    [one] { $time } mit 1 Tipp
   *[other] { $time } mit { $hints } Tipps
}
gave-up = Den Rest siehst du im Gitter.

challenged = Zu schlagen: { $score }. Schaffst du das?

daily-title = Tagesrätsel: { $title }
todays-puzzle = Rätsel von heute

level-name = { $level ->
    [easy] Leicht
    [classic] Klassisch
    [hard] Schwer
    [packed] Randvoll
   *[mystery] Geheim
}
any-theme = Beliebiges Thema
undo = Rückgängig
puzzle-ready = Dein Rätsel ist bereit.
print = Drucken
share = Teilen
loading = Lädt …
load-failed = Dieser Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.
try-again = Erneut versuchen

link-cut = Der Link ist abgeschnitten. Lass ihn dir neu schicken und kopiere ihn ganz. Solange kannst du dieses Rätsel spielen.
link-altered = Der Link ist beschädigt oder verändert. Lass ihn dir neu schicken. Solange kannst du dieses Rätsel spielen.
link-too-long = Der Link ist zu lang für ein Rätsel. Dafür kannst du dieses hier spielen.
link-updating = Der Link braucht eine neuere Version des Spiels. Sie wird geladen …
link-newer = Der Link braucht eine neuere Version des Spiels, die nicht geladen werden konnte. Öffne ihn erneut, wenn du online bist.

cannot-save = Dieser Browser kann deinen Spielstand nicht speichern, du kannst aber weiterspielen.
save-damaged = Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt.
save-newer = Deine Daten stammen aus einer neueren Version. Sie bleiben unberührt, und dieses Spiel wird nicht gespeichert.
games-dropped = { $count ->
    [one] Um Platz zu schaffen, wurde dein am wenigsten gespieltes Rätsel „{ $title }“ entfernt.
   *[other] Um Platz zu schaffen, wurden deine { $count } am wenigsten gespielten Rätsel entfernt.
}
