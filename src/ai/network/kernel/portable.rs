//! Turns and flips the board in all eight ways, and cuts each tuple's cells out of all eight with the
//! same shifts and masks. Compilers turn those loops into vector code.

use crate::ai::network::layout::Tables;
use crate::ai::network::tuples::{
    Features, SYMMETRIES, TupleTable, WeightLayout, ranks_for, table_len,
};
use crate::ai::packed::Packed;

#[derive(Debug)]
pub(super) struct Locator {
    short: Vec<(Vec<CellRun>, WeightLayout)>,
    long: Vec<(Vec<CellRun>, WeightLayout)>,
    is_ranked: bool,
}

/// Cells that follow one another both on the board and in the tuple.
#[derive(Debug)]
struct CellRun {
    board_shift: u32,
    mask: u32,
    index_shift: u32,
}

impl Locator {
    pub(super) fn new(tables: &Tables) -> Self {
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
        let prepare = |table: &TupleTable| (runs(table.cells), table.layout);
        Self {
            short: tables.short.iter().map(prepare).collect(),
            long: tables.long.iter().map(prepare).collect(),
            is_ranked: tables.is_ranked,
        }
    }

    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        let (short, long) = features.room_for(self.short.len(), self.long.len());
        locate_tuples(&self.short, board, short);
        let seen = if self.is_ranked { ranks(board) } else { board };
        locate_tuples(&self.long, seen, long);
    }
}

fn locate_tuples(
    tables: &[(Vec<CellRun>, WeightLayout)],
    board: Packed,
    features: &mut [[u32; SYMMETRIES]],
) {
    let images = images(board);
    for ((runs, table), places) in tables.iter().zip(features) {
        let mut indices = [0; SYMMETRIES];
        for run in runs {
            for (index, image) in indices.iter_mut().zip(images) {
                *index |= ((image >> run.board_shift) as u32 & run.mask) << run.index_shift;
            }
        }
        *places = indices.map(|index| table.place(index));
    }
}

fn ranks(board: Packed) -> Packed {
    let exponents = board.exponents();
    let ranks = ranks_for(&exponents);
    let push = |bits, &exponent| bits << 4 | u64::from(ranks[usize::from(exponent)]);
    Packed(exponents.iter().rev().fold(0, push))
}

/// In the order of `tuples::image`.
fn images(board: Packed) -> [u64; SYMMETRIES] {
    let [a, b] = [board, board.transposed()];
    let [a_down, b_down] = [a, b].map(Packed::upside_down);
    let turn = Packed::half_turned;
    [
        a,
        turn(a_down),
        a_down,
        turn(a),
        b,
        turn(b_down),
        b_down,
        turn(b),
    ]
    .map(|image| image.0)
}
