//! A draft as it was understood, and the puzzles that it would make.

use crate::make::options::{COMFORTABLE, comfortable_size};
use crate::make::{Random, Recipe};
use crate::model::unicode::Unicode;
use crate::model::{About, Directions, Speller, Word, limits};
use crate::records::{Draft, MOST_LIST_BYTES};
use crate::say;
use crate::word_list::{Choices, Reader};

/// The share of the cells, in percent, up to which the largest grid is asked to hold a whole list.
const TIGHT: usize = 85;
/// How many words a long list gives each puzzle by default: as many as one printed page holds.
const DRAWN: usize = 40;

pub struct Plan {
    /// With every word of the list.
    whole: Recipe,
    /// How many of the words each puzzle hides.
    drawn: usize,
    pub remarks: Vec<String>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            whole: Recipe::new(Vec::new(), 0, About::default()),
            drawn: 0,
            remarks: Vec::new(),
        }
    }
}

impl Plan {
    pub fn new(draft: &Draft, unicode: &dyn Unicode) -> Self {
        let mut options = draft.options.clone();
        let speller = Speller {
            unicode,
            language: &draft.options.language,
            plain: options.plain,
        };
        let mut reader = Reader::new(draft.words.clone(), Choices::default(), MOST_LIST_BYTES);
        let list = loop {
            if let Some(list) = reader.step(speller) {
                break list;
            }
        };
        let (title, language, mut words) = (list.title, list.language, list.words);
        let remarks = list.remarks.into_iter().map(|it| it.text);
        let mut remarks = Vec::from_iter(remarks.chain(list.refusal));
        if options.title.trim().is_empty() {
            options.title = title;
        }
        if words.first().is_some_and(Word::reads_right_to_left) {
            options.directions = mirrored(options.directions);
        }
        if draft.no_clues {
            words.iter_mut().for_each(|word| word.clue.clear());
        }
        let whole = options.recipe(
            words,
            Speller {
                language: &language,
                ..speller
            },
        );
        if whole.message.is_empty() && !options.message.trim().is_empty() {
            remarks.push(say::MessageLeftOut.text());
        }
        let mut plan = Self {
            drawn: whole.words.len(),
            whole,
            remarks,
        };
        plan.draw_if_long(options.size);
        plan
    }

    pub fn words(&self) -> &[Word] {
        &self.whole.words
    }

    pub fn size(&self) -> usize {
        self.whole.size
    }

    pub fn title(&self) -> &str {
        &self.whole.about.title
    }

    pub fn language(&self) -> &str {
        &self.whole.about.language
    }

    pub fn message(&self) -> Option<&str> {
        Some(self.whole.about.message.as_str()).filter(|it| !it.is_empty())
    }

    /// `None` if there are no words.
    pub fn recipe(&self, random: &mut Random) -> Option<Recipe> {
        let words = random.pick(self.drawn, self.words());
        (!words.is_empty()).then(|| Recipe {
            words,
            ..self.whole.clone()
        })
    }

    fn draw_if_long(&mut self, chosen_size: Option<usize>) {
        let (total, message) = (self.words().len(), self.whole.message.len());
        let lengths = || self.words().iter().map(|word| word.letters.len());
        let (letters, longest) = (lengths().sum::<usize>(), lengths().max());
        let room =
            |size: usize, percent: usize| (size * size * percent / 100).saturating_sub(message);
        if total <= limits::WORDS && letters <= room(limits::LARGEST, TIGHT) {
            return;
        }
        let most = chosen_size.map_or(DRAWN, |_| limits::WORDS);
        let fitting = room(chosen_size.unwrap_or(limits::LARGEST), COMFORTABLE) * total / letters;
        self.drawn = fitting.clamp(1, most);
        let automatic = comfortable_size(letters * self.drawn / total + message, longest);
        self.whole.size = chosen_size.unwrap_or(automatic);
        self.remarks.push(
            say::LongList {
                drawn: self.drawn,
                total,
            }
            .text(),
        );
    }
}

/// With left and right exchanged.
fn mirrored(directions: Directions) -> Directions {
    Directions::from_bits(directions.bits().reverse_bits().rotate_left(5))
}

#[cfg(test)]
mod tests;
