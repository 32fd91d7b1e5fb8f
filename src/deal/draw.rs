//! Drawing a theme's words for a level, within a bounded number of steps.

use super::theme::Theme;
use crate::make::board::Style;
use crate::make::{Random, Recipe};
use crate::model::unicode::Unicode;
use crate::model::{About, Alphabet, Cell, Direction, Grid, Line, Placement, Puzzle, Word};
use crate::play::Level;

/// Steps before a try is given up for another. It also bounds how much of a Packed board stays unused.
pub const EFFORT: usize = 10_000_000;

/// What a try asks for. Each of [`TRIES`] is made once.
#[derive(Clone, Copy, PartialEq)]
enum Try {
    /// Words that were not dealt lately.
    Fresh,
    /// Any of the theme's words; to cover a board, its longest.
    Any,
    /// Half as many words, with none of the level's extras.
    Few,
}

const TRIES: [Try; 5] = [Try::Fresh, Try::Any, Try::Any, Try::Any, Try::Few];

pub struct Draw {
    words: Vec<Word>,
    size: usize,
    count: usize,
    about: About,
    style: Style,
}

impl Draw {
    pub fn new(theme: &Theme, level: Level, unicode: &dyn Unicode) -> Self {
        let (size, count, directions, style): (_, _, &[_], _) = match level {
            Level::Easy => (8, 6, &[Direction::Right, Direction::Down], Style::Plain),
            Level::Classic => (12, 8, &Direction::ALL, Style::Plain),
            Level::Hard => (14, 14, &Direction::ALL, Style::Decoys),
            Level::Packed => (12, 36, &Direction::ALL, Style::Cover),
            Level::Mystery => (12, 8, &Direction::ALL, Style::Plain),
        };
        let mut words = theme.words(unicode);
        words.retain(|word| word.letters.len() < size);
        Self {
            words,
            size,
            count,
            about: theme.about(directions),
            style,
        }
    }

    /// A board, whatever the theme and the recent words, and the steps that it took.
    pub fn board(&self, recent: &[String], random: &mut Random) -> (Puzzle, usize) {
        let mut steps = 0;
        let made = TRIES.into_iter().find_map(|kind| {
            let recipe = self.recipe(kind, recent, random);
            recipe.make_counting(random, &mut steps).ok()
        });
        (
            made.unwrap_or_else(|| last_resort(self.size, &self.about)),
            steps,
        )
    }

    fn recipe(&self, kind: Try, recent: &[String], random: &mut Random) -> Recipe {
        let mut pool: Vec<&Word> = self.words.iter().collect();
        let (mut count, mut style) = (self.count, self.style);
        match kind {
            Try::Fresh => drop_recent(&mut pool, |word| &word.label, recent, count + 4),
            Try::Any if style == Style::Cover => drop_shortest(&mut pool, count),
            Try::Any => {}
            Try::Few => (count, style) = (count.min(self.size) / 2, Style::Plain),
        }
        let words = random.pick(count, &pool).into_iter().cloned().collect();
        Recipe {
            effort: EFFORT,
            style,
            ..Recipe::new(words, self.size, self.about.clone())
        }
    }
}

/// A board that takes no search: one word along the top of a grid of one letter.
pub fn last_resort(size: usize, about: &About) -> Puzzle {
    let letters = ["W", "O", "R", "D"].map(String::from);
    let mut alphabet = Alphabet::default();
    let cell = |index: usize| alphabet.add(letters.get(index).map_or("Z", String::as_str));
    let cells = (0..size * size).map(cell).collect();
    let word = Word {
        label: letters.concat(),
        clue: String::new(),
        letters: letters.into(),
    };
    let line = Line::between(Cell::default(), Cell { row: 0, col: 3 });
    Puzzle::new(
        Grid::new(alphabet, cells, size),
        vec![Placement { word, line }],
        about.clone(),
    )
    .expect("the word lies on the grid")
}

fn drop_shortest(pool: &mut Vec<&Word>, keep: usize) {
    while pool.len() > keep {
        let shortest = (0..pool.len()).min_by_key(|&index| pool[index].letters.len());
        pool.remove(shortest.unwrap_or(0));
    }
}

/// Drops what was dealt lately, the latest first, until only `keep` are left.
pub fn drop_recent<T>(pool: &mut Vec<&T>, name: fn(&T) -> &String, recent: &[String], keep: usize) {
    for seen in recent {
        if pool.len() > keep {
            pool.retain(|it| name(it) != seen);
        }
    }
}
