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

pub struct Pack {
    /// The squares that are filled, and the letters of the words that are left out.
    cost: usize,
}

impl Pack {
    pub const START: Self = Self {
        cost: usize::MAX / 2,
    };

    /// Makes one change. True once every word is placed fairly, with `room` squares to spare.
    pub fn step(&mut self, search: &mut Search, room: &RangeInclusive<usize>) -> bool {
        // Words that leave too much room are moved apart.
        let least = search.layout.cells.saturating_sub(*room.end());
        let is_too_tight = self.cost < least && search.placed() == search.words.len();
        let limit = self.cost.max(least) + tolerance(search);
        let (before, mut loose) = shake(search);
        search.longest_first(&mut loose, JITTER);

        // A word left out costs all its letters, as if it crossed nothing. Charging more for it
        // packs worse: it is crossings that make room.
        let mut left_out = 0;
        let within_limit = loose.iter().all(|&word| {
            let length = search.words[word].len();
            let needed = (search.layout.filled + left_out + length).saturating_sub(limit);
            search.look_for(&search.words[word], search.directions);
            let is_placed = match is_too_tight {
                true => place(search, word, 0),
                false => place_tightly(search, word, needed),
            };
            if !is_placed {
                left_out += length;
            }
            search.layout.filled + left_out <= limit && !(is_too_tight && left_out > 0)
        });
        if !within_limit {
            restore(search, &loose, &before);
            return false;
        }
        self.cost = search.layout.filled + left_out;
        search.most_placed = search.most_placed.max(search.placed());
        left_out == 0 && room.contains(&search.layout.leftover()) && search.is_fair()
    }
}

pub fn tolerance(search: &mut Search) -> usize {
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
    (needed.min(TIERS - 1)..TIERS)
        .rev()
        .any(|crossings| place(search, word, crossings))
}

/// Places the word in hand at any fair start with at least so many crossings.
#[inline(always)]
fn place(search: &mut Search, word: usize, crossings: usize) -> bool {
    while let Some(spot) = search.draw(crossings) {
        if search.try_place(word, spot) {
            return true;
        }
    }
    false
}

pub fn restore(search: &mut Search, moved: &[usize], before: &[Option<Spot>]) {
    for &word in moved {
        search.lift(word);
    }
    for &word in moved {
        if let Some(spot) = before[word] {
            search.place(word, spot);
        }
    }
}
