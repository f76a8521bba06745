//! A finding as text or as JSON. Times and memory go to standard error, so that a seed fixes the
//! output.

mod code;
mod diagnosis;
mod excerpt;
mod json;
mod notes;
mod text;

pub use json::json;
pub use notes::{note, notes};
pub use text::text;

use super::investigation::{Cause, Finding};
use crate::Direction;
use crate::judge::mistakes::{Effort, Mistake, Model};
use crate::judge::trial::Trial;
use crate::solve::Solver;

impl Finding<'_> {
    fn best_moves(&self, trial: &Trial) -> Vec<Direction> {
        let board = trial.case.grid.board();
        Solver::new().solve(&board, self.moves()).moves
    }

    /// First the one that the counter-example shows.
    fn mistakes(&self) -> Vec<Mistake> {
        let (Some(Cause::Named(model)), Some(trial)) = (&self.clues.cause, self.failure) else {
            return Vec::new();
        };
        let mut mistakes = Vec::from_iter(model.mistakes());
        mistakes.sort_by_cached_key(|&mistake| {
            let effort = &mut Effort::millions(500);
            Model::from(mistake).answer(&trial.case.grid, self.moves(), effort) != trial.answer()
        });
        mistakes
    }
}
