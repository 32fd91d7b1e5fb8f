//! The kinds of round that there are.

use super::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Level {
    Easy,
    #[default]
    Classic,
    Hard,
    Packed,
    Mystery,
}

impl Level {
    /// Saves name a level by its place here, so a new one goes last.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Classic,
        Self::Hard,
        Self::Packed,
        Self::Mystery,
    ];
}

/// Where a puzzle came from, which decides what winning it counts towards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Dealt(Level),
    Daily(Day),
    Made,
    Linked,
}
