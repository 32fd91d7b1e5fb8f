use super::*;
use crate::checker::{assert_fair, placed_paths, readings};
use std::collections::BTreeSet;

fn labels(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle
        .placements()
        .iter()
        .map(|it| it.word.label.clone())
        .collect()
}

fn is_long_enough(theme: Theme) -> bool {
    let lengths = || theme.words().into_iter().map(str::len);
    lengths().filter(|&it| it >= 6).count() >= 16 && lengths().filter(|&it| it < 8).count() >= 12
}

#[test]
fn every_theme_file_is_well_formed() {
    assert!(Theme::all().count() >= 24);
    for theme in Theme::all() {
        let (id, words) = (theme.id, theme.words());
        assert_ne!(theme.title(), id, "{id} needs a first line like `# Title`");
        assert!(words.len() >= 40, "{id} needs 40 words");
        assert!(
            is_long_enough(theme),
            "{id} needs longer words to fill a Packed board"
        );
        let spellings: Vec<String> = words.iter().map(|it| it.to_uppercase()).collect();
        for word in &spellings {
            let plain = word.bytes().all(|it| it.is_ascii_uppercase());
            assert!(
                plain && (3..=10).contains(&word.len()),
                "{id}: {word} is not 3 to 10 letters, A to Z"
            );
            let reversed: String = word.chars().rev().collect();
            let holders = spellings
                .iter()
                .filter(|it| it.contains(word) || it.contains(&reversed));
            assert_eq!(
                holders.count(),
                1,
                "{id}: {word} also reads inside another word"
            );
        }
    }
}

#[track_caller]
fn assert_as_promised(puzzle: &Puzzle, level: Level) {
    assert_fair(puzzle);
    let (size, words) = (puzzle.size(), puzzle.placements().len());
    let used = BTreeSet::from_iter(placed_paths(puzzle).into_iter().flatten()).len();
    let forwards =
        |it: &Placement| matches!(it.line.direction(), Direction::Right | Direction::Down);
    let as_promised = match level {
        Level::Easy => (size, words) == (8, 6) && puzzle.placements().iter().all(forwards),
        Level::Classic => (size, words) == (12, 8),
        Level::Hard => (size, words) == (14, 14),
        Level::Packed => size == 12 && (18..=22).contains(&words) && used >= 130,
    };
    let title = &puzzle.about().title;
    assert!(
        as_promised,
        "{title} at {level:?}: {words} words on {used} cells"
    );
}

#[test]
fn every_theme_deals_a_fair_board_at_every_level() {
    let mut random = Random::new(1);
    for (theme, level) in Theme::all().flat_map(|theme| Level::ALL.map(|level| (theme, level))) {
        let mut recent = Vec::new();
        for _ in 0..4 {
            assert_as_promised(&deal(level, theme.id, &mut recent, &mut random), level);
        }
    }
}

#[test]
fn most_hard_words_have_a_decoy_that_begins_like_them() {
    let (mut decoyed, mut random) = (0, Random::new(2));
    for _ in 0..20 {
        let puzzle = deal(Level::Hard, "countries", &mut Vec::new(), &mut random);
        let spellings = puzzle.placements().iter().map(|it| it.spelling());
        decoyed += spellings
            .filter(|it| readings(&puzzle, &it[..4.min(it.len() - 1)]).len() > 1)
            .count();
    }
    assert!(decoyed > 20 * 14 * 2 / 3, "{decoyed}");
}

#[test]
fn recent_themes_and_words_stay_away() {
    let (mut recent, mut random) = (Vec::new(), Random::new(3));
    let mut next = |theme| deal(Level::Classic, theme, &mut recent, &mut random);
    let titles: Vec<_> = (0..60).map(|_| next("").about().title.clone()).collect();
    assert!(
        titles
            .windows(16)
            .all(|run| BTreeSet::from_iter(run).len() == 16)
    );
    let rounds: Vec<_> = (0..20).map(|_| labels(&next("space"))).collect();
    assert!(
        rounds
            .windows(4)
            .all(|run| BTreeSet::from_iter(run.iter().flatten()).len() == 32)
    );
}

#[test]
fn the_worst_recent_words_cost_a_bounded_number_of_steps_and_still_give_the_level() {
    let mut random = Random::new(4);
    for (theme, level) in Theme::all().flat_map(|theme| Level::ALL.map(|level| (theme, level))) {
        let mut by_length: Vec<String> = theme.words().into_iter().map(String::from).collect();
        by_length.sort_by_key(String::len);
        // What is left is the longest words, which crowd a board, or the shortest, which can't cover one.
        for _ in 0..2 {
            let (puzzle, steps) = deal_from(theme, level, &by_length, &mut random);
            assert!(steps <= 3 * EFFORT, "{} at {level:?}: {steps}", theme.id);
            assert_as_promised(&puzzle, level);
            by_length.reverse();
        }
    }
}

#[test]
fn the_last_resort_is_a_fair_board() {
    for size in [8, 12, 14] {
        assert_fair(&last_resort(size, About::default()));
    }
}

#[test]
fn a_date_decides_the_daily_and_neighbouring_dates_differ_in_theme() {
    assert_eq!(daily(20_812), daily(20_812));
    let titles = (20_812..20_832).map(|day| daily(day).about().title.clone());
    assert_eq!(BTreeSet::from_iter(titles).len(), 20);
}
