//! The album: the gallery, the calendar, the unfinished games, backups, sound, and the sheet for the
//! browser's own Print. It follows the first board, and shows what the game hands it.

mod backup;
mod calendar;
mod gallery;
mod own_sheet;
mod totals;
mod unfinished;

use crate::deal::Themes;
use crate::play::{BoardId, Day, Level};
use crate::records::{Backup, Snapshot, Storage, Store};
use crate::ui::{
    Asset, Effect, Event, Frame, Handover, Leaf, Node, Now, OpensFiles, Program, Turn,
};
use backup::Backups;
use calendar::Calendar;
use gallery::Gallery;
use own_sheet::OwnSheet;
use unfinished::Unfinished;

#[derive(Debug)]
pub enum Message {
    Event(Event),
    /// In the gallery.
    Level(Level),
    Calendar(calendar::Message),
    Unfinished(unfinished::Message),
    Backup(backup::Message),
}

pub struct Album {
    store: Store,
    records: Snapshot,
    unfinished: Unfinished,
    /// Once the themes are there.
    gallery: Option<Gallery>,
    calendar: Calendar,
    backups: Backups,
    open: Option<Leaf>,
    sheet: OwnSheet,
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl OpensFiles for Album {
    const FILE_BYTES: usize = Backup::MOST_BYTES;
}

impl Program for Album {
    type Message = Message;
    const OWNER: &str = "album";

    fn action(name: &str, value: &str) -> Option<Message> {
        let board = || value.parse().ok().map(BoardId);
        Some(match name {
            "remove-game" => Message::Unfinished(unfinished::Message::Remove(board()?)),
            "put-back" => Message::Unfinished(unfinished::Message::PutBack(board()?)),
            "at-level" => Message::Level(Level::numbered(value)?),
            "earlier" => Message::Calendar(calendar::Message::Earlier),
            "later" => Message::Calendar(calendar::Message::Later),
            "back-up" => Message::Backup(backup::Message::BackUp),
            "restore" => Message::Backup(backup::Message::ChooseFile),
            _ => return None,
        })
    }

    fn field(_: &str, _: &str) -> Option<Message> {
        None
    }

    fn update(&mut self, message: Message, now: Now) -> Frame {
        let mut turn = Turn::at(now);
        self.handle(message, &mut turn);
        Frame {
            page: Some(self.page(now.day)),
            effects: turn.effects,
            wake_in: self.sheet.wake_in(),
            ..Frame::default()
        }
    }
}

impl Album {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            store: Store::new(storage),
            records: Snapshot::default(),
            unfinished: Unfinished::default(),
            gallery: None,
            calendar: Calendar::default(),
            backups: Backups::default(),
            open: None,
            sheet: OwnSheet::default(),
        }
    }

    fn handle(&mut self, message: Message, turn: &mut Turn) {
        match message {
            Message::Level(level) => self.gallery.iter_mut().for_each(|it| it.level = level),
            Message::Calendar(message) => self.calendar.update(message, turn.now.day),
            Message::Backup(message) => {
                self.backups
                    .update(message, &self.records, &mut self.store, turn)
            }
            Message::Unfinished(message) => self.unfinished.update(message, &mut self.store),
            Message::Event(Event::File(bytes)) => {
                self.handle(Message::Backup(backup::Message::Restore(bytes)), turn);
            }
            Message::Event(Event::Handed(Handover::Show(leaf, records))) => {
                self.records = Snapshot::from_text(&records).unwrap_or_default();
                self.open(leaf, turn);
            }
            Message::Event(Event::Loaded(_, text)) => {
                let themes = text.as_deref().and_then(Themes::read);
                self.gallery = themes.map(|it| Gallery::new(it, self.records.settings.level));
                turn.run(Effect::Dialog(Some("#gallery")));
            }
            Message::Event(Event::Handed(Handover::Chime(notes))) => turn.run(Effect::Chime(
                notes.split(' ').filter_map(|it| it.parse().ok()).collect(),
            )),
            Message::Event(Event::Handed(Handover::Sheet(board))) => self.sheet.draw(&board),
            Message::Event(Event::Printing(false)) => self.sheet.after_printing(),
            Message::Event(Event::Wake) => self.sheet.wake(),
            Message::Event(Event::DialogClosed) => {
                (self.open, self.unfinished) = Default::default()
            }
            Message::Event(_) => {}
        }
    }

    fn open(&mut self, leaf: Leaf, turn: &mut Turn) {
        self.open = Some(leaf);
        let dialog = match leaf {
            // The game has fetched them, so they come at once.
            Leaf::Gallery => return turn.run(Effect::Load(Asset::Themes)),
            Leaf::Shelf => return self.unfinished = Unfinished::new(self.records.shelf.clone()),
            Leaf::Calendar => {
                self.calendar = Calendar::at(turn.now.day);
                "#calendar"
            }
            Leaf::Backup => {
                self.backups.open();
                "#backup"
            }
        };
        turn.run(Effect::Dialog(Some(dialog)));
    }

    fn page(&self, today: Day) -> Node {
        // The maker's file chooser is otherwise the only one in the page.
        let chooser = (self.open == Some(Leaf::Backup)).then(|| Node::new("#chooser"));
        let page = Node::new("body")
            .part(self.sheet.view())
            .list_in("#restore", chooser)
            .part(self.unfinished.view(today));
        match (self.open, &self.gallery) {
            (Some(Leaf::Gallery), Some(gallery)) => page.part(gallery.view(&self.records, today)),
            (Some(Leaf::Calendar), _) => page.part(self.calendar.view(&self.records, today)),
            (Some(Leaf::Backup), _) => page.part(self.backups.view()),
            _ => page,
        }
    }
}
