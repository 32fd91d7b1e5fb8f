//! What the keys do on the grid.

use super::reading::Reading;
use super::{App, Effect};
use crate::make::Speller;
use crate::model::{Cell, Direction};
use crate::play::{Move, Selection, cursor};

#[derive(Debug, PartialEq)]
pub enum Key {
    Step(Direction),
    Edge(Direction),
    Corner(Direction, Direction),
    Select,
    Hint,
    Read(Reading),
    Letter(String),
}

impl Key {
    /// `None` for every key that belongs to the browser.
    pub fn parse(name: &str, control: bool, alt: bool, meta: bool) -> Option<Self> {
        use Direction::{Down, Left, Right, Up};
        let character = name.chars().count() == 1;
        // Windows reports AltGr, which types ą or €, as Control with Alt.
        let alt_graph = control && alt && character && !name.is_ascii();
        if meta || (alt && !alt_graph) {
            return None;
        }
        Some(match name {
            "Home" if control => Self::Corner(Up, Left),
            "End" if control => Self::Corner(Down, Right),
            _ if control && !alt_graph => return None,
            "ArrowLeft" => Self::Step(Left),
            "ArrowRight" => Self::Step(Right),
            "ArrowUp" => Self::Step(Up),
            "ArrowDown" => Self::Step(Down),
            "Home" => Self::Edge(Left),
            "End" => Self::Edge(Right),
            "PageUp" => Self::Edge(Up),
            "PageDown" => Self::Edge(Down),
            "Enter" | " " => Self::Select,
            "?" => Self::Hint,
            _ => match Reading::numbered(name) {
                Some(reading) => Self::Read(reading),
                None if character && !name.as_bytes()[0].is_ascii_punctuation() => {
                    Self::Letter(name.into())
                }
                None => return None,
            },
        })
    }
}

impl App {
    pub(super) fn press_key(&mut self, key: Key, at: Cell) {
        self.round.cursor = at;
        let grid = self.round.game.puzzle().grid();
        match key {
            Key::Step(direction) => self.move_cursor(grid.ray(at, direction, 1).end()),
            Key::Edge(direction) => self.move_cursor(cursor::edge(grid, at, direction)),
            Key::Corner(first, then) => {
                self.move_cursor(cursor::edge(grid, cursor::edge(grid, at, first), then))
            }
            Key::Letter(typed) => {
                let speller = Speller::for_puzzle(self.round.game.puzzle(), self.host.unicode);
                let letter = speller.letters(&typed).concat();
                let letter = if letter.is_empty() { typed } else { letter };
                match cursor::next_letter(grid, at, &letter) {
                    Some(cell) => self.move_cursor(cell),
                    None => self.say(format!("There is no {letter} on this board.")),
                }
            }
            Key::Select if self.round.game.is_won() => {}
            Key::Select => {
                let made = self.round.selection.enter(at);
                self.play(made);
            }
            Key::Hint => {
                self.hint();
                self.move_cursor(self.round.cursor);
            }
            Key::Read(reading) => self.say(reading.of(&self.round)),
        }
    }

    pub(super) fn escape(&mut self) {
        if self.dialog.is_none() && self.round.selection.line().is_some() {
            self.round.selection = Selection::default();
            self.play(Move::Cancel);
        }
    }

    fn move_cursor(&mut self, cell: Cell) {
        self.round.cursor = cell;
        self.round.selection.aim_by_key(cell);
        self.effects.push(Effect::Focus(cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browser_keeps_its_shortcuts() {
        for (name, control, alt, meta) in [
            ("r", true, false, false),
            ("r", false, false, true),
            ("1", true, false, false),
            ("t", true, true, false),
            ("ArrowLeft", false, true, false),
            ("PageDown", true, false, false),
            ("Tab", false, false, false),
            ("F5", false, false, false),
            ("/", false, false, false),
            ("", false, false, false),
        ] {
            assert_eq!(Key::parse(name, control, alt, meta), None, "{name}");
        }
    }

    #[test]
    fn alt_graph_types_a_letter() {
        assert_eq!(
            Key::parse("ą", true, true, false),
            Some(Key::Letter("ą".into()))
        );
    }
}
