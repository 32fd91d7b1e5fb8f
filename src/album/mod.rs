//! The album: what a player's games add up to, and the backup file. It is loaded on demand with
//! the studio, and shows the records that the game hands it.

mod backup;

use crate::records::{Backup, Snapshot, Storage};
use crate::ui::{Effect, Event, Frame, Handover, Leaf, Node, Now, OpensFiles, Program, Turn};
use backup::Backups;

#[derive(Debug)]
pub enum Message {
    Event(Event),
    Backup(backup::Message),
}

pub struct Album {
    records: Snapshot,
    backups: Backups,
    open: Option<Leaf>,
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

    fn action(name: &str, _: &str) -> Option<Message> {
        Some(match name {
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
            page: Some(self.page()),
            effects: turn.effects,
            ..Frame::default()
        }
    }
}

impl Album {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            records: Snapshot::default(),
            backups: Backups::new(storage),
            open: None,
        }
    }

    fn handle(&mut self, message: Message, turn: &mut Turn) {
        match message {
            Message::Backup(message) => self.backups.update(message, &self.records, turn),
            Message::Event(Event::File(bytes)) => {
                self.handle(Message::Backup(backup::Message::Restore(bytes)), turn);
            }
            Message::Event(Event::Handed(Handover::Show(leaf, records))) => {
                self.records = Snapshot::from_text(&records).unwrap_or_default();
                self.open(leaf, turn);
            }
            Message::Event(Event::DialogClosed) => self.open = None,
            Message::Event(_) => {}
        }
    }

    fn open(&mut self, leaf: Leaf, turn: &mut Turn) {
        self.open = Some(leaf);
        turn.run(Effect::Dialog(Some(match leaf {
            Leaf::Backup => {
                self.backups.open();
                "#backup"
            }
        })));
    }

    fn page(&self) -> Node {
        // The maker's file chooser is otherwise the only one in the page.
        let chooser = (self.open == Some(Leaf::Backup)).then(|| Node::new("#chooser"));
        let page = Node::new("body").list_in("#restore", chooser);
        match self.open {
            Some(Leaf::Backup) => page.part(self.backups.view()),
            None => page,
        }
    }
}
