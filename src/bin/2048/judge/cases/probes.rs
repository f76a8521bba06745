//! Grids that force the outcome, to test one direction's slide apart from the search.
//!
//! A probe's answer takes two or three moves, which nearly any search reaches, and its tiles sum to
//! less than twice the answer, so more moves give no more. Any other first move spoils it for good.

use tilt2048::Direction::{self, Down, Left, Right, Up};

use super::edges;
use super::hunt::Hunter;
use crate::judge::grid::{Case, Grid, MAX_EXPONENT};
use crate::judge::mistakes::{EVERY, Effort, Mistake, Model, SlideFlaw, slide};

/// The probes of a direction, unless the known flaws need more.
const PROBES: usize = 12;
const DRAWS: usize = 6000;
/// Up to this side, the small probes are as long as the lines that failed.
const SMALL_SIDE: usize = 7;

/// The probes of each direction, with some of `side` if that is large.
pub fn probes(hunter: &mut Hunter, side: usize) -> Vec<(Direction, Vec<Case>)> {
    let mut grids = toward_left(hunter);
    let long_moves = edges::FORCING_MOVES + 1;
    if (SMALL_SIDE + 1..=hunter.max_side()).contains(&side) && hunter.moves >= long_moves {
        grids.push(alone(&edges::row(side, edges::FORCING_MOVES, MAX_EXPONENT)));
        grids.push(edges::two_rows(side, long_moves, MAX_EXPONENT));
    }
    let toward = |(direction, image): (Direction, usize)| {
        let turned = |(index, grid): (usize, &Grid)| grid.images()[image + index % 2].clone();
        let grids = grids.iter().enumerate().map(turned);
        (direction, grids.map(|grid| hunter.case(grid)).collect())
    };
    let directions = [(Up, 4), (Down, 6), (Left, 0), (Right, 2)].into_iter();
    directions.map(toward).collect()
}

fn toward_left(hunter: &mut Hunter) -> Vec<Grid> {
    let moves = hunter.moves;
    let mut pool = Vec::from_iter((0..DRAWS).filter_map(|draw| candidate(hunter, draw % 3 == 0)));
    pool.sort_by_key(|&(needed, _)| needed);
    let pool = Vec::from_iter(pool.into_iter().map(|(_, case)| case));
    let mut chosen: Vec<&Case> = Vec::new();
    for flaw in SlideFlaw::BASIC.into_iter().chain(SlideFlaw::FURTHER) {
        for directions in [EVERY, &[Left]] {
            let model = Model::from(Mistake::Slide(flaw, directions));
            let shows = |case: &&Case| model.fails(case, moves, &mut Effort::millions(1));
            if !chosen.iter().any(shows) {
                chosen.extend(pool.iter().find(shows));
            }
        }
    }
    let mut grids = Vec::from_iter(chosen.iter().map(|case| case.grid.clone()));
    for case in &pool {
        if grids.len() < PROBES && !grids.contains(&case.grid) {
            grids.push(case.grid.clone());
        }
    }
    grids
}

/// A random grid, with the moves that it needs, if it happens to be a probe of the move left.
fn candidate(hunter: &mut Hunter, is_one_row: bool) -> Option<(usize, Case)> {
    let (grid, others): (_, &[Direction]) = if is_one_row {
        let length = hunter.rng.within(4..=SMALL_SIDE);
        let row = Vec::from_iter((0..length).map(|_| [0, 1, 1, 1, 2, 2, 3][hunter.rng.below(7)]));
        (alone(&row), &[Right])
    } else {
        (hunter.rng.any(3), &[Right, Up, Down])
    };
    let answer = 1 << grid.sum_from(1).checked_ilog2()?;
    let needed = (1..=hunter.moves.min(3)).find(|&n| hunter.answer_in(&grid, n) == answer)?;
    let mut spoils = |&other: &Direction| {
        let (after, _) = slide(&grid, other, None);
        after == grid || hunter.answer_in(&after, hunter.moves - 1) < answer
    };
    (needed > 1 && others.iter().all(&mut spoils)).then(|| (needed, hunter.case(grid)))
}

/// A row on an empty grid. Away from the edges, no other order of moves leads back to its boards.
fn alone(row: &[u8]) -> Grid {
    Grid::from_fn(row.len(), |line, col| if line == 1 { row[col] } else { 0 })
}
