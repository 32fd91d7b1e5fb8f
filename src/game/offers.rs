//! The buttons beside the status.

use crate::play::{Day, Game, Origin};
use crate::records::Settings;
use crate::say;
use crate::ui::Node;

pub fn retry() -> Node {
    offer("retry", "", say::TryAgain.text())
}

pub fn undo() -> Node {
    offer("undo", "", say::Undo.text())
}

/// Where a player might want to go from `game`.
pub fn onward(game: &Game, settings: &Settings, today: Day) -> Vec<Node> {
    let is_between_games = !game.progress.is_begun() || game.progress.is_over();
    match game.origin {
        Origin::Daily(day) if day != today => vec![offer("daily", "", say::TodaysPuzzle.text())],
        Origin::Dealt(level) if is_between_games && !settings.theme.is_empty() => {
            vec![offer(
                "theme",
                &(level as usize).to_string(),
                say::AnyTheme.text(),
            )]
        }
        Origin::Made if !game.progress.is_begun() => {
            vec![
                offer("print", "", say::Print.text()),
                offer("share", "", say::Share.text()),
            ]
        }
        _ => Vec::new(),
    }
}

fn offer(action: &str, value: &str, name: String) -> Node {
    Node::new("#offer").action(action, value).text(&name)
}
