### What the gallery, the calendar and the backup say.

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
