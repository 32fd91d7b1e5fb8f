//! Part of the build script: turns the word files into the tables that `board/rude.rs` describes.

use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Letters whose stroke or hook Unicode does not count as an accent, each after its plain letter.
const STROKED: &str = "AȺ BɃƁ CȻƇ DĐÐƉƊ EɆ FƑ GǤƓ HĦ IƗ JɈ KƘ LŁĿȽ NƝ OØƟ PƤ RɌ TŦȾƬƮ UɄ YɎƳ ZƵ";

/// The source of an `Index` for each language. Each holds the English words too.
pub fn compile(files: &[(String, String)]) -> String {
    let mut source = String::from("&[");
    for (language, _) in files {
        let own = |(code, _): &&(String, String)| code == "en" || code == language;
        let texts = files.iter().filter(own).map(|(_, text)| text);
        let words = texts.flat_map(|text| text.split_whitespace()).map(spell);
        source += &index(language, &words.collect());
    }
    source + "]"
}

fn spell(word: &str) -> Vec<char> {
    let capitals = word.to_uppercase();
    let cells = capitals.graphemes(true).flat_map(|it| it.chars().next());
    let letters: Vec<char> = cells.map(plain).collect();
    assert!(
        letters.len() > 2,
        "the rude word {word} needs three letters"
    );
    letters
}

fn plain(letter: char) -> char {
    // A Hangul syllable comes apart too, but into letters, not accents.
    let mut parts = std::iter::once(letter).nfd();
    let base = parts.next().unwrap_or(letter);
    if !parts.all(unicode_normalization::char::is_combining_mark) {
        return letter;
    }
    let group = STROKED.split(' ').find(|group| group.contains(base));
    group.and_then(|it| it.chars().next()).unwrap_or(base)
}

fn index(language: &str, words: &BTreeSet<Vec<char>>) -> String {
    let letters = Vec::from_iter(BTreeSet::from_iter(words.iter().flatten().copied()));
    let symbol = |letter: &char| {
        u8::try_from(letters.partition_point(|it| it <= letter)).expect("at most 255 rude letters")
    };
    let side = letters.len() + 1;
    let (mut thirds, mut starts) = (vec![0u32; side * side], vec![0; side * side]);
    let mut tails = Vec::new();
    for word in words {
        let symbols: Vec<u8> = word.iter().map(symbol).collect();
        let pair = usize::from(symbols[0]) * side + usize::from(symbols[1]);
        if thirds[pair] == 0 {
            tails.push(0);
            starts[pair] = tails.len();
        }
        thirds[pair] |= 1 << (symbols[2] % 32);
        tails.extend(&symbols[2..]);
        tails.push(0);
    }
    tails.push(0);
    let longest = words.iter().map(Vec::len).max().unwrap_or(0);
    let (accented, letters) = (accented(&letters), String::from_iter(&letters));
    format!(
        "Index {{ language: {language:?}, letters: {letters:?}, accented: {accented:?}, \
         side: {side}, longest: {longest}, thirds: &{thirds:?}, starts: &{starts:?}, \
         tails: &{tails:?} }},"
    )
}

fn accented(letters: &[char]) -> String {
    let mut forms = BTreeMap::from_iter(letters.iter().map(|&it| (it, String::new())));
    for form in '\u{80}'..='\u{ffff}' {
        let base = plain(form);
        if base != form {
            forms.entry(base).and_modify(|it| it.push(form));
        }
    }
    Vec::from_iter(forms.into_values()).join(" ")
}
