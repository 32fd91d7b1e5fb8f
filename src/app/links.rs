//! Opening and sharing links.

use super::{App, Effect};
use crate::format::{Fault, LONGEST_LINK, decode_start, encode};
use crate::model::Origin;

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) {
        if fragment.is_empty() {
            return;
        }
        self.show(None);
        self.address_has_link = false;
        let cause = match (fragment.len() <= LONGEST_LINK).then(|| decode_start(fragment)) {
            Some(Ok(puzzle)) => {
                self.open(puzzle, Origin::Own);
                self.address_has_link = true;
                return;
            }
            Some(Err(Fault::Cut)) => "was cut short. Ask for it again, and copy all of it",
            Some(Err(Fault::Altered)) => "is damaged or was altered. Ask for it again",
            Some(Err(Fault::Newer)) => {
                "needs a newer version of the game. Reload while online, then open it again"
            }
            None => "is too long to be a puzzle",
        };
        self.effects.push(Effect::ClearFragment);
        self.say(format!(
            "That link {cause}. You can play this board instead."
        ));
    }

    /// `None` in a copy opened from disk, whose address is no use to anyone else.
    pub(super) fn link(&self) -> Option<String> {
        Some(format!(
            "{}#{}",
            self.host.address.as_ref()?,
            encode(self.round.game.puzzle())
        ))
    }
}
