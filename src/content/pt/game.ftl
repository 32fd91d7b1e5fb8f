### Model-written; not yet checked by a native speaker.

how-to-play = Arraste sobre uma palavra ou toque nas duas pontas.
start-at = Início em { $letter }, linha { NUMBER($row) }, coluna { NUMBER($column) }. Agora escolha a outra ponta.
how-to-guess = Adivinhe as palavras do tema pelo tamanho e encontre-as.
how-to-name = Encontre a palavra de cada figura.
so-far = Até agora, { $letters }. Escolha a próxima letra ou a última.
cancelled = Seleção cancelada.
found = Encontrou { $word }.
already-found = Você já encontrou { $word }.
hidden-elsewhere = Letras certas, mas { $word } está em outro lugar.
not-a-word = { $letters } não é uma das palavras.
no-such-letter = Não há { $letter } nesta grade.
words-left = { $count ->
    [0] Não falta nenhuma palavra.
    [one] Falta { $count } palavra.
   *[other] Faltam { $count } palavras.
}
tally = { NUMBER($found) } de { NUMBER($total) } palavras
untitled = Caça-Palavras
lengths = { $lengths } letras
unknown-word = A palavra de { NUMBER($length) } letras
quoted = “{ $text }”

unlisted-words = { $count ->
    [one] Encontre { $count } palavra, sem lista.
   *[other] Encontre { $count } palavras, sem lista.
}
numbered-word = Palavra { NUMBER($number) }
unlisted-word = Uma palavra
unlisted-elsewhere = Letras certas, mas essa palavra está em outro lugar.
secrets-too = { $count ->
    [one] Há também { $count } palavra secreta.
   *[other] Há também { $count } palavras secretas.
}
found-secret = Você encontrou uma palavra secreta: { $word }!

press-hint = Sua escolha: { $word }. Toque em Dica para ter ajuda.
starts-at = { $word } começa na linha { NUMBER($row) }, coluna { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } vai para a direita desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
    [down-right] { $word } desce para a direita desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
    [down] { $word } desce desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
    [down-left] { $word } desce para a esquerda desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
    [left] { $word } vai para a esquerda desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
    [up-left] { $word } sobe para a esquerda desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
    [up] { $word } sobe desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
   *[up-right] { $word } sobe para a direita desde a linha { NUMBER($row) }, coluna { NUMBER($column) }.
}

cell-name = { $letter }, linha { NUMBER($row) }, coluna { NUMBER($column) }
cell-in-words = { $letter }, linha { NUMBER($row) }, coluna { NUMBER($column) }, em { $words }
picture-of = Figura: { $word }
word-found = { $word }, palavra encontrada

solved = { $hints ->
    [0] Resolvido em { $time } sem dicas!
    [one] Resolvido em { $time } com { $hints } dica!
   *[other] Resolvido em { $time } com { $hints } dicas!
}
score = { $hints ->
    [0] { $time } sem dicas
    [one] { $time } com { $hints } dica
   *[other] { $time } com { $hints } dicas
}
gave-up = As restantes estão na grade.

challenged = Seu amigo levou { $score }. Consegue fazer melhor?

daily-title = Do dia: { $title }
todays-puzzle = Jogo de hoje

level-name = { $level ->
    [easy] Fácil
    [classic] Clássico
    [hard] Difícil
    [packed] Repleto
   *[mystery] Mistério
}
any-theme = Qualquer tema
undo = Desfazer
puzzle-ready = Seu jogo está pronto.
print = Imprimir
share = Compartilhar
loading = Carregando…
load-failed = Essa parte do jogo não carregou. Verifique a conexão.
try-again = Tentar de novo

link-cut = Esse link está cortado. Peça-o de novo e copie-o inteiro. Enquanto isso, pode jogar este.
link-altered = Esse link está danificado ou foi alterado. Peça-o de novo. Enquanto isso, pode jogar este.
link-too-long = Esse link é longo demais para ser um jogo. Em vez dele, pode jogar este.
link-updating = Esse link requer uma versão mais nova do jogo. Atualizando…
link-newer = Esse link requer uma versão mais nova do jogo, que não foi possível obter. Abra-o de novo quando tiver internet.

cannot-save = Este navegador não consegue guardar seu progresso, mas você pode continuar.
save-damaged = Alguns dados guardados estavam danificados e foram postos de lado.
save-newer = Seus dados são de uma versão mais nova, por isso ficam intactos e este jogo não será guardado.
games-dropped = { $count ->
    [one] Para abrir espaço, seu jogo menos jogado, “{ $title }”, foi removido.
   *[other] Para abrir espaço, seus { $count } jogos menos jogados foram removidos.
}
