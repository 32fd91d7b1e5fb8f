use super::*;
use crate::checker::assert_fair;
use crate::make::MakeError;
use crate::make::options::Options;
use crate::model::unicode::Tables;
use crate::model::{Direction, Puzzle, Size};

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
    plan.job(&Tables, &mut random)
        .unwrap()
        .finish()
        .inspect(assert_fair)
}

fn first_words(count: usize) -> String {
    POOL.lines()
        .step_by(4)
        .take(count)
        .collect::<Vec<_>>()
        .join("\n")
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
        let plan = plan(
            POOL,
            Options {
                size: size.map(Size::square),
                ..defaults()
            },
        );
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
        plan.options.directions.to_vec(),
        [Direction::Down, Direction::DownLeft, Direction::Left]
    );
}
