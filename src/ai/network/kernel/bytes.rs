//! Finds the weights of a board of any size, in four of its mirror images at once.
//!
//! A tuple's cells are numbered as on 4×4, from a corner of the board. A small board has the tuple
//! just there, in each of the board's symmetries. A large board also has it at each place from there to
//! the middle. All places away from a wall share a table, so what is learnt serves any large size.

use wide::u32x4;

use crate::ai::byte_board::MOST_CELLS;
use crate::ai::network::layout::Tables;
use crate::ai::network::sizes::Scale;
use crate::ai::network::tuples::{
    Features, SYMMETRIES, TupleTable, WeightLayout, extent, ranks_for,
};
use crate::ai::packed::MAX_EXPONENT;
use crate::board::{Cell, Size, Symmetry};

const MIRRORS: usize = 4;

#[derive(Debug)]
pub struct ByteLocator {
    /// For each cell that a tuple covers: where its tile is in each mirror image.
    mirrors: Vec<[u8; MIRRORS]>,
    /// Each list has an even length, to fill whole groups of features.
    short: Vec<Placement>,
    long: Vec<Placement>,
    is_ranked: bool,
}

/// A tuple at one place.
#[derive(Debug, Clone)]
struct Placement {
    /// As indices of `mirrors`, the last cell first.
    cells: Vec<u8>,
    layout: WeightLayout,
}

impl ByteLocator {
    pub fn new(size: Size, tables: &Tables) -> Self {
        let mut mirrors = Vec::new();
        let mut number = |cell: Cell| {
            let images = std::array::from_fn(|mirror| {
                let Cell { row, col } = Symmetry::ALL[mirror].origin(size, cell);
                (row * size.cols() + col) as u8
            });
            let known = mirrors.iter().position(|&it| it == images);
            known.unwrap_or_else(|| {
                mirrors.push(images);
                mirrors.len() - 1
            }) as u8
        };
        let [short, long] = [&tables.short, &tables.long].map(|tables| {
            let mut placements = Vec::new();
            for (cells, layout) in tables.iter().flat_map(|table| places(size, table)) {
                let cells = cells.into_iter().rev().map(&mut number).collect();
                placements.push(Placement { cells, layout });
            }
            if placements.len() % 2 == 1 {
                placements.push(placements[0].clone());
            }
            placements
        });
        Self {
            mirrors,
            short,
            long,
            is_ranked: tables.is_ranked,
        }
    }

    #[inline]
    pub fn locate(&self, exponents: &[u8], features: &mut Features) {
        let mut tiles = [[0; MIRRORS]; MOST_CELLS];
        let (short, long) = features.room_for(self.short.len() / 2, self.long.len() / 2);
        for (tiles, images) in tiles.iter_mut().zip(&self.mirrors) {
            *tiles = images.map(|cell| exponents[usize::from(cell)].min(MAX_EXPONENT).into());
        }
        locate_tuples(&self.short, &tiles, short);
        if self.is_ranked && !long.is_empty() {
            let ranks = ranks_for(exponents);
            for tiles in &mut tiles[..self.mirrors.len()] {
                *tiles = tiles.map(|exponent| ranks[exponent as usize % ranks.len()].into());
            }
        }
        locate_tuples(&self.long, &tiles, long);
    }
}

#[inline]
fn locate_tuples(
    placements: &[Placement],
    tiles: &[[u32; MIRRORS]; MOST_CELLS],
    groups: &mut [[u32; SYMMETRIES]],
) {
    let (places, _) = groups.as_flattened_mut().as_chunks_mut::<MIRRORS>();
    for (placement, places) in placements.iter().zip(places) {
        let digit = |&cell: &u8| u32x4::from(tiles[usize::from(cell) % MOST_CELLS]);
        let index = placement
            .cells
            .iter()
            .map(digit)
            .fold(u32x4::splat(0), |index, digit| index << 4 | digit);
        // This is `WeightLayout::place`, four times over.
        let WeightLayout {
            start,
            swap_mask,
            swap_distance,
            ..
        } = placement.layout;
        let difference = (index ^ index >> swap_distance) & u32x4::splat(swap_mask);
        let swapped = index ^ difference ^ difference << swap_distance;
        *places = (swapped + u32x4::splat(start)).to_array();
    }
}

/// The cells of a tuple at each of its places, without their mirror images, and the table for each.
fn places(size: Size, table: &TupleTable) -> Vec<(Vec<Cell>, WeightLayout)> {
    let is_large = Scale::of(size) == Some(Scale::Large);
    let corner = table
        .cells
        .iter()
        .map(|&cell| [cell / 4, cell % 4].map(usize::from));
    let [height, width] = extent(table.cells);
    let mut places = Vec::new();
    for turn in [Symmetry::ALL[0], Symmetry::TRANSPOSE] {
        let turned = turn.size(size);
        let Some((spare_rows, spare_cols)) = turned
            .rows()
            .checked_sub(height)
            .zip(turned.cols().checked_sub(width))
        else {
            continue;
        };
        // On 3×4, a row and a column are different places, with different tuples.
        if !is_large && turned != size.lying() {
            continue;
        }
        let steps = |spare: usize| 0..=usize::from(is_large) * spare / 2;
        for (down, across) in
            steps(spare_rows).flat_map(|down| steps(spare_cols).map(move |across| (down, across)))
        {
            let cell = |[row, col]: [usize; 2]| {
                turn.origin(
                    size,
                    Cell {
                        row: row + down,
                        col: col + across,
                    },
                )
            };
            let kind = 2 * u32::from(down > 0) + u32::from(across > 0);
            let start = table.layout.start + kind * table.layout.len;
            places.push((
                corner.clone().map(cell).collect(),
                WeightLayout {
                    start,
                    ..table.layout
                },
            ));
        }
    }
    places
}
