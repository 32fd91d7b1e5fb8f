//! The menu's list of games to go back to.

use super::saves::Saves;
use super::{naming, speech};
use crate::play::{BoardId, Day, Game, Origin};
use crate::records::Shelf;
use crate::say;
use crate::ui::{Node, Notice};

#[derive(Debug)]
pub enum Message {
    Remove(BoardId),
    PutBack,
}

#[derive(Default)]
pub struct Unfinished {
    removed: Option<Game>,
    notice: Notice,
}

impl Unfinished {
    pub fn update(&mut self, message: Message, saves: &mut Saves) {
        let said = match message {
            Message::Remove(board) => saves.change_shelf(|shelf| shelf.remove(board)).map(|game| {
                self.removed = game;
                let title = self.removed.as_ref().map(naming::title);
                title.map_or(String::new(), |name| say::Removed { name: &name }.text())
            }),
            Message::PutBack => {
                let Some(game) = &self.removed else { return };
                saves.change_shelf(|shelf| shelf.put_back(game)).map(|()| {
                    self.removed = None;
                    String::new()
                })
            }
        };
        self.notice
            .set(said.unwrap_or_else(|| say::NotStored.text()));
    }

    /// Adds its rows to the `menu`.
    pub fn view(&self, menu: Node, shelf: &Shelf, current: &Game, today: Day) -> Node {
        let is_listed = |game: &&Game| {
            let awaits = game
                .origin
                .date()
                .is_none_or(|day| day != today && game.progress.is_begun());
            game.id() != current.id() && awaits
        };
        let (made, others): (Vec<_>, Vec<_>) = shelf
            .games()
            .filter(is_listed)
            .partition(|game| game.origin == Origin::Made);
        menu.part(section("#unfinished", &others))
            .part(section("#made", &made))
            .list_in("#removal", self.notice.view("#span"))
            .shown_in("[data-action=put-back]", self.removed.is_some())
    }
}

fn section(selector: &'static str, games: &[&Game]) -> Node {
    Node::new(selector)
        .flag("hidden", games.is_empty())
        .list_in("div", games.iter().map(|game| row(game)))
}

fn row(game: &Game) -> Node {
    let (title, board) = (&naming::title(game), &game.id().0.to_string());
    let remove = Node::new("button + *")
        .attribute("value", board)
        .attribute("aria-label", &say::RemoveNamed { name: title }.text());
    let played = game.last_played.filter(|_| game.origin.date().is_none());
    let details = [
        naming::kind(game),
        played.map(say::date),
        Some(speech::tally(game)),
    ];
    Node::new("#saved-game")
        .part(Node::new("button").attribute("value", board))
        .text_in("b", title)
        .text_in(
            "small",
            &Vec::from_iter(details.into_iter().flatten()).join(" · "),
        )
        .part(remove)
}
