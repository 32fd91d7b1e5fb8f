### Model-written, and not yet checked by a native speaker.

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
