//! Reading a word list as people paste, type or save it. docs/making.md gives the rules.

mod clutter;
mod columns;
mod file;
mod language;
mod markers;
mod outline;

pub use file::{Decoder, decode_file};

use crate::model::limits::{self, fit_in_cells, shorten};
use crate::model::unicode::Form;
use crate::model::{Speller, Word};
use crate::records::MOST_LIST_BYTES;
use crate::say::{self, Reason};
use clutter::{Text, string, tidy, unquote};
use outline::Outline;
use std::collections::BTreeMap;

const MOST_ENTRIES: usize = 10_000;

/// How much of a long entry a remark repeats.
const QUOTED: usize = 60;

#[derive(Debug, Default)]
pub struct WordList {
    pub title: String,
    pub language: String,
    /// All different, and all fit for the largest grid.
    pub words: Vec<Word>,
    /// Whatever was merged, shortened or left out.
    pub remarks: Vec<String>,
}

impl WordList {
    /// The language is guessed unless `speller` names one.
    pub fn read(text: &str, speller: Speller) -> Self {
        if text.len() > MOST_LIST_BYTES {
            return Self::refused(say::ListTooBig.text());
        }
        let text = tidy(&speller.unicode.convert(text, Form::Composed));
        let outline = Outline::of(&text);
        if outline.entries.len() > MOST_ENTRIES {
            return Self::refused(say::TooManyEntries.text());
        }
        let all_words: String = outline.entries.iter().flat_map(|it| it.0).collect();
        let language = match speller.language {
            "" => language::guess_language(&all_words),
            chosen => chosen,
        };
        let mut found = Findings::default();
        outline
            .asides
            .iter()
            .for_each(|it| found.remark(Reason::Aside, it));
        outline
            .unused
            .iter()
            .for_each(|it| found.remark(Reason::OtherColumn, it));
        for (word, clue) in outline.entries {
            found.add(
                word,
                clue,
                Speller {
                    language,
                    ..speller
                },
            );
        }
        let remark = |(reason, quoted): (Reason, Vec<String>)| {
            say::Remark {
                reason,
                entries: &quoted.join(", "),
            }
            .text()
        };
        Self {
            title: shorten(&unquote(outline.title), limits::TITLE),
            language: shorten(language, limits::LANGUAGE),
            words: found.words,
            remarks: found.remarks.into_iter().map(remark).collect(),
        }
    }

    fn refused(reason: String) -> Self {
        Self {
            remarks: vec![reason],
            ..Self::default()
        }
    }
}

#[derive(Default)]
struct Findings {
    words: Vec<Word>,
    places: BTreeMap<Vec<String>, usize>,
    remarks: Vec<(Reason, Vec<String>)>,
}

impl Findings {
    fn add(&mut self, word: Text, clue: Text, speller: Speller) {
        if word.len() > limits::LABEL {
            return self.remark(Reason::TooLong, word);
        }
        let label = unquote(word);
        // "run (verb)" is listed whole, and hidden without its note.
        let note = word
            .iter()
            .position(|&it| it == '(')
            .filter(|_| word.ends_with(&[')']));
        let letters = speller.letters(&match note {
            Some(at) if word[..at].ends_with(&[' ']) => string(&word[..at]),
            _ => label.clone(),
        });
        match (letters.len(), self.places.get(&letters)) {
            (0, _) => self.remark(Reason::NoLetters, word),
            (1, _) => self.remark(Reason::OneLetter, word),
            _ if letters.len() > limits::LARGEST => self.remark(Reason::TooLong, word),
            _ if !fit_in_cells(&letters) => self.remark(Reason::TooManyMarks, word),
            (_, Some(&place)) => {
                self.remark(Reason::Repeated, &tidy(&self.words[place].label));
                self.remark(Reason::Repeated, word);
            }
            (_, None) => {
                self.places.insert(letters.clone(), self.words.len());
                let whole_clue = unquote(clue);
                let clue = shorten(&whole_clue, limits::CLUE);
                if clue != whole_clue {
                    self.remark(Reason::ClueShortened, word);
                }
                self.words.push(Word {
                    label,
                    clue,
                    letters: letters.into(),
                });
            }
        }
    }

    fn remark(&mut self, reason: Reason, entry: Text) {
        let quoted = say::Quoted {
            text: &shorten(&unquote(entry), QUOTED),
        }
        .text();
        match self.remarks.iter_mut().find(|remark| remark.0 == reason) {
            Some((_, all)) if all.last() == Some(&quoted) => {}
            Some((_, all)) => all.push(quoted),
            None => self.remarks.push((reason, vec![quoted])),
        }
    }
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
