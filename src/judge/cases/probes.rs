//! Grids that force the outcome, to test one direction's slide apart from the search.

use super::generator::Generator;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::judge::grid::{Case, Grid};
use crate::judge::mistakes::{Budget, Mistake, Model, SlideFlaw, slide};

/// How many probes a direction has.
const PROBES: usize = 8;
const ROWS_DRAWN: usize = 3000;
pub const LONGEST_PROBE: usize = 7;

/// For each direction, rows that take two or three moves, which nearly any search finds, and that a
/// first move the other way spoils for good.
pub fn probes(generator: &mut Generator) -> [(Direction, Vec<Case>); 4] {
    let rows = for_left(generator);
    let turned = |way| rows.iter().map(|case| case.symmetry(way)).collect();
    [(Up, 4), (Down, 6), (Left, 0), (Right, 2)].map(|(direction, way)| (direction, turned(way)))
}

/// A row for each flaw that a row can show, then other rows.
fn for_left(generator: &mut Generator) -> Vec<Case> {
    let mut pool: Vec<_> = (0..ROWS_DRAWN)
        .filter_map(|_| forcing_row(generator))
        .collect();
    pool.sort_by_key(|&(needed, _)| needed);
    let pool = || pool.iter().map(|(_, case)| case);
    let flaws = SlideFlaw::BASIC.into_iter().chain(SlideFlaw::FURTHER);
    let showing = flaws.filter_map(|flaw| {
        let model = Model::from(Mistake::Slide(flaw, &[Left]));
        pool().find(|case| model.fails(case, generator.moves, &mut Budget::millions(1)))
    });
    let mut chosen: Vec<Case> = Vec::new();
    for case in showing.chain(pool()) {
        if chosen.len() < PROBES && chosen.iter().all(|other| other.grid != case.grid) {
            chosen.push(case.clone());
        }
    }
    chosen
}

/// A random row, with the moves that it needs, if its first move must be left. Its answer is the
/// most that its tiles sum to, so more moves give no more.
fn forcing_row(generator: &mut Generator) -> Option<(usize, Case)> {
    let length = generator.rng.within(4..=LONGEST_PROBE);
    let tiles = (0..length).map(|_| [0, 1, 1, 1, 2, 2, 3][generator.rng.below(7)]);
    let grid = alone(&tiles.collect::<Vec<_>>());
    let answer = 1 << grid.sum_from(1).checked_ilog2()?;
    let needed = (1..=generator.moves.min(3)).find(|&n| generator.answer_in(&grid, n) == answer)?;
    let is_spoilt = generator.answer_in(&slide(&grid, Right, None).0, generator.moves - 1) < answer;
    (needed > 1 && is_spoilt).then(|| (needed, generator.case(grid)))
}

/// A row on an empty grid. Away from the edges, no other order of moves leads back to its boards.
fn alone(row: &[u8]) -> Grid {
    Grid::from_fn(row.len(), |line, col| if line == 1 { row[col] } else { 0 })
}
