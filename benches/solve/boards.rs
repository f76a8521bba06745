//! Seeded 20×20 boards of six kinds.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tilt2048::Board;

const SIDE: usize = 20;

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    percent_full: u64,
    /// Tiles are 2 to 2^this, each equally likely.
    top_exponent: u64,
    one_big: bool,
}

pub const DENSE: Family = Family::new("dense", 100, 10);
pub const FAMILIES: [Family; 6] = [
    DENSE,
    Family::new("twos-fours", 100, 2),
    Family::new("small-tiles", 100, 4),
    Family::new("tenth-full", 10, 10),
    Family::new("half-full", 50, 10),
    Family {
        one_big: true,
        ..Family::new("one-big", 100, 3)
    },
];

impl Family {
    const fn new(name: &'static str, percent_full: u64, top_exponent: u64) -> Self {
        Self {
            name,
            percent_full,
            top_exponent,
            one_big: false,
        }
    }

    pub fn boards(self, seed: u64, count: usize) -> Vec<Board> {
        let mut random = SplitMix64::seed_from_u64(seed);
        let mut below = move |bound: u64| random.next_u64() % bound;
        let board = |_| {
            let mut cell =
                |_| u64::from(below(100) < self.percent_full) * (2 << below(self.top_exponent));
            let mut rows: [[u64; SIDE]; SIDE] =
                std::array::from_fn(|_| std::array::from_fn(&mut cell));
            if self.one_big {
                rows[below(SIDE as u64) as usize][below(SIDE as u64) as usize] = 1024;
            }
            Board::from_rows(&rows).expect("the cells are tiles")
        };
        (0..count).map(board).collect()
    }
}
