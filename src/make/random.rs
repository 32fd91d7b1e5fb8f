//! Random choices that are the same on every target.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// rand's own ranges and shuffles may differ between targets; a seed's board must not.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (((self.bits() >> 32) * limit as u64) >> 32) as usize
    }

    /// At most `count` of the numbers below `limit`, in rising order.
    pub fn pick(&mut self, count: usize, limit: usize) -> Vec<usize> {
        let mut picked = Vec::new();
        for number in 0..limit {
            if self.below(limit - number) + picked.len() < count {
                picked.push(number);
            }
        }
        picked
    }

    /// The numbers below `count`, shuffled.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}
