//! One game: selection, finds and hints.

pub mod cursor;
mod echo;
mod game;
mod select;

pub use echo::Echoes;
pub use game::{Game, Hint, Verdict};
pub use select::{Move, Pointer, Selection};
