### Model-written; not yet checked by a native speaker.

boards-label = Jogos resolvidos
words-label = Palavras encontradas
themes-label = Temas resolvidos
streak-label = Maior sequência
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] Ainda nenhum
    [one] { $count } resolvido
   *[other] { $count } resolvidos
}
best = Recorde: { $score }

group-name = { $group ->
    [in-season] Da época
    [animals] Animais
    [nature] Natureza
    [food] Comidas e bebidas
    [everyday] Dia a dia
    [places] Lugares
    [science] Ciência
    [pastimes] Esportes e lazer
    [arts] Artes
    [stories] Contos e história
   *[holidays] Festas
}
level-initial = { $level ->
    [easy] F
    [classic] C
    [hard] D
    [packed] R
   *[mystery] M
}
theme-unsolved = Ainda não resolvido.
theme-solved = Níveis resolvidos: { $levels }.
suits-children = Bom para crianças.
has-pictures = Tem figuras.

day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, começado
    [given-up] { $date }, você desistiu
    [solved-late] { $date }, resolvido depois
   *[solved] { $date }, resolvido no dia
}

backup-file = copia-do-jogo-de-palavras-{ $date }.txt
look-in-downloads = Procure “{ $name }” nos seus downloads.
restored = Cópia restaurada e somada ao que já havia. Jogos: { NUMBER($games) }. Resultados: { NUMBER($results) }. Listas: { NUMBER($lists) }.
restore-not-stored = Este navegador não conseguiu guardar a cópia inteira. Não apague o arquivo.
backup-unreadable = Não foi possível abrir esse arquivo. Nada mudou.
backup-too-big = Esse arquivo tem mais de 10 MB, grande demais para ser uma cópia de segurança. Nada mudou.
not-a-backup = Esse arquivo não é uma cópia de segurança do Caça-Palavras. Nada mudou.
backup-damaged = Essa cópia está danificada ou incompleta. Nada mudou.
backup-newer = Essa cópia é de uma versão mais nova. Recarregue a página quando tiver internet e tente de novo.

remove = Remover
put-back = “{ $name }” está de volta.
remove-named = Remover { $name }
removed = Você removeu “{ $name }”.
earlier-draft = { $number ->
    [1] Rascunho anterior
   *[other] Rascunho anterior { $number }
}
