### What is printed.

pupil-name = Name
pupil-date = Date
answer-key = Answer key
sheet-number = No. { NUMBER($number) }
version-name = { $version ->
    [easier] easier
    [harder] harder
   *[as-made] as made
}
scan-to-play = Scan to play
words-run = Words run:
leftovers-spell = The leftover letters spell a hidden message.
first-leftovers-spell = The first leftover letters spell a hidden message.
dotted-leftovers-spell = The leftover letters with a dot spell a hidden message.
secrets-are = Secret words: { $words }.
booklet-title = Word Searches
puzzle-count = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
