//! Everything that is said to a person. Each message of `content/en/*.ftl`, but for the page's, is a
//! struct here: `say::Found { word }.text()`.

mod calendar;

pub use calendar::{date, iso_date, time};

use crate::make::options::Shape;
use crate::model::{Direction, is_right_to_left};
use crate::play::{self, Level, Month};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Why a piece of a word list is not simply a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Aside,
    Label,
    Header,
    Setting,
    OtherColumn,
    WholeColumn,
    NoWord,
    TooLong,
    NoLetters,
    OneLetter,
    TooManyMarks,
    Repeated,
    ClueShortened,
}

/// How a reading takes a word list to be laid out.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    List,
    Clues,
    Groups,
    Cells,
    Lines,
    Spaces,
    Alternate,
    Brackets,
    Values,
    Keys,
    HeadedTable,
    Table,
}

/// What belongs to one word list, and not to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Title,
    Message,
    Secrets,
    Language,
    Name,
}

/// Of a board in a mixed class set.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    AsMade,
    Easier,
    Harder,
}

/// A part of the gallery.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    InSeason,
    Animals,
    Nature,
    Food,
    Everyday,
    Places,
    Science,
    Pastimes,
    Arts,
    Stories,
    Holidays,
}

/// What became of a date's daily.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Unplayed,
    Begun,
    GivenUp,
    SolvedLate,
    Solved,
}

enum Value<'a> {
    Text(&'a str),
    Number(usize),
    /// It only chose the sentence.
    Selector,
}

/// In `sentence`, the character with code `n` stands for `values[n]`.
fn fill(sentence: &str, values: &[Value]) -> String {
    let mut text = String::with_capacity(sentence.len() + 16);
    for character in sentence.chars() {
        match values.get(character as usize) {
            Some(Value::Text(value)) => {
                text += value;
                // After Hebrew or Arabic, this mark keeps the numbers that follow in their place.
                text.extend(is_right_to_left(value).then_some('\u{200e}'));
            }
            Some(Value::Number(number)) => text += &number.to_string(),
            Some(Value::Selector) => {}
            None => text.push(character),
        }
    }
    text
}

/// `1:05 with 2 hints`.
pub fn score(play::Score { hints, millis }: play::Score) -> String {
    Score {
        hints,
        time: &time(millis),
    }
    .text()
}

pub fn all_of(things: &[&str]) -> String {
    let things = things.iter().map(|&it| String::from(it));
    let both = |first: String, second: String| {
        Both {
            first: &first,
            second: &second,
        }
        .text()
    };
    things.reduce(both).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_choose_whole_sentences() {
        let solved = |hints| {
            Solved {
                hints,
                time: "1:05",
            }
            .text()
        };
        assert_eq!(
            [0, 1, 2].map(solved),
            [
                "Solved in 1:05 with no hints!",
                "Solved in 1:05 with 1 hint!",
                "Solved in 1:05 with 2 hints!"
            ]
        );
    }

    #[test]
    fn an_argument_is_never_read_as_part_of_the_sentence() {
        assert_eq!(
            Found {
                word: "\0{ $word }"
            }
            .text(),
            "Found \0{ $word }."
        );
    }
}
