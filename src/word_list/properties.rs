//! Seeded property tests of the reader.

use super::tests::{GUESSING, fixtures, read, spellings};
use super::*;
use crate::testing::decoder;
use crate::testing::strategies::{jumble, mutated, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeSet;

const PIECES: &str = "otter~Word~Clue~é~ß~İ~γά~ल्लि~ね~של~😀~\u{301}~\u{200d}~\u{feff}~\0~1~2.~a)~- ~•~#~\
    \n~\n~\n\n~\r~,~,~;~\t~ ~ ~|~:~ - ~\"~\"\"~'~[ ]~(~sep=~)~1. ~**~ and ~!~I. ~—";

fn any_text() -> impl Strategy<Value = String> {
    let samples = fixtures()
        .iter()
        .map(|case| case["text"].as_str().unwrap().into())
        .collect();
    let file = |bytes: Vec<u8>| decode_file(&bytes, decoder).unwrap_or_default().0;
    prop_oneof![
        jumble(PIECES, 40),
        mutated(samples, PIECES),
        vec(any::<u8>(), 0..24).prop_map(file)
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_usable_distinct_words(text in any_text(), plain: bool) {
        let list = WordList::read(&text, Speller { plain, ..GUESSING });
        for word in &list.words {
            prop_assert!((2..=30).contains(&word.letters.len()) && !word.label.is_empty());
            for letter in word.letters.iter() {
                prop_assert!(GUESSING.unicode.clusters(letter).len() == 1 && letter.chars().all(|it| it > ' '));
            }
        }
        prop_assert_eq!(BTreeSet::from_iter(spellings(&list)).len(), list.words.len());
    }

    #[test]
    fn words_and_clues_written_as_csv_read_back(
        pieces in vec((jumble("a~é~ o~-~’~ね", 4), jumble(",~;~\"~|~:~ b~1.", 8)), 1..7),
        separator in "[,;\t]",
    ) {
        let row = |(number, (word, clue))| (format!("w{number}{word}s"), format!("A{clue}z"));
        let rows = Vec::from_iter(pieces.into_iter().enumerate().map(row));
        let line = |(word, clue): &(String, String)| format!("\r\n{word}{separator}\"{}\"", clue.replace('"', "\"\""));
        let list = read(&(format!("Word{separator}Clue") + &String::from_iter(rows.iter().map(line))));
        prop_assert_eq!(Vec::from_iter(list.words.into_iter().map(|it| (it.label, it.clue))), rows);
    }
}
