### What the maker, Share and Print say.

## The preview

summary = { $count ->
    [0] Your words will show here.
    [one] 1 word · { NUMBER($size) }×{ $size } grid
   *[other] { $count } words · { $size }×{ $size } grid
}
square = { NUMBER($size) }×{ $size }
automatic-size = Automatic
long-list = More than one board holds: each puzzle draws { NUMBER($drawn) } of the { NUMBER($total) } words.
message-left-out = The hidden message is left out: its letters can’t go in a grid.

## Files and limits

file-unreadable = That file could not be opened. Try pasting its words.

## Create

no-words = Add at least one word of two or more letters.
word-too-long = “{ $word }” is too long for this grid.
crowded = Only { NUMBER($placed) } of the { NUMBER($total) } words fit in this grid.
no-fair-filler = These words can’t be hidden so that each reads only once.
message-does-not-fit = The hidden message doesn’t fit, or would spell a listed or rude word.
no-grid-works = No grid works: try fewer words or more directions.
use-size = Use { NUMBER($size) }×{ $size }

## Kept lists

name-the-list = Give the list a name first.
kept = Kept as “{ $name }”.
not-kept = The list could not be kept: this browser’s storage is full, blocked, or in use by a newer version. Save it as a file instead.
old-list-is-now = The old list is now “{ $name }”.
opened = Opened “{ $name }”.
put-back = “{ $name }” is back.

## Share and Print

share-title = Share this board
challenge-title = Challenge a friend
challenge-carries = The link opens this board, with your { $score } to beat.
select-and-copy = Select the link and copy it yourself.
sheet-number = No. { NUMBER($number) }
set-ready = { NUMBER($made) } boards are ready to print.
set-short = Only { NUMBER($made) } of the { NUMBER($wanted) } boards could be made. Use a larger grid.
