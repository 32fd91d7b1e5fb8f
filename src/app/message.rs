//! What goes into the app and what comes out.

use super::{Key, Node};
use crate::model::{Cell, Day};
use crate::play::Pointer;

pub enum Message {
    PointerDown(Pointer),
    PointerMove(Pointer),
    PointerUp(Pointer),
    PointerLost(i32),
    /// A click on the grid, from a pointer or not.
    Click(Option<Cell>),
    Focus(Cell),
    Key(Key, Cell),
    /// Wherever the focus is.
    Escape,
    DialogClosed,
    /// A form field's id and its new value. A checkbox that is off has an empty value.
    Field(String, String),
    /// A press on an element with `data-action`, and its `value`.
    Action(String, String),
    /// How [`Effect::Copy`] went; on failure, its text.
    Copied(Result<(), String>),
    /// The start of an opened file: one byte more than a list may have.
    File(Vec<u8>),
    FileUnreadable,
    /// The fragment of the page's address.
    Link(String),
    Printing(bool),
    Visible(bool),
    /// The time asked for in [`Frame::wake_in`] has passed.
    Wake,
}

/// When a message happened.
#[derive(Clone, Copy, Default)]
pub struct Now {
    /// Milliseconds on a clock that never jumps.
    pub millis: u64,
    pub day: Day,
}

/// Everything the browser has to do after a message.
pub struct Frame {
    /// The whole page, if more than the selection or the clock may have changed.
    pub page: Option<Node>,
    /// The few things that change with every move of the pointer.
    pub live: Node,
    pub marks: Vec<Mark>,
    pub effects: Vec<Effect>,
    pub wake_in: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Focus(Cell),
    /// Closes any open dialog, then opens the one with this selector.
    Dialog(Option<&'static str>),
    Copy(String),
    /// Opens the share sheet with a link.
    Send(String),
    ClearFragment,
    Print,
}

/// An attribute that only a few cells have, set without visiting the others.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub cell: Cell,
    pub name: &'static str,
    pub value: &'static str,
    /// What the attribute goes back to when the mark is gone.
    pub otherwise: Option<&'static str>,
}
