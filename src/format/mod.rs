//! Links and saves, versioned. docs/formats.md specifies them.

mod board;
mod code;
mod drafts;
mod records;
mod shelf;

pub use board::LONGEST_LINK;
pub use code::{Fault, Record, decode, decode_start, encode};
pub use drafts::{Draft, FIELDS, Field, Lists};
pub use records::{Results, Score, Settings};
pub use shelf::Shelf;

#[cfg(test)]
mod tests;
