//! Which message is said about a game.

use crate::model::{Cell, Direction, Line};
use crate::play::cursor::edge;
use crate::play::{Day, Game, Hint, Origin, Readout, Score, Verdict};
use crate::records::Results;
use crate::say;

/// When a game comes on screen.
pub fn greeting(game: &Game) -> String {
    if game.progress.is_begun() {
        standing(game)
    } else {
        say::HowToPlay.text()
    }
}

/// How many words are left, or how the game was won.
pub fn standing(game: &Game) -> String {
    let count = game.progress.unfound().count();
    if count > 0 {
        return say::WordsLeft { count }.text();
    }
    let Score { hints, millis } = game.progress.score();
    let mut sentences = vec![
        say::Solved {
            hints,
            time: &say::time(millis),
        }
        .text(),
    ];
    sentences.extend(
        game.puzzle()
            .message()
            .map(|message| say::HiddenMessage { message }.text()),
    );
    sentences.join(" ")
}

/// What a win that was just recorded has gained.
pub fn gain(game: &Game, results: &Results, today: Day) -> Option<String> {
    match game.origin {
        Origin::Dealt(level) if results.best(level) == Some(game.progress.score()) => {
            Some(say::BestYet.text())
        }
        Origin::Daily(_) => Some(
            say::Streak {
                days: results.streak(today),
            }
            .text(),
        ),
        _ => None,
    }
}

pub fn tally(game: &Game) -> String {
    say::Tally {
        found: game.progress.found().len(),
        total: game.progress.word_count(),
    }
    .text()
}

pub fn start(game: &Game, cell: Cell) -> String {
    let letter = game.puzzle().grid().get(cell).unwrap_or_default();
    say::StartAt {
        letter,
        row: cell.row + 1,
        column: cell.col + 1,
    }
    .text()
}

pub fn verdict(game: &Game, verdict: Verdict, line: Line) -> String {
    let label = |word| game.word(word).label.as_str();
    match verdict {
        Verdict::Found(word) => say::Found { word: label(word) }.text(),
        Verdict::AlreadyFound(word) => say::AlreadyFound { word: label(word) }.text(),
        Verdict::Elsewhere(word) => say::HiddenElsewhere { word: label(word) }.text(),
        Verdict::Miss => say::NotAWord {
            letters: &game.puzzle().grid().read(line).join(" "),
        }
        .text(),
    }
}

/// When a word in the list is pressed. A hint that was paid for is repeated for free.
pub fn about_word(game: &Game, index: usize) -> String {
    match game.progress.is_found(index) {
        true => say::AlreadyFound {
            word: &name(game, index),
        }
        .text(),
        false => hint(game, index),
    }
}

/// As much as a word's hints have given away.
pub fn hint(game: &Game, index: usize) -> String {
    let (word, line) = (&name(game, index), game.line(index));
    let (row, column) = (line.start().row + 1, line.start().col + 1);
    match game.progress.hints()[index] {
        Hint::None => say::PressHint { word }.text(),
        Hint::FirstLetter => say::StartsAt { word, row, column }.text(),
        Hint::Direction | Hint::Revealed => say::Runs {
            word,
            direction: line.direction(),
            row,
            column,
        }
        .text(),
    }
}

/// Commas make a screen reader spell the letters rather than pronounce them.
pub fn readout(game: &Game, at: Cell, readout: Readout) -> String {
    let grid = game.puzzle().grid();
    match readout {
        Readout::Line(forwards, back) => {
            let line = Line::between(edge(grid, at, back), edge(grid, at, forwards));
            let letters = &grid.read(line).join(", ");
            let (row, column) = (line.start().row + 1, line.start().col + 1);
            match forwards {
                Direction::Right => say::ReadRow { row, letters }.text(),
                Direction::Down => say::ReadColumn { column, letters }.text(),
                Direction::DownRight => say::ReadFalling {
                    row,
                    column,
                    letters,
                }
                .text(),
                _ => say::ReadRising {
                    row,
                    column,
                    letters,
                }
                .text(),
            }
        }
        Readout::Neighbours => {
            let neighbour = |direction| {
                let letter = grid.get(at.moved(direction, 1)?)?;
                Some(say::Neighbour { direction, letter }.text())
            };
            let all: Vec<String> = Direction::ALL.into_iter().filter_map(neighbour).collect();
            say::ReadAround {
                letter: grid.get(at).unwrap_or_default(),
                neighbours: &all.join(", "),
            }
            .text()
        }
        Readout::WordsLeft if game.progress.is_won() => standing(game),
        Readout::WordsLeft => {
            let names: Vec<String> = game
                .progress
                .unfound()
                .map(|word| name(game, word))
                .collect();
            say::ReadWordsLeft {
                words: &names.join(", "),
            }
            .text()
        }
    }
}

/// How to speak of a word without answering a clue that is still open.
fn name(game: &Game, index: usize) -> String {
    let word = game.word(index);
    if word.clue.is_empty() || game.progress.is_found(index) {
        word.label.clone()
    } else {
        say::Quoted { text: &word.clue }.text()
    }
}
