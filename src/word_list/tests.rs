use super::*;
use serde_json::Value;

pub const GUESSING: Speller = Speller::NEUTRAL;

pub fn read(text: &str) -> WordList {
    WordList::read(text, GUESSING)
}

pub fn spellings(list: &WordList) -> Vec<String> {
    list.words
        .iter()
        .map(|word| word.letters.concat())
        .collect()
}

/// `Title: WORD(clue) WORD`, and a `!` for each remark.
fn summary(text: &str) -> String {
    let list = read(text);
    let word = |word: &Word| {
        word.letters.concat()
            + &if word.clue.is_empty() {
                String::new()
            } else {
                format!("({})", word.clue)
            }
    };
    let words: Vec<_> = list.words.iter().map(word).collect();
    let title = if list.title.is_empty() {
        String::new()
    } else {
        format!("{}: ", list.title)
    };
    title + &words.join(" ") + &"!".repeat(list.remarks.len())
}

#[track_caller]
fn assert_all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(summary(text), expected, "{text:?}");
    }
}

pub fn fixtures() -> Vec<Value> {
    serde_json::from_str(include_str!("../../tests/fixtures/word-lists.json")).unwrap()
}

#[test]
fn every_fixture_reads_right() {
    for case in fixtures() {
        let list = read(case["text"].as_str().unwrap());
        assert_eq!(
            Value::from(spellings(&list)),
            case["entries"],
            "{}",
            case["name"]
        );
        for (spelling, cells) in case["cells"].as_object().into_iter().flatten() {
            let word = list
                .words
                .iter()
                .find(|it| it.letters.concat() == *spelling)
                .unwrap();
            assert_eq!(Value::from(word.letters.to_vec()), *cells);
        }
        assert_eq!(
            list.remarks.is_empty(),
            case["notes"].is_null(),
            "{:?}",
            list.remarks
        );
        for note in case["notes"].as_array().into_iter().flatten() {
            assert!(
                list.remarks.concat().contains(note.as_str().unwrap()),
                "{note} in {:?}",
                list.remarks
            );
        }
    }
}

#[test]
fn every_separator_and_kind_of_clutter_goes() {
    assert_all_read_as(
        "NEWT FROG REED",
        &[
            "newt\rfrog\u{2028}reed\u{1a}",
            "newt，frog；reed。",
            "newt، frog؛ reed",
            "newt\u{3000}frog\u{a0}reed",
            "newt | frog | reed",
            "ne\u{ad}wt\n\u{200b}frog\u{200e}\n\u{2066}reed",
            "“newt”, ‘frog’, «reed»",
            "[\"newt\", \"frog\", \"reed\"]",
            "\"newt\nfrog\nreed",
            "(1) newt\n(2) frog\n(3) reed",
            "1.newt\n2.frog\n3.reed",
            "1 newt\n2 frog\n3 reed",
            "1,newt\n2,frog\n3,reed",
            "1.\tnewt\n2.\tfrog\n3.\treed",
            "7 - newt\n8 - frog\n9 - reed",
            "1: newt\n2: frog\n3: reed",
            "#1 newt\n#2 frog\n#3 reed",
            "a) newt\nb) frog\nc) reed",
            "A. newt\nB. frog\nC. reed",
            "i. newt\nii. frog\niii. reed",
            "１．newt\n２．frog\n３．reed",
            "1、newt\n2、frog\n3、reed",
            "1. newt 2. frog 3. reed",
            "1. newt, 2. frog, 3. reed",
            "- [ ] newt\n- [x] **frog**\n  + `reed`\n---",
            "\u{f0b7}\tnewt\n◦ frog\n– reed",
            "```\nnewt\nfrog\nreed\n```",
            "newt\n\nfrog\n\nreed",
            "newt, frog,\n\nreed",
            "01 newt\n02 frog\n03 reed",
            "11 newt\n12 frog\n13 reed",
            "I. newt\nII. frog\nIII. reed",
            "1\u{fe0f}\u{20e3} newt\n2\u{fe0f}\u{20e3} frog\n3\u{fe0f}\u{20e3} reed",
            "1. newt     3. frog\n2. reed",
            "newt, frog, and reed.",
            "newt・frog・reed",
            "newt (noun)\nfrog (n.)\nreed",
            "o\tnewt\no\tfrog\no\treed",
        ],
    );
}

#[test]
fn words_that_look_like_clutter_stay() {
    assert_eq!(
        summary("101 Dalmatians\n1984\n3.14\n10:30\nE. coli\n3-D"),
        "101DALMATIANS 1984 314 1030 ECOLI 3D"
    );
    assert_eq!(summary("polar bear"), "POLARBEAR");
    assert_eq!(summary("great white shark\nseal"), "GREATWHITESHARK SEAL");
    assert_eq!(summary("letter\nword\nsentence"), "LETTER WORD SENTENCE");
    assert_eq!(summary("word, letter, sentence"), "WORD LETTER SENTENCE");

    assert_eq!(read("  Polar   bear ").words[0].label, "Polar bear");
}

#[test]
fn a_title_is_a_heading_a_colon_or_a_line_set_apart() {
    assert_all_read_as(
        "Pond life: NEWT FROG REED",
        &[
            "## Pond life\nnewt\nfrog\nreed",
            "\n**Pond life:**\nnewt, frog, reed",
            "Pond life\n\n\nnewt\nfrog\nreed\n\n",
            "Pond life: newt, frog, reed",
            "Pond life：\nnewt frog reed",
            "Pond life\n=====\nnewt\nfrog\nreed",
            "Pond life,,\n,,\nNo,Word,Clue\n1,newt,\n2,frog,\n3,reed,",
            "Pond life\nWord\tLevel\tClue\nnewt\t1\nfrog\t1\nreed\t2",
        ],
    );
}

#[test]
fn a_line_with_commas_is_a_title_only_above_a_different_kind_of_line() {
    assert_eq!(
        summary("Ponds, lakes, rivers\n\nnewt\nfrog"),
        "Ponds, lakes, rivers: NEWT FROG"
    );
    assert_eq!(
        summary("newt, frog, reed\n\notter, vole"),
        "NEWT FROG REED OTTER VOLE"
    );
}

#[test]
fn a_heading_among_ordinary_words_loses_none_silently() {
    assert_eq!(
        summary("spring, term\nsummer, snow"),
        "SPRING TERM SUMMER SNOW"
    );
    assert!(read("letter, word\nsummer, snow").remarks[1].ends_with("“summer”"));
}

#[test]
fn two_columns_are_a_glossary_only_if_the_second_is_wordier() {
    assert_eq!(
        summary("elk: Big, with a lot of horn\nfox|Red, with a long tail"),
        "ELK(Big, with a lot of horn) FOX(Red, with a long tail)"
    );
    assert_eq!(
        summary("CO2\ta gas\ncow\tgives milk"),
        "CO2(a gas) COW(gives milk)"
    );
    assert_eq!(
        summary("polar bear\tsea lion\nelk\tred fox"),
        "POLARBEAR SEALION ELK REDFOX"
    );
    assert_eq!(
        summary("1.\tgreat white shark\n2.\tsea lion pup"),
        "GREATWHITESHARK SEALIONPUP"
    );
}

#[test]
fn prose_and_later_headings_are_left_out_by_name() {
    let list = read(
        "# Pond\nLearn these, by Friday\n1. newt\n2. great crested grebe\nHarder:\nreed\nGood luck!",
    );
    assert_eq!(spellings(&list), ["NEWT", "GREATCRESTEDGREBE", "REED"]);
    assert!(
        list.remarks[0].ends_with("“Learn these, by Friday”, “Harder”, “Good luck!”"),
        "{:?}",
        list.remarks
    );
    assert_eq!(
        summary("Here you go.\n\nnewt\nfrog\n\nHave fun!"),
        "NEWT FROG!"
    );
    assert_eq!(
        summary("**Pond**\n- newt\n\n**Plants**\n- reed"),
        "Pond: NEWT REED!"
    );
    assert_eq!(summary("Word\nnewt\nfrog"), "NEWT FROG!");
    assert_eq!(summary("Word,Clue\r\n"), "!");
    assert_eq!(summary("Level,Word\n1,newt\n2,frog"), "NEWT FROG!");
}

#[test]
fn clues_come_after_a_bar_a_colon_or_a_dash_or_in_a_column() {
    assert_all_read_as(
        "OTTER(Swims, and eats fish) HERON(Tall grey bird)",
        &[
            "otter|Swims, and eats fish\nheron|Tall grey bird",
            "1. otter: Swims, and eats fish\n2. heron: Tall grey bird",
            "otter – Swims, and eats fish\nheron – Tall grey bird",
            "otter- Swims, and eats fish\nheron—Tall grey bird",
            "- **otter:** Swims, and eats fish\n- **heron**: Tall grey bird",
            "1. otter\tSwims, and eats fish\n2. heron\tTall grey bird",
            "Question;Answer\nSwims, and eats fish;otter\nTall grey bird;heron",
            "Mot;Définition\notter;Swims, and eats fish\nheron;Tall grey bird",
            "otter\tSwims, and eats fish\nheron\tTall grey bird",
            "otter,\"Swims, and eats fish\"\nheron,Tall grey bird",
            "sep=;\nCLUE;WORD\nSwims, and eats fish;otter\nTall grey bird;heron",
            "\"Word\",\"Clue\"\n\"otter\",\"Swims,\nand eats fish\"\n,\n\"heron\",\"Tall grey bird\"",
            "| Word | Clue |\n|:--|---|\n| otter | Swims, and eats fish |\n| heron | Tall grey bird |",
            "Word,Clue\notter,Swims, and eats fish\nheron,Tall grey bird",
        ],
    );
    assert_eq!(
        summary("Word,Clue\nfrog,\"Says \"\"croak\"\"\"\n,No word"),
        "FROG(Says \"croak\")!"
    );
    assert_eq!(
        summary("vet | 👩\u{200d}⚕\u{fe0f}"),
        "VET(👩\u{200d}⚕\u{fe0f})"
    );
}

#[test]
fn capitals_follow_the_language_guessed_or_set() {
    let spell = |text, language, plain| {
        spellings(&WordList::read(
            text,
            Speller {
                language,
                plain,
                ..GUESSING
            },
        ))
        .join(" ")
    };
    assert_eq!(spell("kedi, inek", "", false), "KEDI INEK");
    assert_eq!(spell("kedi, inek", "tr", false), "KEDİ İNEK");
    assert_eq!(spell("kedi, kuş", "en", false), "KEDI KUŞ");
    assert_eq!(spell("pisică, şarpe", "", false), "PISICĂ ŞARPE");
    assert_eq!(
        spell("μαϊμού, πρωτεΐνη, Άρης", "", false),
        "ΜΑΪΜΟΥ ΠΡΩΤΕΪΝΗ ΑΡΗΣ"
    );
    assert_eq!(spell("GROẞ, ﬁsh, I❤️NY", "", false), "GROSS FISH INY");
    assert_eq!(
        spell("café, Łódź, œuf, ёжик, май, うさぎ, पानी, שָׁלוֹם", "", true),
        "CAFE LODZ OEUF ЕЖИК МАЙ うさぎ पानी שלום"
    );
}

#[test]
fn files_are_decoded_or_refused_with_a_reason() {
    let decode = |bytes: &[u8]| decode_file(bytes, crate::testing::decoder);
    for bytes in [
        &b"caf\xc3\xa9"[..],
        b"\xef\xbb\xbfcaf\xc3\xa9",
        b"\xff\xfec\0a\0f\0\xe9\0",
        b"\xfe\xff\0c\0a\0f\0\xe9",
    ] {
        assert_eq!(decode(bytes), Ok(("café".into(), None)));
    }
    assert!(
        matches!(decode(b"caf\xe9 \x9cuf"), Ok((text, Some(remark))) if text == "café œuf" && remark.contains("1252"))
    );
    for bytes in [
        &b"PK\x03\x04x"[..],
        b"\xd0\xcf\x11\xe0",
        b"%PDF-1.7",
        b"{\\rtf1",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ] {
        assert!(decode(bytes).unwrap_err().contains("save them as CSV"));
    }
    assert_eq!(
        decode(b"newt,\r\n,\r\n,\r\n\x1a"),
        Ok(("newt".into(), None))
    );
    assert_eq!(
        decode(&b"ab\n".repeat(10_001)),
        Err(say::TooManyEntries.text())
    );
    for bytes in [&b""[..], b"\xef\xbb\xbf \r\n", b"\xff\xfe"] {
        assert_eq!(decode(bytes), Err("That file is empty.".into()));
    }
    assert_eq!(
        decode(&vec![b'a'; MOST_LIST_BYTES + 1]),
        Err(say::ListTooBig.text())
    );
}

#[test]
fn a_list_is_read_up_to_the_limits_and_refused_past_them() {
    let numbered = |count: usize| {
        (0..count)
            .map(|number| format!("w{number}\n"))
            .collect::<String>()
    };
    assert_eq!(read(&numbered(MOST_ENTRIES)).words.len(), MOST_ENTRIES);
    assert_eq!(
        read(&numbered(MOST_ENTRIES + 1)).remarks,
        [say::TooManyEntries.text()]
    );
    assert_eq!(
        read(&"a".repeat(MOST_LIST_BYTES + 1)).remarks,
        [say::ListTooBig.text()]
    );
    assert_eq!(
        read(&"cat\n".repeat(99)).remarks,
        ["Repeated, so used once: “cat”"]
    );
    // Any of these would take minutes if the reader went back over its input.
    for piece in [
        "a", "\"", "\",", "\"a\n", "|", "a|", " ", "\n", "#", "1", "a:", "- ", "1. ", "1. a ",
        "a\u{301}",
    ] {
        assert!(
            read(&piece.repeat(MOST_LIST_BYTES / piece.len()))
                .words
                .len()
                <= 1,
            "{piece:?}"
        );
    }
}
