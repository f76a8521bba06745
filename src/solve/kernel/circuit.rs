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

use std::mem::replace;

use super::{Logic, Register, Vector};
use crate::solve::bundle::{GAP_BITS, GROUP, Gaps, SlicedCell, SlicedCount, Words};
use crate::solve::vector_board::SIDE;

#[inline(always)]
fn store<V: Register, const BITS: usize>(
    bits: [V; BITS],
    cell: &mut SlicedCell<BITS>,
    part: usize,
) {
    for (words, bit) in cell.iter_mut().zip(bits) {
        bit.write(words, part);
    }
}

#[inline(always)]
fn load<V: Register, const BITS: usize>(cell: &SlicedCell<BITS>, part: usize) -> [V; BITS] {
    let mut bits = [V::splat(0); BITS];
    for (bit, words) in bits.iter_mut().zip(cell) {
        *bit = V::read(words, part);
    }
    bits
}

#[inline(always)]
fn any_bit<V: Logic, const BITS: usize>(bits: [V; BITS]) -> V {
    let mut any = V::splat(0);
    for bit in bits {
        any = any.or(bit);
    }
    any
}

#[inline(always)]
fn differs<V: Logic, const BITS: usize>(mut one: [V; BITS], other: [V; BITS]) -> V {
    for (bit, other) in one.iter_mut().zip(other) {
        *bit = bit.xor(other);
    }
    any_bit(one)
}

/// Adds 1 where `carry` is set, and returns where that overflows.
#[inline(always)]
fn increment<V: Logic>(number: &mut [V], mut carry: V) -> V {
    for bit in number {
        (*bit, carry) = (bit.xor(carry), bit.and(carry));
    }
    carry
}

/// Slides one group of lines into `line`, whose length is the next multiple of [`GROUP`]. `runs`
/// gathers the lanes with two equal tiles in a row, and those with three.
#[inline(always)]
pub(super) fn slide<V: Register, const BITS: usize>(
    from: &[SlicedCell<BITS>],
    is_backward: bool,
    line: &mut [SlicedCell<BITS>],
    gaps_before: &mut Gaps,
    runs: &mut [Words; 2],
) {
    let (line, rest) = line.split_at_mut(from.len());
    rest.fill([Words::default(); BITS]);
    for part in 0..V::PARTS {
        if is_backward {
            merge::<V, BITS>(from.iter().rev(), line, gaps_before, runs, part);
        } else {
            merge::<V, BITS>(from.iter(), line, gaps_before, runs, part);
        }
        close_gaps::<V, BITS, 1>(line, gaps_before, part);
        close_gaps::<V, BITS, 2>(line, gaps_before, part);
        close_gaps::<V, BITS, 4>(line, gaps_before, part);
        close_gaps::<V, BITS, 8>(line, gaps_before, part);
        close_gaps::<V, BITS, 16>(line, gaps_before, part);
    }
}

/// Merges across any gaps: each tile waits for the next one, and is then put down just before it,
/// doubled if they are equal.
#[inline(always)]
fn merge<'a, V: Register, const BITS: usize>(
    mut from: impl Iterator<Item = &'a SlicedCell<BITS>>,
    line: &mut [SlicedCell<BITS>],
    gaps_before: &mut Gaps,
    runs: &mut [Words; 2],
    part: usize,
) {
    let (Some(first), Some((end, line))) = (from.next(), line.split_last_mut()) else {
        return;
    };
    let (mut last, [mut of_two, mut of_three]) = (load::<V, BITS>(first, part), load(runs, part));
    let (mut is_waiting, mut gaps) = (any_bit(last), [V::splat(0); GAP_BITS]);
    for ((next, settled), gaps_before) in from.zip(line).zip(&mut gaps_before[1..]) {
        let next = load::<V, BITS>(next, part);
        let is_tile = any_bit(next);
        let is_equal = is_tile.without(differs(next, last));
        let (merges, settles) = (is_equal.and(is_waiting), is_tile.and(is_waiting));
        of_two = is_equal.or(of_two);
        of_three = is_equal.without(is_waiting).or(of_three);
        let mut carry = merges;
        for bit in 0..BITS {
            (last[bit].and(settles).xor(carry)).write(&mut settled[bit], part);
            carry = carry.and(last[bit]);
            last[bit] = next[bit].or(last[bit].without(is_tile));
        }
        is_waiting = is_tile.or(is_waiting).xor(merges);
        increment(&mut gaps, V::splat(u8::MAX).xor(settles));
        store(gaps, gaps_before, part);
    }
    for (words, bit) in end.iter_mut().zip(last) {
        bit.and(is_waiting).write(words, part);
    }
    store([of_two, of_three], runs, part);
}

/// Moves by `STEP` cells each tile whose count of gaps has that bit. The counts need not travel with
/// the tiles, for the reason that `generic::close_gaps` gives.
#[inline(always)]
fn close_gaps<V: Register, const BITS: usize, const STEP: usize>(
    line: &mut [SlicedCell<BITS>],
    gaps_before: &Gaps,
    part: usize,
) {
    let length = line.len().min(gaps_before.len());
    for first in 0..STEP.min(length.saturating_sub(STEP)) {
        let (mut index, mut staying) = (first, load::<V, BITS>(&line[first], part));
        while index + STEP < length {
            let cell = load::<V, BITS>(&line[index + STEP], part);
            let moves = V::read(&gaps_before[index + STEP][STEP.ilog2() as usize], part);
            for bit in 0..BITS {
                let moving = cell[bit].and(moves);
                staying[bit].or(moving).write(&mut line[index][bit], part);
                staying[bit] = cell[bit].xor(moving);
            }
            index += STEP;
        }
        store(staying, &mut line[index], part);
    }
}

/// Counts the tiles of one exponent that find no partner, along the lines and across them.
///
/// It takes a square of four lines by four cells at a time. A count needs two bits of a cell: that it
/// holds a tile, and that this has the exponent. So only those two are transposed.
pub(super) struct Singles<V, const BITS: usize> {
    exponent: [V; BITS],
    along: Count<V>,
    across: Count<V>,
    /// For each square of a group, where the last tile of the earlier lines waits for a partner.
    waiting_across: [V; SIDE / GROUP],
}

impl<V: Vector, const BITS: usize> Singles<V, BITS> {
    #[inline(always)]
    pub(super) fn new(exponent: u8) -> Self {
        let mut bits = [V::splat(0); BITS];
        for (bit, index) in bits.iter_mut().zip(0..) {
            *bit = V::splat((exponent >> index & 1) * u8::MAX);
        }
        Self {
            exponent: bits,
            along: Count::new(),
            across: Count::new(),
            waiting_across: [V::splat(0); _],
        }
    }

    #[inline(always)]
    pub(super) fn count_in(&mut self, squares: &[[SlicedCell<BITS>; GROUP]]) {
        let mut waiting_along = V::splat(0);
        for (square, waiting_across) in squares.iter().zip(&mut self.waiting_across) {
            let [mut is_tile, mut is_wanted] = [[V::splat(0); GROUP]; 2];
            for (index, cell) in square.iter().enumerate() {
                let mut bits = [V::splat(0); BITS];
                for (bit, words) in bits.iter_mut().zip(cell) {
                    *bit = V::from_words(words.0);
                }
                is_tile[index] = any_bit(bits);
                is_wanted[index] = is_tile[index].without(differs(bits, self.exponent));
            }
            self.along.meet(is_tile, is_wanted, &mut waiting_along);
            let (is_tile, is_wanted) = (V::transpose_words(is_tile), V::transpose_words(is_wanted));
            self.across.meet(is_tile, is_wanted, waiting_across);
        }
        self.along.add(waiting_along, V::splat(0));
        self.along.carry();
        self.across.carry();
    }

    #[inline(always)]
    pub(super) fn totals(mut self) -> [SlicedCount; 2] {
        for &[one, other] in self.waiting_across.as_chunks().0 {
            self.across.add(one, other);
        }
        self.across.carry();
        [self.along.total(), self.across.total()]
    }
}

/// A count for each word of a vector. A group adds at most 16, so `low` overflows at most once in it,
/// and `high` needs one addition for the whole group.
struct Count<V> {
    low: [V; 4],
    overflow: V,
    high: [V; 4],
}

impl<V: Vector> Count<V> {
    #[inline(always)]
    fn new() -> Self {
        let zero = V::splat(0);
        Self {
            low: [zero; 4],
            overflow: zero,
            high: [zero; 4],
        }
    }

    /// Takes four cells in a row. A tile is counted when the next one shows it to be single, which
    /// never happens twice in a row.
    #[inline(always)]
    fn meet(&mut self, is_tile: [V; GROUP], is_wanted: [V; GROUP], is_waiting: &mut V) {
        let mut singles = is_tile;
        for (single, is_wanted) in singles.iter_mut().zip(is_wanted) {
            *single = single.without(is_wanted).and(*is_waiting);
            *is_waiting = is_waiting.xor(*single).xor(is_wanted);
        }
        self.add(singles[0].or(singles[1]), singles[2].or(singles[3]));
    }

    #[inline(always)]
    fn add(&mut self, one: V, other: V) {
        let carry = one.and(other).or(one.xor(other).and(self.low[0]));
        self.low[0] = one.xor(other).xor(self.low[0]);
        self.overflow = self.overflow.or(increment(&mut self.low[1..], carry));
    }

    #[inline(always)]
    fn carry(&mut self) {
        increment(&mut self.high, replace(&mut self.overflow, V::splat(0)));
    }

    #[inline(always)]
    fn total(&self) -> SlicedCount {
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
