//! Expectimax on a board of any size, with the plain slide and a rule of thumb in place of a network.
//!
//! It goes one move deeper at a time, until a set amount of work is done. On a board of up to six
//! cells it needs no rule of thumb, because it can search to the end of the game.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Continue};

use super::limit::Limit;
use crate::ai::health::Appraisal;
use crate::ai::mirrors::Canonical;
use crate::board::{Board, ByDirection, Direction, Tile};
use crate::game::Odds;

/// Up to this many cells, every future of a board can be searched in an instant.
const EXACT_AREA: usize = 6;
/// On a roomy board it hardly matters where a tile appears, so only this many cells are tried.
const MOST_PLACES: usize = 6;
/// The search goes no deeper once it has handled this many cells: usually, and at most.
const USUAL_WORK: usize = 40_000;
const MOST_WORK: usize = 10_000_000;
const DEEPEST: u32 = 12;
/// Chosen by play on 3×3, where results change little around them.
const CLUTTER_PER_TILE: f64 = 20.0;
const DISORDER_FACTOR: f64 = 1.5;

#[derive(Debug)]
pub struct HeuristicSearch {
    new_tiles: [(Tile, f64); 2],
    /// Keyed by the board and the moves still to look at, or `None` in a search to the end of the game.
    cache: HashMap<(Board, Option<u32>), f64>,
    work: usize,
}

impl HeuristicSearch {
    pub fn new(odds: Odds) -> Self {
        let four = odds.chance_of_four();
        Self {
            new_tiles: [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)],
            cache: HashMap::new(),
            work: 0,
        }
    }

    pub fn appraise<B>(
        &mut self,
        board: &Board,
        limit: Limit,
        keep_going: &mut dyn FnMut() -> ControlFlow<B>,
    ) -> ControlFlow<B, Appraisal> {
        let canonical = Canonical::of(board);
        let board = &canonical.board;
        if !matches!(limit, Limit::Depth(_)) && board.size().area() <= EXACT_AREA {
            // Exact values serve every later move, but a batch of odd boards must not pile up.
            if self.cache.len() > 500_000 {
                self.cache.clear();
            }
            let values = canonical.turn_back(self.move_values(board, None, keep_going)?);
            let chances = None;
            return Continue(Appraisal::Exact { values, chances });
        }
        // The work done picks the depth, so nothing may carry over from earlier boards.
        self.cache.clear();
        self.work = 0;
        let (deepest, work) = match limit {
            Limit::Usual => (DEEPEST, USUAL_WORK),
            Limit::Depth(depth) => (depth, MOST_WORK),
            Limit::Effort(boards) => (
                DEEPEST,
                MOST_WORK.min(boards as usize * board.size().area()),
            ),
        };
        let mut values = ByDirection::default();
        for moves_after in 0..deepest {
            values = self.move_values(board, Some(moves_after), keep_going)?;
            if self.work > work {
                break;
            }
        }
        Continue(Appraisal::Heuristic(canonical.turn_back(values)))
    }

    fn move_values<B>(
        &mut self,
        board: &Board,
        moves_after: Option<u32>,
        keep_going: &mut dyn FnMut() -> ControlFlow<B>,
    ) -> ControlFlow<B, ByDirection<Option<f64>>> {
        self.work += 4 * board.size().area();
        let mut values = ByDirection::default();
        for direction in Direction::ALL {
            let mut after = board.clone();
            let gained = after.slide_in_place(direction, |_| {});
            if after != *board {
                values[direction] = Some(match moves_after {
                    None => gained as f64 + self.expected(after, None, keep_going)?,
                    Some(0) => tidiness(&after),
                    Some(moves) => self.expected(after, Some(moves - 1), keep_going)?,
                });
            }
        }
        Continue(values)
    }

    fn expected<B>(
        &mut self,
        board: Board,
        moves_after: Option<u32>,
        keep_going: &mut dyn FnMut() -> ControlFlow<B>,
    ) -> ControlFlow<B, f64> {
        let key = (board, moves_after);
        if let Some(&value) = self.cache.get(&key) {
            return Continue(value);
        }
        keep_going()?;
        let mut board = key.0.clone();
        let stride = key.0.empty_cells().count().div_ceil(MOST_PLACES);
        let (mut sum, mut places) = (0.0, 0.0);
        for cell in key.0.empty_cells().step_by(stride) {
            for (tile, chance) in self
                .new_tiles
                .into_iter()
                .filter(|&(_, chance)| chance > 0.0)
            {
                board.set(cell, Some(tile));
                let values = self.move_values(&board, moves_after, keep_going)?;
                sum += chance * values.0.into_iter().flatten().fold(0.0, f64::max);
            }
            board.set(cell, None);
            places += 1.0;
        }
        self.cache.insert(key, sum / places);
        Continue(sum / places)
    }
}

/// From 0 to 1000: high where tiles are few and every line is sorted one way or the other.
fn tidiness(board: &Board) -> f64 {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let weight = |tile: &Option<Tile>| f64::from(tile.map_or(0, Tile::exponent)).powi(3);
    let disorder = |line: &mut dyn Iterator<Item = &Option<Tile>>| {
        let mut previous = line.next().map_or(0.0, weight);
        let (mut rise, mut fall) = (0.0, 0.0);
        for next in line.map(weight) {
            rise += f64::max(next - previous, 0.0);
            fall += f64::max(previous - next, 0.0);
            previous = next;
        }
        f64::min(rise, fall)
    };
    let cells = board.cells();
    let across = (0..rows).map(|row| disorder(&mut cells[row * cols..][..cols].iter()));
    let down = (0..cols).map(|col| disorder(&mut cells[col..].iter().step_by(cols)));
    let clutter: f64 = cells
        .iter()
        .flatten()
        .map(|&tile| weight(&Some(tile)) + CLUTTER_PER_TILE)
        .sum();
    let scale = 4.0 * weight(&board.max_tile()) + 200.0;
    1000.0 * scale / (scale + clutter + DISORDER_FACTOR * across.chain(down).sum::<f64>())
}
