//! Messages in; a view and effects out. Nothing here knows the browser.

mod actions;
mod games;
mod gestures;
mod keys;
mod links;
mod lists;
mod maker;
mod message;
mod node;
mod paper;
mod reading;
mod round;
mod say;
mod store;
mod view;

pub use keys::Key;
pub use message::{Effect, Frame, Mark, Message, Now};
pub use node::{Fill, Node};
pub use store::Storage;

use crate::format::{Draft, Lists, Results, Settings, Shelf};
use crate::make::{Random, Unicode};
use crate::play::{Echoes, Game, Move};
use maker::Maker;
use paper::Paper;
use round::Round;
use store::{Slot, Store};

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Menu,
    Help,
    Maker,
    Share,
}

/// What the app is told of its surroundings.
pub struct Host {
    pub unicode: &'static dyn Unicode,
    /// The page's address without a fragment, unless it was opened from disk.
    pub address: Option<String>,
    /// Whether there is a share sheet.
    pub can_share: bool,
}

pub struct App {
    host: Host,
    random: Random,
    now: Now,

    store: Store,
    settings: Slot<Settings>,
    results: Slot<Results>,
    shelf: Slot<Shelf>,
    draft: Slot<Draft>,
    lists: Slot<Lists>,

    round: Round,
    /// The game that Undo brings back.
    replaced: Option<Game>,
    echoes: Echoes,
    /// Whether the address bar holds the link to this round.
    address_has_link: bool,
    dialog: Option<Dialog>,
    /// What the last button or file in the open dialog came to.
    notice: String,
    maker: Maker,
    paper: Paper,

    status: String,
    /// Counts messages, so that the same words said twice are announced twice.
    said: u32,
    page_changed: bool,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(host: Host, storage: Box<dyn Storage>, seed: u64, now: Now) -> Self {
        let (mut store, mut random) = (Store::new(storage), Random::new(seed));
        let mut settings = Slot::new("wordsearch:settings");
        let mut results = Slot::new("wordsearch:results");
        let mut shelf = Slot::<Shelf>::new("wordsearch:games");
        settings.refresh(&mut store);
        results.refresh(&mut store);
        shelf.refresh(&mut store);
        let last = shelf.value.0.first().cloned();
        let round =
            Round::new(last.unwrap_or_else(|| games::deal(&mut settings, &mut store, &mut random)));
        Self {
            host,
            random,
            now,
            store,
            settings,
            results,
            shelf,
            draft: Slot::new("wordsearch:draft"),
            lists: Slot::new("wordsearch:lists"),
            status: round.greeting(),
            round,
            replaced: None,
            echoes: Echoes::default(),
            address_has_link: false,
            dialog: None,
            notice: String::new(),
            maker: Maker::default(),
            paper: Paper::default(),
            said: 0,
            page_changed: true,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message, now: Now) -> Frame {
        self.pass_time(now);
        self.handle(message);
        while let Some(trouble) = self.store.news() {
            self.say(format!("{} {trouble}", self.status));
            self.tell(trouble);
        }
        Frame {
            page: std::mem::take(&mut self.page_changed).then(|| view::page(self)),
            live: view::live(self),
            marks: view::marks(&self.round),
            effects: std::mem::take(&mut self.effects),
            wake_in: self.wake_in(),
        }
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::PointerDown(pointer) => self.pointer_down(pointer),
            Message::PointerMove(pointer) => self.pointer_move(pointer),
            Message::PointerUp(pointer) => self.pointer_up(pointer),
            Message::PointerLost(id) => self.pointer_lost(id),
            Message::Click(cell) => self.click(cell),
            Message::Focus(cell) => self.round.point_at(cell),
            Message::Key(key, cell) => self.press_key(key, cell),
            Message::Escape => self.escape(),
            Message::Action(action, value) => self.act(&action, &value),
            Message::Field(name, value) => self.set_field(&name, &value),
            Message::File(bytes) => self.open_file(&bytes),
            Message::FileUnreadable => {
                self.tell("That file could not be opened. Try pasting its words.")
            }
            Message::Link(fragment) => self.open_link(&fragment),
            Message::Printing(printing) => self.set_printing(printing),
            Message::DialogClosed => self.set_dialog(None),
            Message::Copied(outcome) if self.dialog.is_some() => {
                self.tell(if outcome.is_ok() {
                    "Copied."
                } else {
                    "Select the link and copy it yourself."
                });
            }
            Message::Copied(Ok(())) => self.say("Copied.".into()),
            Message::Copied(Err(text)) => {
                self.say(format!("This browser won’t copy it, so here it is: {text}"))
            }
            Message::Visible(visible) => {
                self.round.selection.abandon_presses();
                self.store.attended = visible;
                self.save();
            }
            Message::Wake => self.wake(),
        }
    }

    /// Long work is done a piece at a time, between frames.
    fn wake(&mut self) {
        if let Some(recipe) = self.maker.growing.take() {
            self.grow(recipe);
        } else if let Some(tries_left) = self.paper.tries_left.take() {
            self.add_to_set(tries_left);
        } else if self.maker.preview_is_stale {
            self.preview();
        }
    }

    fn wake_in(&self) -> Option<u32> {
        if self.maker.growing.is_some() || self.paper.tries_left.is_some() {
            Some(0)
        } else if self.maker.preview_is_stale {
            Some(maker::PAUSE_MILLIS)
        } else {
            (self.is_timing() && !self.settings.value.hide_clock)
                .then_some(1000 - self.round.game.millis % 1000)
        }
    }

    fn play(&mut self, made: Move) {
        let said = self.round.play(made);
        self.after_move(said);
    }

    fn hint(&mut self) {
        let said = self.round.hint();
        self.after_move(said);
    }

    fn say(&mut self, status: String) {
        self.status = status;
        self.said += 1;
        self.page_changed = true;
    }

    /// Says something inside the open dialog, behind which the status is out of reach.
    fn tell(&mut self, notice: &str) {
        self.notice = notice.into();
        self.page_changed = true;
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        self.set_dialog(dialog);
        self.effects.push(Effect::Dialog(
            dialog.map(|it| ["#menu", "#help", "#maker", "#share"][it as usize]),
        ));
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.maker = Maker::default();
        self.tell("");
    }

    fn is_timing(&self) -> bool {
        self.store.attended && self.dialog.is_none() && !self.round.game.is_won()
    }

    fn pass_time(&mut self, now: Now) {
        if self.is_timing() {
            let passed = now
                .millis
                .saturating_sub(self.now.millis)
                .try_into()
                .unwrap_or(u32::MAX);
            self.round.game.millis = self.round.game.millis.saturating_add(passed);
        }
        self.page_changed |= now.day != self.now.day;
        self.now = now;
    }
}
