//! The exact solver, and the daily puzzle that it sets.

mod daily;

use serde::{Deserialize, Serialize};
use tilt2048::solve::{self, Goal, Question, Share, Solver};
use tilt2048::{Direction, say};
use tilt2048_wasm_shapes::{OrTell, Result, Rows, all_for_page, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The bytes of each worker's solver. With four, there is still room for the engine within what a phone
/// gives a page.
const MEMORY: usize = 24 << 20;
const MILLISECONDS_BETWEEN_REPORTS: f64 = 250.0;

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
}

/// One worker's part of a question.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Job {
    #[tsify(type = "unknown")]
    question: Question,
    #[tsify(type = "unknown")]
    share: Share,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report(newNodes: number): void }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn report(this: &Watcher, new_nodes: f64);

    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// A puzzle that is being solved. It is on the main thread, and workers do its jobs.
#[wasm_bindgen]
pub struct Inquiry(solve::Inquiry);

#[wasm_bindgen]
impl Inquiry {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Ts<Rows>, moves: &str) -> Result<Self> {
        let (board, most) = (board.to_rust()?.board()?, Solver::MAX_MOVES);
        let moves = moves.trim().parse().ok().filter(|&moves| moves <= most);
        let moves = moves.ok_or_else(|| JsError::new(&say!(language(), page_move_limit, most)))?;
        Ok(Self(solve::Inquiry::new(
            &board,
            moves,
            Goal::ShortestMoves,
        )))
    }

    /// A job for each worker, or none once the puzzle is solved.
    pub fn jobs(&self, workers: u8) -> Result<Vec<Ts<Job>>> {
        let jobs = |question| Share::all(workers).map(move |share| Job { question, share });
        all_for_page(self.0.question().into_iter().flat_map(jobs))
    }

    /// Takes what `answer` gave. Returns whether the other workers' jobs are no longer wanted.
    pub fn take(&mut self, job: Ts<Job>, letters: Option<String>) -> Result<bool> {
        let moves = letters.as_deref().map(Direction::parse_moves).transpose();
        Ok(self
            .0
            .take(job.to_rust()?.share, moves.or_tell()?.as_deref()))
    }

    pub fn solution(&self) -> Result<Ts<Solution>> {
        let found = self.0.solution();
        let solution = Solution {
            max_tile: found.max_tile,
            moves: Direction::letters(&found.moves),
            upper_bound: found.upper_bound,
            is_shortest: found.shortest,
        };
        Ok(solution.into_ts()?)
    }
}

/// Does a job, and gives the moves that it found, if any. The page can stop it only by ending its worker.
#[wasm_bindgen]
pub fn answer(board: Ts<Rows>, job: Ts<Job>, watcher: &Watcher) -> Result<Option<String>> {
    let (board, Job { question, share }) = (board.to_rust()?.board()?, job.to_rust()?);
    let (mut solver, mut told_at, mut told, mut visited) =
        (Solver::new().with_memory(MEMORY), now(), 0, 0);
    let found = solver.answer(&board, question, share, |nodes| {
        visited = nodes;
        if now() - told_at >= MILLISECONDS_BETWEEN_REPORTS {
            watcher.report((nodes - told) as f64);
            (told_at, told) = (now(), nodes);
        }
    });
    watcher.report((visited - told) as f64);
    Ok(found.as_deref().map(Direction::letters))
}
