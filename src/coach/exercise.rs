use std::ops::ControlFlow::Continue;

use super::grade::{INACCURACY, MISTAKE};
use super::habits::is_cornered;
use super::{Advice, PlayedMove, Review, View, pupil};
use crate::ai::{Basis, Engine, Engines, HintError, Lock};
use crate::board::{Board, Tile};
use crate::game::{Game, Odds, Setup};
use crate::language::{Language, Localized, display_in_english, say};

const DAY: i64 = 86_400;
/// The days until an exercise comes back, by how many times in a row it has been solved.
const DAYS_AWAY: [i64; 6] = [0, 1, 3, 7, 21, 60];
const MOST_PER_GAME: usize = 5;
/// Exercises from one game are at least this far apart, so that they are not alike.
const TURNS_APART: usize = 20;
/// The pupil seldom gets further, and boards are no harder beyond it.
const LARGEST_SET_TILE: u64 = 1024;

/// A board to find a good move on, and how that has gone. Times are Unix seconds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// The board, as it stood in its game.
    pub board: Board,
    /// The odds of that game.
    pub odds: Odds,
    /// For a board from an endgame's [practice](super::Practice), the tile to merge in its place.
    pub locked: Option<Tile>,
    /// How many times in a row it has been solved.
    pub streak: u32,
    /// When it should next be set.
    pub due: i64,
}

impl Exercise {
    /// An exercise that has never been set.
    pub fn new(board: Board, odds: Odds) -> Self {
        Self {
            board,
            odds,
            locked: None,
            streak: 0,
            due: i64::MAX,
        }
    }

    /// Whether it has never been answered.
    pub fn is_new(&self) -> bool {
        self.due == i64::MAX
    }

    /// The worst few mistakes of a game that have a reason to learn from, in the order of play, which
    /// puts the simplest boards first.
    pub fn from_mistakes(game: &Game, review: &Review) -> Vec<Self> {
        let mut turns: Vec<usize> = Vec::new();
        for turn in review.worst(usize::MAX) {
            let assessed = &review.moves()[turn - 1];
            let is_apart = turns
                .iter()
                .all(|other| other.abs_diff(turn) >= TURNS_APART);
            if assessed.is_mistake()
                && assessed.reason.is_some()
                && is_apart
                && turns.len() < MOST_PER_GAME
            {
                turns.push(turn);
            }
        }
        turns.sort_unstable();
        let moves = turns
            .into_iter()
            .filter_map(|turn| PlayedMove::at(game, turn));
        moves
            .map(|played| Self::new(played.board, played.odds))
            .collect()
    }

    /// Up to `count` boards on the way to the setup's target, from simulated play. Each has one
    /// sound move, and a mistake to avoid. The engine should have the setup's odds.
    pub fn from_engine(
        engine: &mut Engine,
        setup: Setup,
        seed: u64,
        count: usize,
    ) -> Result<Vec<Self>, HintError> {
        let largest = (setup.target.value() / 2).min(LARGEST_SET_TILE);
        let mut boards =
            pupil::boards(engine.built_in, setup, seed, largest / 2..=largest).filter(is_cornered);
        let mut found = Vec::new();
        while found.len() < count
            && let Some(board) = boards.next()
        {
            let hint = engine.try_hint(&board, || Continue(()))?;
            if hint.basis() == Basis::Heuristic {
                break;
            }
            let advice = Advice::new(board.clone(), hint, View::Person);
            let losses: Vec<f64> = board
                .legal_moves()
                .into_iter()
                .filter_map(|way| advice.loss(way))
                .collect();
            let from = |least: f64| losses.iter().filter(|&&loss| loss >= least).count();
            let has_reason = advice
                .direction()
                .is_some_and(|way| advice.merit(way).reason.is_some());
            if losses.len() >= 3
                && from(INACCURACY) + 1 == losses.len()
                && from(MISTAKE) > 0
                && has_reason
            {
                found.push(Self::new(board, setup.odds));
                boards.nth(TURNS_APART);
            }
        }
        found.sort_by_key(|exercise| std::cmp::Reverse(exercise.board.empty_cells().count()));
        Ok(found)
    }

    /// Whether these engines can grade it. An endgame may need a table that they lack.
    pub(super) fn suits(&self, engines: &Engines) -> bool {
        let can_solve = |locks: Vec<Lock>| locks.iter().all(|&it| engines.can_solve(it, self.odds));
        self.locked
            .is_none_or(|tile| Lock::all(&self.board, tile).is_ok_and(can_solve))
    }

    pub(super) fn answered(&mut self, is_right: bool, now: i64) {
        self.streak = if is_right {
            self.streak.saturating_add(1)
        } else {
            0
        };
        let days = DAYS_AWAY[(self.streak as usize).min(DAYS_AWAY.len() - 1)];
        // A little early, so that someone who drills at about the same hour each day finds it due.
        self.due = now.saturating_add((days * DAY - DAY / 4).max(0));
    }
}

/// How the exercises that have been answered stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Schedule {
    /// How many were solved, and are resting.
    pub solved: usize,
    /// How many should be set again now.
    pub due: usize,
    /// The days until the first of the solved ones is due, rounded up.
    pub days_to_next: Option<u64>,
}

impl Schedule {
    /// `dues` says when each is due. Times are Unix seconds.
    pub fn new(dues: impl Iterator<Item = i64> + Clone, now: i64) -> Self {
        let waits = dues.map(|due| due.saturating_sub(now));
        let resting = waits.clone().filter(|&wait| wait > 0);
        Self {
            solved: resting.clone().count(),
            due: waits.filter(|&wait| wait <= 0).count(),
            days_to_next: resting.min().map(|wait| (wait as u64).div_ceil(DAY as u64)),
        }
    }
}

/// What is solved and what is due, in a sentence or two.
impl Localized for Schedule {
    fn localized(&self, language: Language) -> String {
        let Self { solved, due, .. } = *self;
        match (due, self.days_to_next) {
            (0, None) => say!(language, schedule_empty),
            (0, Some(days)) => say!(language, schedule_resting, solved, days),
            _ => say!(language, schedule_due, solved, due),
        }
    }
}

display_in_english!(Schedule);
