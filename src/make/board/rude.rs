//! Finding rude words, whatever their accents, with tables that `rude/compile.rs` makes at build time.

use super::layout::Spot;
use crate::model::{Alphabet, Letter};

const INDEXES: &[Index] = include!(concat!(env!("OUT_DIR"), "/rude.rs"));

/// A letter's place in `Index::letters`, from 1. It is 0 for a square that is in no rude word.
type Symbol = u8;

/// One language's rude words, by their first two letters.
struct Index {
    language: &'static str,
    letters: &'static str,
    /// The accented forms of each letter in turn, with a space before the next letter's.
    accented: &'static str,
    /// A pair of symbols is numbered `first * side + second`.
    side: usize,
    longest: usize,
    /// For each pair, a bit for each symbol that can come third.
    thirds: &'static [u32],
    /// For each pair, where its words begin in `tails`.
    starts: &'static [u16],
    /// Each word from its third symbol on, then 0, in order. A pair's last word has a second 0.
    tails: &'static [Symbol],
}

impl Index {
    /// Marks that follow a cell's first character are ignored.
    fn symbol(&self, cell: &str) -> Option<Symbol> {
        let letter = cell.chars().next()?;
        if let Some(place) = self.letters.chars().position(|it| it == letter) {
            return Some(place as Symbol + 1);
        }
        let mut symbol = 1;
        for form in self.accented.chars() {
            if form == ' ' {
                symbol += 1;
            } else if form == letter {
                return Some(symbol);
            }
        }
        None
    }
}

/// The rude words as one board's alphabet spells them.
pub struct RudeWords {
    index: &'static Index,
    /// For each letter of the alphabet.
    symbols: Vec<Symbol>,
}

impl RudeWords {
    /// English rude words are watched on every board, beside those of its own language.
    pub fn new(alphabet: &Alphabet, language: &str) -> Self {
        let named = |code| INDEXES.iter().find(|index| index.language == code);
        let index = named(language).or(named("en")).expect("en.txt exists");
        let cells = alphabet.texts().iter();
        let symbols = cells.map(|it| index.symbol(it).unwrap_or(0)).collect();
        Self { index, symbols }
    }

    pub fn longest(&self) -> usize {
        self.index.longest
    }

    /// Adds every rude word that begins in `line`, reading either way.
    pub fn find(&self, squares: &[Letter], line: Spot, found: &mut Vec<Spot>) {
        let Index { side, thirds, .. } = *self.index;
        let (mut first, mut second, mut square) = (0, 0, line.first);
        let end = line.square(line.length);
        while square < end {
            let third = self.symbol(squares[square]);
            let (forwards, backwards) = (first * side + second, third * side + second);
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
        let tails = self.index.tails;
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
