//! From Create to a board: at the size asked for, or else one size larger at a time.

use crate::make::MakeError;
use crate::make::options::{Job, Outcome};
use crate::model::Puzzle;
use crate::say;
use crate::ui::{Node, Turn};

const SLICE: usize = 2_000_000;

pub enum Making {
    Idle,
    UnderWay(Box<Job>),
    Offered(Box<Puzzle>),
}

impl Making {
    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::UnderWay(_))
    }

    pub fn go_on(&mut self, turn: &mut Turn) -> Option<Puzzle> {
        let Self::UnderWay(job) = self else {
            return None;
        };
        let outcome = job.work(SLICE)?;
        *self = Self::Idle;
        match outcome {
            Outcome::Made(puzzle) => return Some(puzzle),
            Outcome::Failed { cause, larger } => {
                turn.say(cause_of(&cause));
                match larger {
                    Some(puzzle) => *self = Self::Offered(Box::new(puzzle)),
                    None => turn.say(say::NoGridWorks.text()),
                }
            }
        }
        None
    }

    pub fn take_offer(&mut self) -> Option<Puzzle> {
        match std::mem::replace(self, Self::Idle) {
            Self::Offered(puzzle) => Some(*puzzle),
            _ => None,
        }
    }

    pub fn view(&self) -> Node {
        let offer = match self {
            Self::Offered(puzzle) => say::UseSize {
                size: puzzle.size().width,
            }
            .text(),
            _ => String::new(),
        };
        Node::new("#larger")
            .flag("hidden", offer.is_empty())
            .text(&offer)
    }
}

fn cause_of(error: &MakeError) -> String {
    match error {
        MakeError::TooLong(word) => say::WordTooLong { word }.text(),
        &MakeError::Crowded { placed, of } => say::Crowded { placed, total: of }.text(),
        MakeError::NoFairFiller => say::NoFairFiller.text(),
        _ => say::MessageDoesNotFit.text(),
    }
}
