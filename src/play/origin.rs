//! The kinds of round that there are.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Level {
    Easy,
    #[default]
    Classic,
    Hard,
    Packed,
}

impl Level {
    /// Saves name a level by its place here, so a new one goes last.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Classic, Self::Hard, Self::Packed];
}

/// A local date, as days since 1 January 1970.
pub type Day = u32;

/// Where a puzzle came from, which decides what winning it counts towards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Dealt(Level),
    Daily(Day),
    Made,
    Linked,
}
