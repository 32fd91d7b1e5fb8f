//! What the page shows, worked out from the app's state.

mod board;
mod maker;
mod menu;
mod share;
mod sheets;
mod words;

pub use board::marks;

use super::{App, Dialog, Node, say};
use crate::model::Origin;

pub fn page(app: &App) -> Node {
    let (game, reading_buttons) = (&app.round.game, app.settings.value.reading_buttons);
    let page = Node::new("body")
        .part(
            Node::new("#game")
                .flag("data-solved", game.is_won())
                .flag("data-reading", reading_buttons),
        )
        .text_in("#title", &say::title(game))
        .text_in("#count", &say::tally(game))
        .part(board::board(&app.round))
        .part(words::list(game))
        .list_in(
            "#status",
            vec![Node::new("#span").key(app.said).text(&app.status)],
        )
        .part(offer(app))
        .list_in("#sheets", sheets::sheets(app))
        .shown_in("#reading", reading_buttons);
    match app.dialog {
        Some(Dialog::Menu) => page.part(menu::menu(app)),
        Some(Dialog::Help) => page.checked_in("#read-buttons", reading_buttons),
        Some(Dialog::Maker) => page.part(maker::maker(app)),
        Some(Dialog::Share) => page.part(share::share(app)),
        None => page,
    }
}

/// The one button beside the status.
fn offer(app: &App) -> Node {
    let game = &app.round.game;
    let (action, name) = match game.origin {
        Origin::Daily(_) if game.is_won() => ("result", "Copy result"),
        _ if game.is_won() => ("new", "Next board"),
        _ => ("undo", "Undo"),
    };
    Node::new("#offer")
        .flag("hidden", !game.is_won() && app.replaced.is_none())
        .attribute("class", if game.is_won() { "primary" } else { "" })
        .attribute("data-action", action)
        .text(name)
}

pub fn live(app: &App) -> Node {
    let round = &app.round;
    let letters = round
        .selection
        .line()
        .map(|line| round.game.puzzle().grid().read(line));
    let clock = if app.settings.value.hide_clock {
        String::new()
    } else {
        say::time(round.game.millis)
    };
    Node::new("body")
        .text_in("#clock", &clock)
        .part(Node::new("header").flag("data-covered", letters.is_some()))
        .text_in("#letters", &letters.unwrap_or_default().concat())
        .part(board::selection(round))
}
