//! The slide as a circuit of and, or and xor, on one group of a bundle's lines.
//!
//! The 64 boards of a bundle cannot each take their own branch. So every condition becomes a mask with
//! a bit for each board, both outcomes are worked out, and the mask picks one. The steps are those of
//! [`generic`](super::generic): merge, count the gaps, and close them. For one board, merging is:
//!
//! ```text
//! last = the first cell;  is_waiting = it holds a tile
//! for each further cell:
//!     if it is empty, or no tile is waiting:
//!         the cell before it becomes a gap
//!     else:
//!         the cell before it becomes last, doubled if the two are equal
//!     if it holds a tile:
//!         last = that tile;  is_waiting = it did not merge
//! the final cell becomes last if that is waiting, and else a gap
//! ```
//!
//! Doubling a tile adds 1 to its exponent, with a carry from bit to bit as in any adder.

use super::Vector;
use crate::solve::bundle::{GAP_BITS, GROUP, Gaps, SlicedCell, SlicedCount};

#[inline(always)]
fn store<V: Vector, const BITS: usize>(bits: [V; BITS], cell: &mut SlicedCell<BITS>) {
    for (words, bit) in cell.iter_mut().zip(bits) {
        words.0 = bit.to_words();
    }
}

#[inline(always)]
pub(super) fn load<V: Vector, const BITS: usize>(cell: &SlicedCell<BITS>) -> [V; BITS] {
    let mut bits = [V::splat(0); BITS];
    for (bit, words) in bits.iter_mut().zip(cell) {
        *bit = V::from_words(words.0);
    }
    bits
}

#[inline(always)]
pub(super) fn any_bit<V: Vector, const BITS: usize>(bits: [V; BITS]) -> V {
    let mut any = V::splat(0);
    for bit in bits {
        any = any.or(bit);
    }
    any
}

#[inline(always)]
fn differs<V: Vector, const BITS: usize>(mut one: [V; BITS], other: [V; BITS]) -> V {
    for (bit, other) in one.iter_mut().zip(other) {
        *bit = bit.xor(other);
    }
    any_bit(one)
}

/// Adds 1 where `carry` is set, and returns where that overflows.
#[inline(always)]
fn increment<V: Vector>(number: &mut [V], mut carry: V) -> V {
    for bit in number {
        (*bit, carry) = (bit.xor(carry), bit.and(carry));
    }
    carry
}

/// Merges across any gaps: each tile waits for the next one, and is then put down just before it,
/// doubled if they are equal. The last argument gathers the lanes with two equal tiles in a row,
/// and those with three.
#[inline(always)]
pub(super) fn merge<'a, V: Vector, const BITS: usize>(
    mut from: impl Iterator<Item = &'a SlicedCell<BITS>>,
    line: &mut [SlicedCell<BITS>],
    gaps_before: &mut Gaps,
    [of_two, of_three]: &mut [V; 2],
) {
    let (Some(first), Some((end, line))) = (from.next(), line.split_last_mut()) else {
        return;
    };
    let mut last = load::<V, BITS>(first);
    let (mut is_waiting, mut gaps) = (any_bit(last), [V::splat(0); GAP_BITS]);
    for ((next, settled), gaps_before) in from.zip(line).zip(&mut gaps_before[1..]) {
        let next = load::<V, BITS>(next);
        let is_tile = any_bit(next);
        let is_equal = is_tile.without(differs(next, last));
        let (merges, settles) = (is_equal.and(is_waiting), is_tile.and(is_waiting));
        *of_two = of_two.or(is_equal);
        *of_three = of_three.or(is_equal.without(is_waiting));
        let mut carry = merges;
        for bit in 0..BITS {
            settled[bit].0 = last[bit].and(settles).xor(carry).to_words();
            carry = carry.and(last[bit]);
            last[bit] = next[bit].or(last[bit].without(is_tile));
        }
        is_waiting = is_tile.or(is_waiting).xor(merges);
        increment(&mut gaps, V::splat(u8::MAX).xor(settles));
        store(gaps, gaps_before);
    }
    for (words, bit) in end.iter_mut().zip(last) {
        words.0 = bit.and(is_waiting).to_words();
    }
}

/// Moves each tile by 1, 2, 4, … cells, as the bits of its count of gaps say. The counts need not
/// travel with the tiles, for the reason that `generic::close_gaps` gives.
#[inline(always)]
pub(super) fn close_gaps<V: Vector, const BITS: usize>(
    line: &mut [SlicedCell<BITS>],
    gaps_before: &Gaps,
) {
    close_by::<V, BITS, 1>(line, gaps_before);
    close_by::<V, BITS, 2>(line, gaps_before);
    close_by::<V, BITS, 4>(line, gaps_before);
    close_by::<V, BITS, 8>(line, gaps_before);
    close_by::<V, BITS, 16>(line, gaps_before);
}

#[inline(always)]
fn close_by<V: Vector, const BITS: usize, const STEP: usize>(
    line: &mut [SlicedCell<BITS>],
    gaps_before: &Gaps,
) {
    let length = line.len().min(gaps_before.len());
    for first in 0..STEP.min(length.saturating_sub(STEP)) {
        let (mut index, mut staying) = (first, load::<V, BITS>(&line[first]));
        while index + STEP < length {
            let cell = load::<V, BITS>(&line[index + STEP]);
            let moves = V::from_words(gaps_before[index + STEP][STEP.ilog2() as usize].0);
            for bit in 0..BITS {
                line[index][bit].0 = staying[bit].or(cell[bit].and(moves)).to_words();
                staying[bit] = cell[bit].without(moves);
            }
            index += STEP;
        }
        store(staying, &mut line[index]);
    }
}

/// Counts the tiles of one exponent that find no partner.
pub(super) struct Singles<V, const BITS: usize> {
    exponent: [V; BITS],
    /// The low and the high bits of the count. A line adds at most 16, so `low` overflows at most once
    /// in it, and `high` needs one addition for the whole line.
    low: [V; 4],
    high: [V; 4],
}

impl<V: Vector, const BITS: usize> Singles<V, BITS> {
    #[inline(always)]
    pub(super) fn new(exponent: u8) -> Self {
        let zero = V::splat(0);
        let mut bits = [zero; BITS];
        for (bit, index) in bits.iter_mut().zip(0..) {
            *bit = V::splat((exponent >> index & 1) * u8::MAX);
        }
        Self {
            exponent: bits,
            low: [zero; 4],
            high: [zero; 4],
        }
    }

    /// A tile is counted when the next one, or the end, shows it to be single. That never happens
    /// twice in a row, so two cells need one addition.
    #[inline(always)]
    pub(super) fn count_in(&mut self, line: &[SlicedCell<BITS>]) {
        let [mut is_waiting, mut overflow, mut single] = [V::splat(0); 3];
        let (twos, rest) = line.as_chunks();
        for [first, second] in twos {
            let single = self
                .meet(first, &mut is_waiting)
                .or(self.meet(second, &mut is_waiting));
            overflow = overflow.or(increment(&mut self.low, single));
        }
        if let [cell] = rest {
            single = self.meet(cell, &mut is_waiting);
        }
        overflow = overflow.or(increment(&mut self.low, single.or(is_waiting)));
        increment(&mut self.high, overflow);
    }

    /// Takes the next cell, and returns the lanes in which it shows the waiting tile to be single.
    #[inline(always)]
    fn meet(&self, cell: &SlicedCell<BITS>, is_waiting: &mut V) -> V {
        let cell = load::<V, BITS>(cell);
        let differs = differs(cell, self.exponent);
        let single = is_waiting.and(differs).and(any_bit(cell));
        *is_waiting = is_waiting.xor(single).xor(differs).xor(V::splat(u8::MAX));
        single
    }

    #[inline(always)]
    pub(super) fn total(&self) -> SlicedCount {
        let mut counts = [SlicedCount::default(); GROUP];
        for (bit, vector) in self.low.iter().chain(&self.high).enumerate() {
            for (count, word) in counts.iter_mut().zip(vector.to_words()) {
                count.0[bit] = word;
            }
        }
        let [a, b, c, d] = counts;
        a.plus(b).plus(c.plus(d))
    }
}
