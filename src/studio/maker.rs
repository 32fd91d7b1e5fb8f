//! The maker: its form, its preview, and Create.

use super::desk::Desk;
use super::form::{self, Edit};
use super::making::Making;
use super::plan::Plan;
use crate::make::Random;
use crate::model::unicode::Unicode;
use crate::model::{Puzzle, Word};
use crate::records::Draft;
use crate::say;
use crate::ui::{Node, Turn};
use crate::word_list::{Decoder, Opened, decode_file};

/// A longer text is previewed once typing pauses, rather than at each key.
const INSTANT_BYTES: usize = 4000;
const PAUSE_MILLIS: u32 = 250;
/// The browser lays out only the batches of entries that are in view.
const BATCH: usize = 200;

#[derive(Debug)]
pub enum Message {
    Open,
    Edit(Edit),
    /// `None` if it could not be read.
    File(Option<Vec<u8>>),
    /// The form takes a kept list's content.
    Replace(Draft),
    Create,
    AcceptOffer,
    Wake,
}

pub struct Maker {
    unicode: &'static dyn Unicode,
    decoder: Decoder,
    random: Random,
    plan: Plan,
    plan_is_stale: bool,
    making: Making,
    /// The words are still just as a file had them, so replacing them loses nothing.
    from_file: bool,
}

impl Maker {
    pub fn new(unicode: &'static dyn Unicode, decoder: Decoder, random: Random) -> Self {
        Self {
            unicode,
            decoder,
            random,
            plan: Plan::default(),
            plan_is_stale: true,
            making: Making::Idle,
            from_file: false,
        }
    }

    pub fn title(&self) -> &str {
        self.plan.title()
    }

    pub fn wake_in(&self) -> Option<u32> {
        let pause = self.plan_is_stale.then_some(PAUSE_MILLIS);
        self.making.is_under_way().then_some(0).or(pause)
    }

    /// Returns the puzzle, once there is one to play.
    pub fn update(&mut self, message: Message, desk: &mut Desk, turn: &mut Turn) -> Option<Puzzle> {
        match message {
            Message::Open => {
                desk.refresh_draft();
                desk.refresh_lists();
                self.after_change(desk.draft());
                self.refresh_plan(desk.draft());
            }
            Message::Edit(edit) => {
                desk.edit_draft(|draft| edit.apply(draft));
                self.after_change(desk.draft());
            }
            Message::File(bytes) => self.open_file(bytes, desk, turn),
            Message::Replace(list) => self.replace(desk, |draft| *draft = list),
            Message::Create => {
                self.refresh_plan(desk.draft());
                let Some(recipe) = self.plan.recipe(&mut self.random) else {
                    turn.say(say::NoWords.text());
                    return None;
                };
                let size_was_chosen = desk.draft().options.size.is_some();
                return self
                    .making
                    .start(recipe, size_was_chosen, &mut self.random, turn);
            }
            Message::AcceptOffer => {
                let puzzle = self.making.take_offer()?;
                desk.edit_draft(|draft| draft.options.size = Some(puzzle.size()));
                return Some(puzzle);
            }
            Message::Wake => {
                self.refresh_plan(desk.draft());
                return self.making.go_on(&mut self.random, turn);
            }
        }
        None
    }

    pub fn view(&self, draft: &Draft) -> Node {
        let plan = &self.plan;
        let summary = say::Summary {
            count: plan.words().len(),
            size: plan.size(),
        }
        .text();
        let message = plan
            .message()
            .map(|message| say::HiddenMessage { message }.text());
        let batch = |words: &[Word]| Node::new("#batch").list(words.iter().map(entry));
        let entries = Node::new("#entries").attribute("lang", plan.language());
        form::view(Node::new("#maker"), draft)
            .text_in("#preview-title", plan.title())
            .text_in("#summary", &summary)
            .text_in("#preview-message", &message.unwrap_or_default())
            .part(entries.list(plan.words().chunks(BATCH).map(batch)))
            .list_in(
                "#remarks",
                plan.remarks.iter().map(|it| Node::new("#note").text(it)),
            )
            .part(self.making.view())
    }

    fn open_file(&mut self, bytes: Option<Vec<u8>>, desk: &mut Desk, turn: &mut Turn) {
        let bytes = bytes.ok_or_else(|| say::FileUnreadable.text());
        match bytes.and_then(|bytes| decode_file(&bytes, None, self.decoder)) {
            Ok(Opened { text, .. }) => {
                self.replace(desk, |draft| draft.words = text);
                self.from_file = true;
            }
            Err(reason) => turn.say(reason),
        }
    }

    fn replace(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Draft)) {
        if !self.from_file {
            desk.rescue(&desk.draft().clone());
        }
        desk.edit_draft(change);
        self.after_change(desk.draft());
    }

    fn after_change(&mut self, draft: &Draft) {
        (self.making, self.from_file, self.plan_is_stale) = (Making::Idle, false, true);
        if draft.words.len() <= INSTANT_BYTES {
            self.refresh_plan(draft);
        }
    }

    fn refresh_plan(&mut self, draft: &Draft) {
        if std::mem::take(&mut self.plan_is_stale) {
            self.plan = Plan::new(draft, self.unicode);
        }
    }
}

fn entry(word: &Word) -> Node {
    let spelling = word.letters.concat();
    Node::new("#entry")
        .attribute("data-entry", &spelling)
        .optional(
            "data-clue",
            Some(word.clue.as_str()).filter(|clue| !clue.is_empty()),
        )
        .text_in("b", &spelling)
        .text_in("span", &word.clue)
}
