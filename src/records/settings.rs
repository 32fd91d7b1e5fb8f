//! The player's choices.

use super::Stored;
use super::keeping::{Unknown, read_version_1_list};
use crate::format::digits::Reader;
use crate::format::envelope::Record;
use crate::format::fields::{Fields, FieldsOut, Key, Keyed};
use crate::model::limits;
use crate::play::Level;

const LEVEL: Key = 0;
const THEME: Key = 1;
const HIDE_CLOCK: Key = 2;
const READING_BUTTONS: Key = 3;
const RECENT: Key = 4;
const SOUND: Key = 5;
const STEADY_HAND: Key = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub level: Level,
    /// A theme's id, or empty to leave it to chance.
    pub theme: String,
    pub hide_clock: bool,
    pub reading_buttons: bool,
    pub sound: bool,
    pub steady_hand: bool,
    /// Themes and words dealt lately, newest first.
    pub recent: Vec<String>,
    unknown: Unknown,
}

impl Keyed for Settings {
    fn write(&self, out: &mut FieldsOut) {
        out.number(LEVEL, Some(self.level as u32));
        out.text(THEME, &self.theme);
        out.flag(HIDE_CLOCK, self.hide_clock);
        out.flag(READING_BUTTONS, self.reading_buttons);
        out.flag(SOUND, self.sound);
        out.flag(STEADY_HAND, self.steady_hand);
        out.with(RECENT, &|value| {
            self.recent.iter().for_each(|it| value.text(it))
        });
        self.unknown.write(out);
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let level = fields
            .number(LEVEL)
            .and_then(|it| Level::ALL.get(it as usize));
        let (mut value, mut recent) = (fields.take(RECENT), Vec::new());
        while !value.is_empty() {
            recent.push(value.text(limits::LABEL)?);
        }
        Some(Self {
            level: level.copied().unwrap_or_default(),
            theme: fields.text(THEME, limits::LABEL)?,
            hide_clock: fields.flag(HIDE_CLOCK),
            reading_buttons: fields.flag(READING_BUTTONS),
            sound: fields.flag(SOUND),
            steady_hand: fields.flag(STEADY_HAND),
            recent,
            unknown: Unknown::rest_of(fields),
        })
    }
}

impl Record for Settings {
    const VERSION: u32 = 2;

    fn read_version_1(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            level: Level::ALL[reader.up_to(3)?],
            theme: reader.text(limits::LABEL)?,
            hide_clock: reader.flag()?,
            reading_buttons: reader.flag()?,
            recent: read_version_1_list(reader, |it| it.text(limits::LABEL))?,
            ..Self::default()
        })
    }
}

impl Stored for Settings {
    const KEY: &str = "wordsearch:settings";
}
