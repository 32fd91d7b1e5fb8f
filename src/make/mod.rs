//! Words in, fair puzzle out.

pub mod board;
mod builder;
pub mod options;
mod random;

pub use board::{MakeError, Recipe};
pub use builder::Builder;
pub use random::Random;
