//! Makes and solves fair word-search puzzles, in any script.
//!
//! ```
//! use wordsearch::{Direction, generate, solve};
//!
//! let puzzle = generate(&["otter", "heron", "newt"], 8, &Direction::ALL, 1)?;
//! let otter = &puzzle.placements()[0];
//! assert_eq!(otter.spelling(), "OTTER");
//! assert_eq!(solve(puzzle.grid(), "otter"), [otter.line()]);
//! # Ok::<(), wordsearch::MakeError>(())
//! ```

// Without the game, the parts of `make` and `model` that only it calls lie idle.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod make;
mod model;

#[cfg(any(feature = "web", test))]
mod app;
#[cfg(any(feature = "web", test))]
mod format;
#[cfg(any(feature = "web", test))]
mod play;
#[cfg(feature = "web")]
mod web;

// Unit tests share the integration tests' checker, which knows this crate by name.
#[cfg(test)]
extern crate self as wordsearch;
#[cfg(test)]
#[path = "../tests/checker/mod.rs"]
mod checker;
#[cfg(test)]
mod fuzz;

pub use make::MakeError;
pub use model::{Cell, Direction, Grid, Line, Placement, Puzzle, solve};

/// Hides `words` in a grid `size` cells square, running in the given `directions`.
///
/// Every word is on the board and reads in exactly one place, apart from a copy that lies wholly
/// inside another word. None of about 600 English slurs, swear words and sexual words appears by
/// accident, with or without accents; rarer ones, and those of other languages, can. Within one
/// release of this crate, the same arguments give the same puzzle on every platform.
///
/// Words are put in capitals and lose their spaces, hyphens and apostrophes. A cell holds one
/// grapheme cluster. A word given twice is hidden once.
///
/// # Errors
///
/// A [`MakeError`] names the cause. A list that is too crowded is given up after about 250 ms.
pub fn generate<S: AsRef<str>>(
    words: &[S],
    size: usize,
    directions: &[Direction],
    seed: u64,
) -> Result<Puzzle, MakeError> {
    let mut distinct: Vec<model::Word> = Vec::new();
    for text in words.iter().map(S::as_ref) {
        let mut joined = text.to_uppercase();
        joined.retain(|c| !c.is_whitespace() && !"-'’".contains(c));
        let letters = model::letters_of(&joined).into();
        if distinct.len() <= model::limits::WORDS && distinct.iter().all(|it| it.letters != letters)
        {
            distinct.push(model::Word {
                label: text.into(),
                clue: String::new(),
                letters,
            });
        }
    }
    let about = model::About {
        directions: model::Directions::of(directions),
        ..Default::default()
    };
    make::Recipe::new(distinct, size, about).make(&mut make::Random::new(seed))
}
