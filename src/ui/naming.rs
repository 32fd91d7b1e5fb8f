//! What a game is called, and how far it has got.

use super::pieces;
use crate::deal::level_of;
use crate::play::{Game, Origin};
use crate::say;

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

pub fn tally(game: &Game) -> String {
    say::Tally {
        found: game.progress.found().len(),
        total: game.progress.word_count(),
    }
    .text()
}
