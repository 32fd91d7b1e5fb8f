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
    PutBack(BoardId),
}

/// A removed game keeps its row, with Undo in place of Remove, until the menu closes.
#[derive(Default)]
pub struct Unfinished {
    /// The shelf before the first removal.
    before: Option<Shelf>,
    /// The game whose change could not be stored.
    refused: Option<BoardId>,
    notice: Notice,
}

impl Unfinished {
    pub fn update(&mut self, message: Message, saves: &mut Saves) {
        let before = self.before.get_or_insert_with(|| saves.shelf().clone());
        let (Message::Remove(board) | Message::PutBack(board)) = message;
        let Some(game) = before.find(board) else {
            return;
        };
        let said = saves.change_shelf(|shelf| match message {
            Message::Remove(_) => {
                shelf.remove(board);
                say::Removed {
                    name: &naming::title(game),
                }
                .text()
            }
            Message::PutBack(_) => {
                shelf.put_back(game);
                say::PutBack {
                    name: &naming::title(game),
                }
                .text()
            }
        });
        self.refused = said.is_none().then_some(board);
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
        let section = |selector, is_made| {
            let games = self
                .before
                .as_ref()
                .unwrap_or(shelf)
                .games()
                .filter(is_listed);
            let games = games.filter(|game| (game.origin == Origin::Made) == is_made);
            let rows = Vec::from_iter(games.map(|game| self.row(game, shelf)));
            Node::new(selector)
                .flag("hidden", rows.is_empty())
                .list_in("div", rows)
        };
        menu.part(section("#unfinished", false))
            .part(section("#made", true))
            .list_in("#removal", self.notice.view("#span"))
    }

    fn row(&self, game: &Game, shelf: &Shelf) -> Node {
        let (name, board) = (&naming::title(game), &game.id().0.to_string());
        let is_removed = shelf.find(game.id()).is_none();
        let played = game.last_played.filter(|_| game.origin.date().is_none());
        let details = [
            naming::kind(game),
            played.map(say::date),
            Some(speech::tally(game)),
        ];
        let details = match (self.refused == Some(game.id()), is_removed) {
            (true, _) => say::NotStored.text(),
            (_, true) => say::Removed { name }.text(),
            _ => Vec::from_iter(details.into_iter().flatten()).join(" · "),
        };
        let (action, text, label) = match is_removed {
            true => ("put-back", say::Undo.text(), None),
            false => (
                "remove-game",
                say::Remove.text(),
                Some(say::RemoveNamed { name }.text()),
            ),
        };
        Node::new("#saved-game")
            .part(
                Node::new("button")
                    .attribute("value", board)
                    .flag("disabled", is_removed),
            )
            .text_in("b", name)
            .text_in("small", &details)
            .part(
                Node::new("button + *")
                    .action(action, board)
                    .optional("aria-label", label.as_deref())
                    .text(&text),
            )
    }
}
