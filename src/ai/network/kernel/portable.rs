//! Shifts and masks on the board's eight images at once, in loops that compilers vectorise.

use super::Features;
use crate::ai::network::tuples::{SYMMETRIES, Tuples, WeightLayout, table_len};
use crate::ai::packed::Packed;

#[derive(Debug)]
pub(super) struct Locator(Vec<(Vec<CellRun>, WeightLayout)>);

/// Cells that follow one another both on the board and in the tuple.
#[derive(Debug)]
struct CellRun {
    board_shift: u32,
    mask: u32,
    index_shift: u32,
}

impl Locator {
    pub(super) fn new(tuples: &Tuples) -> Self {
        let runs = |cells: &[u8]| {
            let mut index_shift = 0;
            let run = |cells: &[u8]| {
                let run = CellRun {
                    board_shift: 4 * u32::from(cells[0]),
                    mask: table_len(cells) as u32 - 1,
                    index_shift,
                };
                index_shift += 4 * cells.len() as u32;
                run
            };
            cells.chunk_by(|a, b| a + 1 == *b).map(run).collect()
        };
        Self(
            tuples
                .tables()
                .map(|(cells, table)| (runs(cells), table))
                .collect(),
        )
    }

    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        let images = images(board);
        for ((runs, table), places) in self.0.iter().zip(features) {
            let mut indices = [0; SYMMETRIES];
            for run in runs {
                for (index, image) in indices.iter_mut().zip(images) {
                    *index |= ((image >> run.board_shift) as u32 & run.mask) << run.index_shift;
                }
            }
            *places = indices.map(|index| table.place(index));
        }
    }
}

/// In the order of `tuples::image`.
fn images(board: Packed) -> [u64; SYMMETRIES] {
    let half_turn = |bits: u64| {
        let bits = bits.swap_bytes();
        (bits & 0x0f0f_0f0f_0f0f_0f0f) << 4 | bits >> 4 & 0x0f0f_0f0f_0f0f_0f0f
    };
    let upside_down = |bits: u64| {
        let bits = bits.rotate_left(32);
        (bits & 0x0000_ffff_0000_ffff) << 16 | bits >> 16 & 0x0000_ffff_0000_ffff
    };
    let [a, b] = [board.0, board.transposed().0];
    let [a_down, b_down] = [a, b].map(upside_down);
    [
        a,
        half_turn(a_down),
        a_down,
        half_turn(a),
        b,
        half_turn(b_down),
        b_down,
        half_turn(b),
    ]
}
