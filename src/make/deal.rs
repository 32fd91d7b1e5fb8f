//! Dealing a round from a theme.

use super::board::Style;
use super::theme::{Theme, plain_word};
use super::{Random, Recipe};
use crate::model::{
    About, Alphabet, Cell, Day, Direction, Grid, Level, Line, Placement, Puzzle, Word,
};

/// Steps before a draw is given up for another. It also bounds how much of a Packed board stays unused.
const EFFORT: usize = 10_000_000;

/// How many themes and words are remembered, to keep them from coming round soon.
const MEMORY: usize = 300;

/// Deals from the theme named `theme`, or any if there is none such. `recent` holds the themes and
/// words dealt lately, newest first, and gains this round's.
pub fn deal(level: Level, theme: &str, recent: &mut Vec<String>, random: &mut Random) -> Puzzle {
    let theme = Theme::named(theme).unwrap_or_else(|| {
        let mut ids: Vec<&str> = Theme::all().map(|theme| theme.id).collect();
        drop_recent(&mut ids, recent, 8);
        Theme::named(ids[random.below(ids.len())]).expect("the id is a theme's")
    });
    let (puzzle, _) = deal_from(theme, level, recent, random);
    recent.insert(0, theme.id.into());
    for placement in puzzle.placements() {
        recent.insert(0, placement.word.label.clone());
    }
    recent.truncate(MEMORY);
    puzzle
}

/// The same for everyone on one release.
pub fn daily(day: Day) -> Puzzle {
    let themes: Vec<Theme> = Theme::all().collect();
    let theme = themes[Random::new(0).order(themes.len())[day as usize % themes.len()]];
    deal_from(theme, Level::Classic, &[], &mut Random::new(day.into())).0
}

/// What a draw asks for. Each is tried once, in the order of [`DRAWS`].
#[derive(Clone, Copy, PartialEq)]
enum Draw {
    /// Words that were not dealt lately.
    Fresh,
    /// Any of the theme's words; to cover a board, its longest.
    Any,
    /// Half as many words, with none of the level's extras.
    Few,
}

const DRAWS: [Draw; 5] = [Draw::Fresh, Draw::Any, Draw::Any, Draw::Any, Draw::Few];

/// A board, whatever the theme and the recent words, and the steps that it took.
fn deal_from(
    theme: Theme,
    level: Level,
    recent: &[String],
    random: &mut Random,
) -> (Puzzle, usize) {
    let (size, count, directions, style): (_, usize, &[_], _) = match level {
        Level::Easy => (8, 6, &[Direction::Right, Direction::Down], Style::Plain),
        Level::Classic => (12, 8, &Direction::ALL, Style::Plain),
        Level::Hard => (14, 14, &Direction::ALL, Style::Decoys),
        Level::Packed => (12, 36, &Direction::ALL, Style::Cover),
    };
    let mut all = theme.words();
    all.retain(|word| word.len() < size);
    let mut steps = 0;
    for draw in DRAWS {
        let (mut pool, mut count, mut style) = (all.clone(), count, style);
        match draw {
            Draw::Fresh => drop_recent(&mut pool, recent, count + 4),
            Draw::Any if style == Style::Cover => drop_shortest(&mut pool, count),
            Draw::Any => {}
            Draw::Few => (count, style) = (count.min(size) / 2, Style::Plain),
        }
        let picked = random.pick(count, pool.len()).into_iter();
        let words = picked.map(|index| plain_word(pool[index])).collect();
        let recipe = Recipe {
            effort: EFFORT,
            style,
            ..Recipe::new(words, size, theme.about(directions))
        };
        if let Ok(puzzle) = recipe.make_counting(random, &mut steps) {
            return (puzzle, steps);
        }
    }
    (last_resort(size, theme.about(directions)), steps)
}

/// A board that takes no search: one word along the top of a grid of one letter.
fn last_resort(size: usize, about: About) -> Puzzle {
    let word: Word = plain_word("Word");
    let mut alphabet = Alphabet::default();
    let letter = |index: usize| alphabet.add(word.letters.get(index).map_or("Z", String::as_str));
    let letters = (0..size * size).map(letter).collect();
    let line = Line::between(Cell::default(), Cell { row: 0, col: 3 });
    let placements = vec![Placement { word, line }];
    Puzzle::new(Grid::new(alphabet, letters, size), placements, about)
        .expect("the word lies on the grid")
}

fn drop_shortest(pool: &mut Vec<&str>, keep: usize) {
    while pool.len() > keep {
        let shortest = (0..pool.len()).min_by_key(|&index| pool[index].len());
        pool.remove(shortest.unwrap_or(0));
    }
}

fn drop_recent(pool: &mut Vec<&str>, recent: &[String], keep: usize) {
    for seen in recent {
        if pool.len() > keep {
            pool.retain(|it| it != seen);
        }
    }
}

#[cfg(test)]
mod tests;
