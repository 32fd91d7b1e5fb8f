//! Printing the board on screen, or a class set of boards with its words.

use crate::make::Random;
use crate::make::options::{Job, Outcome};
use crate::model::unicode::Unicode;
use crate::model::{Puzzle, Speller};
use crate::say;
use crate::ui::sheet::sheet;
use crate::ui::{Effect, Node, Turn};

const LARGEST_SET: usize = 40;
/// Tries in a row that may fail or repeat a board before a set is given up.
const PATIENCE: usize = 12;
/// Steps between two chances for the page to answer: a few milliseconds.
const SLICE: usize = 1_000_000;

#[derive(Debug)]
pub enum Message {
    WithKey(bool),
    Copies(usize),
    Print,
    /// The browser is about to print, or has.
    Printing(bool),
    Wake,
}

impl Message {
    pub fn of_field(id: &str, value: &str) -> Option<Self> {
        match id {
            "key" => Some(Self::WithKey(!value.is_empty())),
            "copies" => Some(Self::Copies(value.parse().unwrap_or(1))),
            _ => None,
        }
    }
}

pub struct Paper {
    unicode: &'static dyn Unicode,
    random: Random,
    with_key: bool,
    wanted: usize,
    /// The first is the one on screen. There may be more than are now wanted.
    boards: Vec<Puzzle>,
    job: Option<Job>,
    tries_left: usize,
    /// The sheets, and so the answers, are in the page only while it is being printed.
    printing: bool,
}

impl Paper {
    pub fn new(unicode: &'static dyn Unicode, random: Random) -> Self {
        Self {
            unicode,
            random,
            with_key: false,
            wanted: 1,
            boards: Vec::new(),
            job: None,
            tries_left: 0,
            printing: false,
        }
    }

    pub fn open(&mut self, puzzle: Option<Puzzle>) {
        if self.boards.first() != puzzle.as_ref() {
            (self.boards, self.job) = (puzzle.into_iter().collect(), None);
        }
        (self.tries_left, self.printing) = (PATIENCE, false);
    }

    pub fn wake_in(&self) -> Option<u32> {
        self.is_making().then_some(0)
    }

    pub fn update(&mut self, message: Message, turn: &mut Turn) {
        match message {
            Message::WithKey(on) => self.with_key = on,
            Message::Copies(copies) => {
                (self.wanted, self.tries_left) = (copies.clamp(1, LARGEST_SET), PATIENCE)
            }
            // iOS blocks a call that does not come straight from the press.
            Message::Print => {
                self.update(Message::Printing(true), turn);
                turn.run(Effect::Print);
            }
            Message::Printing(printing) => {
                while printing && self.is_making() {
                    self.work(turn);
                }
                self.printing = printing;
            }
            Message::Wake if self.is_making() => self.work(turn),
            Message::Wake => {}
        }
    }

    pub fn view(&self) -> Node {
        Node::new("#paper").checked_in("#key", self.with_key)
    }

    /// Every puzzle, then every answer key.
    pub fn sheets(&self) -> Vec<Node> {
        let boards = &self.boards[..if self.printing {
            self.wanted.min(self.boards.len())
        } else {
            0
        }];
        let numbered = |index: usize, is_key| {
            let number = (boards.len() > 1).then(|| say::SheetNumber { number: index + 1 }.text());
            sheet(&boards[index], is_key).text_in(".number", &number.unwrap_or_default())
        };
        let keys = (0..boards.len())
            .filter(|_| self.with_key)
            .map(|index| numbered(index, true));
        (0..boards.len())
            .map(|index| numbered(index, false))
            .chain(keys)
            .collect()
    }

    fn is_making(&self) -> bool {
        (1..self.wanted).contains(&self.boards.len()) && self.tries_left > 0
    }

    fn work(&mut self, turn: &mut Turn) {
        let job = self.job.get_or_insert_with(|| {
            job_like(
                &self.boards[0],
                self.unicode,
                self.random.below(u32::MAX as usize) as u64,
            )
        });
        let Some(outcome) = job.work(SLICE) else {
            return;
        };
        self.job = None;
        match outcome {
            Outcome::Made(puzzle) if !self.boards.contains(&puzzle) => {
                self.boards.push(puzzle);
                self.tries_left = PATIENCE;
            }
            _ => self.tries_left -= 1,
        }
        let (made, wanted) = (self.boards.len(), self.wanted);
        if made == wanted {
            turn.say(say::SetReady { made }.text());
        } else if self.tries_left == 0 {
            turn.say(say::SetShort { made, wanted }.text());
        }
    }
}

/// Makes another board with the same cells, words and options.
pub fn job_like(puzzle: &Puzzle, unicode: &dyn Unicode, seed: u64) -> Job {
    let about = puzzle.about();
    let speller = Speller {
        unicode,
        language: &about.language,
        plain: false,
    };
    Job::like(puzzle, speller.letters(&about.message), seed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;
    use crate::model::unicode::Tables;

    #[test]
    fn a_class_set_keeps_the_cells_the_secrets_and_the_message() {
        let builder = Puzzle::builder().words(["otter", "heron", "badger", "newt", "frog", "reed"]);
        let builder = builder.secret("toad").hide_list(true).message("Well done");
        for shape in [Shape::Rectangle, Shape::Fish] {
            let puzzle = builder.clone().shape(shape).build().unwrap();
            let other = job_like(&puzzle, &Tables, 9).finish().unwrap();
            crate::checker::assert_fair(&other);
            assert_ne!(other.grid(), puzzle.grid());
            let gaps =
                |it: &Puzzle| Vec::from_iter(it.grid().cells().map(|cell| it.grid().has(cell)));
            assert_eq!((other.size(), gaps(&other)), (puzzle.size(), gaps(&puzzle)));
            let about = |it: &Puzzle| {
                (
                    it.about().listing,
                    it.about().secrets,
                    it.about().skips.len(),
                )
            };
            assert_eq!(about(&other), about(&puzzle));
        }
    }
}
