//! The daily puzzle: make a tile in so many moves, with no new tiles.

mod attempt;
mod explanation;
mod setter;
mod sitting;

pub use attempt::{Attempt, Outcome};
pub use explanation::SolutionStep;
pub use sitting::PuzzleSitting;

use crate::board::{Board, Direction};
use crate::game::Daily;
use crate::language::{Language, Localized, display_in_english, say};

/// The puzzle of one day, which is the same for everyone. No fewer moves make its goal, and its
/// moves make no larger tile. It displays as its task.
///
/// ```
/// use tilt2048::solve::DailyPuzzle;
///
/// let puzzle = DailyPuzzle::of("2027-01-04".parse()?);
/// let solved = puzzle.board().slide_all(&puzzle.ways()[0]).board;
/// assert_eq!(solved.max_value(), puzzle.goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DailyPuzzle {
    day: Daily,
    board: Board,
    goal: u64,
    /// There is at least one, and they have one length.
    ways: Vec<Vec<Direction>>,
}

impl DailyPuzzle {
    /// Sets a day's puzzle. Monday's is the easiest, and Sunday's the hardest.
    pub fn of(day: Daily) -> Self {
        setter::set(day)
    }

    /// Its day.
    pub fn day(&self) -> Daily {
        self.day
    }

    /// The first board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The tile to make.
    pub fn goal(&self) -> u64 {
        self.goal
    }

    /// The moves that it takes.
    pub fn moves(&self) -> usize {
        self.ways[0].len()
    }

    /// Every sequence that makes the goal in time.
    pub fn ways(&self) -> &[Vec<Direction>] {
        &self.ways
    }

    /// How many of these moves, from the first, leave the goal in reach.
    pub fn right_moves(&self, moves: &[Direction]) -> usize {
        shared_length(self.nearest_way(moves), moves)
    }

    /// The first of the ways that follow these moves the furthest.
    fn nearest_way(&self, moves: &[Direction]) -> &[Direction] {
        let ways = self.ways.iter().rev();
        ways.max_by_key(|way| shared_length(way, moves))
            .unwrap_or(&self.ways[0])
    }

    /// The moves that leave the goal in reach after these.
    fn right_moves_after(&self, moves: &[Direction]) -> Vec<Direction> {
        let is_right =
            |&next: &Direction| self.right_moves(&[moves, &[next]].concat()) > moves.len();
        Direction::ALL.into_iter().filter(is_right).collect()
    }

    /// A wrong move that scores more than any right one does after these moves.
    fn lure_after(&self, moves: &[Direction]) -> Option<Direction> {
        let board = self.board.slide_all(moves).board;
        let gain = |&direction: &Direction| board.slide(direction).gained;
        let right_gain = self.right_moves_after(moves).iter().map(gain).max();
        let greediest = Direction::ALL.into_iter().max_by_key(gain);
        greediest.filter(|greediest| Some(gain(greediest)) > right_gain)
    }
}

fn shared_length(a: &[Direction], b: &[Direction]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

impl Localized for DailyPuzzle {
    fn localized(&self, language: Language) -> String {
        say!(
            language,
            puzzle_task,
            goal = self.goal,
            moves = self.moves()
        )
    }
}

display_in_english!(DailyPuzzle);
