//! The records that the game holds, on their way to the album.

use super::{Results, Settings, Shelf};
use crate::format::envelope::{decode, encode};

#[derive(Default)]
pub struct Snapshot {
    pub shelf: Shelf,
    pub results: Results,
    pub settings: Settings,
}

impl Snapshot {
    pub fn text_of(shelf: &Shelf, results: &Results, settings: &Settings) -> String {
        [encode(shelf), encode(results), encode(settings)].join(" ")
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let mut records = text.split(' ');
        Some(Self {
            shelf: decode(records.next()?).ok()?,
            results: decode(records.next()?).ok()?,
            settings: decode(records.next()?).ok()?,
        })
    }
}
