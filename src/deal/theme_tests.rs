//! The rules that the theme files keep to.

use super::theme::{Theme, Themes};
use crate::model::unicode::Tables;
use crate::play::Date;
use crate::testing::dealer;
use std::collections::BTreeSet;
use std::io::{ErrorKind, Write};
use std::process::{Command, Stdio};

const FOLDER: &str = "src/content/en/themes";
const GROUPS: &str = "animals nature food everyday places science pastimes arts stories holidays";
const EXCEPTIONS: &str = include_str!("../../tests/fixtures/spelling-exceptions.txt");
const MOST_EXCEPTIONS: usize = 100;

fn themes() -> Themes {
    dealer(0).themes
}

fn spellings(theme: &Theme) -> Vec<String> {
    Vec::from_iter(theme.words(&Tables).iter().map(|it| it.letters.concat()))
}

/// A header as the file has it, since the game's reader forgives a bad one.
fn header(theme: &Theme, name: &str) -> Option<String> {
    let text = std::fs::read_to_string(format!("{FOLDER}/{}.txt", theme.id)).unwrap();
    let value = |line: &str| Some(line.strip_prefix(name)?.strip_prefix(": ")?.to_owned());
    text.lines().find_map(value)
}

#[test]
fn each_file_holds_the_one_theme_that_it_is_named_after() {
    let files = std::fs::read_dir(FOLDER).unwrap();
    let mut files = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    files.sort();
    let named = Vec::from_iter(themes().all().iter().map(|it| format!("{}.txt", it.id)));
    assert_eq!(named, files);
}

#[test]
fn there_are_120_themes_and_6000_words_with_phrases_among_them() {
    let themes = themes();
    assert!(themes.all().len() >= 120);
    let different = BTreeSet::from_iter(themes.all().iter().flat_map(spellings));
    assert!(different.len() >= 6000, "{}", different.len());
    let words = themes.all().iter().flat_map(|it| it.words(&Tables));
    assert!(words.filter(|it| it.label.contains(' ')).count() >= 100);
}

#[test]
fn a_theme_has_50_words_of_3_to_10_letters_and_none_reads_inside_another() {
    for theme in themes().all() {
        let (id, spellings) = (&theme.id, spellings(theme));
        assert!(spellings.len() >= 50, "{id} needs 50 words");
        for word in &spellings {
            assert!((3..=10).contains(&word.len()), "{id}: {word}");
            let reversed: String = word.chars().rev().collect();
            let holds = |it: &&String| it.contains(word) || it.contains(&reversed);
            let holders = Vec::from_iter(spellings.iter().filter(holds));
            assert_eq!(holders, [word], "{id}");
        }
    }
}

#[test]
fn a_theme_has_a_short_title_a_picture_of_its_own_a_tint_and_a_group() {
    let mut pictures = BTreeSet::new();
    for theme in themes().all() {
        let id = &theme.id;
        assert!((1..=20).contains(&theme.title.chars().count()), "{id}");
        assert!((1..=2).contains(&theme.picture.chars().count()), "{id}");
        // The selector of emoji style makes no other picture.
        assert!(
            pictures.insert(theme.picture.replace('\u{fe0f}', "")),
            "{id}"
        );
        assert!(theme.tint < 360, "{id}");
        assert_eq!(header(theme, "tint"), Some(theme.tint.to_string()), "{id}");
        assert!(GROUPS.split(' ').any(|it| it == theme.group), "{id}");
    }
}

#[test]
fn only_holidays_have_a_season_and_its_windows_are_real_dates() {
    // From 2024 to 2051.
    let dates = BTreeSet::from_iter((19_723..29_950).map(|day| Date::of(day).to_string()));
    let is_yearly = |date: &str| dates.contains(&format!("2024-{date}"));
    for theme in themes().all() {
        let (id, season) = (&theme.id, header(theme, "season"));
        assert_eq!(season.is_some(), theme.group == "holidays", "{id}");
        for window in season.iter().flat_map(|it| it.split(", ")) {
            let is_real = window.split_once(" to ").is_some_and(|(from, to)| {
                (is_yearly(from) && is_yearly(to))
                    || (dates.contains(from) && dates.contains(to) && from <= to)
            });
            assert!(is_real, "{id}: {window}");
        }
    }
}

#[test]
fn a_hosts_error_page_is_not_taken_for_the_themes() {
    for text in ["", "<!doctype html>\n[a]\ntitle: A\nword", "[a]\ntitle: A"] {
        assert!(Themes::read(text).is_none(), "{text}");
    }
}

/// Those of `words` that a dictionary lacks. `None` if there is no hunspell.
fn unknown_to(dictionary: &str, words: &BTreeSet<&str>) -> Option<BTreeSet<String>> {
    let started = Command::new("hunspell")
        .args(["-i", "utf-8", "-L", "-d", dictionary])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    let mut hunspell = match started {
        Err(error) if error.kind() == ErrorKind::NotFound => return None,
        started => started.unwrap(),
    };
    let lines = words
        .iter()
        .map(|it| format!("{it}\n{}\n", it.to_lowercase()));
    let (text, mut input) = (String::from_iter(lines), hunspell.stdin.take().unwrap());
    // From another thread, or both pipes could fill.
    std::thread::spawn(move || input.write_all(text.as_bytes()));
    let output = hunspell.wait_with_output().unwrap();
    assert!(output.status.success(), "hunspell needs {dictionary}");
    let output = String::from_utf8(output.stdout).unwrap();
    let refused = BTreeSet::from_iter(output.lines());
    let is_unknown = |it: &&&str| refused.contains(**it) && refused.contains(&*it.to_lowercase());
    Some(
        words
            .iter()
            .filter(is_unknown)
            .map(|it| it.to_string())
            .collect(),
    )
}

#[test]
fn every_word_and_title_is_spelled_right_in_britain_and_america() {
    let mut written = BTreeSet::new();
    for theme in themes().all() {
        let labels = theme.words(&Tables).into_iter().map(|it| it.label);
        for text in labels.chain([theme.title.clone()]) {
            let words = text.split(' ').map(|it| it.trim_matches(['?', '!', ',']));
            written.extend(words.map(|it| (theme.id.clone(), it.to_owned())));
        }
    }
    let words = BTreeSet::from_iter(written.iter().map(|(_, word)| word.as_str()));
    let Some((british, american)) = unknown_to("en_GB", &words).zip(unknown_to("en_US", &words))
    else {
        assert!(std::env::var_os("CI").is_none(), "CI needs hunspell");
        // Past the test runner's capture, which `eprintln!` is not.
        return writeln!(std::io::stderr(), "Spelling not checked: no hunspell.").unwrap();
    };
    written.retain(|(_, word)| british.contains(word) || american.contains(word));

    let mut excepted = BTreeSet::new();
    for line in EXCEPTIONS
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with('#'))
    {
        let (id, words) = line.split_once(": ").expect(line);
        excepted.extend(words.split(", ").map(|it| (id.to_owned(), it.to_owned())));
    }
    let misspelled = Vec::from_iter(written.difference(&excepted));
    assert!(misspelled.is_empty(), "misspelled: {misspelled:?}");
    let unused = Vec::from_iter(excepted.difference(&written));
    assert!(unused.is_empty(), "needless exceptions: {unused:?}");
    assert!(excepted.len() <= MOST_EXCEPTIONS, "{}", excepted.len());
}
