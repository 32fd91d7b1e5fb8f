//! Stand-ins for the browser, and input for property tests.

mod browser;
mod page;
pub mod strategies;
mod tab;

pub use browser::{Browser, Disk, TODAY};
pub use tab::Tab;

use crate::make::board::Method;
use crate::model::unicode::Tables;
use crate::play::Level;
use crate::{deal, make};

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}"))
        .unwrap()
        .trim()
        .into()
}

pub fn decoder(bytes: &[u8], encoding: &str) -> String {
    let encoding = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap();
    encoding.decode(bytes).0.into()
}

pub fn dealer(seed: u64) -> deal::Dealer {
    deal::Dealer {
        themes: deal::Themes::read(&deal::theme::served()).unwrap(),
        unicode: &Tables,
        random: make::Random::new(seed),
        method: Method::ROOMY,
    }
}

pub fn method_for(level: Level) -> Method {
    if level == Level::Packed {
        Method::COVER
    } else {
        Method::ROOMY
    }
}
