### Model-written, and not yet checked by a native speaker.

secrets-found = Palabras secretas: llevas { NUMBER($found) } de { NUMBER($total) }.
hints = { $hints ->
    [0] sin pistas
    [one] 1 pista
   *[other] { $hints } pistas
}
solved-heading = ¡Resuelto!
given-up-heading = Te rendiste
missed = Quedaba por encontrar: { $words }.
no-record = No cuenta para el récord.
best-label = Récord
old-best-label = Récord previo
best-yet = ¡Nuevo récord!
boards-solved = { $count ->
    [one] Ya resolviste tu primer tablero.
   *[other] Ya llevas { $count } tableros resueltos.
}
new-in-gallery = { $count ->
    [one] ¡Tu primer tablero! Verás tus totales en el Menú, en Temas.
   *[other] El primero de este tema en este nivel. Llevas { $count } tableros.
}
secret-word = La palabra secreta: «{ $word }»
hidden-message = Mensaje oculto: «{ $message }»
friend-label = Tu rival
beat-friend = ¡Ganaste! Tu rival tardó { $score }.
tied-friend = ¡Empate con tu rival!
friend-wins = Gana tu rival, que tardó { $score }.
daily-open = Cada día, la misma para todos.
daily-begun = La de hoy está empezada.
daily-given-up = Te rendiste en la de hoy.
daily-solved = La de hoy está resuelta.
streak = { $days ->
    [0] Aún sin racha.
    [one] Racha: 1 día.
   *[other] Racha: { $days } días.
}
solved-late = Su día ya pasó, así que no suma a tu racha.
solved-early = Se sumará a tu racha cuando llegue su día.
result-heading = Sopa de letras del día, { $date }
copied = Copiado.
copy-yourself = Este navegador no lo copia; aquí lo tienes: { $text }
level-summary = { $level ->
    [easy] 8×8, nunca al revés
    [classic] 12×12, 8 direcciones
    [hard] 14×14, con trampas
    [packed] Lleno, con palabra secreta
   *[mystery] Adivina las palabras
}
theme-chosen = Ahora: { $title }
theme-by-chance = Galería y totales
not-stored = Este navegador no pudo guardar el cambio, así que todo sigue igual.

boards-label = Tableros resueltos
words-label = Palabras encontradas
themes-label = Temas resueltos
streak-label = Mejor racha
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] Aún ninguno
    [one] 1 resuelto
   *[other] { $count } resueltos
}
best = Récord: { $score }

group-name = { $group ->
    [in-season] De temporada
    [animals] Animales
    [nature] Naturaleza
    [food] Comida y bebida
    [everyday] Vida diaria
    [places] Lugares
    [science] Ciencia
    [pastimes] Deportes y ocio
    [arts] Artes
    [stories] Cuentos e historia
   *[holidays] Fiestas
}
level-initial = { $level ->
    [easy] F
    [classic] C
    [hard] D
    [packed] R
   *[mystery] M
}
theme-unsolved = Aún sin resolver.
theme-solved = Resuelto en { $levels }.
suits-children = Ideal para niños.
has-pictures = Con dibujos.

day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, empezada
    [given-up] { $date }, abandonada
    [solved-late] { $date }, resuelta después
   *[solved] { $date }, resuelta en su día
}

backup-file = sopa-de-letras-copia-{ $date }.txt
look-in-downloads = Busca «{ $name }» en tus descargas.
restored = Copia restaurada y añadida a lo que había. Partidas: { NUMBER($games) }. Resultados: { NUMBER($results) }. Listas: { NUMBER($lists) }.
restore-not-stored = Este navegador no pudo guardar toda la copia. Conserva el archivo.
backup-unreadable = No se pudo abrir ese archivo. No ha cambiado nada.
backup-too-big = Ese archivo supera los 10 MB, demasiado para ser una copia de seguridad. No ha cambiado nada.
not-a-backup = Ese archivo no es una copia de seguridad de Sopa de letras. No ha cambiado nada.
backup-damaged = Esa copia está dañada o incompleta. No ha cambiado nada.
backup-newer = Esa copia es de una versión más nueva. Recarga la página con conexión e inténtalo de nuevo.

remove = Quitar
put-back = Se recuperó «{ $name }».
remove-named = Quitar { $name }
removed = Se quitó «{ $name }».
earlier-draft = { $number ->
    [1] Borrador anterior
   *[other] Borrador anterior { $number }
}

read-row = Fila { NUMBER($row) }: { $letters }.
read-column = Columna { NUMBER($column) }: { $letters }.
read-part-of-row = Fila { NUMBER($row) }, desde la columna { NUMBER($column) }: { $letters }.
read-part-of-column = Columna { NUMBER($column) }, desde la fila { NUMBER($row) }: { $letters }.
read-falling = Diagonal que baja a la derecha desde la fila { NUMBER($row) }, columna { NUMBER($column) }: { $letters }.
read-rising = Diagonal que baja a la izquierda desde la fila { NUMBER($row) }, columna { NUMBER($column) }: { $letters }.
read-around = Alrededor de { $letter }: { $neighbours }.
neighbour = { $direction ->
    [right] derecha { $letter }
    [down-right] abajo a la derecha { $letter }
    [down] abajo { $letter }
    [down-left] abajo a la izquierda { $letter }
    [left] izquierda { $letter }
    [up-left] arriba a la izquierda { $letter }
    [up] arriba { $letter }
   *[up-right] arriba a la derecha { $letter }
}
read-words-left = Por encontrar: { $words }.
