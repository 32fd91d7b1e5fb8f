//! Finding rude words, whatever their accents. `build/content/rude.rs` spells the lists.

use super::layout::Spot;
use crate::model::{Alphabet, Letter, base_language};
use std::sync::{Arc, OnceLock};

// `LETTERS`, their accented `FORMS`, and each language's words in `LISTS`.
include!(concat!(env!("OUT_DIR"), "/rude.rs"));

/// A letter's place in `LETTERS`, from 1. It is 0 for a square that is in no rude word.
type Symbol = u8;

/// A pair of symbols is numbered `first * SIDE + second`.
const SIDE: usize = LETTERS.len() + 1;

/// One language's rude words and English's, by their first two letters.
pub struct RudeList {
    longest: usize,
    /// For each pair, a bit for each symbol that can come third.
    thirds: [u32; SIDE * SIDE],
    /// For each pair, where its words begin in `tails`.
    starts: [u16; SIDE * SIDE],
    /// Each word from its third symbol on, then 0, in order. A pair's last word has a second 0.
    tails: Vec<Symbol>,
}

impl RudeList {
    /// English's alone for a language that has none. A module that calls this carries every list.
    pub fn of(language: &str) -> Arc<Self> {
        static READ: [OnceLock<Arc<RudeList>>; LISTS.len()] =
            [const { OnceLock::new() }; LISTS.len()];
        let place = |code| LISTS.iter().position(|it| it.0 == code);
        let place = place(base_language(language)).or(place("en")).unwrap_or(0);
        READ[place]
            .get_or_init(|| Self::read(LISTS[place].1))
            .clone()
    }

    /// `words` are in symbols, in order, and apart by spaces.
    pub fn read(words: &str) -> Arc<Self> {
        let mut list = Self {
            longest: 0,
            thirds: [0; SIDE * SIDE],
            starts: [0; SIDE * SIDE],
            tails: Vec::new(),
        };
        for word in words.split(' ') {
            let symbol = |it: char| ((it as usize).wrapping_sub('@' as usize) % SIDE) as Symbol;
            let symbols = Vec::from_iter(word.chars().map(symbol).filter(|&it| it > 0));
            let [first, second, third, ..] = symbols[..] else {
                continue;
            };
            let pair = usize::from(first) * SIDE + usize::from(second);
            if list.thirds[pair] == 0 {
                list.tails.push(0);
                list.starts[pair] = list.tails.len() as u16;
            }
            list.thirds[pair] |= 1 << (third % 32);
            list.tails.extend(&symbols[2..]);
            list.tails.push(0);
            list.longest = list.longest.max(symbols.len());
        }
        list.tails.push(0);
        Arc::new(list)
    }

    /// Whether these cells spell a rude word of any language.
    #[cfg(any(feature = "web", test))]
    pub fn any_has(cells: &[String]) -> bool {
        let word = String::from_iter(
            cells
                .iter()
                .map(|it| char::from(b'@'.saturating_add(symbol(it)))),
        );
        LISTS
            .iter()
            .any(|it| it.1.contains(&word) && it.1.split(' ').any(|rude| rude == word))
    }
}

/// Marks that follow a cell's first character are ignored.
fn symbol(cell: &str) -> Symbol {
    let place = match cell.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => (LETTERS.iter().position(|it| *it == cell)).or_else(|| {
            let first = cell.chars().next()?;
            FORMS
                .split(' ')
                .position(|forms| forms.chars().any(|it| it == first))
        }),
    };
    place.map_or(0, |it| it as Symbol + 1)
}

/// The rude words as one board's alphabet spells them.
pub struct RudeWords {
    index: Arc<RudeList>,
    /// For each letter of the alphabet.
    symbols: Vec<Symbol>,
}

impl RudeWords {
    pub fn new(alphabet: &Alphabet, index: Arc<RudeList>) -> Self {
        let symbols = alphabet.texts().iter().map(|it| symbol(it)).collect();
        Self { index, symbols }
    }

    pub fn longest(&self) -> usize {
        self.index.longest
    }

    /// Adds every rude word that begins in `line`, reading either way.
    pub fn find(&self, squares: &[Letter], line: Spot, found: &mut Vec<Spot>) {
        let thirds = &self.index.thirds;
        let (mut first, mut second, mut square) = (0, 0, line.first);
        let end = line.square(line.length);
        while square < end {
            let third = self.symbol(squares[square]);
            let (forwards, backwards) = (first * SIDE + second, third * SIDE + second);
            if thirds[forwards] >> (third % 32) & 1 == 1 {
                self.follow(forwards, squares, square, line.step, line, found);
            }
            if thirds[backwards] >> (first % 32) & 1 == 1 {
                let (from, step) = (square - 2 * line.step, line.step.wrapping_neg());
                self.follow(backwards, squares, from, step, line, found);
            }
            (first, second, square) = (second, third, square + line.step);
        }
    }

    /// Tries each word of `pair`, with its third letter at `from`. A `step` backwards wraps.
    #[inline(never)]
    fn follow(
        &self,
        pair: usize,
        squares: &[Letter],
        from: usize,
        step: usize,
        line: Spot,
        found: &mut Vec<Spot>,
    ) {
        let tails = self.index.tails.as_slice();
        let mut at = usize::from(self.index.starts[pair]);
        let third = self.symbol(squares[from]);
        while tails[at] != 0 && usize::from(tails[at]) <= third {
            // A wall matches no letter, so this stops before either end of `squares`.
            let (mut square, mut length) = (from, 2);
            while tails[at] != 0 && usize::from(tails[at]) == self.symbol(squares[square]) {
                (at, square, length) = (at + 1, square.wrapping_add(step), length + 1);
            }
            if tails[at] == 0 {
                let first = if square > from {
                    from - 2 * line.step
                } else {
                    square + line.step
                };
                found.push(Spot {
                    first,
                    length,
                    ..line
                });
            }
            while tails[at] != 0 {
                at += 1;
            }
            at += 1;
        }
    }

    #[inline(always)]
    fn symbol(&self, letter: Letter) -> usize {
        self.symbols.get(letter as usize).map_or(0, |&it| it.into())
    }
}
