//! The kernel's work on a whole [`Bundle`]. All of it is inlined into [`Vector::enter`].

use super::circuit::{self, Singles, any_bit, load};
use super::{Runs, Vector};
use crate::solve::bundle::{Bundle, GROUP, Gaps, Lanes, SlicedCount, Words};
use crate::solve::vector_board::{SIDE, VectorBoard};

#[inline(always)]
pub(super) fn insert<V: Vector, const BITS: usize>(
    board: &VectorBoard,
    bundle: &mut Bundle<BITS>,
    lane: u32,
) {
    V::enter(
        #[inline(always)]
        || {
            bundle.grow_to(board.width, board.height);
            let only_lane = V::from_words([1 << lane; GROUP]);
            for (group, index) in bundle.groups_mut().zip(0..SIDE / GROUP) {
                for (cell, row) in group.iter_mut().zip(&board.rows[..board.height]) {
                    let exponents = V::widen(row.as_chunks().0[index]);
                    for (words, bit) in cell.iter_mut().zip(0..) {
                        let bits = exponents.shift_right(bit).shift_left(lane).and(only_lane);
                        words.0 = V::from_words(words.0).or(bits).to_words();
                    }
                }
            }
        },
    );
}

#[inline(always)]
pub(super) fn copy_lanes<V: Vector, const BITS: usize>(
    source: &Bundle<BITS>,
    lanes: Lanes,
    bundle: &mut Bundle<BITS>,
    shift: u32,
) {
    V::enter(
        #[inline(always)]
        || {
            bundle.grow_to(source.lines, source.length);
            let (lanes, back) = (
                V::from_words([lanes; GROUP]),
                (Lanes::BITS - shift) % Lanes::BITS,
            );
            for (group, from) in bundle.groups_mut().zip(source.groups()) {
                for (cell, from) in group.iter_mut().zip(&from[..source.length]) {
                    for (words, from) in cell.iter_mut().zip(from) {
                        let bits = V::from_words(from.0).and(lanes);
                        let bits = bits.shift_left(shift).or(bits.shift_right(back));
                        words.0 = V::from_words(words.0).or(bits).to_words();
                    }
                }
            }
        },
    );
}

#[inline(always)]
pub(super) fn transpose<V: Vector, const BITS: usize>(
    source: &Bundle<BITS>,
    turned: &mut Bundle<BITS>,
) {
    V::enter(
        #[inline(always)]
        || {
            (turned.lines, turned.length) = (source.length, source.lines);
            for (index, group) in turned.groups_mut().enumerate() {
                let blocks = group.as_chunks_mut::<GROUP>().0;
                for (block, from) in blocks.iter_mut().zip(source.groups()) {
                    let [a, b, c, d] = &from.as_chunks().0[index];
                    for bit in 0..BITS {
                        let rows = [
                            V::from_words(a[bit].0),
                            V::from_words(b[bit].0),
                            V::from_words(c[bit].0),
                            V::from_words(d[bit].0),
                        ];
                        for (cell, column) in block.iter_mut().zip(V::transpose_words(rows)) {
                            cell[bit].0 = column.to_words();
                        }
                    }
                }
            }
        },
    );
}

#[inline(always)]
pub(super) fn slide<V: Vector, const BITS: usize>(
    source: &Bundle<BITS>,
    is_backward: bool,
    child: &mut Bundle<BITS>,
    gaps: &mut Gaps,
) -> Runs {
    V::enter(
        #[inline(always)]
        || {
            let mut runs = [V::splat(0); 2];
            let (length, mut longest) = (source.length, 0);
            child.lines = source.lines;
            for (group, from) in child.groups_mut().zip(source.groups()) {
                let (line, rest) = group[..length.next_multiple_of(GROUP)].split_at_mut(length);
                let from = from[..length].iter();
                if is_backward {
                    circuit::merge(from.rev(), line, gaps, &mut runs);
                } else {
                    circuit::merge(from, line, gaps, &mut runs);
                }
                circuit::close_gaps::<V, BITS>(line, gaps);
                rest.fill([Words::default(); BITS]);
                while longest < length && !any_bit::<V, BITS>(load(&line[longest])).is_zero() {
                    longest += 1;
                }
            }
            child.length = longest;
            let [of_two, of_three] =
                [runs[0].to_words(), runs[1].to_words()].map(|[a, b, c, d]| a | b | c | d);
            Runs { of_two, of_three }
        },
    )
}

#[inline(always)]
pub(super) fn unmerged<V: Vector, const BITS: usize>(
    bundle: &Bundle<BITS>,
    exponent: u8,
) -> SlicedCount {
    V::enter(
        #[inline(always)]
        || {
            let mut singles = Singles::<V, BITS>::new(exponent);
            for group in bundle.groups() {
                singles.count_in(&group[..bundle.length]);
            }
            singles.total()
        },
    )
}
