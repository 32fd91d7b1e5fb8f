//! From words and a maker's choices to a recipe. The library's builder and the page both use this.

use super::Recipe;
use crate::model::limits::{self, fit_in_cells, shorten};
use crate::model::{About, Directions, Speller, Word};

/// The share of the cells, in percent, that words can take and still be fun to look for.
pub const COMFORTABLE: usize = 55;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub title: String,
    /// `None` for the smallest that is comfortable.
    pub size: Option<usize>,
    pub directions: Directions,
    /// A language code, or empty.
    pub language: String,
    pub lower_case: bool,
    /// Whether accents leave the grid.
    pub plain: bool,
    pub message: String,
}

impl Options {
    /// A message whose letters can't go in a grid is left out.
    pub fn recipe(&self, words: Vec<Word>, speller: Speller) -> Recipe {
        let mut about = About {
            title: shorten(self.title.trim(), limits::TITLE),
            language: shorten(speller.language, limits::LANGUAGE),
            message: shorten(
                &speller.without_accents(self.message.trim()),
                limits::MESSAGE,
            ),
            lower_case: self.lower_case,
            directions: self.directions,
            ..About::default()
        };
        let mut message = speller.letters(&about.message);
        if message.is_empty() || !fit_in_cells(&message) {
            (about.message, message) = Default::default();
        }
        let lengths = words.iter().map(|word| word.letters.len());
        let size = self.size.unwrap_or_else(|| {
            comfortable_size(
                lengths.clone().sum::<usize>() + message.len(),
                lengths.max(),
            )
        });
        Recipe {
            message,
            ..Recipe::new(words, size, about)
        }
    }
}

pub fn comfortable_size(letters: usize, longest_word: Option<usize>) -> usize {
    let least = longest_word.unwrap_or(0).max(limits::SMALLEST);
    (least..limits::LARGEST)
        .find(|size| letters <= size * size * COMFORTABLE / 100)
        .unwrap_or(limits::LARGEST)
}
