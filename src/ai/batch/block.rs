//! Sixteen boards of one size. Each cell is a vector with a byte for each board, which is its *lane*,
//! so one instruction serves them all. A mask has 0xff or 0 in each lane.

use wide::bytemuck::cast;
use wide::u8x16;

use crate::board::Size;

pub(super) const LANES: usize = 16;
const ZERO: u8x16 = u8x16::ZERO;

/// The score of the merge that makes each exponent. 0 stands for no merge.
static SCORES: [u64; 256] = {
    let (mut scores, mut exponent) = ([0; _], 1);
    while exponent < u64::BITS as usize {
        scores[exponent] = 1 << exponent;
        exponent += 1;
    }
    scores
};

/// What a move did to each board.
pub(super) struct Slid {
    pub moved: [u8; LANES],
    pub gained: [u64; LANES],
    pub empty_cells: [u8; LANES],
}

/// Makes a move on each board, and none where its lane of `moves` is no [`Direction`](crate::Direction).
pub(super) fn slide(cells: &mut [u8x16], size: Size, moves: u8x16) -> Slid {
    // With its size known, a small board stays in registers.
    match (size.rows(), size.cols()) {
        (3, 3) => slide_within::<3>(cells, 3, 3, moves),
        (4, 4) => slide_within::<4>(cells, 4, 4, moves),
        (5, 5) => slide_within::<5>(cells, 5, 5, moves),
        (rows @ ..=4, cols @ ..=4) => slide_within::<4>(cells, rows, cols, moves),
        (rows @ ..=8, cols @ ..=8) => slide_within::<8>(cells, rows, cols, moves),
        (rows, cols) => slide_within::<16>(cells, rows, cols, moves),
    }
}

/// Each board is read in lines that start at its own wall, so one slide serves all four moves.
#[inline(always)]
fn slide_within<const N: usize>(
    cells: &mut [u8x16],
    rows: usize,
    cols: usize,
    moves: u8x16,
) -> Slid {
    let cells = &mut cells[..rows * cols];
    let is_move = |direction| moves.simd_eq(u8x16::splat(direction));
    let [up, down, left, right] = [is_move(0), is_move(1), is_move(2), is_move(3)];
    let (mut lines, mut gained) = ([[ZERO; N]; N], [0; LANES]);
    for (number, line) in lines.iter_mut().enumerate().take(rows.max(cols)) {
        for (place, cell) in line.iter_mut().enumerate() {
            if number < cols && place < rows {
                *cell |= cells[place * cols + number] & up
                    | cells[(rows - 1 - place) * cols + number] & down;
            }
            if number < rows && place < cols {
                *cell |= cells[number * cols + place] & left
                    | cells[number * cols + cols - 1 - place] & right;
            }
        }
        let merged = slide_line(line);
        // No two neighbours both merge.
        for [one, other] in merged.as_chunks().0 {
            for (gained, exponent) in gained.iter_mut().zip((*one | *other).to_array()) {
                *gained += SCORES[usize::from(exponent)];
            }
        }
    }
    let (stays, mut changes, mut empty_cells) = (!(up | down | left | right), ZERO, ZERO);
    for row in 0..rows {
        for col in 0..cols {
            let before = cells[row * cols + col];
            let after = before & stays
                | lines[col][row] & up
                | lines[col][rows - 1 - row] & down
                | lines[row][col] & left
                | lines[row][cols - 1 - col] & right;
            cells[row * cols + col] = after;
            changes |= before ^ after;
            empty_cells -= after.simd_eq(ZERO);
        }
    }
    Slid {
        moved: changes.to_array(),
        gained,
        empty_cells: empty_cells.to_array(),
    }
}

/// Slides toward the first cell, and returns the exponents that merges made.
///
/// Each tile waits for the next one, and is put down just before it, doubled if they are equal. It
/// then moves by 1, 2, 4 and 8 cells, as the bits of its count of gaps say. The solver's
/// `kernel::generic` slides in the same way, and says why the counts need not move.
#[inline(always)]
fn slide_line<const N: usize>(line: &mut [u8x16; N]) -> [u8x16; N] {
    let (mut merged, mut gaps_before) = ([ZERO; N], [ZERO; N]);
    for place in 0..N - 1 {
        let (last, next) = (line[place], line[place + 1]);
        let (is_empty, is_equal) = (next.simd_eq(ZERO), next.simd_eq(last));
        line[place] = (last - is_equal) & !is_empty;
        line[place + 1] = next & !is_equal | last & is_empty;
        merged[place] = line[place] & is_equal;
        gaps_before[place + 1] = gaps_before[place] - line[place].simd_eq(ZERO);
    }
    for step in [1, 2, 4, 8] {
        let bit = u8x16::splat(step as u8);
        for place in step..N {
            let moving = line[place] & (gaps_before[place] & bit).simd_eq(bit);
            line[place] ^= moving;
            line[place - step] |= moving;
        }
    }
    merged
}

/// Puts a tile on each board's empty cell with the given number, from 0 in reading order.
pub(super) fn add_tiles(cells: &mut [u8x16], mut numbers: u8x16, exponents: u8x16) {
    for cell in cells {
        let is_empty = cell.simd_eq(ZERO);
        *cell |= exponents & is_empty & numbers.simd_eq(ZERO);
        numbers += is_empty;
    }
}

/// For each board, a byte each for up, down, left and right, which is 0 if that move is idle.
pub(super) fn legal(cells: &[u8x16], cols: usize) -> [[u8; 4]; LANES] {
    // A tile can move onto its neighbour if that is empty or equal.
    let moves_onto = |tile: u8x16, other: u8x16| tile & (other.simd_eq(ZERO) | other.simd_eq(tile));
    let [mut up, mut down, mut left, mut right] = [ZERO; 4];
    for (&above, &below) in cells.iter().zip(&cells[cols..]) {
        up |= moves_onto(below, above);
        down |= moves_onto(above, below);
    }
    for row in cells.chunks(cols) {
        for &[first, second] in row.array_windows() {
            left |= moves_onto(second, first);
            right |= moves_onto(first, second);
        }
    }
    cast(riffle(riffle([up, down, left, right])))
}

/// Writes the boards one after another, as many as `exponents` has room for.
pub(super) fn write_exponents(cells: &[u8x16], exponents: &mut [u8]) {
    let area = cells.len();
    // A store is quickest whole, and a board's last one spills into the next board. So that comes first.
    for (number, some) in cells.chunks(LANES).enumerate().rev() {
        let mut square: [u8x16; LANES] =
            std::array::from_fn(|at| some.get(at).copied().unwrap_or(ZERO));
        for _ in 0..LANES.ilog2() {
            square = riffle(square);
        }
        for (start, bytes) in (number * LANES..exponents.len()).step_by(area).zip(square) {
            match exponents[start..].first_chunk_mut() {
                Some(whole) => *whole = bytes.to_array(),
                None => exponents[start..][..some.len()]
                    .copy_from_slice(&bytes.as_array()[..some.len()]),
            }
        }
    }
}

/// Interleaves the first half of the vectors with the second. For 2^n vectors, n riffles bring each
/// lane's bytes together.
#[inline(always)]
fn riffle<const N: usize>(rows: [u8x16; N]) -> [u8x16; N] {
    let mut mixed = rows;
    for index in 0..N / 2 {
        let (one, other) = (rows[index], rows[index + N / 2]);
        mixed[2 * index] = u8x16::interleave_low(one, other);
        mixed[2 * index + 1] = u8x16::interleave_high(one, other);
    }
    mixed
}
