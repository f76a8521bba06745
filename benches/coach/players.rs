//! Simulated people. Each keeps to a corner in its own way, and none knows the coach's habits.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;
use tilt2048::Direction::{self, Down, Left, Right, Up};
use tilt2048::Size;
use tilt2048::ai::QuickBoard;

/// Exponents in reading order.
type Cells = [u8; 16];

const TOP_RIGHT: usize = 3;
const BOTTOM_LEFT: usize = 12;
/// From the bottom left corner, along each row in turn.
const SNAKE: [usize; 16] = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Any move.
    Random,
    /// Down or left at random; else right; else up.
    Rocker,
    /// Down or left, whichever merges more; else right; else up.
    Masher,
    /// The most points in this move and the next, with the largest tile at the bottom left.
    Merger,
    /// Large tiles early on a snake from the bottom left, and many free cells.
    Snaker,
    /// Smooth slopes toward the top right, judged after a new tile and one more move.
    Planner,
    /// Follows a list of rules, as a guide would give them. The coach was not tuned on this one.
    Reader,
}

impl Player {
    pub const PEOPLE: [Self; 6] = [
        Self::Rocker,
        Self::Masher,
        Self::Merger,
        Self::Snaker,
        Self::Planner,
        Self::Reader,
    ];

    /// `board` must have a move.
    pub fn choose(self, board: &QuickBoard, random: &mut SplitMix64) -> Direction {
        let before = cells(board);
        let rated = moves(board).map(|(direction, after, points)| {
            let rating = match self {
                Self::Random => unit(random),
                Self::Rocker => masher(direction, 0) + unit(random),
                Self::Masher => masher(direction, points) + unit(random),
                Self::Merger => merger(direction, &after, points) + 2.0 * unit(random),
                Self::Snaker => snaker(direction, &cells(&after)) + 1.5 * unit(random),
                Self::Planner => planner(direction, &after, random) + 4.0 * unit(random),
                Self::Reader => reader(direction, &before, &cells(&after)) + unit(random),
            };
            (rating, direction)
        });
        let best = rated.max_by(|a, b| a.0.total_cmp(&b.0));
        best.expect("the board has a move").1
    }
}

/// From 0 to 1.
pub fn unit(random: &mut SplitMix64) -> f64 {
    f64::from(random.next_u32()) / 2_f64.powi(32)
}

fn masher(direction: Direction, points: u64) -> f64 {
    match direction {
        Down | Left => 4.0 + points as f64,
        Right => 2.0,
        Up => 0.0,
    }
}

fn merger(direction: Direction, after: &QuickBoard, points: u64) -> f64 {
    let next = moves(after).filter(|(next, ..)| *next != Up);
    let next = next.map(|(.., points)| points).max().unwrap_or(0);
    let gain = (1.0 + points as f64 + 0.8 * next as f64).log2();
    let lean = [-20.0, 1.0, 1.0, 0.0][direction as usize];
    2.0 * gain + lean + 30.0 * f64::from(holds_corner(&cells(after)))
}

fn snaker(direction: Direction, after: &Cells) -> f64 {
    let along = (0..).zip(SNAKE);
    let weighed = along.map(|(step, cell)| f64::from(after[cell]).powi(2) * 0.75_f64.powi(step));
    let pairs = neighbours(after).filter(|&(a, b)| a == b && a > 0).count();
    let lean = if direction == Up { -30.0 } else { 0.0 };
    weighed.sum::<f64>() + 4.0 * free(after) + 2.0 * pairs as f64 + lean - 0.5 * roughness(after)
}

/// It imagines three of the tiles that could come.
fn planner(direction: Direction, after: &QuickBoard, random: &mut SplitMix64) -> f64 {
    let now = cells(after);
    let gaps: Vec<usize> = (0..16).filter(|&cell| now[cell] == 0).collect();
    let imagine = |_| {
        let mut next = now;
        next[gaps[random.next_u32() as usize % gaps.len()]] = 1;
        let next = QuickBoard::from_exponents(Size::STANDARD, &next).expect("these are tiles");
        let replies = moves(&next).map(|(_, after, _)| slopes(&cells(&after)));
        replies.fold(-500.0, f64::max)
    };
    let lean = if direction == Left { -100.0 } else { 0.0 };
    (0..3).map(imagine).sum::<f64>() / 3.0 + 0.5 * slopes(&now) + lean
}

fn slopes(cells: &Cells) -> f64 {
    let unevenness = |line: [usize; 4]| {
        let heights = line.map(|cell| f64::from(cells[cell]).powi(2));
        let steps = heights.windows(2).map(|pair| pair[1] - pair[0]);
        let rise: f64 = steps.clone().map(|step| step.max(0.0)).sum();
        rise.min(rise - steps.sum::<f64>())
    };
    let lines = (0..4).flat_map(|at| {
        [
            [0, 1, 2, 3].map(|i| 4 * at + i),
            [0, 4, 8, 12].map(|i| at + i),
        ]
    });
    let is_cornered = cells[TOP_RIGHT] == largest(cells);
    3.0 * free(cells) + 40.0 * f64::from(is_cornered)
        - 0.3 * lines.map(unevenness).sum::<f64>()
        - 0.5 * roughness(cells)
}

/// Each rule outweighs all those after it.
fn reader(direction: Direction, before: &Cells, after: &Cells) -> f64 {
    let bottom = |cells: &Cells| {
        cells[12..]
            .iter()
            .map(|&tile| 1_u32 << tile & !1)
            .sum::<u32>()
    };
    let is_ready_above = (8..12).any(|cell| after[cell] > 0 && after[cell] == after[cell + 4]);
    let rules = [
        direction != Up,
        holds_corner(after),
        bottom(after) > bottom(before),
        is_ready_above,
        free(after) > free(before) + 1.0,
        neighbours(after).any(|(a, b)| a == b && a > 2),
        free(after) > free(before),
    ];
    rules
        .into_iter()
        .fold(0.0, |sum, holds| 2.0 * (sum + f64::from(holds)))
}

fn moves(board: &QuickBoard) -> impl Iterator<Item = (Direction, QuickBoard, u64)> {
    let slides = Direction::ALL.into_iter().zip(board.afterstates());
    let legal = slides.filter(move |(_, (after, _))| after != board);
    legal.map(|(direction, (after, points))| (direction, after, points))
}

fn cells(board: &QuickBoard) -> Cells {
    let mut cells = [0; 16];
    board.write_exponents(&mut cells);
    cells
}

fn largest(cells: &Cells) -> u8 {
    cells.iter().copied().fold(0, u8::max)
}

fn holds_corner(cells: &Cells) -> bool {
    cells[BOTTOM_LEFT] == largest(cells)
}

fn free(cells: &Cells) -> f64 {
    cells.iter().filter(|&&tile| tile == 0).count() as f64
}

fn neighbours(cells: &Cells) -> impl Iterator<Item = (u8, u8)> {
    let across = (0..16)
        .filter(|cell| cell % 4 < 3)
        .map(|cell| (cell, cell + 1));
    let down = (0..12).map(|cell| (cell, cell + 4));
    across.chain(down).map(|(a, b)| (cells[a], cells[b]))
}

/// How much neighbouring tiles differ.
fn roughness(cells: &Cells) -> f64 {
    let tiles = neighbours(cells).filter(|&(a, b)| a > 0 && b > 0);
    tiles.map(|(a, b)| f64::from(a.abs_diff(b))).sum()
}
