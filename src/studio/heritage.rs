//! Keeping the last list's title, message, secret words and name off the next list's words.

use crate::records::Draft;

/// The draft as it was last opened, created or kept. What was typed since is meant for the next list.
#[derive(Default)]
pub struct Heritage {
    last: Draft,
    /// Whether its labels were taken off, so that they can be put back.
    pub is_shed: bool,
}

impl Heritage {
    pub fn of(draft: &Draft) -> Self {
        Self {
            last: draft.clone(),
            is_shed: false,
        }
    }

    /// Clears the labels that `draft` still has from the last list. Returns that list if there were any.
    pub fn shed(&mut self, draft: &mut Draft) -> Option<&Draft> {
        let mut any = false;
        for (own, last) in labels(draft).into_iter().zip(labels(&mut self.last)) {
            if own == last && !own.is_empty() && !self.is_shed {
                own.clear();
                any = true;
            }
        }
        self.is_shed |= any;
        any.then_some(&self.last)
    }

    pub fn put_back(&mut self, draft: &mut Draft) {
        for (own, last) in labels(draft).into_iter().zip(labels(&mut self.last)) {
            if own.is_empty() {
                *own = std::mem::take(last);
            }
        }
        *self = Self::default();
    }
}

fn labels(draft: &mut Draft) -> [&mut String; 4] {
    let options = &mut draft.options;
    [
        &mut draft.name,
        &mut draft.secrets,
        &mut options.title,
        &mut options.message,
    ]
}

/// Whether one edit left less than half of `old` at its two ends, as pasting over it or clearing it does.
pub fn is_another_list(old: &str, new: &str) -> bool {
    let start = old
        .bytes()
        .zip(new.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    let end = old
        .bytes()
        .rev()
        .zip(new.bytes().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let only_lost_lines = !new.is_empty() && start + end >= new.len();
    2 * (start + end) < old.len() && !only_lost_lines
}
