//! The kernel's algorithms. Each is compiled for every class of side `N`, so its loops unroll
//! and nothing in it branches. All is inlined into callers that enable the instruction set.

use super::{Half, Slid, Vector};
use crate::solve::grid::{Grid, HALF, Row, SIDE};

macro_rules! for_class {
    ($side:expr, $function:ident($($argument:expr),*)) => {
        match $side {
            ..=4 => $function::<V, 4>($($argument),*),
            5..=8 => $function::<V, 8>($($argument),*),
            9..=12 => $function::<V, 12>($($argument),*),
            13..=16 => $function::<V, 16>($($argument),*),
            17..=20 => $function::<V, 20>($($argument),*),
            _ => $function::<V, SIDE>($($argument),*),
        }
    };
}

#[inline(always)]
pub(super) fn transpose<V: Vector>(grid: &Grid, turned: &mut Grid) {
    (turned.height, turned.width) = (grid.width, grid.height);
    for_class!(grid.side(), transpose_class(grid, turned));
}

#[inline(always)]
pub(super) fn slide<V: Vector>(grid: &Grid, forward: &mut Grid, backward: &mut Grid) -> Slid {
    for_class!(grid.side(), slide_class(grid, forward, backward))
}

#[inline(always)]
pub(super) fn unmerged<V: Vector>(grid: &Grid, turned: &Grid, exponent: u8) -> [u32; 2] {
    for_class!(grid.side(), unmerged_class(grid, turned, exponent))
}

#[inline(always)]
fn half(row: &Row, which: usize) -> &Half {
    &row.as_chunks().0[which]
}

#[inline(always)]
fn half_mut(row: &mut Row, which: usize) -> &mut Half {
    &mut row.as_chunks_mut().0[which]
}

/// Transposes blocks of 16×16, two at a time: one from the top rows and one from the bottom.
#[inline(always)]
fn transpose_class<V: Vector, const N: usize>(grid: &Grid, turned: &mut Grid) {
    transpose_columns::<V, N, 0>(grid, turned);
    if N > HALF {
        transpose_columns::<V, N, 1>(grid, turned);
    }
}

#[inline(always)]
fn transpose_columns<V: Vector, const N: usize, const BLOCK: usize>(
    grid: &Grid,
    turned: &mut Grid,
) {
    let mut rows = [V::splat(0); HALF];
    for (index, row) in rows.iter_mut().enumerate().take(N) {
        let below = if index + HALF < N {
            half(&grid.rows[index + HALF], BLOCK)
        } else {
            &[0; HALF]
        };
        *row = V::from_halves(half(&grid.rows[index], BLOCK), below);
    }
    let columns = riffle(riffle(riffle(riffle(rows))));
    for (column, row) in columns.into_iter().zip(&mut turned.rows[BLOCK * HALF..N]) {
        column.store(row);
    }
}

/// Rotates the 8 bits of each byte's (row, column) address by one, so four riffles transpose.
#[inline(always)]
fn riffle<V: Vector>(rows: [V; HALF]) -> [V; HALF] {
    let mut mixed = rows;
    for index in 0..HALF / 2 {
        [mixed[2 * index], mixed[2 * index + 1]] = rows[index].interleave(rows[index + HALF / 2]);
    }
    mixed
}

#[inline(always)]
fn slide_class<V: Vector, const N: usize>(
    grid: &Grid,
    forward: &mut Grid,
    backward: &mut Grid,
) -> Slid {
    let mut rows = [V::splat(0); N];
    let (tiles, lengths, largest);
    if N <= HALF {
        for (index, row) in rows.iter_mut().enumerate() {
            *row = V::from_halves(
                half(&grid.rows[index], 0),
                half(&grid.rows[N - 1 - index], 0),
            );
        }
        (lengths, largest) = slide_rows(&mut rows);
        for (index, row) in rows.iter().enumerate() {
            row.store_halves(
                half_mut(&mut forward.rows[index], 0),
                half_mut(&mut backward.rows[index], 0),
            );
        }
        tiles = lengths.half_sums()[0];
    } else {
        for (index, row) in rows.iter_mut().enumerate() {
            *row = V::load(&grid.rows[index]);
        }
        (lengths, largest) = slide_rows(&mut rows);
        for (index, row) in rows.iter_mut().enumerate() {
            row.store(&mut forward.rows[index]);
            *row = V::load(&grid.rows[N - 1 - index]);
        }
        slide_rows(&mut rows);
        for (index, row) in rows.iter().enumerate() {
            row.store(&mut backward.rows[index]);
        }
        let [low, high] = lengths.half_sums();
        tiles = low + high;
    }
    for slid in [forward, backward] {
        (slid.height, slid.width) = (lengths.largest().into(), grid.width);
    }
    Slid {
        tiles,
        max_exponent: largest.largest(),
    }
}

/// Slides every column toward row 0, and returns each one's length and largest exponent.
#[inline(always)]
fn slide_rows<V: Vector, const N: usize>(rows: &mut [V; N]) -> (V, V) {
    let zero = V::splat(0);
    // Merge first, across any gaps: each tile waits for the next one in its column, and is then
    // put down just before it, doubled if they are equal.
    let mut waiting = rows[0];
    let (mut gaps, mut largest) = (zero, zero);
    let mut gaps_before = [zero; N];
    for index in 0..N {
        let mut settled = waiting;
        if index + 1 < N {
            let next = rows[index + 1];
            let (empty, equal) = (next.equals(zero), next.equals(waiting));
            settled = waiting.sub(equal).without(empty);
            waiting = next.without(equal).or(waiting.and(empty));
        }
        (rows[index], gaps_before[index]) = (settled, gaps);
        gaps = gaps.sub(settled.equals(zero));
        largest = largest.max(settled);
    }
    close_gaps::<V, N, 1>(rows, &gaps_before);
    close_gaps::<V, N, 2>(rows, &gaps_before);
    close_gaps::<V, N, 4>(rows, &gaps_before);
    close_gaps::<V, N, 8>(rows, &gaps_before);
    close_gaps::<V, N, 16>(rows, &gaps_before);
    (V::splat(N as u8).sub(gaps), largest)
}

/// Moves up by `STEP` rows the tiles whose count of gaps has that bit.
///
/// The counts need not travel with the tiles. One with `g` gaps before it has so far moved
/// `g % STEP` rows, so the count where it stands lies from `g - g % STEP` to `g`: the same high bits.
#[inline(always)]
fn close_gaps<V: Vector, const N: usize, const STEP: usize>(
    rows: &mut [V; N],
    gaps_before: &[V; N],
) {
    let bit = V::splat(STEP as u8);
    for index in STEP..N {
        let moving = rows[index].and(gaps_before[index].and(bit).equals(bit));
        rows[index] = rows[index].xor(moving);
        rows[index - STEP] = rows[index - STEP].or(moving);
    }
}

#[inline(always)]
fn unmerged_class<V: Vector, const N: usize>(grid: &Grid, turned: &Grid, exponent: u8) -> [u32; 2] {
    let mut both = [Singles::<V>::new(exponent); 2];
    for (row, turned_row) in grid.rows.iter().zip(&turned.rows).take(N) {
        if N <= HALF {
            both[0].meet(V::from_halves(half(row, 0), half(turned_row, 0)));
        } else {
            both[0].meet(V::load(row));
            both[1].meet(V::load(turned_row));
        }
    }
    let [first, second] = [both[0].count.half_sums(), both[1].count.half_sums()];
    if N <= HALF {
        first
    } else {
        [first[0] + first[1], second[0] + second[1]]
    }
}

/// Counts, down each column, the tiles of one exponent that find no partner.
#[derive(Clone, Copy)]
struct Singles<V> {
    exponent: V,
    /// Whether the last tile met is one of them.
    waiting: V,
    count: V,
}

impl<V: Vector> Singles<V> {
    #[inline(always)]
    fn new(exponent: u8) -> Self {
        Self {
            exponent: V::splat(exponent),
            waiting: V::splat(0),
            count: V::splat(0),
        }
    }

    #[inline(always)]
    fn meet(&mut self, row: V) {
        let wanted = row.equals(self.exponent);
        let (single, partner) = (wanted.without(self.waiting), wanted.and(self.waiting));
        self.count = self.count.sub(single.sub(partner));
        self.waiting = single.or(self.waiting.and(row.equals(V::splat(0))));
    }
}
