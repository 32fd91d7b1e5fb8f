//! What the game puts in a link: a puzzle, and what it was to the player who sent it.

use super::progress::{read_score, write_score};
use crate::format::digits::Reader;
use crate::format::envelope::Record;
use crate::format::fields::{Fields, FieldsOut, Key, Keyed};
use crate::model::Puzzle;
use crate::play::{Day, Game, Score};

const DAILY: Key = 24;
const RIVAL: Key = 25;

#[derive(Debug, PartialEq)]
pub struct Invitation {
    pub puzzle: Puzzle,
    /// The date whose daily it is.
    pub daily: Option<Day>,
    /// The sender's result.
    pub rival: Option<Score>,
}

impl Invitation {
    pub fn to(game: &Game, as_challenge: bool) -> Self {
        Self {
            puzzle: game.puzzle().clone(),
            daily: game.origin.date(),
            rival: as_challenge.then(|| game.progress.score()),
        }
    }
}

impl Keyed for Invitation {
    fn write(&self, out: &mut FieldsOut) {
        self.puzzle.write(out);
        out.number(DAILY, self.daily);
        write_score(out, RIVAL, self.rival);
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self {
            puzzle: Puzzle::read(fields)?,
            daily: fields.number(DAILY),
            rival: read_score(fields, RIVAL),
        })
    }
}

impl Record for Invitation {
    const VERSION: u32 = Puzzle::VERSION;

    fn read_version_1(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            puzzle: Puzzle::read_version_1(reader)?,
            daily: None,
            rival: None,
        })
    }
}
