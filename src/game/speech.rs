//! Which message is said about a game.

use crate::model::{Cell, Direction, Line, Listing};
use crate::play::cursor::edge;
use crate::play::{Game, Hint, Readout, Score, Verdict};
use crate::say;

/// When a game comes on screen.
pub fn greeting(game: &Game) -> String {
    let (about, count) = (game.puzzle().about(), game.progress.word_count());
    let how = match (game.rival, about.listing) {
        _ if game.progress.is_begun() => return standing(game),
        (Some(rival), _) => say::Challenged {
            score: &say::score(rival),
        }
        .text(),
        (_, Listing::Words) => say::HowToPlay.text(),
        (_, Listing::Pictures) => say::HowToName.text(),
        (_, Listing::Lengths) => say::HowToGuess.text(),
        (_, Listing::Hidden) => say::UnlistedWords { count }.text(),
    };
    match about.secrets {
        0 => how,
        count => [how, say::SecretsToo { count }.text()].join(" "),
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
        Verdict::Found(word) if game.is_secret(word) => {
            say::FoundSecret { word: label(word) }.text()
        }
        Verdict::Found(word) => say::Found { word: label(word) }.text(),
        Verdict::AlreadyFound(word) => say::AlreadyFound { word: label(word) }.text(),
        Verdict::Elsewhere(_) if is_list_hidden(game) => say::UnlistedElsewhere.text(),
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

/// Commas make a screen reader spell the letters rather than pronounce them. A line is read
/// only as far as a word could run, which is up to a gap.
pub fn readout(game: &Game, at: Cell, readout: Readout) -> String {
    let grid = game.puzzle().grid();
    match readout {
        Readout::Line(forwards, back) => {
            let line = Line::between(edge(grid, at, back), edge(grid, at, forwards));
            let letters = &grid.read(line).join(", ");
            let (row, column) = (line.start().row + 1, line.start().col + 1);
            match forwards {
                Direction::Right if line.length() == grid.cols() => {
                    say::ReadRow { row, letters }.text()
                }
                Direction::Down if line.length() == grid.rows() => {
                    say::ReadColumn { column, letters }.text()
                }
                Direction::Right => say::ReadPartOfRow {
                    row,
                    column,
                    letters,
                }
                .text(),
                Direction::Down => say::ReadPartOfColumn {
                    row,
                    column,
                    letters,
                }
                .text(),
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
        Readout::WordsLeft if game.progress.is_over() || is_list_hidden(game) => standing(game),
        Readout::WordsLeft => {
            let names: Vec<String> = game
                .progress
                .unfound()
                .map(|word| match game.puzzle().about().listing {
                    // Not every screen reader names emoji, and this is asked for by ear.
                    Listing::Pictures => game.word(word).label.clone(),
                    _ => name(game, word),
                })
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
    match game.puzzle().about().listing {
        _ if game.progress.is_found(index) => word.label.clone(),
        Listing::Words if word.prompt() == word.label => word.label.clone(),
        Listing::Words => say::Quoted { text: &word.clue }.text(),
        Listing::Pictures => word.prompt().into(),
        Listing::Lengths => say::UnknownWord {
            length: word.letters.len(),
        }
        .text(),
        Listing::Hidden => say::UnlistedWord.text(),
    }
}

fn is_list_hidden(game: &Game) -> bool {
    game.puzzle().about().listing == Listing::Hidden
}
