//! The kernel's work on a whole [`Bundle`]. All of it is inlined into [`Vector::enter`].

use super::circuit::{self, Singles};
use super::{Runs, Vector};
use crate::solve::bundle::{Bundle, GROUP, Gaps, Lanes, SlicedCell, SlicedCount, Words};
use crate::solve::vector_board::{SIDE, VectorBoard, VectorRow};

#[inline(always)]
pub(super) fn insert<V: Vector, const BITS: usize>(
    board: &VectorBoard,
    bundle: &mut Bundle<BITS>,
    lane: u32,
) {
    V::enter(
        #[inline(always)]
        || {
            let only_lane = V::from_words([1 << lane; GROUP]);
            for ((group, length), index) in bundle.groups_mut().zip(0..SIDE / GROUP) {
                let four = |row: &VectorRow| row.as_chunks().0[index];
                let rows = &board.rows[..board.height];
                let used = rows.iter().rposition(|row| four(row) != [0; GROUP]);
                let rows = &rows[..used.map_or(0, |last| last + 1)];
                *length = rows.len().max(*length);
                for (cell, row) in group.iter_mut().zip(rows) {
                    let exponents = V::widen(four(row));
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
            let (lanes, back) = (
                V::from_words([lanes; GROUP]),
                (Lanes::BITS - shift) % Lanes::BITS,
            );
            for ((group, length), (from, used)) in bundle.groups_mut().zip(source.groups()) {
                *length = used.max(*length);
                for (cell, from) in group.iter_mut().zip(&from[..used]) {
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
            for (index, (group, length)) in turned.groups_mut().enumerate() {
                let (blocks, mut written) = (group.as_chunks_mut::<GROUP>().0, 0);
                for (number, (from, used)) in source.groups().enumerate() {
                    if used <= index * GROUP {
                        continue;
                    }
                    if written < number {
                        blocks[written..number].fill([[Words::default(); BITS]; GROUP]);
                    }
                    written = number + 1;
                    let block = &mut blocks[number];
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
                *length = used_length::<V, BITS>(&group[..written * GROUP]);
            }
        },
    );
}

/// The length of a line without the cells at its end that are empty on every board.
#[inline(always)]
fn used_length<V: Vector, const BITS: usize>(mut line: &[SlicedCell<BITS>]) -> usize {
    while let [rest @ .., last] = line {
        let mut any = V::splat(0);
        for words in last {
            any = any.or(V::from_words(words.0));
        }
        if !any.is_zero() {
            break;
        }
        line = rest;
    }
    line.len()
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
            let mut runs = [Words::default(); 2];
            for ((group, length), (from, used)) in child.groups_mut().zip(source.groups()) {
                let group = &mut group[..used.next_multiple_of(GROUP)];
                circuit::slide::<V::Register, BITS>(
                    &from[..used],
                    is_backward,
                    group,
                    gaps,
                    &mut runs,
                );
                *length = used_length::<V, BITS>(&group[..used]);
            }
            let [of_two, of_three] = runs.map(|Words([a, b, c, d])| a | b | c | d);
            Runs { of_two, of_three }
        },
    )
}

#[inline(always)]
pub(super) fn unmerged<V: Vector, const BITS: usize>(
    bundle: &Bundle<BITS>,
    exponent: u8,
) -> [SlicedCount; 2] {
    V::enter(
        #[inline(always)]
        || {
            let mut singles = Singles::<V, BITS>::new(exponent);
            for (group, used) in bundle.groups() {
                singles.count_in(&group.as_chunks().0[..used.div_ceil(GROUP)]);
            }
            singles.totals()
        },
    )
}
