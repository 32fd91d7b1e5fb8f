//! Telling an unsteady hand's doubled tap from a new one.

use crate::model::Cell;

/// Longer than a system's double click, as a tremor's bounce can be.
const BOUNCE_MILLIS: u64 = 800;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Cell(Cell),
    Hint,
}

/// What was last pressed on purpose, and when.
#[derive(Default)]
pub struct Bounces(Option<(Target, u64)>);

impl Bounces {
    pub fn repeats(&self, target: Target, now: u64) -> bool {
        self.0
            .is_some_and(|(last, when)| last == target && now < when + BOUNCE_MILLIS)
    }

    pub fn note(&mut self, target: Target, now: u64) {
        self.0 = Some((target, now));
    }
}
