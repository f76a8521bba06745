//! Gives each way to fill the free cells a number within its layer, with no gaps and no hashing.
//!
//! The cells are split into two halves. A layer's boards are ordered by their first half, and then by
//! the second, whose sum follows from the first. So a board's number is where the boards with its
//! first half begin, plus the place of its second half among those of the same sum.

use super::formation::Formation;
use crate::ai::packed::Packed;

/// The ways to fill half of the free cells. Each has a *code*, with a digit for each cell's exponent.
struct Half {
    /// For each code, the tiles and half their sum.
    fillings: Vec<(u64, usize)>,
    /// For each code, its place in `by_sum`.
    places: Vec<u32>,
    by_sum: Vec<Vec<u64>>,
}

pub(super) struct Numbering {
    bare: Packed,
    halves: [Half; 2],
    /// What each byte of a board adds to the two codes. The second is in the upper 32 bits.
    codes: Box<[[u64; 256]; 8]>,
}

/// The numbering of the boards whose free tiles have one sum.
pub(super) struct LayerNumbering<'a> {
    numbering: &'a Numbering,
    half_sum: usize,
    /// Where the boards with each first half begin, and last where they all end.
    starts: Vec<u32>,
}

impl Half {
    fn new(cells: &[u32], base: u64, last_sum: u32) -> Self {
        let mut fillings = vec![(0, 0)];
        for cell in cells {
            let with = |exponent: u64| {
                let add =
                    move |&(bits, sum)| (bits | exponent << (4 * cell), sum + (1 << exponent) / 2);
                fillings.iter().map(add)
            };
            fillings = (0..base).flat_map(with).collect();
        }
        let mut by_sum = vec![Vec::new(); last_sum as usize / 2 + 1];
        let place = |&(bits, sum): &(u64, usize)| {
            by_sum.get_mut(sum).map_or(0, |alike| {
                alike.push(bits);
                alike.len() as u32 - 1
            })
        };
        let places = fillings.iter().map(place).collect();
        Self {
            fillings,
            places,
            by_sum,
        }
    }
}

impl Numbering {
    /// For boards whose free tiles sum to at most `last_sum`.
    pub fn new(formation: Formation, last_sum: u32) -> Self {
        let cells: Vec<u32> = (0..16)
            .filter(|cell| formation.mask >> (4 * cell) & 1 == 0)
            .collect();
        let (halves, base) = (
            <[_; 2]>::from(cells.split_at(cells.len() / 2)),
            u64::from(last_sum.ilog2()) + 1,
        );
        let mut codes = Box::new([[0; 256]; 8]);
        for (shift, cells) in [0, 32].into_iter().zip(halves) {
            for (digit, &cell) in (0..).zip(cells) {
                for (byte, code) in (0..).zip(&mut codes[cell as usize / 2]) {
                    *code += ((byte >> (4 * (cell % 2)) & 15) * base.pow(digit)) << shift;
                }
            }
        }
        Self {
            bare: formation.bare(),
            halves: halves.map(|cells| Half::new(cells, base, last_sum)),
            codes,
        }
    }

    /// Layer `i` has the sum `2 * i`.
    pub fn layer(&self, half_sum: usize) -> LayerNumbering<'_> {
        let mut layer = LayerNumbering {
            numbering: self,
            half_sum,
            starts: vec![0],
        };
        let mut end = 0;
        for &(_, sum) in &self.halves[0].fillings {
            end += layer.second_halves(sum).len() as u32;
            layer.starts.push(end);
        }
        layer
    }
}

impl<'a> LayerNumbering<'a> {
    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// The board must have this layer's sum.
    #[inline]
    pub fn number(&self, board: Packed) -> usize {
        let Numbering { halves, codes, .. } = self.numbering;
        let bytes = board.0.to_le_bytes().into_iter().zip(codes.iter());
        let codes: u64 = bytes.map(|(byte, codes)| codes[usize::from(byte)]).sum();
        (self.starts[codes as u32 as usize] + halves[1].places[(codes >> 32) as usize]) as usize
    }

    /// The boards with these numbers, which must rise.
    pub fn boards(&self, numbers: impl Iterator<Item = usize>) -> Vec<Packed> {
        let mut code = 0;
        let board = |number| {
            while self.starts[code + 1] as usize <= number {
                code += 1;
            }
            let (first, sum) = self.numbering.halves[0].fillings[code];
            let second = self.second_halves(sum)[number - self.starts[code] as usize];
            Packed(self.numbering.bare.0 | first | second)
        };
        numbers.map(board).collect()
    }

    fn second_halves(&self, first_sum: usize) -> &'a [u64] {
        let rest = self.half_sum.checked_sub(first_sum);
        rest.and_then(|rest| self.numbering.halves[1].by_sum.get(rest))
            .map_or(&[], Vec::as_slice)
    }
}
