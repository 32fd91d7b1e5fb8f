//! Dealing a round from a theme.

mod draw;
pub mod theme;

pub use theme::{Theme, Themes};

use crate::make::Random;
use crate::model::Puzzle;
use crate::model::unicode::Unicode;
use crate::play::{Day, Game, Level, Origin};
use draw::{Draw, drop_recent};

/// How many themes and words are remembered, to keep them from coming round soon.
const MEMORY: usize = 1200;

pub struct Dealer {
    pub themes: Themes,
    pub unicode: &'static dyn Unicode,
    pub random: Random,
}

impl Dealer {
    /// Deals from the theme named `theme`, or any if there is none such. `recent` holds the themes
    /// and words dealt lately, newest first, and gains this round's.
    pub fn deal(
        &mut self,
        level: Level,
        theme: &str,
        today: Day,
        recent: &mut Vec<String>,
    ) -> Game {
        let theme = self.themes.named(theme).unwrap_or_else(|| {
            let mut themes = self.themes.those(&|theme| {
                (theme.suits_children || level != Level::Easy)
                    && (!theme.is_holiday() || theme.is_in_season(today))
            });
            let keep = themes.len().div_ceil(3);
            drop_recent(&mut themes, |theme| &theme.id, recent, keep);
            themes[self.random.below(themes.len())]
        });
        let (puzzle, _) = Draw::new(theme, level, self.unicode).board(recent, &mut self.random);
        recent.insert(0, theme.id.clone());
        for placement in puzzle.placements() {
            recent.insert(0, placement.word.label.clone());
        }
        recent.truncate(MEMORY);
        let mut game = Game::new(puzzle, Origin::Dealt(level));
        game.theme.clone_from(&theme.id);
        game
    }

    /// The same for everyone on one release, once all the themes are there.
    pub fn daily(&self, day: Day) -> Puzzle {
        let themes = self.themes.those(&|theme| !theme.is_holiday());
        let theme = themes[Random::new(0).order(themes.len())[day as usize % themes.len()]];
        let draw = Draw::new(theme, Level::Classic, self.unicode);
        draw.board(&[], &mut Random::new(day.into())).0
    }
}

#[cfg(test)]
mod tests;
