//! The maker's fields, to and from a draft.

use crate::model::limits::{LARGEST, SMALLEST};
use crate::model::{Directions, Size};
use crate::records::Draft;
use crate::say;
use crate::ui::Node;

#[derive(Debug)]
pub enum Edit {
    Name(String),
    Words(String),
    Title(String),
    Size(Option<usize>),
    Directions(Directions),
    Language(String),
    LowerCase(bool),
    Plain(bool),
    NoClues(bool),
    Message(String),
}

impl Edit {
    pub fn of_field(id: &str, value: &str) -> Option<Self> {
        let on = !value.is_empty();
        Some(match id {
            "list-name" => Self::Name(value.into()),
            "list" => Self::Words(value.into()),
            "list-title" => Self::Title(value.into()),
            "size" => Self::Size(value.parse().ok()),
            "directions" => Self::Directions(Directions::from_bits(value.parse().ok()?)),
            "language" => Self::Language(value.into()),
            "lower-case" => Self::LowerCase(on),
            "plain" => Self::Plain(on),
            "no-clues" => Self::NoClues(on),
            "message" => Self::Message(value.into()),
            _ => return None,
        })
    }

    pub fn apply(self, draft: &mut Draft) {
        let options = &mut draft.options;
        match self {
            Self::Name(name) => draft.name = name,
            Self::Words(words) => draft.words = words,
            Self::Title(title) => options.title = title,
            Self::Size(size) => options.size = size.map(Size::square),
            Self::Directions(directions) => options.directions = directions,
            Self::Language(language) => options.language = language,
            Self::LowerCase(on) => options.lower_case = on,
            Self::Plain(on) => options.plain = on,
            Self::NoClues(on) => draft.no_clues = on,
            Self::Message(message) => options.message = message,
        }
    }
}

pub fn view(dialog: Node, draft: &Draft) -> Node {
    let options = &draft.options;
    let square = |size: usize| Node::option(&size.to_string(), &say::Square { size }.text());
    let automatic = Node::option("", &say::AutomaticSize.text());
    let sizes = Node::new("#size")
        .list(std::iter::once(automatic).chain((SMALLEST..=LARGEST).map(square)))
        .value(
            &options
                .size
                .map(|size| size.width.to_string())
                .unwrap_or_default(),
        );
    dialog
        .value_in("#list-name", &draft.name)
        .value_in("#list", &draft.words)
        .value_in("#list-title", &options.title)
        .part(sizes)
        .value_in("#directions", &options.directions.bits().to_string())
        .value_in("#language", &options.language)
        .checked_in("#lower-case", options.lower_case)
        .checked_in("#plain", options.plain)
        .checked_in("#no-clues", draft.no_clues)
        .value_in("#message", &options.message)
}
