use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use super::{GradedMove, PlayedMove};
use crate::ai::{Basis, Engine, HintError, Verdict};
use crate::game::Game;

/// A move that loses this share counts as half accurate.
const HALF_ACCURATE_LOSS: f64 = 0.01;

/// A game with every move graded.
///
/// To show progress, to stop early or to use several threads, grade each [`PlayedMove`] yourself
/// and collect the results, in order, into a review.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    moves: Vec<GradedMove>,
}

impl Review {
    /// Grades the moves that lead to the game's board. The engine should have the game's odds.
    pub fn new(game: &Game, engine: &mut Engine) -> Result<Self, HintError> {
        let grade = |played: PlayedMove| played.grade(engine, || Continue(()));
        PlayedMove::all(game).map(grade).collect()
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[GradedMove] {
        &self.moves
    }

    /// The weakest that any of its grades rests on.
    pub fn basis(&self) -> Basis {
        let bases = self.moves.iter().map(|graded| graded.hint.basis());
        bases.max().unwrap_or(Basis::Exact)
    }

    /// From 0 to 100, and 100 where every move is the engine's best or there is none.
    pub fn accuracy(&self) -> f64 {
        let credit = |graded: &GradedMove| (-graded.grade.loss / HALF_ACCURATE_LOSS).exp2();
        match self.moves.len() {
            0 => 100.0,
            count => 100.0 * (self.moves.iter().map(credit).sum::<f64>() / count as f64),
        }
    }

    /// How many moves got each verdict that any got.
    pub fn verdicts(&self) -> BTreeMap<Verdict, usize> {
        let mut counts = BTreeMap::new();
        for graded in &self.moves {
            *counts.entry(graded.grade.verdict).or_default() += 1;
        }
        counts
    }

    /// Up to `count` moves that were not the best, the costliest first.
    pub fn worst(&self, count: usize) -> Vec<&GradedMove> {
        // By the share lost, the last moves of a lost game would crowd out what lost it.
        let cost = |graded: &GradedMove| graded.outlook() * graded.grade.loss;
        let is_flawed = |graded: &&GradedMove| graded.grade.verdict > Verdict::Best;
        let mut worst: Vec<_> = self.moves.iter().filter(is_flawed).collect();
        worst.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        worst.truncate(count);
        worst
    }
}

impl FromIterator<GradedMove> for Review {
    fn from_iter<I: IntoIterator<Item = GradedMove>>(moves: I) -> Self {
        Self {
            moves: moves.into_iter().collect(),
        }
    }
}
