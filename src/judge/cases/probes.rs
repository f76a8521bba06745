//! Grids that force the outcome, to test one direction's slide apart from the search.

use super::fixed;
use super::generator::Generator;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::judge::grid::{Case, Grid, MAX_EXPONENT, MAX_SIDE};
use crate::judge::mistakes::{Budget, EVERY, Mistake, Model, SlideFlaw, slide};

/// How many short probes a direction has.
const SHORT: usize = 8;
const ROWS_DRAWN: usize = 3000;
/// The longest row of a short probe.
const ROW: usize = 7;
const CONTROLS: usize = 6;

pub struct Probes {
    pub directions: [DirectionProbes; 4],
    /// One more move would give more, and no known flaw of a slide would. An answer too high here
    /// is the search's doing.
    pub controls: Vec<Case>,
}

pub struct DirectionProbes {
    pub direction: Direction,
    /// Rows that take two or three moves, which nearly any search finds, and that a first move the
    /// other way spoils for good.
    pub short: Vec<Case>,
    /// A flaw in this direction alone makes the answer too high, which no pruning can.
    pub tempting: Vec<Case>,
    /// Where the program failed on a large side: a puzzle on the longest lines, then on short ones.
    pub long: Option<[Case; 2]>,
}

impl Probes {
    /// `side` is the side of the grid on which the program failed.
    pub fn new(generator: &mut Generator, side: usize) -> Self {
        let (short, tempting) = (short(generator), tempting(generator));
        let moves = generator.moves;
        let is_long =
            side > ROW && (fixed::FORCING_MOVES + 1..=MAX_EXPONENT.into()).contains(&moves);
        let two_rows = |side| generator.case(fixed::two_rows(side, moves, MAX_EXPONENT + 1));
        let long = is_long.then(|| [MAX_SIDE, moves + 1].map(two_rows));
        let toward = |(direction, way): (Direction, usize)| {
            let turned = |case: &Case| case.symmetry(way);
            DirectionProbes {
                direction,
                short: short.iter().map(turned).collect(),
                tempting: tempting.iter().map(turned).collect(),
                long: long.as_ref().map(|pair| pair.each_ref().map(turned)),
            }
        };
        Self {
            directions: [(Up, 4), (Down, 6), (Left, 0), (Right, 2)].map(toward),
            controls: controls(generator),
        }
    }

    pub fn cases(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for own in &self.directions {
            cases.extend(own.short.iter().chain(&own.tempting).cloned());
            cases.extend(own.long.iter().flatten().cloned());
        }
        [cases, self.controls.clone()].concat()
    }
}

fn flaws() -> impl Iterator<Item = SlideFlaw> {
    SlideFlaw::BASIC.into_iter().chain(SlideFlaw::FURTHER)
}

/// The short probes for the move left: a row for each flaw that a row can show, then other rows.
fn short(generator: &mut Generator) -> Vec<Case> {
    let mut pool: Vec<_> = (0..ROWS_DRAWN)
        .filter_map(|_| forcing_row(generator))
        .collect();
    pool.sort_by_key(|&(needed, _)| needed);
    let pool = || pool.iter().map(|(_, case)| case);
    let showing = flaws().filter_map(|flaw| {
        let model = Model::from(Mistake::Slide(flaw, &[Left]));
        pool().find(|case| model.fails(case, generator.moves, &mut Budget::millions(1)))
    });
    let mut chosen: Vec<Case> = Vec::new();
    for case in showing.chain(pool()) {
        if chosen.len() < SHORT && chosen.iter().all(|other| other.grid != case.grid) {
            chosen.push(case.clone());
        }
    }
    chosen
}

/// A random row, with the moves that it needs, if its first move must be left. Its answer is the
/// most that its tiles sum to, so more moves give no more.
fn forcing_row(generator: &mut Generator) -> Option<(usize, Case)> {
    let length = generator.rng.within(4..=ROW);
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

/// The tempting probes for the move left: a case for each flaw, where one is found.
fn tempting(generator: &mut Generator) -> Vec<Case> {
    let moves = generator.moves;
    let for_flaw = |flaw| {
        let tempts = |case: &Case, budget: &mut Budget| {
            let mut is_high = |directions| {
                let model = Model::from(Mistake::Slide(flaw, directions));
                model.answer(&case.grid, moves, budget) > Some(case.expected)
            };
            is_high(&[Left]) && is_high(EVERY) && !is_high(&[Up, Down, Right])
        };
        generator.find(None, &mut Budget::millions(40), tempts)
    };
    flaws().filter_map(for_flaw).collect()
}

fn controls(generator: &mut Generator) -> Vec<Case> {
    let (moves, mut budget) = (generator.moves, Budget::millions(100));
    let is_control = |case: &Case, budget: &mut Budget| {
        let mut is_high =
            |mistake| Model::from(mistake).answer(&case.grid, moves, budget) > Some(case.expected);
        is_high(Mistake::TooManyMoves(moves + 1))
            && !flaws().any(|flaw| is_high(Mistake::Slide(flaw, EVERY)))
    };
    let found = std::iter::from_fn(|| generator.find(None, &mut budget, is_control));
    found.take(CONTROLS).collect()
}
