//! From rows to entries, by the columns that a plan chooses.

use super::markers::bare;
use super::plan::{Plan, Shape};
use super::rows::Row;
use super::split::entries;
use super::text::{has_letters, is_word_sized, trim, word_count};
use super::vocabulary::names_a_part;
use crate::say::Reason;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Word,
    Title,
    Aside(Reason),
    /// A cell of this column, which is neither the words nor the clues.
    Unused(usize),
}

pub struct Picker {
    plan: Plan,
    header: Option<Vec<String>>,
}

impl Picker {
    pub fn new(plan: Plan) -> Self {
        Self { plan, header: None }
    }

    /// Gives `take` each entry of the row, with its clue.
    pub fn pick(&mut self, row: &Row, take: &mut dyn FnMut(Role, &str, &str)) {
        let mut take = |role, text: &str, clue: &str| {
            if !trim(text, " \t\n").is_empty() {
                take(role, text, clue);
            }
        };
        let Plan {
            shape,
            words,
            clues,
            header,
        } = self.plan;
        let cells = match row {
            Row::Title(text) => return take(Role::Title, text, ""),
            Row::Aside(reason, text) => return take(Role::Aside(*reason), text, ""),
            Row::Word(text) if words.unwrap_or(0) == 0 => return take(Role::Word, text, ""),
            Row::Word(text) => return take(Role::Aside(Reason::OtherColumn), text, ""),
            Row::Cells(cells) => cells,
        };
        // A table that runs over several pages repeats its header.
        if header && self.header.get_or_insert_with(|| cells.clone()) == cells {
            // JSON's keys are no part of the list.
            for cell in cells.iter().filter(|_| shape != Shape::Json) {
                take(Role::Aside(Reason::Header), bare(cell), "");
            }
            return;
        }
        let cell = |column: Option<usize>| {
            column
                .and_then(|it| cells.get(it))
                .map_or("", String::as_str)
        };
        let has_word = !bare(cell(words)).is_empty();
        for (column, text) in cells.iter().enumerate() {
            if shape == Shape::Exact && Some(column) == words {
                take(Role::Word, text, cell(clues));
            } else if words.is_none() && column == 0 && names_a_part(text) {
                take(Role::Aside(Reason::Label), text, "");
            } else if words.is_none_or(|it| it == column) {
                for word in alternatives(bare(text)) {
                    take(Role::Word, bare(word), cell(clues));
                }
            } else if Some(column) == clues {
                if !has_word {
                    take(Role::Aside(Reason::NoWord), text, "");
                }
            } else if column > 0 || has_letters(text) {
                // Numbers in the first column are only numbering.
                take(Role::Unused(column), bare(text), "");
            }
        }
    }
}

/// `grey / gray` is two words, but a sentence with commas is not several.
fn alternatives(cell: &str) -> Vec<&str> {
    let parts = if cell.len() > 100 {
        Vec::new()
    } else {
        entries(cell, usize::MAX)
    };
    let is_word = |part: &&str| word_count(part) <= 2 && has_letters(part);
    match parts.len() > 1 && parts.iter().all(is_word) && is_word_sized(parts[0]) {
        true => parts,
        false => vec![cell],
    }
}
