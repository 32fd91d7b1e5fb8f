//! Words in, fair board out.

mod bits;
#[cfg(any(feature = "web", test))]
mod cover;
mod error;
mod fairness;
mod fill;
mod layout;
#[cfg(any(feature = "web", test))]
mod lexicon;
mod method;
mod pack;
mod rude;
mod scatter;
mod search;

pub use error::MakeError;
pub use method::Method;

use super::Random;
use crate::model::{About, Alphabet, Grid, Letter, Line, Placement, Puzzle, Word, limits};
use fairness::Watchlist;
use fill::Bag;
use layout::Layout;
use method::Laid;
use search::Search;

/// Steps before giving up: about a quarter of a second. Never the clock, so that a seed repeats.
pub const FULL_EFFORT: usize = 40_000_000;

/// Dead ends met with the list's own letters before others of its script join them.
const OWN_LETTER_TRIES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// The filler holds the beginnings of words, which lead nowhere.
    Decoys,
}

#[derive(Clone)]
pub struct Recipe {
    /// All different.
    pub words: Vec<Word>,
    pub size: usize,
    pub about: About,
    /// Words that must not read anywhere, unless inside a listed one. Each has two letters or more.
    #[cfg(any(feature = "web", test))]
    pub absent: Vec<Word>,
    /// The letters of the hidden message.
    pub message: Vec<String>,
    pub style: Style,
    pub effort: usize,
}

impl Recipe {
    pub fn new(words: Vec<Word>, size: usize, about: About) -> Self {
        Self {
            words,
            size,
            about,
            #[cfg(any(feature = "web", test))]
            absent: Vec::new(),
            message: Vec::new(),
            style: Style::Plain,
            effort: FULL_EFFORT,
        }
    }

    pub fn make(&self, random: &mut Random) -> Result<Puzzle, MakeError> {
        self.make_by(Method::ANY, random, &mut 0)
    }

    /// Adds the work that it takes to `steps`.
    pub fn make_by(
        &self,
        method: Method,
        random: &mut Random,
        steps: &mut usize,
    ) -> Result<Puzzle, MakeError> {
        self.check()?;
        let mut alphabet = Alphabet::default();
        let mut spell = |letters: &[String]| -> Vec<Letter> {
            letters.iter().map(|text| alphabet.add(text)).collect()
        };
        let watched = self.words.iter();
        #[cfg(any(feature = "web", test))]
        let watched = watched.chain(&self.absent);
        let watched: Vec<_> = watched.map(|word| spell(&word.letters)).collect();
        let words = &watched[..self.words.len()];
        let message = spell(&self.message);
        let watchlist = Watchlist::new(&watched, &alphabet, &self.about.language);
        let mut search = Search {
            words,
            directions: &self.about.directions.to_vec(),
            watchlist: &watchlist,
            random,
            layout: Layout::new(self.size, words.len(), alphabet.texts().len()),
            starts: Vec::new(),
            steps: 0,
            effort: self.effort,
            most_placed: 0,
        };
        while !search.is_spent() {
            let made = match method.0(&mut search, message.len()) {
                Laid::Nothing => None,
                Laid::Words => self.finish(&mut search, &watched, &message, alphabet.clone()),
                #[cfg(any(feature = "web", test))]
                Laid::AllBut(secret) => {
                    let mut about = self.about.clone();
                    about.message.clone_from(&self.words[secret].label);
                    self.puzzle(&search.layout, alphabet.clone(), about)
                }
            };
            if let Some(puzzle) = made {
                *steps += search.steps;
                return Ok(puzzle);
            }
        }
        *steps += search.steps;
        Err(match search.most_placed {
            placed if placed < words.len() => MakeError::Crowded {
                placed,
                of: words.len(),
            },
            _ => MakeError::NoFairFiller,
        })
    }

    fn check(&self) -> Result<(), MakeError> {
        if !(limits::SMALLEST..=limits::LARGEST).contains(&self.size) {
            return Err(MakeError::BadSize);
        }
        if !(1..=limits::WORDS).contains(&self.words.len()) {
            return Err(MakeError::BadWordCount);
        }
        if self.about.directions.bits() == 0 {
            return Err(MakeError::NoDirections);
        }
        self.words
            .iter()
            .try_for_each(|word| match word.letters.len() {
                0 | 1 => Err(MakeError::TooShort(word.label.clone())),
                length if length > self.size => Err(MakeError::TooLong(word.label.clone())),
                _ => Ok(()),
            })
    }

    /// Fills the squares that the words left over.
    fn finish(
        &self,
        search: &mut Search,
        watched: &[Vec<Letter>],
        message: &[Letter],
        mut alphabet: Alphabet,
    ) -> Option<Puzzle> {
        let mut bag = Bag(search.words.concat());
        bag.0.extend_from_slice(message);
        let words_only = search.layout.clone();
        if self.style == Style::Decoys {
            fill::plant_decoys(search);
        }
        let fair = message.is_empty()
            || fill::write_message(search, message, self.words[0].reads_right_to_left());
        let unfilled = Some(std::mem::replace(&mut search.layout, words_only)).filter(|_| fair)?;
        let mut wider = None;
        for attempt in 0..2 * OWN_LETTER_TRIES {
            if attempt == OWN_LETTER_TRIES {
                bag.widen(&mut alphabet);
                wider = Some(Watchlist::new(watched, &alphabet, &self.about.language));
            }
            let watchlist = wider.as_ref().unwrap_or(search.watchlist);
            let mut layout = unfilled.clone();
            search.steps += 4 * layout.squares.len();
            if bag.fill(&mut layout, watchlist, search.random, &mut search.steps) {
                return self.puzzle(&layout, alphabet, self.about.clone());
            }
        }
        None
    }

    fn puzzle(&self, layout: &Layout, alphabet: Alphabet, about: About) -> Option<Puzzle> {
        let letters =
            (0..self.size * self.size).map(|index| layout.squares[layout.square_at(index)]);
        let mut placements = Vec::new();
        for (word, spot) in self.words.iter().zip(&layout.spots) {
            let Some(spot) = spot else { continue };
            let start = layout.cell_of(spot.square(spot.letter_index(0)));
            let line = Line::walk(start, spot.direction, spot.length)?;
            placements.push(Placement {
                word: word.clone(),
                line,
            });
        }
        Puzzle::new(
            Grid::new(alphabet, letters.collect(), self.size),
            placements,
            about,
        )
    }
}
