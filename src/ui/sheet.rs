//! One printed page: a puzzle, or its answer key.

use super::Node;
use super::outline::outline;
use super::pieces::{capsule, lettered, prompts, title, worded};
use crate::make::Random;
use crate::model::{Cell, Direction, Line, Listing, Puzzle, Size};
use crate::say;

pub fn sheet(puzzle: &Puzzle, is_key: bool) -> Node {
    Node::new("#sheet")
        .flag("data-key", is_key)
        .text_in("h2", &title(puzzle))
        .part(board(puzzle, is_key))
        .part(words(puzzle, is_key))
        .text_in(".ways", &footnote(puzzle, is_key))
}

/// It has none of the markup by which the board in play is known.
pub fn board(puzzle: &Puzzle, is_key: bool) -> Node {
    let mut marks = Vec::from_iter(outline(puzzle));
    let mut answers = Vec::new();
    let mark = |kind, cell| capsule(kind, Line::between(cell, cell));
    if is_key {
        for placement in puzzle.all_placements() {
            marks.push(capsule("key", placement.line));
            answers.extend(placement.line.cells());
        }
        for cell in message_cells(puzzle) {
            marks.push(mark("message", cell));
            answers.push(cell);
        }
    } else {
        marks.extend(dotted(puzzle).into_iter().map(|cell| mark("dot", cell)));
    }
    let Size { width, height } = puzzle.size();
    let letter = |cell| {
        let faded = is_key && !answers.contains(&cell);
        Node::new(if faded { "#filler" } else { "#div" })
            .text(puzzle.grid().get(cell).unwrap_or_default())
    };
    let row = |row| Node::new("#div").list((0..width).map(|col| letter(Cell { row, col })));
    lettered(Node::new(".board"), puzzle)
        .list_in(".grid", (0..height).map(row))
        .list_in(".capsules", marks)
}

/// None for a puzzle that does not say where its message lies.
fn message_cells(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.message_cells(puzzle.about().skips.len())
}

/// The message's cells, unless they are all that is left once the listed words are found. About as
/// many of those words' cells have dots too, so that the message can't be read any sooner.
fn dotted(puzzle: &Puzzle) -> Vec<Cell> {
    let mut cells = message_cells(puzzle);
    let (letters, mut random) = (cells.len(), Random::new(0));
    if letters == puzzle.leftover_cells() && puzzle.secrets().is_empty() {
        return Vec::new();
    }
    let in_words = Vec::from_iter(puzzle.placements().iter().flat_map(|it| it.line.cells()));
    cells.extend(random.pick(letters.min(in_words.len() / 2), &in_words));
    cells
}

fn words(puzzle: &Puzzle, is_key: bool) -> Node {
    let placements = puzzle.placements();
    let texts = match puzzle.about().listing {
        _ if is_key => Vec::from_iter(placements.iter().map(|it| it.label().into())),
        // A line to write each word on.
        Listing::Hidden => vec!["_".repeat(14); placements.len()],
        _ => prompts(puzzle),
    };
    worded(Node::new("ul"), puzzle, &texts)
        .list(texts.iter().map(|text| Node::new("#item").text(text)))
}

fn footnote(puzzle: &Puzzle, is_key: bool) -> String {
    let is_used = |&way: &Direction| {
        puzzle
            .all_placements()
            .iter()
            .any(|it| it.line.direction() == way)
    };
    let name = |direction| say::DirectionName { direction }.text();
    let ways = Vec::from_iter(Direction::ALL.into_iter().filter(is_used).map(name));
    let mut sentences = Vec::new();
    if puzzle.about().listing == Listing::Hidden && !is_key {
        let count = puzzle.placements().len();
        sentences.push(say::UnlistedWords { count }.text());
    }
    let directions = &ways.join(" · ");
    sentences.push(say::WordsRun { directions }.text());
    match puzzle.secrets() {
        [] => {}
        secrets if is_key => {
            let words = &Vec::from_iter(secrets.iter().map(|it| it.label())).join(", ");
            sentences.push(say::SecretsAre { words }.text());
        }
        secrets => sentences.push(
            say::SecretsToo {
                count: secrets.len(),
            }
            .text(),
        ),
    }
    sentences.extend(
        puzzle
            .message()
            .map(|message| match puzzle.about().skips.len() {
                _ if is_key => say::HiddenMessage { message }.text(),
                0 => say::FirstLeftoversSpell.text(),
                _ if dotted(puzzle).is_empty() => say::LeftoversSpell.text(),
                _ => say::DottedLeftoversSpell.text(),
            }),
    );
    sentences.join(" ")
}
