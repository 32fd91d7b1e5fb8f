//! The generator alone as wasm, with the game's compiler settings, for benchmarks and tests.

use wasm_bindgen::prelude::wasm_bindgen;
use wordsearch::{Cell, Direction, Puzzle, generate};

/// Makes a board from words apart by spaces. Gives the rows on one line, apart by spaces, then a
/// line for each word with its row, column and direction, each as one character counted from `0`;
/// or nothing if the words don't fit.
#[wasm_bindgen]
pub fn board(words: &str, size: usize, seed: u32) -> Option<String> {
    let words: Vec<&str> = words.split(' ').collect();
    let puzzle = generate(&words, size, &Direction::ALL, seed.into()).ok()?;
    describe(&puzzle, size)
}

/// The same from labels, one a line, spelled and checked as a theme of `language` is.
#[wasm_bindgen]
pub fn board_in(language: &str, labels: &str, size: usize, seed: u32) -> Option<String> {
    let builder = Puzzle::builder().language(language).plain_letters(true);
    let builder = builder.words(labels.lines()).size(size).seed(seed.into());
    describe(&builder.build().ok()?, size)
}

/// Written a byte at a time: `format!` and `push_str` would be a tenth of what is timed.
fn describe(puzzle: &Puzzle, size: usize) -> Option<String> {
    let mut text = Vec::with_capacity(size * (size + 1) + 4 * puzzle.placements().len());
    for row in 0..size {
        for col in 0..size {
            match puzzle.grid().get(Cell { row, col })?.as_bytes() {
                &[letter] => text.push(letter),
                // The ligature keeps a cell to one character.
                b"IJ" => text.extend("Ĳ".as_bytes()),
                cell => text.extend(cell),
            }
        }
        text.push(b' ');
    }
    for placement in puzzle.placements() {
        let (start, direction) = (placement.line().start(), placement.line().direction());
        let digit = |number: usize| b'0' + number as u8;
        text.extend([
            b'\n',
            digit(start.row),
            digit(start.col),
            digit(direction as usize),
        ]);
    }
    String::from_utf8(text).ok()
}
