//! Guessing a list's language from its letters.

/// Letters that point to a language, the most telling first.
const TELLTALES: [(char, char, &str); 24] = [
    ('ぁ', 'ヿ', "ja"),
    ('가', '힣', "ko"),
    ('一', '鿿', "zh"),
    ('Ά', 'ώ', "el"),
    ('є', 'ї', "uk"),
    ('А', 'я', "ru"),
    ('א', 'ת', "he"),
    ('ء', 'ي', "ar"),
    ('अ', 'ह', "hi"),
    ('অ', 'হ', "bn"),
    ('அ', 'ஹ', "ta"),
    ('అ', 'హ', "te"),
    ('ก', 'ฮ', "th"),
    ('Ạ', 'ỹ', "vi"),
    ('Ă', 'ă', "ro"),
    ('Ţ', 'ţ', "ro"),
    ('İ', 'ı', "tr"),
    ('Ğ', 'ğ', "tr"),
    ('Ş', 'ş', "tr"),
    ('Ł', 'ł', "pl"),
    ('ß', 'ß', "de"),
    ('ñ', 'ñ', "es"),
    // Accented Latin that could be many languages.
    ('À', 'ɏ', ""),
    ('A', 'z', "en"),
];

pub fn guess_language(words: &str) -> &'static str {
    let mut best = TELLTALES.len();
    for character in words.chars() {
        let telling = TELLTALES[..best]
            .iter()
            .position(|&(from, to, _)| from <= character && character <= to);
        best = telling.unwrap_or(best);
    }
    TELLTALES.get(best).map_or("", |telltale| telltale.2)
}
