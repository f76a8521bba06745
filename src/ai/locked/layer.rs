//! The chances of the boards whose free tiles have one sum.

use super::numbering::LayerNumbering;
use crate::ai::packed::Packed;

/// Chances are whole numbers up to this. A file keeps their upper 16 bits.
pub(super) const CERTAIN: u32 = 0xffff_0000;

pub(in crate::ai) struct Layer<'a> {
    numbering: LayerNumbering<'a>,
    /// A bit for each board that is listed, and beside each word the number of bits before it.
    listed: Vec<(u64, u32)>,
    chances: Vec<u32>,
}

impl<'a> Layer<'a> {
    /// `words` has a bit set for each of the `chances`.
    pub(super) fn new(numbering: LayerNumbering<'a>, words: Vec<u64>, chances: Vec<u32>) -> Self {
        let mut so_far = 0;
        let counted = |word: u64| {
            let before = so_far;
            so_far += word.count_ones();
            (word, before)
        };
        let listed = words.into_iter().map(counted).collect();
        Self {
            numbering,
            listed,
            chances,
        }
    }

    pub(super) fn from_bytes(numbering: LayerNumbering<'a>, bytes: &[u8]) -> Self {
        let (words, chances) = bytes.split_at(bytes.len().min(8 * numbering.len().div_ceil(64)));
        let words = words.as_chunks().0.iter().map(|&it| u64::from_le_bytes(it));
        let chances = chances
            .as_chunks()
            .0
            .iter()
            .map(|&it| u32::from(u16::from_le_bytes(it)) << 16);
        Self::new(numbering, words.collect(), chances.collect())
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(8 * self.listed.len() + 2 * self.chances.len());
        for (word, _) in &self.listed {
            bytes.extend(word.to_le_bytes());
        }
        for chance in &self.chances {
            bytes.extend((((chance + 0x8000) >> 16) as u16).to_le_bytes());
        }
        bytes
    }

    /// For a board after a move, which must have this layer's sum. `None` if it is not listed.
    #[inline]
    pub(super) fn chance(&self, board: Packed) -> Option<u32> {
        let number = self.numbering.number(board);
        let (&(word, before), bit) = (self.listed.get(number / 64)?, 1 << (number % 64));
        let place = before + (word & (bit - 1)).count_ones();
        self.chances
            .get(place as usize)
            .copied()
            .filter(|_| word & bit != 0)
    }

    /// The same, from 0 to 1.
    pub fn share(&self, board: Packed) -> Option<f64> {
        Some(f64::from(self.chance(board)?) / f64::from(CERTAIN))
    }
}
