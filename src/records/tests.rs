use super::*;
use crate::format::envelope::{Record, decode, encode, seal};
use crate::format::fields::{FieldsOut, Keyed};
use crate::play::{Game, Level, Origin};
use crate::testing::strategies::{forged, mutated, seeded};
use crate::testing::{TODAY, dealer, fixture};
use proptest::prelude::*;
use std::fmt::Debug;

fn versions(name: &str) -> Vec<String> {
    ["v1", "v2"]
        .map(|version| fixture(&format!("{version}/{name}.txt")))
        .into()
}

/// Decodes `text`; whatever it holds must encode and decode to itself again.
fn reread<R: Record + PartialEq + Debug>(text: &str) -> Option<R> {
    let record = decode::<R>(text).ok()?;
    assert_eq!(decode::<R>(&encode(&record)).as_ref(), Ok(&record));
    Some(record)
}

fn in_each_version<R: Record + PartialEq + Debug>(name: &str, check: impl Fn(R)) {
    versions(name)
        .iter()
        .for_each(|text| check(reread(text).unwrap()));
}

#[test]
fn the_records_of_every_version_open_whole() {
    in_each_version("settings", |it: Settings| {
        assert_eq!(
            (it.level, &*it.theme, it.hide_clock),
            (Level::Easy, "space", true)
        );
        assert!(it.recent.contains(&"Horizon".into()));
    });
    in_each_version("results", |it: Results| assert_eq!(it.streak(TODAY), 1));
    in_each_version("games", |it: Shelf| {
        assert_eq!(it.games().next().unwrap().progress.found(), [0, 1])
    });
    in_each_version("draft", |it: Draft| {
        assert_eq!(it.options.message, "Well done!")
    });
    in_each_version("lists", |it: Lists| assert!(it.named("Week 4").is_some()));
    let sets: Sets = reread(&fixture("v2/sets.txt")).unwrap();
    assert_eq!(
        (&*sets.all()[0].title, sets.all()[0].boards.len()),
        ("Pond", 3)
    );
    let backup = Backup::from_file(fixture("v2/backup.txt").as_bytes()).unwrap();
    assert_eq!(
        (backup.results.streak(TODAY), backup.lists.all().len()),
        (1, 1)
    );
}

#[test]
fn a_field_from_a_later_release_is_kept_through_an_edit() {
    fn check<R: Record + Default>(change: impl Fn(&mut R)) {
        let mut body = FieldsOut::default();
        body.text(99, "a later field");
        let later = body.finish();
        let mut record: R = decode(&seal(R::VERSION, &later)).ok().unwrap();
        change(&mut record);
        assert!(encode(&record).contains(&later));
    }
    let game = Game::new(dealer(0).daily(0), Origin::Made);
    check::<Settings>(|it| it.hide_clock = true);
    check::<Results>(|it| it.add(&game, TODAY));
    check::<Shelf>(|it| drop(it.put(&game, TODAY)));
    check::<Draft>(|it| it.words = "newt".into());
    check::<Lists>(|it| drop(it.keep("Week 1", &Draft::default())));
    check::<Sets>(|it| drop(it.keep(Set::new(SetKind::Class, "", vec![game.puzzle().clone()]))));
}

#[test]
fn the_oldest_sets_make_room_and_one_that_is_too_large_is_refused() {
    let (mut sets, dealer) = (Sets::default(), dealer(0));
    let mut keep =
        |day, count| sets.keep(Set::new(SetKind::Class, "", vec![dealer.daily(day); count]));
    assert!((0..20).all(|day| keep(day, 2) == Some(Vec::new())));
    assert_eq!(keep(20, 2).unwrap()[0].boards[0], dealer.daily(0));
    assert_eq!(keep(21, 5000), None);
}

#[test]
fn a_game_that_only_a_later_release_can_read_stays_on_the_shelf() {
    let mut later_game = FieldsOut::default();
    Origin::Made.write(&mut later_game);
    later_game.raw(16, "9.a-later-kind-of-board");
    let mut body = FieldsOut::default();
    body.raw(0, &later_game.finish());
    let mut shelf: Shelf = decode(&seal(2, &body.finish())).unwrap();
    shelf.put(&Game::new(dealer(0).daily(0), Origin::Made), TODAY);
    assert_eq!(shelf.games().count(), 1);
    assert!(encode(&shelf).contains("9.a-later-kind-of-board"));
}

#[test]
fn a_huge_draft_is_stored_only_to_just_past_the_limit() {
    let mut draft = Draft::default();
    draft.words = "ね".repeat(MOST_LIST_BYTES);
    assert_eq!(
        decode::<Draft>(&encode(&draft)).unwrap().words.len(),
        MOST_LIST_BYTES + 2
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_forged_shelf_is_refused_or_playable(text in forged(versions("games"))) {
        for mut game in reread::<Shelf>(&text).unwrap_or_default().games().cloned() {
            while game.hint().is_some() {}
            prop_assert!(game.progress.is_over());
        }
    }

    #[test]
    fn other_forged_records_are_refused_or_usable(
        settings in forged(versions("settings")),
        results in forged(versions("results")),
        lists in forged(versions("lists")),
        sets in forged(vec![fixture("v2/sets.txt")]),
    ) {
        reread::<Sets>(&sets);
        reread::<Settings>(&settings);
        reread::<Lists>(&lists);
        prop_assert!(reread::<Results>(&results).unwrap_or_default().streak(TODAY) <= results.len());
    }

    #[test]
    fn a_changed_backup_is_refused_or_unchanged(text in mutated(vec![fixture("v2/backup.txt")], "2.é \n0z")) {
        if let Ok(backup) = Backup::from_file(text.as_bytes()) {
            prop_assert_eq!(Ok(backup), Backup::from_file(fixture("v2/backup.txt").as_bytes()));
        }
    }
}
