### Model-written, and not yet checked by a native speaker.

secrets-found = Geheime Wörter gefunden: { NUMBER($found) } von { NUMBER($total) }.
hints = { $hints ->
    [0] keine Tipps
    [one] 1 Tipp
   *[other] { $hints } Tipps
}
solved-heading = Gelöst!
given-up-heading = Aufgegeben
missed = Es fehlte noch: { $words }.
no-record = Das zählt nicht für Rekorde.
best-label = Rekord
old-best-label = Alter Rekord
best-yet = Dein neuer Rekord!
boards-solved = { $count ->
    [one] Dein erstes Rätsel ist gelöst.
   *[other] Schon { $count } Rätsel gelöst.
}
new-in-gallery = { $count ->
    [one] Dein erstes Rätsel! Deine Erfolge stehen im Menü unter Themen.
   *[other] Dein erstes Rätsel zu diesem Thema auf dieser Stufe. Schon { $count } gelöst.
}
secret-word = Das Lösungswort: „{ $word }“
hidden-message = Versteckte Botschaft: „{ $message }“
friend-label = Gegenüber
beat-friend = Du gewinnst! Dein Gegenüber brauchte { $score }.
tied-friend = Unentschieden, ihr liegt gleichauf!
friend-wins = Dein Gegenüber gewinnt: { $score }.
daily-open = Jeden Tag eins für alle.
daily-begun = Das heutige ist begonnen.
daily-given-up = Das heutige hast du aufgegeben.
daily-solved = Das heutige ist gelöst.
streak = { $days ->
    [0] Noch keine Serie.
    [one] Serie: 1 Tag.
   *[other] Serie: { $days } Tage.
}
solved-late = Der Tag dieses Rätsels ist vorbei, es zählt also nicht für deine Serie.
solved-early = Dieses Rätsel zählt für deine Serie, sobald sein Tag da ist.
result-heading = Wortsuche des Tages, { $date }
copied = Kopiert.
copy-yourself = Dieser Browser kopiert es nicht. Hier ist es: { $text }
level-summary = { $level ->
    [easy] 8×8, nur vorwärts
    [classic] 12×12, kreuz und quer
    [hard] 14×14, mit Fallen
    [packed] Voll, mit Lösungswort
   *[mystery] Errate die Wörter
}
theme-chosen = Jetzt: { $title }
theme-by-chance = Galerie und Erfolge
not-stored = Dieser Browser konnte das nicht speichern. Alles bleibt, wie es war.

boards-label = Gelöste Rätsel
words-label = Gefundene Wörter
themes-label = Gelöste Themen
streak-label = Längste Serie
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] Noch keins
   *[other] { $count } gelöst
}
best = Rekord: { $score }

group-name = { $group ->
    [in-season] Passend zur Jahreszeit
    [animals] Tiere
    [nature] Natur
    [food] Essen und Trinken
    [everyday] Alltag
    [places] Orte
    [science] Wissenschaft
    [pastimes] Sport und Freizeit
    [arts] Kunst und Kultur
    [stories] Märchen und Geschichte
   *[holidays] Feste
}
level-initial = { $level ->
    [easy] L
    [classic] K
    [hard] S
    [packed] R
   *[mystery] G
}
theme-unsolved = Noch nicht gelöst.
theme-solved = Gelöst auf { $levels }.
suits-children = Für Kinder geeignet.
has-pictures = Mit Bildern.

day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, begonnen
    [given-up] { $date }, aufgegeben
    [solved-late] { $date }, später gelöst
   *[solved] { $date }, am selben Tag gelöst
}

backup-file = wortsuche-sicherung-{ $date }.txt
look-in-downloads = Du findest „{ $name }“ in deinen Downloads.
restored = Wiederhergestellt und zum Vorhandenen hinzugefügt. Spiele: { NUMBER($games) }. Ergebnisse: { NUMBER($results) }. Listen: { NUMBER($lists) }.
restore-not-stored = Dieser Browser konnte nicht die ganze Sicherung speichern. Bewahre die Datei auf.
backup-unreadable = Die Datei ließ sich nicht öffnen. Nichts wurde geändert.
backup-too-big = Die Datei hat über 10 MB, zu viel für eine Sicherung. Nichts wurde geändert.
not-a-backup = Die Datei ist keine Sicherung der Wortsuche. Nichts wurde geändert.
backup-damaged = Die Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.
backup-newer = Die Sicherung stammt aus einer neueren Version. Lade die Seite online neu und versuche es noch einmal.

remove = Entfernen
put-back = „{ $name }“ ist wieder da.
remove-named = { $name } entfernen
removed = „{ $name }“ entfernt.
earlier-draft = { $number ->
    [1] Früherer Entwurf
   *[other] Früherer Entwurf { $number }
}

read-row = Zeile { NUMBER($row) }: { $letters }.
read-column = Spalte { NUMBER($column) }: { $letters }.
read-part-of-row = Zeile { NUMBER($row) }, ab Spalte { NUMBER($column) }: { $letters }.
read-part-of-column = Spalte { NUMBER($column) }, ab Zeile { NUMBER($row) }: { $letters }.
read-falling = Diagonale nach rechts unten ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) }: { $letters }.
read-rising = Diagonale nach links unten ab Zeile { NUMBER($row) }, Spalte { NUMBER($column) }: { $letters }.
read-around = Rund um { $letter }: { $neighbours }.
neighbour = { $direction ->
    [right] rechts { $letter }
    [down-right] rechts unten { $letter }
    [down] unten { $letter }
    [down-left] links unten { $letter }
    [left] links { $letter }
    [up-left] links oben { $letter }
    [up] oben { $letter }
   *[up-right] rechts oben { $letter }
}
read-words-left = Noch gesucht: { $words }.
