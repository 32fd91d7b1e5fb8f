### Model-written, and not yet checked by a native speaker.

how-to-play = Arrastra sobre una palabra o toca sus dos extremos.
start-at = Inicio en { $letter }, fila { NUMBER($row) }, columna { NUMBER($column) }. Elige el otro extremo.
how-to-guess = Adivina las palabras del tema por su longitud y búscalas.
how-to-name = Busca la palabra de cada dibujo.
so-far = Llevas { $letters }. Elige la letra siguiente o la última.
cancelled = Selección cancelada.
found = Encontraste { $word }.
already-found = Ya tienes { $word }.
hidden-elsewhere = Son las letras, pero { $word } está en otro lugar.
not-a-word = { $letters } no es una de las palabras.
no-such-letter = No hay ninguna { $letter } en este tablero.
words-left = { $count ->
    [one] Falta 1 palabra.
   *[other] Faltan { $count } palabras.
}
tally = Llevas { NUMBER($found) } de { NUMBER($total) }
untitled = Sopa de letras
lengths = { $lengths } letras
unknown-word = La palabra de { NUMBER($length) } letras
quoted = «{ $text }»

unlisted-words = { $count ->
    [one] Busca 1 palabra, sin lista.
   *[other] Busca { $count } palabras, sin lista.
}
numbered-word = Palabra { NUMBER($number) }
unlisted-word = Una palabra
unlisted-elsewhere = Son las letras, pero esa palabra está en otro lugar.
secrets-too = { $count ->
    [one] También hay 1 palabra secreta.
   *[other] También hay { $count } palabras secretas.
}
found-secret = ¡Encontraste una palabra secreta: { $word }!

press-hint = { $word }: pulsa Pista si quieres ayuda.
starts-at = { $word } empieza en la fila { NUMBER($row) }, columna { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } va a la derecha desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
    [down-right] { $word } baja hacia la derecha desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
    [down] { $word } baja desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
    [down-left] { $word } baja hacia la izquierda desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
    [left] { $word } va a la izquierda desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
    [up-left] { $word } sube hacia la izquierda desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
    [up] { $word } sube desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
   *[up-right] { $word } sube hacia la derecha desde la fila { NUMBER($row) }, columna { NUMBER($column) }.
}

cell-name = { $letter }, fila { NUMBER($row) }, columna { NUMBER($column) }
cell-in-words = { $letter }, fila { NUMBER($row) }, columna { NUMBER($column) }, en { $words }
picture-of = Dibujo: { $word }
word-found = { $word }, palabra encontrada

solved = { $hints ->
    [0] ¡Resuelto en { $time } sin pistas!
    [one] ¡Resuelto en { $time } con 1 pista!
   *[other] ¡Resuelto en { $time } con { $hints } pistas!
}
score = { $hints ->
    [0] { $time } sin pistas
    [one] { $time } con 1 pista
   *[other] { $time } con { $hints } pistas
}
gave-up = Las demás están en el tablero.

challenged = Tu rival tardó { $score }. ¿Puedes ganarle?

daily-title = Del día: { $title }
todays-puzzle = La sopa de hoy

level-name = { $level ->
    [easy] Fácil
    [classic] Clásico
    [hard] Difícil
    [packed] Repleto
   *[mystery] Misterio
}
any-theme = Cualquier tema
undo = Deshacer
puzzle-ready = Tu sopa de letras está lista.
print = Imprimir
share = Compartir
loading = Cargando…
load-failed = No se pudo descargar esa parte del juego. Revisa tu conexión.
try-again = Reintentar

link-cut = Ese enlace está cortado. Pídelo de nuevo y cópialo entero. Mientras, puedes jugar este tablero.
link-altered = Ese enlace está dañado o modificado. Pídelo de nuevo. Mientras, puedes jugar este tablero.
link-too-long = Ese enlace es demasiado largo para ser una sopa de letras. Puedes jugar este tablero.
link-updating = Ese enlace necesita una versión más nueva del juego. Descargándola…
link-newer = Ese enlace necesita una versión más nueva del juego, que no se pudo descargar. Ábrelo de nuevo con conexión.

cannot-save = Este navegador no puede guardar tu progreso, pero puedes seguir jugando.
save-damaged = Algunos datos guardados estaban dañados y se apartaron.
save-newer = Tus datos son de una versión más nueva: quedan intactos y esta partida no se guardará.
games-dropped = { $count ->
    [one] Para liberar espacio, se borró tu partida menos jugada, «{ $title }».
   *[other] Para liberar espacio, se borraron tus { $count } partidas menos jugadas.
}
