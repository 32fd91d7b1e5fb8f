//! All that passes between the game and the studio, which are two wasm modules in one page.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Make,
    Share,
    Print,
}

/// Each carries a puzzle, as the fragment of a link.
#[derive(Clone, Debug, PartialEq)]
pub enum Handover {
    /// To the studio, with the board on screen.
    Open(Job, String),
    /// To the game, with a board that was just made.
    Play(String),
}

impl Handover {
    pub fn to_text(&self) -> String {
        let (verb, fragment) = match self {
            Self::Open(Job::Make, fragment) => ("make", fragment),
            Self::Open(Job::Share, fragment) => ("share", fragment),
            Self::Open(Job::Print, fragment) => ("print", fragment),
            Self::Play(fragment) => ("play", fragment),
        };
        format!("{verb} {fragment}")
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (verb, fragment) = text.split_once(' ')?;
        Some(match verb {
            "make" => Self::Open(Job::Make, fragment.into()),
            "share" => Self::Open(Job::Share, fragment.into()),
            "print" => Self::Open(Job::Print, fragment.into()),
            "play" => Self::Play(fragment.into()),
            _ => return None,
        })
    }
}
