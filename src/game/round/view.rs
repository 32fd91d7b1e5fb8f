//! The play screen.

pub use super::board::marks;

use super::{Round, board, words};
use crate::game::{daily, speech};
use crate::records::Settings;
use crate::say;
use crate::ui::Node;

pub fn page(round: &Round, settings: &Settings) -> Node {
    Node::new("#game")
        .flag("data-solved", round.is_over())
        .flag("data-reading", settings.reading_buttons)
        .text_in("#title", &daily::title(&round.game))
        .text_in(
            "#kind",
            &daily::date_of(&round.game)
                .map(say::date)
                .unwrap_or_default(),
        )
        .text_in("#count", &speech::tally(&round.game))
        .part(board::board(round))
        .part(words::list(&round.game))
        .shown_in("#reading", settings.reading_buttons)
}

pub fn live(round: &Round, settings: &Settings) -> Node {
    let letters = round
        .selection
        .line()
        .map(|line| round.game.puzzle().grid().read(line));
    let clock = (!settings.hide_clock).then(|| say::time(round.game.progress.millis));
    Node::new("body")
        .text_in("#clock", &clock.unwrap_or_default())
        .part(Node::new("header").flag("data-covered", letters.is_some()))
        .text_in("#letters", &letters.unwrap_or_default().concat())
        .part(board::selection(&round.selection))
}
