//! Laying out a crowded board: lift a few words, place them again where they cross the most, and
//! keep or undo the change as in simulated annealing.

use super::layout::{Spot, TIERS};
use super::search::Search;
use std::ops::RangeInclusive;

// Tuned on the benchmark's 28-word lists. The result is flat around these values.
const FEWEST_LIFTED: usize = 3;
const MOST_LIFTED: usize = 6;
const JITTER: usize = 4;
/// The chance, in percent, of accepting each further point of cost.
const HEAT: usize = 42;
const MOST_TOLERATED: usize = 30;

/// Works until every word is placed with `room` squares to spare, or the effort is spent.
pub fn pack(search: &mut Search, room: usize) -> bool {
    let mut cost = usize::MAX / 2;
    while !search.is_spent() {
        let limit = cost + tolerance(search);
        let (before, mut loose) = shake(search);
        search.longest_first(&mut loose, JITTER);

        // A word left out costs all its letters, as if it crossed nothing. Charging more for it
        // packs worse: it is crossings that make room.
        let mut left_out = 0;
        let within_limit = loose.iter().all(|&word| {
            let length = search.words[word].len();
            let needed = (search.layout.filled + left_out + length).saturating_sub(limit);
            if !place_tightly(search, word, needed) {
                left_out += length;
            }
            search.layout.filled + left_out <= limit
        });
        if !within_limit {
            restore(search, &loose, &before);
            continue;
        }
        cost = search.layout.filled + left_out;
        search.most_placed = search.most_placed.max(search.placed());
        if left_out == 0 && search.layout.leftover() >= room && search.is_fair() {
            return true;
        }
    }
    false
}

/// How many words a covered board lists.
const COVER_WORDS: RangeInclusive<usize> = 18..=22;
/// Parallel rows cover a board best but are dull to search, so this many words must slant.
const COVER_DIAGONALS: usize = 5;
/// `cover` starts by asking for all but this many squares, and settles for one fewer every so many steps.
const COVER_SPARE: usize = 7;
const COVER_PATIENCE: usize = 1_500_000;

/// Chooses and places words so that nearly every square is used.
pub fn cover(search: &mut Search) -> bool {
    while !search.is_spent() {
        let least = merit(search).saturating_sub(tolerance(search));
        let (before, mut loose) = shake(search);
        search.longest_first(&mut loose, JITTER);
        for &word in &loose {
            if search.placed() < *COVER_WORDS.end() {
                place_tightly(search, word, 0);
            }
        }
        if merit(search) < least {
            restore(search, &loose, &before);
        }
        let covered = search.layout.leftover() <= COVER_SPARE + search.steps / COVER_PATIENCE;
        if covered
            && diagonals(search) == COVER_DIAGONALS
            && COVER_WORDS.contains(&search.placed())
            && search.is_fair()
        {
            return true;
        }
    }
    false
}

fn merit(search: &Search) -> usize {
    search.layout.filled + 5 * diagonals(search)
}

/// Counted up to the number wanted.
fn diagonals(search: &Search) -> usize {
    let spots = search.layout.spots.iter().flatten();
    spots
        .filter(|spot| spot.direction as usize % 2 == 1)
        .count()
        .min(COVER_DIAGONALS)
}

fn tolerance(search: &mut Search) -> usize {
    (0..MOST_TOLERATED)
        .take_while(|_| search.random.below(100) < HEAT)
        .count()
}

/// Lifts a few random words. Returns where all words lay before, and which are now off the board.
fn shake(search: &mut Search) -> (Vec<Option<Spot>>, Vec<usize>) {
    let before = search.layout.spots.clone();
    for _ in 0..FEWEST_LIFTED + search.random.below(MOST_LIFTED - FEWEST_LIFTED + 1) {
        let word = search.random.below(before.len());
        search.lift(word);
    }
    let mut loose: Vec<usize> = (0..before.len()).collect();
    loose.retain(|&word| search.layout.spots[word].is_none());
    (before, loose)
}

/// Places a word where it crosses the most. Starts with fewer than `needed` crossings are not tried.
fn place_tightly(search: &mut Search, word: usize, needed: usize) -> bool {
    search.look_for(&search.words[word], search.directions);
    for crossings in (needed.min(TIERS - 1)..TIERS).rev() {
        while let Some(spot) = search.draw(crossings) {
            if search.try_place(word, spot) {
                return true;
            }
        }
    }
    false
}

fn restore(search: &mut Search, moved: &[usize], before: &[Option<Spot>]) {
    for &word in moved {
        search.lift(word);
    }
    for &word in moved {
        if let Some(spot) = before[word] {
            search.place(word, spot);
        }
    }
}
