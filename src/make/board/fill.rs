//! Filler that hides the words and never spoils the board.

use super::fairness::Watchlist;
use super::layout::{EMPTY, Layout};
use super::search::Search;
use crate::make::Random;
use crate::model::Letter;

/// Dead ends met with one bag before it is given up.
const TRIES: usize = 4;

/// The letters that filler is dealt from, each as often as it should turn up.
///
/// These are the words' own letters, so filler has the same vowels, accents and rare letters as
/// the words, in any language.
pub struct Bag(pub Vec<Letter>);

impl Bag {
    /// The search's layout with every empty square filled, if a few tries find a fair way.
    pub fn filled(&self, search: &mut Search, watchlist: &Watchlist) -> Option<Layout> {
        (0..TRIES).find_map(|_| {
            let mut layout = search.layout.clone();
            search.steps += 4 * layout.squares.len();
            self.fill(&mut layout, watchlist, search.random, &mut search.steps)
                .then_some(layout)
        })
    }

    /// Fills every empty square, or returns false on reaching one that no letter suits.
    fn fill(
        &self,
        layout: &mut Layout,
        watchlist: &Watchlist,
        random: &mut Random,
        steps: &mut usize,
    ) -> bool {
        self.deal(layout, random);
        let mut holes = Vec::new();
        for fault in watchlist.faults(layout, steps) {
            // One hole breaks a fault, and it may have one already.
            let squares = (0..fault.length).map(|index| fault.square(index));
            if squares
                .clone()
                .all(|square| layout.squares[square] != EMPTY)
            {
                // The commonest letter goes, so that the filler keeps its rare ones.
                let filler = squares.filter(|&square| !layout.is_in_a_word(square));
                let Some(square) = filler.max_by_key(|&it| self.count(layout.squares[it])) else {
                    return false;
                };
                layout.squares[square] = EMPTY;
                holes.push(square);
            }
        }
        holes.into_iter().all(|square| {
            let start = random.below(self.0.len());
            (0..self.0.len()).any(|tries| {
                layout.squares[square] = self.0[(start + tries) % self.0.len()];
                !watchlist.breaks_at(layout, square, steps)
            })
        })
    }

    fn count(&self, letter: Letter) -> usize {
        self.0.iter().filter(|&&it| it == letter).count()
    }

    /// The whole bag is dealt before any of it comes again, so a rare letter is not missed.
    fn deal(&self, layout: &mut Layout, random: &mut Random) {
        let mut hand = Vec::new();
        for square in random.order(layout.squares.len()) {
            if layout.squares[square] == EMPTY {
                if hand.is_empty() {
                    hand = random.order(self.0.len());
                }
                layout.squares[square] = self.0[hand.pop().unwrap_or(0)];
            }
        }
    }
}

/// Writes the start of each word somewhere else, as much of it as fits: at most five letters, and
/// never all. The fairness rule then keeps the filler from completing it.
#[cfg(any(feature = "web", test))]
pub fn plant_decoys(search: &mut Search) {
    for word in search.words {
        for length in (3..word.len().min(6)).rev() {
            search.look_for(&word[..length], search.directions);
            let Some(spot) = search.draw(1).or_else(|| search.draw(0)) else {
                continue;
            };
            search.layout.write(&word[..length], spot);
            if search.is_fair_along(spot) {
                break;
            }
            search.layout.erase(spot);
        }
    }
}
