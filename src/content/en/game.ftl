### What the game says. page.ftl has the fixed labels, paper.ftl what is printed, and the others what loads later.

## Playing

how-to-play = Drag across a word, or tap its two ends.
start-at = Start at { $letter }, row { NUMBER($row) }, column { NUMBER($column) }. Now choose the other end.
how-to-guess = Guess the theme’s words from their lengths, and find them.
how-to-name = Find the word for each picture.
so-far = { $letters } so far. Choose the next letter, or the last.
cancelled = Selection cancelled.
found = Found { $word }.
already-found = You have already found { $word }.
hidden-elsewhere = Right letters, but { $word } is hidden elsewhere.
not-a-word = { $letters } is not a word to find.
no-such-letter = There is no { $letter } on this board.
words-left = { $count ->
    [one] 1 word left.
   *[other] { $count } words left.
}
tally = { NUMBER($found) } of { NUMBER($total) } found
untitled = Word Search
# $lengths is a number, or several such as “3 + 5”.
lengths = { $lengths } letters
# This and `unlisted-word` stand for $word at the start of a hint.
unknown-word = The { NUMBER($length) }-letter word
quoted = “{ $text }”

## A hidden list, and secret words

unlisted-words = { $count ->
    [one] Find 1 word, with no list.
   *[other] Find { $count } words, with no list.
}
numbered-word = Word { NUMBER($number) }
unlisted-word = A word
unlisted-elsewhere = Right letters, but that word is hidden elsewhere.
secrets-too = { $count ->
    [one] There is 1 secret word too.
   *[other] There are { $count } secret words too.
}
found-secret = You found a secret word: { $word }!

## Hints

press-hint = { $word } is chosen. Press Hint for help.
starts-at = { $word } starts at row { NUMBER($row) }, column { NUMBER($column) }.
runs = { $direction ->
    [right] { $word } runs right from row { NUMBER($row) }, column { NUMBER($column) }.
    [down-right] { $word } runs down and right from row { NUMBER($row) }, column { NUMBER($column) }.
    [down] { $word } runs down from row { NUMBER($row) }, column { NUMBER($column) }.
    [down-left] { $word } runs down and left from row { NUMBER($row) }, column { NUMBER($column) }.
    [left] { $word } runs left from row { NUMBER($row) }, column { NUMBER($column) }.
    [up-left] { $word } runs up and left from row { NUMBER($row) }, column { NUMBER($column) }.
    [up] { $word } runs up from row { NUMBER($row) }, column { NUMBER($column) }.
   *[up-right] { $word } runs up and right from row { NUMBER($row) }, column { NUMBER($column) }.
}

## By ear

cell-name = { $letter }, row { NUMBER($row) }, column { NUMBER($column) }
cell-in-words = { $letter }, row { NUMBER($row) }, column { NUMBER($column) }, in { $words }
picture-of = Picture: { $word }
word-found = { $word }, found

## Winning

solved = { $hints ->
    [0] Solved in { $time } with no hints!
    [one] Solved in { $time } with 1 hint!
   *[other] Solved in { $time } with { $hints } hints!
}
score = { $hints ->
    [0] { $time } with no hints
    [one] { $time } with 1 hint
   *[other] { $time } with { $hints } hints
}
gave-up = The rest are on the board.

## A challenge

challenged = Your friend took { $score }. Can you beat that?

## The daily puzzle

daily-title = Daily: { $title }
todays-puzzle = Today’s puzzle

## Choosing a game

level-name = { $level ->
    [easy] Easy
    [classic] Classic
    [hard] Hard
    [packed] Packed
   *[mystery] Mystery
}
any-theme = Any theme
undo = Undo
puzzle-ready = Your puzzle is ready to play.
print = Print
share = Share
loading = Loading…
load-failed = That part of the game could not be downloaded. Check your connection.
try-again = Try again

## Links

link-cut = That link was cut short. Ask for it again, and copy all of it. You can play this board instead.
link-altered = That link is damaged or was altered. Ask for it again. You can play this board instead.
link-too-long = That link is too long to be a puzzle. You can play this board instead.
link-updating = That link needs a newer version of the game. Fetching it…
link-newer = That link needs a newer version of the game, which could not be fetched. Open it again while online.

## Saving

cannot-save = This browser can’t save your progress, but you can play on.
save-damaged = Some saved data was damaged and has been set aside.
save-newer = Your saved data is from a newer version, so it is left alone and this game won’t be saved.
games-dropped = { $count ->
    [one] To make room, your least played game, “{ $title }”, was dropped.
   *[other] To make room, your { $count } least played games were dropped.
}
