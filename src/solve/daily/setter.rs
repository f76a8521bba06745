//! Sets a day's puzzle. What a day sets is frozen: any change here changes people's puzzles.
//!
//! A goal is cut into pieces, which are scattered among a few other tiles. Most such boards are too
//! easy or impossible, so boards are drawn until the solver finds one that suits the day.

use std::ops::RangeInclusive;

use super::DailyPuzzle;
use crate::board::{Board, Direction, Size, Tile};
use crate::game::{Daily, TurnRng};
use crate::solve::Solver;

/// Ways that differ only in their last move count as one, since a pair merges toward either wall.
const MOST_WAYS: usize = 2;
const SOLVER_MEMORY: usize = 1 << 20;

struct Level {
    moves: usize,
    /// On how many moves of its easiest way a wrong move scores more than the right one.
    lures: RangeInclusive<usize>,
    /// The exponents that the goal may have.
    goals: RangeInclusive<u8>,
}

/// From Monday to Sunday.
const WEEK: [Level; 7] = [
    Level {
        moves: 3,
        lures: 0..=0,
        goals: 5..=7,
    },
    Level {
        moves: 4,
        lures: 0..=1,
        goals: 6..=8,
    },
    Level {
        moves: 5,
        lures: 1..=1,
        goals: 7..=9,
    },
    Level {
        moves: 6,
        lures: 1..=2,
        goals: 8..=9,
    },
    Level {
        moves: 6,
        lures: 2..=6,
        goals: 8..=10,
    },
    Level {
        moves: 7,
        lures: 2..=7,
        goals: 9..=10,
    },
    Level {
        moves: 8,
        lures: 2..=8,
        goals: 11..=11,
    },
];

pub(super) fn set(day: Daily) -> DailyPuzzle {
    let level = &WEEK[day.days_since_monday()];
    let mut solver = Solver::new().with_memory(SOLVER_MEMORY);
    // The day's game has this seed too, and its turns start from 0.
    let mut rng = TurnRng::new(day.seed(), u32::MAX as usize);
    loop {
        let (board, goal) = draw(level, &mut rng);
        if solver.max_tile(&board, level.moves - 1) >= goal
            || solver.max_tile(&board, level.moves) != goal
        {
            continue;
        }
        let ways = ways(&mut solver, &board, goal, level.moves);
        let puzzle = DailyPuzzle {
            day,
            board,
            goal,
            ways,
        };
        if suits(&puzzle, level) {
            return puzzle;
        }
    }
}

/// A board whose tiles include the pieces of a goal, and that goal.
fn draw(level: &Level, rng: &mut TurnRng) -> (Board, u64) {
    let mut within =
        |range: RangeInclusive<u8>| range.start() + rng.below(range.len() as u64) as u8;
    let goal = within(level.goals.clone());
    let mut exponents = vec![goal];
    while exponents.len() <= level.moves {
        // Later pieces are cut more often, which makes a chain of merges.
        let last = exponents.len() as u8 - 1;
        let index = usize::from(within(0..=last).max(within(0..=last)));
        if exponents[index] > 1 {
            let half = exponents.remove(index) - 1;
            exponents.extend([half, half]);
        }
    }
    for _ in 0..within(3..=4) {
        exponents.push(within(goal.saturating_sub(7).max(1)..=goal - 2));
    }
    let mut cells: Vec<Option<Tile>> = Vec::new();
    exponents.resize(Size::STANDARD.area(), 0);
    for exponent in exponents {
        let place = within(0..=cells.len() as u8);
        cells.insert(place.into(), Tile::from_exponent(exponent));
    }
    (Board::from_cells(Size::STANDARD, cells), 1 << goal)
}

/// Every sequence of `moves` moves that makes the goal, where no shorter one does.
fn ways(solver: &mut Solver, board: &Board, goal: u64, moves: usize) -> Vec<Vec<Direction>> {
    if moves == 0 {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for first in board.legal_moves() {
        let next = board.slide(first).board;
        if solver.max_tile(&next, moves - 1) >= goal {
            let rests = ways(solver, &next, goal, moves - 1);
            found.extend(rests.into_iter().map(|rest| [vec![first], rest].concat()));
        }
    }
    found
}

fn suits(puzzle: &DailyPuzzle, level: &Level) -> bool {
    let last = level.moves - 1;
    let distinct_ways = puzzle.ways.chunk_by(|a, b| a[..last] == b[..last]).count();
    let lures = |way: &Vec<Direction>| {
        (0..level.moves)
            .filter_map(|made| puzzle.lure_after(&way[..made]))
            .count()
    };
    let fewest_lures = puzzle.ways.iter().map(lures).min();
    distinct_ways <= MOST_WAYS && fewest_lures.is_some_and(|it| level.lures.contains(&it))
}
