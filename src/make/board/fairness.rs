//! The one rule behind a fair board: a listed word or a rude one may read only inside one placement.

use super::layout::{EMPTY, Layout, Spot};
use super::rude::{RudeList, RudeWords};
use crate::model::{Alphabet, Direction, Letter};
use std::sync::Arc;

const BUCKETS: usize = 4096;

struct Pattern {
    /// Where it lies in `Watchlist::letters`.
    start: usize,
    length: usize,
    /// The next pattern in the same bucket, counted from 1.
    next: u16,
}

/// The rude words, and the listed ones forwards and reversed, indexed by how they begin.
pub struct Watchlist {
    rude: RudeWords,
    letters: Vec<Letter>,
    patterns: Vec<Pattern>,
    buckets: Vec<u16>,
    longest: usize,
    /// Three letters pick a bucket, or two if a listed word has no more. This is the third's weight.
    third: u32,
}

impl Watchlist {
    pub fn new(words: &[Vec<Letter>], alphabet: &Alphabet, rude: &Arc<RudeList>) -> Self {
        let rude = RudeWords::new(alphabet, rude.clone());
        let mut list = Self {
            letters: Vec::with_capacity(16 * words.len()),
            patterns: Vec::with_capacity(2 * words.len()),
            buckets: vec![0; BUCKETS],
            longest: rude.longest(),
            third: u32::from(words.iter().all(|word| word.len() > 2)),
            rude,
        };
        for word in words {
            list.watch(word);
        }
        list
    }

    fn watch(&mut self, word: &[Letter]) {
        let (length, start) = (word.len(), self.letters.len());
        for index in 0..2 * length {
            self.letters.push(word[index.min(2 * length - 1 - index)]);
        }
        self.index(start, length);
        self.index(start + length, length);
        self.longest = self.longest.max(length);
    }

    #[inline(always)]
    fn index(&mut self, start: usize, length: usize) {
        let letters = &self.letters[start..];
        let bucket = self.bucket(
            letters[0],
            letters[1],
            letters[if length > 2 { 2 } else { 0 }],
        );
        self.patterns.push(Pattern {
            start,
            length,
            next: self.buckets[bucket],
        });
        self.buckets[bucket] = self.patterns.len() as u16;
    }

    #[inline(always)]
    fn bucket(&self, first: Letter, second: Letter, third: Letter) -> usize {
        let two = first.wrapping_mul(29).wrapping_add(second).wrapping_mul(29);
        two.wrapping_add(third * self.third) as usize % BUCKETS
    }

    /// Whether a watched word reads where it must not, in a line through `square`. Adds the work to `steps`.
    pub fn breaks_at(&self, layout: &Layout, square: usize, steps: &mut usize) -> bool {
        (0..4).any(|axis| self.breaks_around(layout, single(layout, square, axis), steps))
    }

    /// The same for every square that the word at `spot` has added to the board.
    pub fn breaks_along(&self, layout: &Layout, spot: Spot, steps: &mut usize) -> bool {
        for index in 0..spot.length {
            let square = spot.square(index);
            if layout.is_shared(square) {
                continue;
            }
            for turn in 1..4 {
                let across = single(layout, square, (spot.axis() + turn) % 4);
                if self.breaks_around(layout, across, steps) {
                    return true;
                }
            }
        }
        self.breaks_around(layout, spot, steps)
    }

    /// Stretches `new` over the letters at both its ends, and looks for a fault there.
    #[inline(always)]
    fn breaks_around(&self, layout: &Layout, new: Spot, steps: &mut usize) -> bool {
        let (squares, mut run) = (layout.squares.as_slice(), new);
        let most = run.length + self.longest - 1;
        while run.length < most && squares[run.first - run.step] < EMPTY {
            run.first -= run.step;
            run.length += 1;
        }
        let most = run.length + self.longest - 1;
        while run.length < most && squares[run.square(run.length)] < EMPTY {
            run.length += 1;
        }
        *steps += 3 * run.length;
        if run.length == new.length || run.length < self.shortest() {
            return false;
        }
        let mut faults = Vec::new();
        self.find(layout, run, new, &mut faults, steps);
        !faults.is_empty()
    }

    /// Every place where a watched word reads but must not.
    pub fn faults(&self, layout: &Layout, steps: &mut usize) -> Vec<Spot> {
        let mut faults = Vec::new();
        for axis in 0..4 {
            // Each line runs on through the walls to the end of the board.
            let mut line = single(layout, layout.square_at(0), axis);
            for _ in 0..line.step {
                line.length = (layout.last_square() - line.first) / line.step + 1;
                *steps += 2 * line.length;
                self.find(layout, line, line, &mut faults, steps);
                line.first += 1;
            }
        }
        faults
    }

    #[inline(always)]
    fn shortest(&self) -> usize {
        2 + self.third as usize
    }

    /// Adds the faults in `line` that touch its `part`.
    fn find(
        &self,
        layout: &Layout,
        line: Spot,
        part: Spot,
        faults: &mut Vec<Spot>,
        steps: &mut usize,
    ) {
        let (squares, known) = (layout.squares.as_slice(), faults.len());
        let end = part.square(part.length);
        let touches = |run: Spot| run.first < end && run.square(run.length) > part.first;
        self.rude.find(squares, line, faults);
        let mut index = known;
        while index < faults.len() {
            if touches(faults[index]) && !inside_a_word(layout, faults[index]) {
                index += 1;
            } else {
                faults.swap_remove(index);
            }
        }
        let (mut run, end) = (
            line,
            end.min(line.square(line.length + 1 - self.shortest())),
        );
        while run.first < end {
            let bucket = self.bucket(
                squares[run.first],
                squares[run.square(1)],
                squares[run.square(2)],
            );
            let mut next = self.buckets[bucket];
            while next != 0 {
                let pattern = &self.patterns[next as usize - 1];
                run.length = pattern.length;
                if touches(run) && self.reads(pattern, squares, run) && !inside_a_word(layout, run)
                {
                    faults.push(run);
                }
                next = pattern.next;
                *steps += 2;
            }
            run.first += run.step;
        }
    }

    #[inline(always)]
    fn reads(&self, pattern: &Pattern, squares: &[Letter], run: Spot) -> bool {
        // A wall matches no letter, so this stops before the end of `squares`.
        let mut index = 0;
        while index < run.length
            && squares[run.square(index)] == self.letters[pattern.start + index]
        {
            index += 1;
        }
        index == run.length
    }
}

#[inline(always)]
fn single(layout: &Layout, square: usize, axis: usize) -> Spot {
    layout.spot(square, Direction::ALL[axis], 1)
}

fn inside_a_word(layout: &Layout, run: Spot) -> bool {
    let last = run.square(run.length - 1);
    for spot in layout.spots.iter().flatten() {
        if spot.step == run.step
            && spot.first <= run.first
            && last <= spot.square(spot.length - 1)
            && (run.first - spot.first).is_multiple_of(run.step)
        {
            return true;
        }
    }
    false
}
