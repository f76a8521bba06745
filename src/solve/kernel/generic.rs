//! Slides all columns of one board at once. A row is a vector, so each step serves every column.
//!
//! A slide is two jobs, and neither branches. Here is one column, written from left to right:
//!
//! ```text
//! 2 . 2 4 . 8    the start
//! . 4 . . 4 8    merge: each tile waits for the next one, and is put down just before it
//! . 1 . . 3 3    the number of gaps before each tile
//! 4 4 8 . . .    close the gaps: move by 1, then 2, 4, 8 and 16, if that number has that bit
//! ```
//!
//! Each function is compiled for several *classes* of size, such as "up to 8 rows", so that its loops
//! unroll. All of it is inlined into [`Vector::enter`], where the vector instructions are enabled.

use super::{Half, SlideSummary, Vector};
use crate::solve::vector_board::{HALF, SIDE, VectorBoard, VectorRow};

/// A loop that is always unrolled, so that its arrays can live in registers.
macro_rules! unrolled {
    ($index:ident in 0..$end:expr => $body:expr) => {
        unrolled!(@ $index, $end, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    (@ $index:ident, $end:expr, $body:expr, $($value:literal)*) => {{$(
        if const { $end > $value } {
            let $index = std::convert::identity::<usize>($value);
            $body;
        }
    )*}};
}

/// Calls `$function::<V, N>` with the class `N` that holds `$rows`. Each class is a function of its
/// own, or an unoptimised build would put the stack frames of all of them together.
macro_rules! for_class {
    ($rows:expr, $function:ident $arguments:tt) => {
        for_class!(@ $rows, $function $arguments, 0..=4 => 4, 5..=8 => 8, 9..=12 => 12, 13..=16 => 16, 17..=20 => 20, _ => SIDE)
    };
    (@ $rows:expr, $function:ident $arguments:tt, $($range:pat => $class:tt),*) => {
        match $rows {
            $($range => V::enter(#[inline(always)] || $function::<V, $class> $arguments),)*
        }
    };
}

#[inline(always)]
pub(super) fn transpose<V: Vector>(vectors: &VectorBoard, turned: &mut VectorBoard) {
    for_class!(vectors.side(), transpose_class(vectors, turned));
}

#[inline(always)]
pub(super) fn slide<V: Vector>(
    vectors: &VectorBoard,
    forward: &mut VectorBoard,
    backward: &mut VectorBoard,
) -> SlideSummary {
    for_class!(vectors.height, slide_class(vectors, forward, backward))
}

#[inline(always)]
pub(super) fn unmerged<V: Vector>(
    vectors: &VectorBoard,
    turned: &VectorBoard,
    exponent: u8,
) -> [u32; 2] {
    for_class!(vectors.side(), unmerged_class(vectors, turned, exponent))
}

#[inline(always)]
fn half(row: &VectorRow, which: usize) -> &Half {
    &row.as_chunks().0[which]
}

/// Transposes blocks of 16×16, two at a time: one from the top rows and one from the bottom.
#[inline(always)]
fn transpose_class<V: Vector, const N: usize>(vectors: &VectorBoard, turned: &mut VectorBoard) {
    transpose_columns::<V, N, 0>(vectors, turned);
    if N > HALF {
        transpose_columns::<V, N, 1>(vectors, turned);
    }
    turned.crop::<N>(vectors.width, vectors.height);
}

#[inline(always)]
fn transpose_columns<V: Vector, const N: usize, const BLOCK: usize>(
    vectors: &VectorBoard,
    turned: &mut VectorBoard,
) {
    let mut rows = [V::splat(0); HALF];
    for (index, row) in rows.iter_mut().enumerate().take(N) {
        let below = if index + HALF < N {
            half(&vectors.rows[index + HALF], BLOCK)
        } else {
            &[0; HALF]
        };
        *row = V::from_halves(half(&vectors.rows[index], BLOCK), below);
    }
    let columns = riffle(riffle(riffle(riffle(rows))));
    for (column, row) in columns.into_iter().zip(&mut turned.rows[BLOCK * HALF..N]) {
        column.store(row);
    }
}

/// Interleaves the top eight rows with the bottom eight. Write a byte's row and column as 8 bits: this
/// rotates those bits by one. So four riffles swap the row and the column, which is a transpose.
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
    vectors: &VectorBoard,
    forward: &mut VectorBoard,
    backward: &mut VectorBoard,
) -> SlideSummary {
    let (tiles, lengths, largest);
    if vectors.width <= HALF {
        // Both directions at once, one in each half.
        (lengths, largest) = slide_rows::<V, N>(
            #[inline(always)]
            |index| {
                V::from_halves(
                    half(&vectors.rows[index], 0),
                    half(&vectors.rows[N - 1 - index], 0),
                )
            },
            #[inline(always)]
            |index, row| row.store_halves(&mut forward.rows[index], &mut backward.rows[index]),
        );
        tiles = lengths.half_sums()[0];
    } else {
        (lengths, largest) = slide_rows::<V, N>(
            #[inline(always)]
            |index| V::load(&vectors.rows[index]),
            #[inline(always)]
            |index, row| row.store(&mut forward.rows[index]),
        );
        slide_rows::<V, N>(
            #[inline(always)]
            |index| V::load(&vectors.rows[N - 1 - index]),
            #[inline(always)]
            |index, row| row.store(&mut backward.rows[index]),
        );
        let [low, high] = lengths.half_sums();
        tiles = low + high;
    }
    let height = lengths.largest().into();
    forward.crop::<N>(height, vectors.width);
    backward.crop::<N>(height, vectors.width);
    SlideSummary {
        tiles,
        max_exponent: largest.largest(),
    }
}

/// Slides every column toward row 0, and returns each one's length and largest exponent.
#[inline(always)]
fn slide_rows<V: Vector, const N: usize>(
    load: impl Fn(usize) -> V,
    mut store: impl FnMut(usize, V),
) -> (V, V) {
    let zero = V::splat(0);
    let (mut rows, mut gaps_before) = ([zero; N], [zero; N]);
    let (mut gaps, mut largest) = (zero, zero);
    // Merge first, across any gaps: each tile waits for the next one in its column, and is then
    // put down just before it, doubled if they are equal.
    rows[0] = load(0);
    unrolled!(index in 0..N => {
        let mut settled = rows[index];
        if let Some(waiting) = rows.get_mut(index + 1) {
            let next = load(index + 1);
            let (empty, equal) = (next.equals(zero), next.equals(settled));
            *waiting = next.without(equal).or(settled.and(empty));
            settled = settled.sub(equal).without(empty);
        }
        (rows[index], gaps_before[index]) = (settled, gaps);
        gaps = gaps.sub(settled.equals(zero));
        largest = largest.max(settled);
        // Each step follows right behind the one before, while its rows are still in registers.
        close_gaps::<V, N, 1>(&mut rows, &gaps_before, index, 0);
        close_gaps::<V, N, 2>(&mut rows, &gaps_before, index, 1);
    });
    close_gaps::<V, N, 2>(&mut rows, &gaps_before, N, 1);
    unrolled!(index in 0..N => close_gaps::<V, N, 4>(&mut rows, &gaps_before, index, 0));
    unrolled!(index in 0..N => close_gaps::<V, N, 8>(&mut rows, &gaps_before, index, 0));
    unrolled!(index in 0..N => close_gaps::<V, N, 16>(&mut rows, &gaps_before, index, 0));
    unrolled!(index in 0..N => store(index, rows[index]));
    (V::splat(N as u8).sub(gaps), largest)
}

/// In row `index - lag`, moves up by `STEP` rows the tiles whose count of gaps has that bit.
///
/// The counts of gaps stay where they are while the tiles move, and a tile reads the count of the row
/// that it has come to. That gives the right bit. A tile with `g` gaps before it has so far moved
/// `g % STEP` rows, so the count there lies from `g - g % STEP` to `g`, and has the high bits of `g`.
#[inline(always)]
fn close_gaps<V: Vector, const N: usize, const STEP: usize>(
    rows: &mut [V; N],
    gaps_before: &[V; N],
    index: usize,
    lag: usize,
) {
    if index >= STEP + lag {
        let index = index - lag;
        let bit = V::splat(STEP as u8);
        let moving = rows[index].and(gaps_before[index].and(bit).equals(bit));
        rows[index] = rows[index].xor(moving);
        rows[index - STEP] = rows[index - STEP].or(moving);
    }
}

#[inline(always)]
fn unmerged_class<V: Vector, const N: usize>(
    vectors: &VectorBoard,
    turned: &VectorBoard,
    exponent: u8,
) -> [u32; 2] {
    let mut both = [Singles::<V>::new(exponent); 2];
    for (row, turned_row) in vectors.rows.iter().zip(&turned.rows).take(N) {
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
