use super::*;
use crate::checker::{assert_fair, placed_paths};
use crate::make::MakeError;
use crate::make::options::Options;
use crate::model::unicode::Tables;
use crate::model::{Direction, Puzzle};
use crate::studio::paper::recipe_of;

const POOL: &str = include_str!("../../../tests/fixtures/pool.txt");

fn defaults() -> Options {
    Options::default()
}

fn plan(text: &str, options: Options) -> Plan {
    let mut draft = Draft::default();
    (draft.words, draft.options) = (text.into(), options);
    Plan::new(&draft, &Tables)
}

fn make(plan: &Plan, seed: u64) -> Result<Puzzle, MakeError> {
    let mut random = Random::new(seed);
    plan.recipe(&mut random)
        .unwrap()
        .make(&mut random)
        .inspect(assert_fair)
}

fn first_words(count: usize) -> String {
    POOL.lines()
        .step_by(4)
        .take(count)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The cells that no word uses, row by row.
fn leftovers(puzzle: &Puzzle, right_to_left: bool) -> String {
    let paths = placed_paths(puzzle);
    let mut cells: Vec<_> = puzzle.grid().cells().collect();
    cells.retain(|it| {
        !paths
            .iter()
            .any(|path| path.contains(&(it.row as isize, it.col as isize)))
    });
    cells.sort_by_key(|it| (it.row, if right_to_left { 99 - it.col } else { it.col }));
    cells
        .into_iter()
        .filter_map(|cell| puzzle.grid().get(cell))
        .collect()
}

#[test]
fn the_default_size_is_the_smallest_comfortable_one_and_it_works() {
    assert_eq!(plan("cat, dog", defaults()).size(), 5);
    assert_eq!(plan("cat, hippopotamus", defaults()).size(), 12);
    for count in [1, 5, 10, 20, 40, 100] {
        let plan = plan(&first_words(count), defaults());
        assert_eq!(make(&plan, 1).unwrap().placements().len(), count);
    }
}

#[test]
fn a_long_list_gives_each_puzzle_some_of_its_words_and_says_how_many() {
    for (size, drawn) in [(None, 40), (Some(12), 13), (Some(30), 81)] {
        let plan = plan(POOL, Options { size, ..defaults() });
        assert!(
            plan.remarks[0].contains(&format!("draws {drawn} of the 502")),
            "{:?}",
            plan.remarks
        );
        let words = |seed| {
            make(&plan, seed)
                .unwrap()
                .placements()
                .iter()
                .map(|it| it.spelling())
                .collect::<Vec<_>>()
        };
        assert_eq!(words(1).len(), drawn);
        assert_ne!(words(1), words(2));
    }
}

#[test]
fn the_first_leftover_cells_spell_the_message_on_a_fair_board() {
    // The second and third hold a rude word and a listed one, which the layout must break up.
    for (message, letters) in [
        ("Très bien!", "TRÈSBIEN"),
        ("Well done, class", "WELLDONECLASS"),
        ("I love an otter", "ILOVEANOTTER"),
    ] {
        for seed in 0..20 {
            let plan = plan(
                "otter, heron, badger, newt, frog, reed",
                Options {
                    message: message.into(),
                    ..defaults()
                },
            );
            let puzzle = make(&plan, seed).unwrap();
            let again = recipe_of(&puzzle, &Tables)
                .make(&mut Random::new(seed + 99))
                .unwrap();
            assert!(
                leftovers(&puzzle, false).starts_with(letters)
                    && leftovers(&again, false).starts_with(letters)
            );
        }
    }
}

#[test]
fn a_message_with_no_room_is_an_error() {
    let plan = plan(
        "otter, heron",
        Options {
            size: Some(5),
            message: "Far too many letters for this".into(),
            ..defaults()
        },
    );
    assert_eq!(make(&plan, 1), Err(MakeError::NoFairFiller));
}

#[test]
fn forwards_is_right_to_left_in_hebrew() {
    let directions = Directions::of(&[Direction::Right, Direction::DownRight, Direction::Down]);
    let plan = plan(
        "חתול, כלב, ציפור",
        Options {
            directions,
            message: "יפה מאוד".into(),
            ..defaults()
        },
    );
    assert_eq!(
        plan.whole.about.directions.to_vec(),
        [Direction::Down, Direction::DownLeft, Direction::Left]
    );
    assert!(leftovers(&make(&plan, 1).unwrap(), true).starts_with("יפהמאוד"));
}
