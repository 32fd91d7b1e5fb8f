//! The menu's list of games to go back to.

use super::saves::Saves;
use super::{daily, speech};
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
                let title = self.removed.as_ref().map(daily::title);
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

    pub fn view(&self, shelf: &Shelf, current: &Game, today: Day) -> Node {
        let is_listed = |game: &&Game| {
            let awaits =
                daily::date_of(game).is_none_or(|day| day != today && game.progress.is_begun());
            game.id() != current.id() && awaits
        };
        let (made, others): (Vec<_>, Vec<_>) = shelf
            .games()
            .filter(is_listed)
            .partition(|game| game.origin == Origin::Made);
        Node::new("#shelf")
            .part(section("#unfinished", &others))
            .part(section("#made", &made))
            .list_in("[aria-live]", self.notice.view("#span"))
            .shown_in("[data-action=put-back]", self.removed.is_some())
    }
}

fn section(selector: &'static str, games: &[&Game]) -> Node {
    Node::new(selector)
        .flag("hidden", games.is_empty())
        .list_in("div", games.iter().map(|game| row(game)))
}

fn row(game: &Game) -> Node {
    let (title, board) = (&daily::title(game), &game.id().0.to_string());
    let remove = Node::new("button + *")
        .attribute("value", board)
        .attribute("aria-label", &say::RemoveNamed { name: title }.text());
    let details = daily::date_of(game)
        .map(say::date)
        .into_iter()
        .chain([speech::tally(game)]);
    Node::new("#saved-game")
        .part(Node::new("button").attribute("value", board))
        .text_in("b", title)
        .text_in("small", &details.collect::<Vec<_>>().join(" · "))
        .part(remove)
}
