//! The exact solver, and the daily puzzle that it sets.

mod daily;

use std::ops::ControlFlow::Continue;

use serde::Serialize;
use tilt2048::solve::{Goal, Solver};
use tilt2048::{Direction, say};
use tilt2048_wasm_shapes::{Result, Rows, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The solver's bytes. This leaves room for the engine within what a phone gives a page.
const MEMORY: usize = 32 << 20;
const MILLISECONDS_BETWEEN_REPORTS: f64 = 500.0;

/// The best that a search has found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    max_tile: u64,
    /// The moves as letters.
    moves: String,
    /// No larger tile can be made.
    upper_bound: u64,
    /// Whether no shorter sequence makes the tile.
    is_shortest: bool,
    nodes: f64,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report(best: Solution): void }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn report(this: &Watcher, best: Ts<Solution>);

    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// Solves a puzzle. The page can stop it only by ending its worker, so the watcher is told the best
/// solution so far.
#[wasm_bindgen]
pub fn solve(board: Ts<Rows>, moves: &str, watcher: &Watcher) -> Result<Ts<Solution>> {
    let (board, most) = (board.to_rust()?.board()?, Solver::MAX_MOVES);
    let moves = moves.trim().parse().ok().filter(|&moves| moves <= most);
    let moves = moves.ok_or_else(|| JsError::new(&say!(language(), page_move_limit, most)))?;
    let (mut solver, mut told) = (Solver::new().with_memory(MEMORY), (now(), 0));
    let found = solver.search(&board, moves, Goal::ShortestMoves, |progress| {
        if now() - told.0 >= MILLISECONDS_BETWEEN_REPORTS || progress.max_tile > told.1 {
            told = (now(), progress.max_tile);
            let best = Solution {
                max_tile: progress.max_tile,
                moves: Direction::letters(&progress.moves()),
                upper_bound: progress.upper_bound,
                is_shortest: false,
                nodes: progress.nodes as f64,
            };
            if let Ok(best) = best.into_ts() {
                watcher.report(best);
            }
        }
        Continue(())
    });
    let solution = Solution {
        max_tile: found.max_tile,
        moves: Direction::letters(&found.moves),
        upper_bound: found.upper_bound,
        is_shortest: found.shortest,
        nodes: found.nodes as f64,
    };
    Ok(solution.into_ts()?)
}
