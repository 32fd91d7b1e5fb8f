//! The program that deals Packed boards. Their search is a large piece of code that no first board
//! needs, so it comes with the album.

use crate::deal::{Dealer, Themes};
use crate::format::envelope::{decode, encode};
use crate::make::Random;
use crate::make::board::Method;
use crate::model::unicode::Unicode;
use crate::records::{Settings, Shelf};
use crate::ui::{Asset, Effect, Event, Frame, Handover, Now, Program};

pub struct Packer {
    unicode: &'static dyn Unicode,
    random: Random,
    /// The settings to deal by, while the themes are fetched.
    order: Option<Settings>,
}

impl Packer {
    pub fn new(unicode: &'static dyn Unicode, seed: u64) -> Self {
        Self {
            unicode,
            random: Random::new(seed),
            order: None,
        }
    }

    fn deal(&mut self, themes: &str, now: Now) -> Option<Effect> {
        let seed = self.random.below(u32::MAX as usize) as u64;
        let mut dealer = Dealer::new(Themes::read(themes)?, self.unicode, seed, Method::COVER);
        let (mut settings, mut shelf) = (self.order.take()?, Shelf::default());
        let game = dealer.deal(
            settings.level,
            &settings.theme,
            now.day,
            &mut settings.recent,
        );
        shelf.put(&game, now.day);
        Some(Effect::Hand(Handover::Dealt(
            [encode(&shelf), encode(&settings)].join(" "),
        )))
    }
}

impl Program for Packer {
    type Message = Event;
    const OWNER: &str = "packer";

    fn action(_: &str, _: &str) -> Option<Event> {
        None
    }

    fn field(_: &str, _: &str) -> Option<Event> {
        None
    }

    fn update(&mut self, event: Event, now: Now) -> Frame {
        let effect = match event {
            Event::Handed(Handover::Deal(settings)) => {
                self.order = decode(&settings).ok();
                // The game has fetched them, so they come at once.
                Some(Effect::Load(Asset::Themes))
            }
            Event::Loaded(_, Some(themes)) => self.deal(&themes, now),
            _ => None,
        };
        Frame {
            effects: effect.into_iter().collect(),
            ..Frame::default()
        }
    }
}
