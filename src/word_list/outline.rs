//! Finding the title, the words and their clues in a text.

use super::clutter::{DIGITS, Text, among, count, split, trim};
use super::columns::{Columns, clue_mark};
use super::markers::{bare, first_number, marker_length, numbered_items, numbering_length};

const SEPARATORS: &str = ",;\t";
const BLANK: &str = " ,;\t|\"";

#[derive(Default)]
pub struct Outline<'a> {
    pub title: Text<'a>,
    /// Each word with its clue, which may be empty.
    pub entries: Vec<(Text<'a>, Text<'a>)>,
    /// Lines that were taken for prose or headings.
    pub asides: Vec<Text<'a>>,
    /// Cells beside the words of what may not have been meant as a table.
    pub unused: Vec<Text<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(text: Text<'a>) -> Self {
        let (mut lines, gaps) = lines_and_gaps(text);
        let mut outline = Self::default();
        // A message's greeting and farewell are sentences, set apart from its list.
        let is_chat = |gap, line| gaps.len() <= 2 && gaps.contains(&gap) && is_sentence(line);
        if let [_, _, .., last] = lines[..]
            && is_chat(lines.len() - 1, last)
        {
            outline.asides.extend(lines.pop());
        }
        let greeted = gaps.len() == 2 && is_chat(1, lines[0]);
        if greeted {
            outline.asides.insert(0, lines[0]);
        }
        let skipped = greeted || outline.take_title(&mut lines, gaps == [1]);
        outline.read_body(&lines[usize::from(skipped)..]);
        outline
    }

    /// Reads a table if there is a header, and otherwise line by line.
    fn read_body(&mut self, lines: &[Text<'a>]) {
        // Only a title or a note can stand above a header, and those are one cell each.
        let above = lines
            .iter()
            .take(8)
            .take_while(|line| Columns::headed_by(line).is_none() && cells(line) == 1)
            .count();
        match lines.get(above).and_then(|line| Columns::headed_by(line)) {
            Some(header) if above + 1 < lines.len() && (above == 0 || header.count > 1) => {
                for line in &lines[..above] {
                    self.heading(line);
                }
                // Without a clue column beside it, "Word" might have been meant as a word.
                self.asides
                    .extend(header.clue.is_none().then_some(lines[above]));
                self.read_table(&header, &lines[above + 1..]);
            }
            Some(header) if header.clue.is_some() && header.count == 2 => {
                self.asides.extend(lines);
            }
            _ => self.read_lines(lines),
        }
    }

    /// Whether the first line is used up by the title.
    fn take_title(&mut self, lines: &mut [Text<'a>], set_apart: bool) -> bool {
        let [first, rest @ ..] = lines else {
            return false;
        };
        let colon = first.iter().position(|&it| it == ':');
        // A title may have commas, but a line that trails off in one, or looks like the next, is words.
        let listed = match cells(first) {
            0 | 1 => false,
            _ if first.ends_with(&[',']) => true,
            count => count > 2 && rest.first().is_some_and(|next| cells(next) > 1),
        };
        let lone = set_apart && !listed && marker_length(first) == 0 && count(first, "|") == 0;
        if is_heading(first)
            || (lone && Columns::headed_by(first).is_none_or(|header| header.count == 1))
        {
            self.heading(first);
            return true;
        }
        // "Animals: otter, heron, badger" is a list, not one word with a clue.
        if let Some(colon) = colon.filter(|&colon| rest.is_empty() && cells(&first[colon..]) > 2) {
            self.heading(&first[..colon]);
            *first = &first[colon + 1..];
        }
        false
    }

    fn heading(&mut self, line: Text<'a>) {
        let line = trim(line, " ,;\t\"#:*_");
        if self.title.is_empty() && self.entries.is_empty() {
            self.title = line;
        } else {
            self.asides.push(line);
        }
    }

    fn read_table(&mut self, header: &Columns, rows: &[Text<'a>]) {
        for &row in rows {
            let mut fields = split(row, header.separator);
            // A clue in the last column keeps its commas, even if nobody put it in quotes.
            if header.clue == Some(header.count - 1) && fields.len() > header.count {
                let start: usize = fields[..header.count - 1]
                    .iter()
                    .map(|field| field.len() + 1)
                    .sum();
                fields[header.count - 1] = trim(&row[start..], header.separator);
            }
            let field = |column: Option<usize>| {
                column
                    .and_then(|it| fields.get(it))
                    .copied()
                    .unwrap_or_default()
            };
            if header.count == 1 {
                self.read_line(row);
            } else if bare(field(Some(header.word))).is_empty() {
                self.asides.push(trim(row, BLANK));
            } else if Columns::headed_by(row).is_none_or(|again| again.clue.is_none()) {
                self.add(field(Some(header.word)), field(header.clue));
                for (column, &other) in fields.iter().enumerate() {
                    if header.clue.is_none()
                        && column != header.word
                        && other.len() > count(other, DIGITS)
                    {
                        self.unused.push(other);
                    }
                }
            }
        }
    }

    fn read_lines(&mut self, lines: &[Text<'a>]) {
        if let Some(columns) = Columns::of_glossary(lines) {
            return self.read_table(&columns, lines);
        }
        let is_bold = |line: Text| matches!(line, ['*', '*', .., '*', '*']);
        let is_item = |line: Text| marker_length(line) > 0 && !is_bold(line);
        let itemised = lines.iter().filter(|line| is_item(line)).count() >= 2;
        let mut turn = first_number(lines);
        for &line in lines {
            if is_heading(line) || (itemised && is_bold(line)) {
                self.heading(line);
            } else if itemised && !is_item(line) && is_prose(line) {
                self.asides.push(line);
            } else {
                let start = marker_length(line).max(numbering_length(line, turn));
                turn += usize::from(start > 0);
                self.read_line(&line[start..]);
            }
        }
        if let [(only, [])] = self.entries[..]
            && count(only, " ・") >= 2
        {
            self.entries.clear();
            split(only, " ・")
                .into_iter()
                .for_each(|word| self.add(word, &[]));
        }
    }

    fn read_line(&mut self, line: Text<'a>) {
        let line = trim(line, " ,;\t|");
        let (words, clue) = clue_mark(line).map_or((line, &[][..]), |(at, width)| {
            (&line[..at], &line[at + width..])
        });
        let mut words = split(words, ",;\t|");
        if let [_, _, .., last] = &mut words[..]
            && let [' ', 'a', 'n', 'd', ' ', word @ ..] = last
        {
            *last = trim(word, ".");
        }
        let clue = trim(clue, " *");
        for (index, word) in words.iter().enumerate() {
            self.add(word, if index + 1 == words.len() { clue } else { &[] });
        }
    }

    fn add(&mut self, word: Text<'a>, clue: Text<'a>) {
        if !bare(word).is_empty() {
            self.entries.push((bare(word), clue));
        }
    }
}

/// The lines that say something, and how many of them come before each run of blank ones.
fn lines_and_gaps(text: Text<'_>) -> (Vec<Text<'_>>, Vec<usize>) {
    let (mut lines, mut gaps) = (Vec::new(), Vec::new());
    for line in split(text, "\n") {
        // Markdown underlines a heading with equals signs, which sets it apart as a gap does.
        if trim(line, " ,;\t|\"=").is_empty() {
            gaps.push(lines.len());
        } else if !is_furniture(line) {
            lines.extend(numbered_items(trim(line, " ")));
        }
    }
    gaps.retain(|&after| after > 0 && after < lines.len());
    gaps.dedup();
    (lines, gaps)
}

fn cells(line: Text) -> usize {
    split(trim(line, " ,;\t"), SEPARATORS).len()
}

fn is_heading(line: Text) -> bool {
    matches!(line, ['#', next, ..] if !among(*next, DIGITS))
        || trim(line, " ,;\t\"*_").last() == Some(&':')
}

fn is_sentence(line: Text) -> bool {
    matches!(line, [.., '.' | '!' | '?']) && count(line, " ") > 0 && count(line, ":|\t") == 0
}

fn is_prose(line: Text) -> bool {
    is_sentence(line) || count(line, " ") >= 2
}

/// A Markdown rule or table divider, or the `sep=` line that Excel reads.
fn is_furniture(line: Text) -> bool {
    trim(line, " |-=:`").is_empty()
        || matches!(
            trim(line, " \t"),
            ['s', 'e', 'p', '='] | ['s', 'e', 'p', '=', _]
        )
}
