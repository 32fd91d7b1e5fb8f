### What the menu, the result card, the gallery, the calendar and the backup say.

## The menu and the result card

secrets-found = Secret words found: { NUMBER($found) } of { NUMBER($total) }.
hints = { $hints ->
    [0] no hints
    [one] 1 hint
   *[other] { $hints } hints
}
solved-heading = Solved!
given-up-heading = Given up
missed = The words left were { $words }.
no-record = This sets no record.
best-label = Best
old-best-label = Old best
best-yet = Your best yet!
boards-solved = { $count ->
    [one] Your first board is solved.
   *[other] That makes { $count } boards solved.
}
new-in-gallery = { $count ->
    [one] Your first board! Your totals are in the Menu, under Themes.
   *[other] A first for this theme at this level. { $count } boards solved.
}
secret-word = The secret word: “{ $word }”
hidden-message = Hidden message: “{ $message }”
friend-label = Your friend
beat-friend = You win! Your friend took { $score }.
tied-friend = A dead heat with your friend!
friend-wins = Your friend wins, having taken { $score }.
daily-open = One a day for everyone.
daily-begun = Today’s is begun.
daily-given-up = Today’s was given up.
daily-solved = Today’s is solved.
streak = { $days ->
    [0] No streak yet.
    [one] Streak: 1 day.
   *[other] Streak: { $days } days.
}
solved-late = This one is past its date, so it adds nothing to your streak.
solved-early = This one joins your streak when its date comes.
result-heading = Word Search daily, { $date }
copied = Copied.
copy-yourself = This browser won’t copy it, so here it is: { $text }
level-summary = { $level ->
    [easy] 8×8, forwards only
    [classic] 12×12, every way
    [hard] 14×14, with decoys
    [packed] Full, with a secret word
   *[mystery] Guess the words
}
theme-chosen = Now: { $title }
theme-by-chance = Gallery and totals
not-stored = This browser could not store that change, so nothing has changed.

## Totals

boards-label = Boards solved
words-label = Words found
themes-label = Themes solved
streak-label = Longest streak
part-of = { NUMBER($part) }/{ NUMBER($whole) }
level-solved = { $count ->
    [0] None yet
   *[other] { $count } solved
}
best = Best { $score }

## The gallery

group-name = { $group ->
    [in-season] In season
    [animals] Animals
    [nature] Nature
    [food] Food and drink
    [everyday] Everyday life
    [places] Places
    [science] Science
    [pastimes] Sports and pastimes
    [arts] The arts
    [stories] Stories and history
   *[holidays] Holidays
}
# One letter each, all different.
level-initial = { $level ->
    [easy] E
    [classic] C
    [hard] H
    [packed] P
   *[mystery] M
}
theme-unsolved = Not solved yet.
theme-solved = Solved at { $levels }.
suits-children = Suits children.
has-pictures = Has pictures.

## The calendar

day-name = { $standing ->
    [unplayed] { $date }
    [begun] { $date }, begun
    [given-up] { $date }, given up
    [solved-late] { $date }, solved later
   *[solved] { $date }, solved on the day
}

## Back up and Restore

backup-file = word-search-backup-{ $date }.txt
look-in-downloads = Look for “{ $name }” among your downloads.
restored = Restored, and added to what was here. Games: { NUMBER($games) }. Results: { NUMBER($results) }. Lists: { NUMBER($lists) }.
restore-not-stored = This browser could not store all of the backup. Keep the file.
backup-unreadable = That file could not be opened. Nothing has changed.
backup-too-big = That file is over 10 MB, too large to be a backup. Nothing has changed.
not-a-backup = That file is not a Word Search backup. Nothing has changed.
backup-damaged = That backup is damaged or incomplete. Nothing has changed.
backup-newer = That backup is from a newer version. Reload while online, then try again.

## Saved games and lists

remove = Remove
put-back = “{ $name }” is back.
remove-named = Remove { $name }
removed = Removed “{ $name }”.
earlier-draft = { $number ->
    [1] Earlier draft
   *[other] Earlier draft { $number }
}

## Reading the board out

read-row = Row { NUMBER($row) }: { $letters }.
read-column = Column { NUMBER($column) }: { $letters }.
read-part-of-row = Row { NUMBER($row) }, from column { NUMBER($column) }: { $letters }.
read-part-of-column = Column { NUMBER($column) }, from row { NUMBER($row) }: { $letters }.
read-falling = Diagonal down and right from row { NUMBER($row) }, column { NUMBER($column) }: { $letters }.
read-rising = Diagonal down and left from row { NUMBER($row) }, column { NUMBER($column) }: { $letters }.
read-around = Around { $letter }: { $neighbours }.
neighbour = { $direction ->
    [right] right { $letter }
    [down-right] down and right { $letter }
    [down] down { $letter }
    [down-left] down and left { $letter }
    [left] left { $letter }
    [up-left] up and left { $letter }
    [up] up { $letter }
   *[up-right] up and right { $letter }
}
read-words-left = Still to find: { $words }.
