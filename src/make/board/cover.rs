//! Laying out a board on which nearly every square is in a word.

use super::pack::{JITTER, place_tightly, restore, shake, tolerance};
use super::search::Search;
use std::ops::RangeInclusive;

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
