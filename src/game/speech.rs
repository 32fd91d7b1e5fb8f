//! Which message is said about a game.

use crate::model::{Cell, Direction, Line};
use crate::play::cursor::edge;
use crate::play::{Game, Hint, Readout, Score, Verdict};
use crate::say;
use crate::ui::pieces;

/// When a game comes on screen.
pub fn greeting(game: &Game) -> String {
    match game.rival {
        _ if game.progress.is_begun() => standing(game),
        Some(rival) => say::Challenged {
            score: &say::score(rival),
        }
        .text(),
        None if game.puzzle().about().lengths_only => say::HowToGuess.text(),
        None => say::HowToPlay.text(),
    }
}

/// How many words are left, or how the game ended.
pub fn standing(game: &Game) -> String {
    let Score { hints, millis } = game.progress.score();
    match game.progress.unfound().count() {
        _ if game.progress.gave_up => say::GaveUp.text(),
        0 => say::Solved {
            hints,
            time: &say::time(millis),
        }
        .text(),
        count => say::WordsLeft { count }.text(),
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

pub fn step(game: &Game, line: Line) -> String {
    say::SoFar {
        letters: &game.puzzle().grid().read(line).join(" "),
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
        Readout::WordsLeft if game.progress.is_over() => standing(game),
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

/// How to speak of a word without giving away what the list does not.
fn name(game: &Game, index: usize) -> String {
    let word = game.word(index);
    let prompt = pieces::prompt(game.puzzle(), word);
    if prompt == word.label || game.progress.is_found(index) {
        word.label.clone()
    } else if game.puzzle().about().lengths_only {
        say::UnknownWord {
            length: word.letters.len(),
        }
        .text()
    } else {
        say::Quoted { text: &prompt }.text()
    }
}
