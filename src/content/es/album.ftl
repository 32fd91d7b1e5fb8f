### Model-written, and not yet checked by a native speaker.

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
