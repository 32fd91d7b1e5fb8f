//! The generator alone as wasm, with the game's compiler settings, for benchmarks and tests.

use wasm_bindgen::prelude::wasm_bindgen;
use wordsearch::{Cell, Direction, Puzzle, generate};

/// Makes a board from words apart by spaces. Gives the rows on one line, apart by spaces, then a
/// line of `row col down right` for each word; or nothing if the words don't fit.
#[wasm_bindgen]
pub fn board(words: &str, size: usize, seed: u32) -> Option<String> {
    let words: Vec<&str> = words.split(' ').collect();
    let puzzle = generate(&words, size, &Direction::ALL, seed.into()).ok()?;
    Some(describe(&puzzle, size))
}

/// The same from labels, one a line, spelled and checked as a theme of `language` is.
#[wasm_bindgen]
pub fn board_in(language: &str, labels: &str, size: usize, seed: u32) -> Option<String> {
    let builder = Puzzle::builder().language(language).plain_letters(true);
    let builder = builder.words(labels.lines()).size(size).seed(seed.into());
    Some(describe(&builder.build().ok()?, size))
}

fn describe(puzzle: &Puzzle, size: usize) -> String {
    let mut text = String::new();
    for row in 0..size {
        let cells = (0..size).filter_map(|col| puzzle.grid().get(Cell { row, col }));
        // The ligature keeps a cell to one character.
        text.extend(cells.map(|cell| if cell == "IJ" { "Ĳ" } else { cell }));
        text.push(' ');
    }
    for line in puzzle.placements().iter().map(|placement| placement.line()) {
        let (Cell { row, col }, (down, right)) = (line.start(), line.direction().step());
        text += &format!("\n{row} {col} {down} {right}");
    }
    text
}
