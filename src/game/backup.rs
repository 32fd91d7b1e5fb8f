//! Back up and Restore.

use super::saves::Saves;
use crate::records::{Backup, BackupFault};
use crate::say;
use crate::ui::{Effect, Node, Notice, Turn};

#[derive(Debug)]
pub enum Message {
    BackUp,
    ChooseFile,
    /// `None` if the file could not be read.
    Restore(Option<Vec<u8>>),
}

#[derive(Default)]
pub struct Backups {
    notice: Notice,
}

impl Backups {
    pub fn update(&mut self, message: Message, saves: &mut Saves, turn: &mut Turn) {
        match message {
            Message::BackUp => {
                let name = say::BackupFile {
                    date: &say::iso_date(turn.now.day),
                }
                .text();
                self.notice.set(say::BackupOffered { name: &name }.text());
                turn.run(Effect::Download {
                    name,
                    text: saves.backup().to_text(),
                });
            }
            Message::ChooseFile => turn.run(Effect::Click("#restore input")),
            Message::Restore(None) => self.notice.set(say::BackupUnreadable.text()),
            Message::Restore(Some(bytes)) => self.notice.set(restore(&bytes, saves, turn)),
        }
    }

    pub fn view(&self) -> Node {
        Node::new("#backup-notice").list(self.notice.view("#span"))
    }
}

fn restore(bytes: &[u8], saves: &mut Saves, turn: &mut Turn) -> String {
    match Backup::from_file(bytes) {
        Ok(backup) if saves.restore(&backup) => {
            turn.run(Effect::Persist);
            let (games, results) = (backup.shelf.games().count(), backup.results.count());
            say::Restored {
                games,
                results,
                lists: backup.lists.all().len(),
            }
            .text()
        }
        Ok(_) => say::RestoreNotStored.text(),
        Err(BackupFault::TooBig) => say::BackupTooBig.text(),
        Err(BackupFault::NotABackup) => say::NotABackup.text(),
        Err(BackupFault::Damaged) => say::BackupDamaged.text(),
        Err(BackupFault::Newer) => say::BackupNewer.text(),
    }
}
