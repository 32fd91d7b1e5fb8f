//! What a game is called.

use crate::model::Listing;
use crate::play::{Game, Level, Origin};
use crate::say;
use crate::ui::pieces;

pub fn title(game: &Game) -> String {
    let title = pieces::title(game.puzzle());
    match game.origin {
        Origin::Daily(_) => say::DailyTitle { title: &title }.text(),
        _ => title,
    }
}

/// Its level or its date, if it has one.
pub fn kind(game: &Game) -> Option<String> {
    let level = match game.origin {
        Origin::Daily(day) => return Some(say::date(day)),
        Origin::Dealt(level) => level,
        _ if game.rival.is_some() => return Some(say::Challenge.text()),
        _ if game.puzzle().about().listing == Listing::Lengths => Level::Mystery,
        _ => return None,
    };
    Some(say::LevelName { level }.text())
}
