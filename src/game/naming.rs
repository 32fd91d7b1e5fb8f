//! What a game is called.

use crate::deal::level_of;
use crate::play::{Game, Origin};
use crate::say;
use crate::ui::pieces;

pub fn title(game: &Game) -> String {
    let title = pieces::title(game.puzzle());
    match game.origin {
        Origin::Daily(_) => say::DailyTitle { title: &title }.text(),
        _ => title,
    }
}

pub fn picture(game: &Game) -> &str {
    match game.puzzle().about().picture.as_str() {
        "" => "✏️",
        picture => picture,
    }
}

/// Its level or its date, if it has one.
pub fn kind(game: &Game) -> Option<String> {
    let level = match game.origin {
        Origin::Daily(day) => return Some(say::date(day)),
        Origin::Dealt(level) => level,
        Origin::Linked => level_of(game.puzzle())?,
        Origin::Made => return None,
    };
    Some(say::LevelName { level }.text())
}
