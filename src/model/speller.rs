//! From a word as written to the letters in its cells.

use super::unicode::{Form, Tables, Unicode};

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub unicode: &'a dyn Unicode,
    pub language: &'a str,
    /// Whether accents are dropped.
    pub plain: bool,
}

impl Speller<'_> {
    /// For text of no known language, outside the browser.
    pub const NEUTRAL: Speller<'static> = Speller {
        unicode: &Tables,
        language: "",
        plain: false,
    };

    /// One capital for each grapheme cluster of a text that is already a grid's: nothing is left out.
    pub fn cells(self, text: &str) -> Vec<String> {
        let composed = self.unicode.convert(text, Form::Composed);
        let capital = |cluster: &String| self.unicode.convert(cluster, Form::Capitals);
        self.unicode
            .clusters(&composed)
            .iter()
            .map(capital)
            .collect()
    }

    /// One capital for each cell. Spaces and punctuation leave the grid.
    pub fn letters(self, text: &str) -> Vec<String> {
        let composed = (!text.is_ascii()).then(|| self.unicode.convert(text, Form::Composed));
        let mut prepared = String::with_capacity(text.len());
        for character in composed.as_deref().unwrap_or(text).chars() {
            match character {
                'i' if self.language == "tr" => prepared.push('İ'),
                'ẞ' => prepared.push('ß'),
                // Unicode counts these as letters or marks: an apostrophe, Arabic's stretching
                // stroke, and the selectors of emoji style.
                'ʼ' | 'ـ' | '\u{fe00}'..='\u{fe0f}' => {}
                _ if character.is_ascii() && !character.is_ascii_alphanumeric() => {}
                _ => prepared.push(character.to_ascii_uppercase()),
            }
        }
        if prepared.is_ascii() {
            return prepared.chars().map(String::from).collect();
        }
        let capitals = self.unicode.convert(
            &self.unicode.convert(&prepared, Form::LettersOnly),
            Form::Capitals,
        );
        self.unicode.clusters(&self.without_accents(&capitals))
    }

    /// Drops the marks that Greek capitals never have, and with `plain` every accent. The vowel
    /// signs of Indic scripts, kana's voicing marks and the breve of Й make other letters, so stay.
    pub fn without_accents(self, text: &str) -> String {
        if text.is_ascii() {
            return text.into();
        }
        let (mut kept, mut base) = (String::new(), ' ');
        for character in self.unicode.convert(text, Form::Decomposed).chars() {
            let dropped = match character {
                '\u{300}'..='\u{36f}' if self.plain => base < 'Ѐ' || character != '\u{306}',
                '\u{300}'..='\u{36f}' => ('Α'..='Ω').contains(&base) && character != '\u{308}',
                '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' => self.plain,
                _ => {
                    base = character;
                    false
                }
            };
            match UNSTROKED
                .iter()
                .find(|(stroked, _)| self.plain && stroked.contains(&character))
            {
                Some((_, plain)) => kept.push_str(plain),
                None if dropped => {}
                None => kept.push(character),
            }
        }
        self.unicode.convert(&kept, Form::Composed)
    }
}

/// Hebrew, Arabic and their neighbours in Unicode.
pub fn is_right_to_left(text: &str) -> bool {
    text.chars()
        .any(|character| ('\u{590}'..='\u{8ff}').contains(&character))
}

/// Letters that Unicode does not take apart.
const UNSTROKED: [([char; 2], &str); 5] = [
    (['Ø', 'ø'], "O"),
    (['Ł', 'ł'], "L"),
    (['Đ', 'đ'], "D"),
    (['Æ', 'æ'], "AE"),
    (['Œ', 'œ'], "OE"),
];
