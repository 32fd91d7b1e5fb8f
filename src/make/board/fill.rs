//! Filler that hides the words and never spoils the board.

use super::fairness::Watchlist;
use super::layout::{EMPTY, Layout};
use super::search::Search;
use crate::make::Random;
use crate::model::{Alphabet, Direction, Letter};

/// Common letters of each script, for lists whose own letters are too few to fill a board fairly.
const SPARE_LETTERS: &str = "0123456789 AAEEEIIOOUTTNNSSRHLDCMPGBFWY ΑΑΕΙΟΟΗΥΤΝΣΡΠΚΜΛ ААЕЕИООУНТСРВЛКМДП \
    ԱԵԻՈՆՐՄԿՏՍ איוהלמרתבשנ اليمونرتبدسع कनरमसलतपदवग কনরমসলতপদব ਕਨਰਮਸਲਤਪਦਵ કનરમસલતપદવ கனரமசலதபடவ \
    కనరమసలతపదవ ಕನರಮಸಲತಪದವ കനരമസലതപദവ กนรมสลตปดว ᲐᲔᲘᲝᲡᲠᲛᲚᲜᲓ ለመረሰበተነከወደ いうんしかのとたてなるま \
    イウンシカトタルスラリマ 一人大中上山水日月木天小 가나다이지하고리사도수기";

/// The letters that filler is dealt from, each as often as it should turn up.
///
/// These are the words' own letters, so filler has the same vowels, accents and rare letters as
/// the words, in any language.
pub struct Bag(pub Vec<Letter>);

impl Bag {
    /// Adds the common letters of the script that the words are in.
    pub fn widen(&mut self, alphabet: &mut Alphabet) {
        let code = |text: &str| text.chars().next().map_or(0, u32::from);
        let own = alphabet.texts().iter().map(|text| code(text));
        // The lowest letter is the least likely to be an accented one, far from its script's block.
        let lowest = own.filter(|&code| code > u32::from('9')).min().unwrap_or(0);
        let script = SPARE_LETTERS
            .split(' ')
            .min_by_key(|letters| distance(lowest, letters));
        for letter in script.unwrap_or_default().chars() {
            self.0.push(alphabet.add(letter.encode_utf8(&mut [0; 4])));
        }
    }

    /// Fills every empty square, or returns false on reaching one that no letter suits.
    pub fn fill(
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

/// Writes a message into the first empty squares, in reading order. False if that is unfair.
pub fn write_message(search: &mut Search, message: &[Letter], right_to_left: bool) -> bool {
    let (layout, mut rest) = (&mut search.layout, message);
    let size = layout.size;
    for index in 0..size * size {
        let col = if right_to_left {
            size - 1 - index % size
        } else {
            index % size
        };
        let square = layout.square_at(index - index % size + col);
        if layout.squares[square] == EMPTY && !rest.is_empty() {
            layout.write(rest, layout.spot(square, Direction::Right, 1));
            rest = &rest[1..];
        }
    }
    search.is_fair()
}

/// Writes the start of each word somewhere else, as much of it as fits: at most five letters, and
/// never all. The fairness rule then keeps the filler from completing it.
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

fn distance(code: u32, letters: &str) -> Option<u32> {
    letters
        .chars()
        .map(|letter| code.abs_diff(letter.into()))
        .min()
}
