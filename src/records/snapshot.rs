//! The records that the game holds, on their way to the album.

use super::{Results, Shelf};
use crate::format::envelope::{decode, encode};

#[derive(Default)]
pub struct Snapshot {
    pub shelf: Shelf,
    pub results: Results,
}

impl Snapshot {
    pub fn text_of(shelf: &Shelf, results: &Results) -> String {
        format!("{} {}", encode(shelf), encode(results))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (shelf, results) = text.split_once(' ')?;
        Some(Self {
            shelf: decode(shelf).ok()?,
            results: decode(results).ok()?,
        })
    }
}
