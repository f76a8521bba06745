//! Running the solver for a person: a time limit, Ctrl-C, and progress when it takes a while.

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::Board;
use crate::cli::term::interrupt::Interrupt;
use crate::cli::term::output::grouped;
use crate::cli::term::progress;
use crate::solve::{Goal, Progress, Solution, Solver};

/// A board that needs more nodes than this is worth all threads.
const EASY_NODES: u64 = 200_000;
const BEFORE_CATCHING_CTRL_C: Duration = Duration::from_millis(20);
const BEFORE_SHOWING_PROGRESS: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct SolveRequest {
    pub moves: usize,
    pub goal: Goal,
    pub time_limit: Option<Duration>,
}

impl SolveRequest {
    pub fn is_answered_by(self, solution: &Solution) -> bool {
        solution.is_proven() && (solution.shortest || self.goal == Goal::Tile)
    }

    pub fn answer_if_easy(self, solver: &mut Solver, board: &Board) -> Option<Solution> {
        let give_up = |progress: Progress| match progress.nodes {
            ..EASY_NODES => Continue(()),
            _ => Break(()),
        };
        Some(solver.search(board, self.moves, self.goal, give_up))
            .filter(|solution| self.is_answered_by(solution))
    }
}

pub struct WatchedSolver {
    solver: Solver,
    interrupt: Option<Interrupt>,
}

impl WatchedSolver {
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            interrupt: None,
        }
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(Interrupt::is_requested)
    }

    pub fn answer(&mut self, request: SolveRequest, board: &Board) -> Solution {
        let started = Instant::now();
        let mut spinner: Option<ProgressBar> = None;
        let mut next_drawing = BEFORE_SHOWING_PROGRESS;
        let interrupt = &mut self.interrupt;
        interrupt
            .iter()
            .for_each(|interrupt| interrupt.set_idle(false));
        let solution = self
            .solver
            .search(board, request.moves, request.goal, |progress| {
                let elapsed = started.elapsed();
                if interrupt.is_none() && elapsed > BEFORE_CATCHING_CTRL_C {
                    // If it cannot be caught, Ctrl-C ends the program as usual.
                    *interrupt = Interrupt::watch().ok();
                }
                if elapsed > next_drawing {
                    next_drawing = elapsed + REDRAW_INTERVAL;
                    spinner
                        .get_or_insert_with(progress::spinner)
                        .set_message(describe(progress, elapsed));
                }
                let out_of_time = request.time_limit.is_some_and(|limit| elapsed >= limit);
                if out_of_time || interrupt.as_ref().is_some_and(Interrupt::is_requested) {
                    return Break(());
                }
                Continue(())
            });
        interrupt
            .iter()
            .for_each(|interrupt| interrupt.set_idle(true));
        solution
    }
}

fn describe(progress: Progress, elapsed: Duration) -> String {
    let Progress {
        max_tile,
        upper_bound,
        nodes,
        ..
    } = progress;
    let state = if max_tile == upper_bound {
        format!("{max_tile} is the largest; seeking the shortest way")
    } else {
        format!("best so far {max_tile}, at most {upper_bound}")
    };
    format!(
        "{state} ({} s, {} boards; Ctrl-C stops)",
        elapsed.as_secs(),
        grouped(nodes)
    )
}
