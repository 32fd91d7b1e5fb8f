//! What pasted text carries beside its words: odd spaces, separators and quotes.
//!
//! The reader works on `&[char]`, which can be cut anywhere.

pub type Text<'a> = &'a [char];

/// Every line end becomes `\n`, every space a plain one, the separators of other scripts their
/// ASCII twins, and invisible characters go.
pub fn tidy(text: &str) -> Vec<char> {
    let (mut tidied, mut last) = (Vec::new(), ' ');
    for character in text.chars() {
        let plain = match character {
            '\n' if last == '\r' => None,
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\t' => Some('\t'),
            '，' | '、' | '､' | '،' => Some(','),
            '；' | '؛' => Some(';'),
            '：' => Some(':'),
            '｜' => Some('|'),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
            '\u{200c}' | '\u{200d}' if takes_joiner(last) => Some(character),
            ..' ' | '\u{7f}'..='\u{9f}' | '\u{ad}' | '\u{61c}' | '\u{feff}' => None,
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
            _ => Some(character),
        };
        if plain != Some(' ') || tidied.last() != Some(&' ') {
            tidied.extend(plain);
        }
        last = character;
    }
    tidied
}

/// Persian and Indic letters are shaped by invisible joiners, and so are emoji.
fn takes_joiner(character: char) -> bool {
    matches!(character, '\u{600}'..'\u{2000}' | '\u{2600}'..'\u{2800}' | '\u{fe0f}' | '\u{1f000}'..)
}

pub fn among(character: char, set: &str) -> bool {
    set.chars().any(|it| it == character)
}

/// How many characters at the start are in `set`.
pub fn leading(text: Text, set: &str) -> usize {
    text.iter().take_while(|&&it| among(it, set)).count()
}

pub fn count(text: Text, set: &str) -> usize {
    text.iter().filter(|&&it| among(it, set)).count()
}

pub fn trim<'a>(text: Text<'a>, set: &str) -> Text<'a> {
    let mut text = &text[leading(text, set)..];
    while let [rest @ .., last] = text
        && among(*last, set)
    {
        text = rest;
    }
    text
}

pub fn string(text: Text) -> String {
    text.iter().collect()
}

pub const DIGITS: &str = "0123456789０１２３４５６７８９٠١٢٣٤٥٦٧٨٩०१२३४५६७८९";

/// Splits at `separators`, except inside a field that is in double quotes, as in CSV.
pub fn split<'a>(text: Text<'a>, separators: &str) -> Vec<Text<'a>> {
    let (mut parts, mut start, mut at, mut at_field_start) = (Vec::new(), 0, 0, true);
    while let Some(&character) = text.get(at) {
        if character == '"' && at_field_start {
            at += quoted_length(&text[at..]);
        } else if among(character, separators) {
            parts.push(&text[start..at]);
            start = at + 1;
        }
        at_field_start = among(character, ",;\t\n") || (at_field_start && character == ' ');
        at += 1;
    }
    parts.push(&text[start..]);
    parts
}

/// How far away the closing quote is. 0 for a stray quote, which must not swallow the list.
fn quoted_length(text: Text) -> usize {
    let mut at = 1;
    loop {
        match text[at..] {
            ['"', '"', ..] => at += 2,
            ['"'] | ['"', ',' | ';' | '\t' | '\n', ..] => return at,
            [] | ['"', ..] => return 0,
            _ => at += 1,
        }
    }
}

/// A field as it reads without CSV's quoting, on one line.
pub fn unquote(field: Text) -> String {
    let (mut text, quoted) = match trim(field, " \t") {
        ['"', inner @ .., '"'] => (inner, true),
        plain => (plain, false),
    };
    let mut unquoted = String::new();
    while let [first, rest @ ..] = text {
        unquoted.push(if *first < ' ' { ' ' } else { *first });
        text = if quoted && *first == '"' {
            rest.strip_prefix(&['"']).unwrap_or(rest)
        } else {
            rest
        };
    }
    unquoted
}
