//! Bullets and numbering.

use super::clutter::{DIGITS, Text, among, count, leading, string, trim};

const BULLETS: &str = "-*+>•◦▪▫●○■□‣⁃·・–—→➢➤✓✔☐★①②③④⑤⑥⑦⑧⑨⑩\u{f0b7}\u{f0a7}";

/// The length of the bullet or numbering that begins a line: `•`, `- [ ]`, `1.`, `(2)`, `3 -`, `b)`, `iv.`
pub fn marker_length(line: Text) -> usize {
    let bullets = leading(line, BULLETS);
    if bullets > 0 {
        let ticked = matches!(line[bullets..], [' ', '[', _, ']', ..]);
        return bullets + if ticked { 4 } else { 0 };
    }
    let opening = leading(line, "(（#");
    let line = &line[opening..];
    let digits = leading(line, DIGITS);
    let letters =
        leading(line, "ivxIVX").max(line.first().is_some_and(char::is_ascii_alphabetic).into());
    match (&line[digits..], &line[letters..]) {
        // 3.14 and 10:30 are words.
        ([_, next, ..], _) if digits > 0 && among(*next, DIGITS) && line[digits] != ')' => 0,
        (['.' | ')' | ':' | '．' | '）', ..], _) if digits > 0 => opening + digits + 1,
        ([' ', '-' | '–', ' ', ..], _) if digits > 0 => opening + digits + 3,
        (['\u{fe0f}', '\u{20e3}', ..], _) if digits > 0 => opening + digits + 2,
        ([' ', ..], _) if digits > 0 && opening > 0 => opening + digits,
        // Word's second level of bullets is a letter.
        _ if line.starts_with(&['o', '\t']) => 1,
        (_, [')', ..] | ['.', '\t', ..]) if letters > 0 => opening + letters + 1,
        (_, ['.', ' ', ..]) if letters > 1 || letters == 1 && line[0].is_ascii_lowercase() => {
            opening + letters + 1
        }
        _ => 0,
    }
}

/// A bare number or a capital is numbering only in its turn: "101 Dalmatians" and "E. coli" are words.
pub fn numbering_length(line: Text, turn: usize) -> usize {
    match (bare_number(line), line) {
        (Some(number), _) if number == turn => leading(line, DIGITS),
        (_, [capital, '.', ' ', ..]) if *capital as usize == 'A' as usize + turn - 1 => 2,
        (_, [roman, '.', ' ', ..]) if matches!((roman, turn), ('I', 1) | ('V', 5) | ('X', 10)) => 2,
        _ => 0,
    }
}

/// Where the numbering starts: at 1, unless the first two lines count on from another number.
pub fn first_number(lines: &[Text]) -> usize {
    let number = |index: usize| bare_number(lines.get(index)?);
    number(0)
        .filter(|first| number(1) == Some(first + 1))
        .unwrap_or(1)
}

fn bare_number(line: Text) -> Option<usize> {
    let digits = leading(line, DIGITS);
    let is_apart = digits <= 3 && among(*line.get(digits)?, " ,;\t");
    string(&line[..digits]).parse().ok().filter(|_| is_apart)
}

/// The items of a line such as `1. newt 6. toad`, from a list in columns. Any other line stays whole.
pub fn numbered_items(line: Text<'_>) -> Vec<Text<'_>> {
    let is_numbered = |text: Text| {
        let digits = leading(&text[..text.len().min(2)], DIGITS);
        digits > 0 && matches!(text[digits..], ['.' | ')', ' ' | '\t', ..])
    };
    let (mut items, mut start) = (Vec::new(), 0);
    if is_numbered(line) && count(line, ":|") == 0 {
        for at in 1..line.len() {
            if among(line[at - 1], " \t") && is_numbered(&line[at..]) {
                items.push(&line[start..at - 1]);
                start = at;
            }
        }
    }
    items.push(&line[start..]);
    items
}

/// A word without the marker, quotes or emphasis round it.
pub fn bare(word: Text<'_>) -> Text<'_> {
    let word = trim(word, " \t");
    trim(
        &word[marker_length(word)..],
        " \t\"'“”„‘’«»‹›「」『』*_`[]。",
    )
}
