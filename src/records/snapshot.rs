//! What the game holds, on its way to the album.

use super::{Results, Settings, Shelf};
use crate::format::envelope::{decode, encode};
use crate::play::Game;

#[derive(Default)]
pub struct Snapshot {
    /// The one on screen, which the shelf's first may not be once another tab has saved.
    pub game: Option<Game>,
    pub shelf: Shelf,
    pub results: Results,
    pub settings: Settings,
    /// That of the words.
    pub language: String,
    /// The title of the theme that is chosen, if one is.
    pub theme: String,
}

impl Snapshot {
    pub fn text_of(
        game: &Game,
        (shelf, results, settings): (&Shelf, &Results, &Settings),
        language: &str,
        theme: &str,
    ) -> String {
        let records = [
            Shelf::text_of(game),
            encode(shelf),
            encode(results),
            encode(settings),
        ];
        format!("{} {language} {theme}", records.join(" "))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let mut parts = text.splitn(6, ' ');
        Some(Self {
            game: decode::<Shelf>(parts.next()?).ok()?.games().next().cloned(),
            shelf: decode(parts.next()?).ok()?,
            results: decode(parts.next()?).ok()?,
            settings: decode(parts.next()?).ok()?,
            language: parts.next()?.into(),
            theme: parts.next()?.into(),
        })
    }
}
