use super::draw::{EFFORT, last_resort};
use super::*;
use crate::checker::{assert_fair, placed_paths, readings};
use crate::model::unicode::Tables;
use crate::model::{About, Direction, Placement};
use crate::testing::dealer;
use std::collections::BTreeSet;

fn labels(puzzle: &Puzzle) -> BTreeSet<String> {
    puzzle
        .placements()
        .iter()
        .map(|it| it.label().into())
        .collect()
}

#[test]
fn every_theme_file_is_well_formed() {
    let themes = dealer(0).themes;
    assert_eq!(
        themes.all().len(),
        std::fs::read_dir("src/content/en/themes").unwrap().count()
    );
    for theme in themes.all() {
        let (id, words) = (&theme.id, theme.words(&Tables));
        assert!(
            std::fs::exists(format!("src/content/en/themes/{id}.txt")).unwrap(),
            "{id}"
        );
        assert!(words.len() >= 40, "{id} needs 40 words");
        let spellings = Vec::from_iter(words.iter().map(|it| it.letters.concat()));
        for word in &spellings {
            assert!(
                (3..=10).contains(&word.len()),
                "{id}: {word} is not 3 to 10 letters"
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

#[test]
fn a_hosts_error_page_is_not_taken_for_the_themes() {
    for text in ["", "<!doctype html>\n[a]\ntitle: A\nword", "[a]\ntitle: A"] {
        assert!(Themes::read(text).is_none(), "{text}");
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
        Level::Classic | Level::Mystery => (size, words) == (12, 8),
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
fn every_theme_gives_every_level_in_bounded_steps_whatever_the_recent_words() {
    let Dealer {
        themes, mut random, ..
    } = dealer(1);
    for (theme, level) in themes
        .all()
        .iter()
        .flat_map(|it| Level::ALL.map(|level| (it, level)))
    {
        let mut words = theme.words(&Tables);
        words.sort_by_key(|word| word.letters.len());
        // What these leave is the longest words, which crowd a board, or the shortest, which can't cover one.
        let shortest = Vec::from_iter(words.into_iter().map(|word| word.label));
        let longest = Vec::from_iter(shortest.iter().rev().cloned());
        for recent in [Vec::new(), shortest, longest] {
            let (puzzle, steps) = Draw::new(theme, level, &Tables).board(&recent, &mut random);
            assert!(steps <= 3 * EFFORT, "{} at {level:?}: {steps}", theme.id);
            assert_as_promised(&puzzle, level);
        }
    }
}

#[test]
fn even_a_hopeless_theme_gives_a_fair_board() {
    for words in ["Cat\nDog", "Antidisestablishmentarianism"] {
        let themes = Themes::read(&format!("[a]\ntitle: A\n{words}")).unwrap();
        let mut dealer = Dealer {
            themes,
            ..dealer(1)
        };
        Level::ALL
            .into_iter()
            .for_each(|level| assert_fair(&dealer.deal(level, "a", &mut Vec::new())));
    }
    assert_fair(&last_resort(8, &About::default()));
}

#[test]
fn most_hard_words_have_a_decoy_that_begins_like_them() {
    let (mut decoyed, mut dealer) = (0, dealer(2));
    for _ in 0..20 {
        let puzzle = dealer.deal(Level::Hard, "countries", &mut Vec::new());
        let spellings = puzzle.placements().iter().map(|it| it.spelling());
        decoyed += spellings
            .filter(|it| readings(&puzzle, &it[..4.min(it.len() - 1)]).len() > 1)
            .count();
    }
    assert!(decoyed > 20 * 14 * 2 / 3, "{decoyed}");
}

#[test]
fn recent_themes_and_words_stay_away() {
    let (mut recent, mut dealer) = (Vec::new(), dealer(3));
    let mut next = |theme| dealer.deal(Level::Classic, theme, &mut recent);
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
fn a_date_decides_the_daily_and_neighbouring_dates_differ_in_theme() {
    let dealer = dealer(1);
    assert_eq!(
        dealer.daily(20_812),
        crate::testing::dealer(2).daily(20_812)
    );
    let titles = (20_812..20_832).map(|day| dealer.daily(day).about().title.clone());
    assert_eq!(BTreeSet::from_iter(titles).len(), 20);
}
