### Model-written; not yet checked by a native speaker.

secrets-found = Palavras secretas encontradas: { NUMBER($found) } de { NUMBER($total) }.
hints = { $hints ->
    [0] sem dicas
    [one] { $hints } dica
   *[other] { $hints } dicas
}
solved-heading = Resolvido!
given-up-heading = Você desistiu
missed = Faltou encontrar { $words }.
no-record = Não vale para recordes.
best-label = Recorde
old-best-label = Recorde anterior
best-yet = Novo recorde!
boards-solved = { $count ->
    [one] Você resolveu seu primeiro jogo.
   *[other] Já são { $count } jogos resolvidos.
}
new-in-gallery = { $count ->
    [one] Seu primeiro jogo! Veja seus totais no Menu, em Temas.
   *[other] Primeira vez neste tema e nível. { $count } jogos resolvidos.
}
secret-word = A palavra secreta: “{ $word }”
hidden-message = Mensagem oculta: “{ $message }”
friend-label = Seu amigo
beat-friend = Você ganhou! Seu amigo levou { $score }.
tied-friend = Empate com seu amigo!
friend-wins = Seu amigo ganhou: levou { $score }.
daily-open = Um por dia, igual para todos.
daily-begun = Você já começou o de hoje.
daily-given-up = Você desistiu do de hoje.
daily-solved = O de hoje está resolvido.
streak = { $days ->
    [0] Ainda sem sequência.
    [one] Sequência: { $days } dia.
   *[other] Sequência: { $days } dias.
}
solved-late = A data deste já passou, por isso ele não conta para a sequência.
solved-early = Este entra na sequência quando chegar o dia dele.
result-heading = Caça-Palavras do dia, { $date }
copied = Copiado.
copy-yourself = Este navegador não deixa copiar, então aqui está: { $text }
level-summary = { $level ->
    [easy] 8×8, só para a frente
    [classic] 12×12, oito direções
    [hard] 14×14, com armadilhas
    [packed] Com palavra secreta
   *[mystery] Adivinhe as palavras
}
theme-chosen = Agora: { $title }
theme-by-chance = Galeria e totais
not-stored = Este navegador não conseguiu guardar a alteração, por isso nada mudou.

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

read-row = Linha { NUMBER($row) }: { $letters }.
read-column = Coluna { NUMBER($column) }: { $letters }.
read-part-of-row = Linha { NUMBER($row) }, desde a coluna { NUMBER($column) }: { $letters }.
read-part-of-column = Coluna { NUMBER($column) }, desde a linha { NUMBER($row) }: { $letters }.
read-falling = Diagonal para baixo e à direita desde a linha { NUMBER($row) }, coluna { NUMBER($column) }: { $letters }.
read-rising = Diagonal para baixo e à esquerda desde a linha { NUMBER($row) }, coluna { NUMBER($column) }: { $letters }.
read-around = Em volta de { $letter }: { $neighbours }.
neighbour = { $direction ->
    [right] à direita { $letter }
    [down-right] abaixo à direita { $letter }
    [down] abaixo { $letter }
    [down-left] abaixo à esquerda { $letter }
    [left] à esquerda { $letter }
    [up-left] acima à esquerda { $letter }
    [up] acima { $letter }
   *[up-right] acima à direita { $letter }
}
read-words-left = Falta encontrar: { $words }.
