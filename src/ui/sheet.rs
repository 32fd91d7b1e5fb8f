//! One printed page: a puzzle, or its answer key.

use super::Node;
use super::pieces::{capsule, lettered, prompt, title, worded};
use crate::model::{Cell, Direction, Placement, Puzzle};
use crate::say;

pub fn sheet(puzzle: &Puzzle, is_key: bool) -> Node {
    let answers = if is_key { puzzle.placements() } else { &[] };
    let board = lettered(Node::new(".board"), puzzle)
        .list_in(".grid", rows(puzzle, is_key))
        .list_in(
            ".capsules",
            answers.iter().map(|it| capsule("key", it.line)),
        );
    Node::new("#sheet")
        .flag("data-key", is_key)
        .text_in("h2", &title(puzzle))
        .part(board)
        .part(words(puzzle, is_key))
        .text_in(".ways", &footnote(puzzle, is_key))
}

fn rows(puzzle: &Puzzle, is_key: bool) -> impl Iterator<Item = Node> {
    let size = puzzle.size();
    let mut in_word = vec![false; size * size];
    for cell in puzzle.placements().iter().flat_map(|it| it.line.cells()) {
        in_word[cell.row * size + cell.col] = true;
    }
    (0..size).map(move |row| {
        Node::new("#div").list((0..size).map(|col| {
            let faded = is_key && !in_word[row * size + col];
            Node::new(if faded { "#filler" } else { "#div" })
                .text(puzzle.grid().get(Cell { row, col }).unwrap_or_default())
        }))
    })
}

fn words(puzzle: &Puzzle, is_key: bool) -> Node {
    let shown = |it: &Placement| {
        if is_key {
            it.label().into()
        } else {
            prompt(puzzle, &it.word)
        }
    };
    let texts = Vec::from_iter(puzzle.placements().iter().map(shown));
    worded(Node::new("ul"), puzzle, &texts)
        .list(texts.iter().map(|text| Node::new("#item").text(text)))
}

fn footnote(puzzle: &Puzzle, is_key: bool) -> String {
    let is_used = |&way: &Direction| {
        puzzle
            .placements()
            .iter()
            .any(|it| it.line.direction() == way)
    };
    let name = |direction| say::DirectionName { direction }.text();
    let ways: Vec<_> = Direction::ALL
        .into_iter()
        .filter(is_used)
        .map(name)
        .collect();
    let mut sentences = vec![
        say::WordsRun {
            directions: &ways.join(" · "),
        }
        .text(),
    ];
    sentences.extend(puzzle.message().map(|message| match is_key {
        true => say::HiddenMessage { message }.text(),
        false => say::LeftoversSpell.text(),
    }));
    sentences.join(" ")
}
