//! The ways of laying words out. A wasm module carries only those that it names.

use super::pack::pack;
use super::scatter::scatter;
use super::search::Search;

/// One try at a layout that leaves so many squares over.
#[derive(Clone, Copy)]
pub struct Method(pub(super) fn(&mut Search, usize) -> Laid);

pub(super) enum Laid {
    Nothing,
    /// Every word, with squares left for filler.
    Words,
    /// Every square, of which the leftover ones spell the word with this index.
    #[cfg(any(feature = "web", test))]
    AllBut(usize),
}

impl Method {
    /// For a list of any size.
    pub const ANY: Self = Self(|search, room| laid(roomy(search, room) || pack(search, room)));

    /// For a list that leaves plenty of room.
    #[cfg(any(feature = "web", test))]
    pub const ROOMY: Self = Self(|search, room| laid(roomy(search, room)));

    /// About twenty of the words, chosen to cover the board. Only those are listed, and the
    /// leftover cells spell another, which becomes the message.
    #[cfg(any(feature = "web", test))]
    pub const COVER: Self =
        Self(|search, _| super::cover::cover(search).map_or(Laid::Nothing, Laid::AllBut));
}

fn roomy(search: &mut Search, room: usize) -> bool {
    scatter(search) && search.layout.leftover() >= room
}

fn laid(is_whole: bool) -> Laid {
    if is_whole { Laid::Words } else { Laid::Nothing }
}
