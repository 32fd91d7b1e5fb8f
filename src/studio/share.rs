//! The link to the board on screen, as text and as a QR code.

use crate::format::envelope::decode;
use crate::play::Score;
use crate::records::Invitation;
use crate::say;
use crate::ui::{Effect, Node, Turn};
use qrcodegen::{QrCode, QrCodeEcc};

/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Debug)]
pub enum Message {
    Copy,
    Send,
    Copied(bool),
}

pub struct Share {
    address: Option<String>,
    can_share: bool,
    /// `None` in a copy opened from disk, whose address is no use to anyone else.
    link: Option<String>,
    /// The result that the link carries.
    challenge: Option<Score>,
}

impl Share {
    pub fn new(address: Option<String>, can_share: bool) -> Self {
        Self {
            address,
            can_share,
            link: None,
            challenge: None,
        }
    }

    pub fn open(&mut self, fragment: &str) {
        self.challenge = decode(fragment).ok().and_then(|it: Invitation| it.rival);
        self.link = self
            .address
            .as_ref()
            .map(|address| format!("{address}#{fragment}"));
    }

    pub fn update(&self, message: Message, turn: &mut Turn) {
        match message {
            Message::Copy => turn.effects.extend(self.link.clone().map(Effect::Copy)),
            Message::Send => turn.effects.extend(self.link.clone().map(Effect::Send)),
            Message::Copied(true) => turn.say(say::Copied.text()),
            Message::Copied(false) => turn.say(say::SelectAndCopy.text()),
        }
    }

    pub fn view(&self) -> Node {
        let link = self.link.as_deref().unwrap_or_default();
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok();
        let is_local = link.starts_with("http://127.") || link.starts_with("http://localhost");
        let (title, about) = match self.challenge.map(say::score) {
            Some(score) => (
                say::ChallengeTitle.text(),
                say::ChallengeCarries { score: &score }.text(),
            ),
            None => (say::ShareTitle.text(), String::new()),
        };
        let dialog = Node::new("#share")
            .text_in("h2", &title)
            .text_in("#carries", &about)
            .shown_in("#local", is_local)
            .shown_in("#hosted", self.link.is_some())
            .shown_in("#from-disk", self.link.is_none())
            .shown_in("[data-action=send]", self.can_share)
            .shown_in("#no-qr", code.is_none())
            .shown_in("#qr", code.is_some())
            .value_in("#link", link);
        dialog.part(code.as_ref().map_or(Node::new("svg"), drawing))
    }
}

/// Each row of modules is one stroke that skips the light ones.
fn drawing(code: &QrCode) -> Node {
    let mut path = String::new();
    for y in 0..code.size() {
        path += &format!("M{QUIET_ZONE} {}.5", y + QUIET_ZONE);
        path.extend((0..code.size()).map(|x| if code.get_module(x, y) { "h1" } else { "m1 0" }));
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Node::new("svg")
        .attribute("viewBox", &format!("0 0 {side} {side}"))
        .part(Node::new("path").attribute("d", &path))
}
