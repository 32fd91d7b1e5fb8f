//! From Create to a board: at the size asked for, or else one size larger at a time.

use crate::make::board::FULL_EFFORT;
use crate::make::{MakeError, Random, Recipe};
use crate::model::{Puzzle, limits};
use crate::say;
use crate::ui::{Node, Turn};

pub enum Making {
    Idle,
    /// Each size gets a brief try, so that the page stays alive between them.
    Growing {
        recipe: Recipe,
        /// Why the first size failed.
        cause: String,
        /// A size that the teacher chose is not changed without asking.
        asks_first: bool,
    },
    Offered(Puzzle),
}

impl Making {
    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Growing { .. })
    }

    pub fn start(
        &mut self,
        recipe: Recipe,
        asks_first: bool,
        random: &mut Random,
        turn: &mut Turn,
    ) -> Option<Puzzle> {
        *self = Self::Idle;
        match recipe.make(random) {
            Ok(puzzle) => Some(puzzle),
            Err(error) => {
                let cause = cause_of(&error, &recipe);
                self.grow(recipe, cause, asks_first, turn);
                None
            }
        }
    }

    pub fn go_on(&mut self, random: &mut Random, turn: &mut Turn) -> Option<Puzzle> {
        match std::mem::replace(self, Self::Idle) {
            Self::Growing {
                recipe,
                cause,
                asks_first,
            } => match recipe.make(random) {
                Ok(puzzle) if asks_first => {
                    turn.say(cause);
                    *self = Self::Offered(puzzle);
                }
                Ok(puzzle) => return Some(puzzle),
                Err(_) => self.grow(recipe, cause, asks_first, turn),
            },
            settled => *self = settled,
        }
        None
    }

    pub fn take_offer(&mut self) -> Option<Puzzle> {
        match std::mem::replace(self, Self::Idle) {
            Self::Offered(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    pub fn view(&self) -> Node {
        let offer = match self {
            Self::Offered(puzzle) => say::UseSize {
                size: puzzle.size(),
            }
            .text(),
            _ => String::new(),
        };
        Node::new("#larger")
            .flag("hidden", offer.is_empty())
            .text(&offer)
    }

    fn grow(&mut self, mut recipe: Recipe, cause: String, asks_first: bool, turn: &mut Turn) {
        if recipe.size < limits::LARGEST {
            (recipe.size, recipe.effort) = (recipe.size + 1, FULL_EFFORT / 8);
            *self = Self::Growing {
                recipe,
                cause,
                asks_first,
            };
        } else {
            turn.say(cause);
            turn.say(say::NoGridWorks.text());
        }
    }
}

fn cause_of(error: &MakeError, recipe: &Recipe) -> String {
    match error {
        MakeError::TooLong(word) => say::WordTooLong { word }.text(),
        &MakeError::Crowded { placed, of } => say::Crowded { placed, total: of }.text(),
        _ if recipe.message.is_empty() => say::NoFairFiller.text(),
        _ => say::MessageDoesNotFit.text(),
    }
}
