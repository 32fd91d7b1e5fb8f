//! Telling words from clues: by the columns of a table, or by a mark within a line.

use super::clutter::{DIGITS, Text, among, count, split, string};
use super::markers::{bare, marker_length};

const WORD_HEADINGS: &str = "word,words,spelling word,vocabulary word,vocabulary,vocab";
/// These are ordinary words too, so they head a column only alone or beside a clue's heading.
const DOUBTFUL_HEADINGS: &str = "term,terms,answer,answers,spelling,spellings,palabra,mot,wort";
const CLUE_HEADINGS: &str = "clue,clues,hint,hints,definition,definitions,meaning,description,question,définition,hinweis,pista";

pub struct Columns {
    pub separator: &'static str,
    pub word: usize,
    pub clue: Option<usize>,
    pub count: usize,
}

impl Columns {
    /// The columns that `line` names, if it is a header.
    pub fn headed_by(line: Text) -> Option<Self> {
        let separator = ["\t", ";", ",", "|"]
            .into_iter()
            .find(|it| count(line, it) > 0)
            .unwrap_or(",");
        let fields = split(line, separator);
        let column = |headings: &str| {
            fields.iter().position(|field| {
                let field = string(bare(field)).to_ascii_lowercase();
                headings.split(',').any(|heading| heading == field)
            })
        };
        let clue = column(CLUE_HEADINGS);
        let doubtful = column(DOUBTFUL_HEADINGS).filter(|_| clue.is_some() || fields.len() == 1);
        Some(Self {
            separator,
            word: column(WORD_HEADINGS).or(doubtful)?,
            clue,
            count: fields.len(),
        })
    }

    /// Two columns with no header are words and clues if the second is much the wordier.
    pub fn of_glossary(lines: &[Text]) -> Option<Self> {
        let is_glossary = |separator: &&str| {
            let (mut word_spaces, mut clue_spaces) = (0, 0);
            for line in lines {
                match split(line, separator)[..] {
                    [word, clue]
                        if word.len() > marker_length(line).max(count(word, DIGITS))
                            && clue_mark(bare(word)).is_none() =>
                    {
                        word_spaces += count(bare(word), " ");
                        clue_spaces += count(bare(clue), " ");
                    }
                    _ => return false,
                }
            }
            // Plain lists often have commas, so those need longer clues to convince.
            let least = if *separator == "\t" { 1 } else { 2 };
            lines.len() > 1 && clue_spaces >= least * lines.len() + word_spaces
        };
        Some(Self {
            separator: ["\t", ";", ","].into_iter().find(is_glossary)?,
            word: 0,
            clue: Some(1),
            count: 2,
        })
    }
}

/// The place and width of the bar, colon or dash between a word and its clue.
pub fn clue_mark(line: Text) -> Option<(usize, usize)> {
    let one_bar = count(line, "|") == 1;
    (0..line.len()).find_map(|at| match line[at..] {
        ['|', ..] if one_bar => Some((at, 1)),
        [':', next, ..] if !among(next, DIGITS) => Some((at, 1)),
        [' ', '-' | '–' | '—' | '=', ' ', ..] => Some((at, 3)),
        ['-' | '–', ' ', ..] | ['—', ..] if at > 0 => Some((at, 1)),
        _ => None,
    })
}
