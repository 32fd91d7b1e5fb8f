//! A grid with its hidden words.

use super::{Directions, Grid, Line, Speller, find_letters, is_right_to_left, limits, solve};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// As it was written, for the list.
    pub label: String,
    /// Shown in place of the label until the word is found; empty if there is none.
    pub clue: String,
    /// As it stands in the grid, one item a cell.
    pub letters: Arc<[String]>,
}

impl Word {
    /// What the player is given to go on.
    pub fn prompt(&self) -> &str {
        if self.clue.is_empty() {
            &self.label
        } else {
            &self.clue
        }
    }

    pub fn reads_right_to_left(&self) -> bool {
        is_right_to_left(&self.label)
    }
}

/// A hidden word and the cells it occupies.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub(crate) word: Word,
    pub(crate) line: Line,
}

impl Placement {
    /// The word as the grid spells it.
    pub fn spelling(&self) -> String {
        self.word.letters.concat()
    }

    /// The word as it was written, for the list.
    pub fn label(&self) -> &str {
        &self.word.label
    }

    /// What the player is shown in place of the word, if anything.
    pub fn clue(&self) -> Option<&str> {
        Some(self.word.clue.as_str()).filter(|clue| !clue.is_empty())
    }

    /// Its cells, from the first letter to the last.
    pub fn line(&self) -> Line {
        self.line
    }
}

/// What a puzzle says of itself, beside its letters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub title: String,
    /// A language code such as `en`; empty if unknown.
    pub language: String,
    /// What the first leftover cells spell, as it was written; empty if nothing.
    pub message: String,
    /// Whether the letters are shown in lower case.
    pub lower_case: bool,
    /// The ways that its words were allowed to run.
    pub directions: Directions,
    /// Its theme's emoji; empty if it has none.
    pub picture: String,
    /// Its theme's hue, in degrees.
    pub tint: Option<u32>,
    /// Whether the list gives only each word's length.
    pub lengths_only: bool,
}

/// A square grid and the words hidden in it. Every placement reads right on the grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    grid: Grid,
    placements: Vec<Placement>,
    about: About,
}

impl Puzzle {
    /// The only way to a puzzle: `None` unless every size and placement is sound.
    pub(crate) fn new(grid: Grid, placements: Vec<Placement>, about: About) -> Option<Self> {
        let sound = |(index, Placement { word, line }): (usize, &Placement)| {
            let repeats =
                |it: &Placement| it.line.same_path(*line) || it.word.letters == word.letters;
            line.length() >= 2
                && line.length() == word.letters.len()
                && grid.read(*line) == *word.letters
                && !placements[..index].iter().any(repeats)
        };
        let valid = (limits::SMALLEST..=limits::LARGEST).contains(&grid.cols())
            && grid.rows() == grid.cols()
            && (1..=limits::WORDS).contains(&placements.len())
            && placements.iter().enumerate().all(sound);
        valid.then_some(Self {
            grid,
            placements,
            about,
        })
    }

    /// The letters.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The hidden words, in the order they were given.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// Its heading, which may be empty.
    pub fn title(&self) -> &str {
        &self.about.title
    }

    /// What the leftover cells spell, if anything.
    pub fn message(&self) -> Option<&str> {
        Some(self.about.message.as_str()).filter(|message| !message.is_empty())
    }

    /// As [`solve`], and also by the puzzle's own language and with plain letters.
    pub fn solve(&self, word: &str) -> Vec<Line> {
        let spelled = |plain| {
            let language = &self.about.language;
            let speller = Speller {
                language,
                plain,
                ..Speller::NEUTRAL
            };
            find_letters(&self.grid, &speller.letters(word))
        };
        let tries = [spelled(false), solve(&self.grid, word), spelled(true)];
        tries
            .into_iter()
            .find(|lines| !lines.is_empty())
            .unwrap_or_default()
    }

    pub(crate) fn about(&self) -> &About {
        &self.about
    }

    #[cfg(any(feature = "web", test))]
    pub(crate) fn size(&self) -> usize {
        self.grid.cols()
    }
}

/// The puzzle as a player sees it: its title, its grid, and each word or clue on a line.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.title().is_empty() {
            write!(f, "{}\n\n", self.title())?;
        }
        let mut grid = self.grid.to_string();
        if self.about.lower_case {
            grid = grid.to_lowercase();
        }
        writeln!(f, "{grid}")?;
        let mut words = self.placements.iter().map(|it| &it.word);
        words.try_for_each(|word| match self.about.lengths_only {
            true => write!(f, "\n{}", "_".repeat(word.letters.len())),
            false => write!(f, "\n{}", word.prompt()),
        })
    }
}
