//! A draft as it was understood, and the puzzles that it would make.

use crate::make::Random;
use crate::make::options::{COMFORTABLE, Job, Options};
use crate::model::unicode::Unicode;
use crate::model::{Directions, Speller, Word, limits};
use crate::records::Draft;
use crate::say;
use crate::word_list::WordList;

/// The share of the cells, in percent, up to which the largest grid is asked to hold a whole list.
const TIGHT: usize = 85;
/// How many words a long list gives each puzzle by default: as many as one printed page holds.
const DRAWN: usize = 40;

#[derive(Default)]
pub struct Plan {
    options: Options,
    words: Vec<Word>,
    message: usize,
    /// How many of the words each puzzle hides.
    drawn: usize,
    pub remarks: Vec<String>,
}

impl Plan {
    pub fn new(draft: &Draft, unicode: &dyn Unicode) -> Self {
        let mut options = draft.options.clone();
        let speller = Speller {
            unicode,
            language: &draft.options.language,
            plain: options.plain,
        };
        let WordList {
            title,
            language,
            mut words,
            mut remarks,
        } = WordList::read(&draft.words, speller);
        if options.title.trim().is_empty() {
            options.title = title;
        }
        if words.first().is_some_and(Word::reads_right_to_left) {
            options.directions = mirrored(options.directions);
        }
        if draft.no_clues {
            words.iter_mut().for_each(|word| word.clue.clear());
        }
        let message = speller.letters(&options.message).len();
        if message == 0 && !options.message.trim().is_empty() {
            remarks.push(say::MessageLeftOut.text());
        }
        options.language = language;
        let chosen = options.size.map(|it| it.width);
        let mut plan = Self {
            options,
            drawn: words.len(),
            words,
            message,
            remarks,
        };
        plan.draw_if_long(chosen);
        plan
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn size(&self) -> usize {
        let lengths = || self.words.iter().map(|word| word.letters.len());
        let letters =
            lengths().sum::<usize>() * self.drawn / self.words.len().max(1) + self.message;
        let least = lengths().max().unwrap_or(0).max(limits::SMALLEST);
        let automatic = (least..limits::LARGEST).find(|it| letters <= it * it * COMFORTABLE / 100);
        self.options
            .size
            .map(|it| it.width)
            .or(automatic)
            .unwrap_or(limits::LARGEST)
    }

    pub fn title(&self) -> &str {
        self.options.title.trim()
    }

    pub fn language(&self) -> &str {
        &self.options.language
    }

    pub fn message(&self) -> Option<&str> {
        (self.message > 0).then(|| self.options.message.trim())
    }

    /// `None` if there are no words.
    pub fn job(&self, unicode: &dyn Unicode, random: &mut Random) -> Option<Job> {
        let words = random.pick(self.drawn, self.words());
        let speller = Speller {
            unicode,
            language: self.language(),
            plain: self.options.plain,
        };
        let seed = random.below(u32::MAX as usize) as u64;
        (!words.is_empty()).then(|| self.options.job(words, Vec::new(), speller, seed))
    }

    fn draw_if_long(&mut self, chosen_size: Option<usize>) {
        let (total, message) = (self.words().len(), self.message);
        let lengths = || self.words().iter().map(|word| word.letters.len());
        let letters = lengths().sum::<usize>();
        let room =
            |size: usize, percent: usize| (size * size * percent / 100).saturating_sub(message);
        if total <= limits::WORDS && letters <= room(limits::LARGEST, TIGHT) {
            return;
        }
        let most = chosen_size.map_or(DRAWN, |_| limits::WORDS);
        let fitting = room(chosen_size.unwrap_or(limits::LARGEST), COMFORTABLE) * total / letters;
        self.drawn = fitting.clamp(1, most);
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
