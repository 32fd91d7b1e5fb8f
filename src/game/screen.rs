//! What can be in front of the board.

use super::saves::Saves;
use crate::deal::Themes;
use crate::format::envelope::encode;
use crate::play::Game;
use crate::records::Invitation;
use crate::ui::{Asset, Effect, Handover, Job, Leaf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Board,
    Help,
    GiveUp,
    Studio(Job),
    Album(Leaf),
}

impl Screen {
    pub const MENU: Self = Self::Album(Leaf::Menu);

    pub fn needs(self) -> &'static [Asset] {
        match self {
            Self::Album(Leaf::Gallery) => &[Asset::Album, Asset::Themes],
            Self::Help | Self::GiveUp | Self::Album(_) => &[Asset::Album],
            Self::Studio(_) => &[Asset::Studio],
            Self::Board => &[],
        }
    }

    pub fn opening(self, game: &Game, saves: &Saves, themes: &Themes) -> Effect {
        match self {
            Self::Board => Effect::Dialog(None),
            Self::Help => Effect::Dialog(Some("#help")),
            Self::GiveUp => Effect::Dialog(Some("#give-up")),
            Self::Studio(job) => {
                let won = saves
                    .results()
                    .as_first_won(game)
                    .filter(|_| job == Job::Challenge);
                let link = encode(&Invitation::to(won.as_ref().unwrap_or(game), won.is_some()));
                Effect::Hand(Handover::Open(job, link))
            }
            Self::Album(leaf) => Effect::Hand(Handover::Show(leaf, saves.snapshot(game, themes))),
        }
    }
}
