use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};

use libm::exp2;

use super::{Assessment, GradedMove, PlayedMove, Reason, TurningPoint, turning_point};
use crate::ai::{Basis, CERTAIN_TILES, Engine, Engines, HintError, Verdict};
use crate::game::Game;
use crate::language::{Language, grouped, say};

/// A move with this loss counts as half accurate.
const HALF_ACCURATE_LOSS: f64 = 0.003;

/// How a game was played.
///
/// To show progress, to stop early or to use several threads, grade each [`PlayedMove`] yourself
/// and [push](Review::push) them in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Review {
    moves: Vec<Assessment>,
}

impl Review {
    /// Grades the moves that lead to the game's board. The engine should have the game's odds.
    pub fn new(game: &Game, engine: &mut Engine) -> Result<Self, HintError> {
        let assess =
            |played: PlayedMove| Ok(Assessment::from(&played.grade(engine, || Continue(()))?));
        PlayedMove::all(game).map(assess).collect()
    }

    /// Adds the next move.
    pub fn push(&mut self, graded: &GradedMove) {
        self.moves.push(graded.into());
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[Assessment] {
        &self.moves
    }

    /// The health after each move.
    pub fn healths(&self) -> Vec<f32> {
        self.moves.iter().map(Assessment::health_after).collect()
    }

    /// The weakest basis that any of its grades rests on.
    pub fn basis(&self) -> Basis {
        let bases = self.moves.iter().map(|assessed| assessed.basis);
        bases.max().unwrap_or(Basis::Exact)
    }

    /// How many moves were a choice between better and worse.
    pub fn choices(&self) -> usize {
        self.moves.iter().filter(|it| it.was_choice).count()
    }

    /// From 0 to 100, over the moves that were a choice. It is 100 where each was the engine's best,
    /// or there is none.
    pub fn accuracy(&self) -> f64 {
        let choices = self.moves.iter().filter(|assessed| assessed.was_choice);
        let credits = choices.map(|assessed| exp2(-f64::from(assessed.loss) / HALF_ACCURATE_LOSS));
        match self.choices() {
            0 => 100.0,
            count => 100.0 * (credits.sum::<f64>() / count as f64),
        }
    }

    /// What all the moves gave up.
    pub fn loss(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, it| sum + it.loss as f64)
    }

    /// What all the new tiles gave or took. Over many games it comes to about nothing.
    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, it| sum + it.luck as f64)
    }

    /// How many moves got each verdict that any got.
    pub fn verdicts(&self) -> BTreeMap<Verdict, usize> {
        let mut counts = BTreeMap::new();
        for assessed in &self.moves {
            *counts.entry(assessed.verdict).or_default() += 1;
        }
        counts
    }

    /// How many moves were mistakes or blunders.
    pub fn mistakes(&self) -> usize {
        self.moves.iter().filter(|it| it.is_mistake()).count()
    }

    /// How many mistakes and blunders had each reason as their first, the commonest first.
    pub fn habits(&self) -> Vec<(Reason, usize)> {
        habits(&self.moves)
    }

    /// Up to five turns that decided the game, the gravest first.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        turning_point::gravest(&self.moves)
    }

    /// The numbers of up to `count` moves that lost anything, the costliest first.
    pub fn worst(&self, count: usize) -> Vec<usize> {
        let loss = |turn: usize| self.moves[turn - 1].loss;
        let mut worst: Vec<usize> = (1..=self.moves.len()).collect();
        worst.retain(|&turn| loss(turn) > 0.0);
        worst.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        worst.truncate(count);
        worst
    }

    /// `Accuracy 61.2%`, and over how many moves where those are few.
    pub fn headline(&self, language: Language) -> String {
        let (accuracy, count) = (format!("{:.1}", self.accuracy()), self.choices());
        match (self.basis(), count) {
            (_, 0) => say!(language, review_no_choices),
            (Basis::Heuristic, _) => say!(language, review_critical_accuracy, accuracy, count),
            _ => say!(language, review_accuracy, accuracy),
        }
    }

    /// What the grades rest on, in a sentence.
    pub fn basis_sentence(&self, language: Language) -> String {
        let certain_tiles = CERTAIN_TILES;
        match self.basis() {
            Basis::Exact => say!(language, review_basis_exact),
            Basis::Network => say!(language, review_basis_network),
            Basis::Heuristic => say!(language, review_basis_heuristic, certain_tiles),
        }
    }

    /// What skill and luck each did to the game's health, in a sentence.
    pub fn skill_and_luck(&self, language: Language) -> String {
        let [loss, luck] =
            [self.loss(), self.luck()].map(|health| grouped((100.0 * health.abs()).round() as u64));
        let luck = match self.luck() {
            0.005.. => say!(language, review_luck_gave, luck),
            ..=-0.005 => say!(language, review_luck_took, luck),
            _ => say!(language, review_luck_even),
        };
        say!(language, review_skill_and_luck, loss, luck)
    }
}

/// [Healths](Review::healths) as at most `points` figures, for a plot. Moves that share a point give
/// it their lowest, since a mean would hide the dips.
pub fn downsample(healths: &[f32], points: usize) -> Vec<f32> {
    let points = points.min(healths.len());
    let first_of = |point: usize| (point as u64 * healths.len() as u64 / points as u64) as usize;
    let lowest = |point| {
        let shared = &healths[first_of(point)..first_of(point + 1)];
        shared.iter().copied().fold(1.0, f32::min)
    };
    (0..points).map(lowest).collect()
}

impl Engines {
    /// Whether they would give the game this review, as far as a few of its moves can show. That
    /// tells if a kept review is out of date.
    pub fn agree_with(
        &self,
        review: &Review,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<bool, HintError> {
        let length = review.moves.len();
        for turn in [1, length / 2, length].into_iter().chain(review.worst(2)) {
            if let Some(played) = PlayedMove::at(game, turn) {
                let fresh = Assessment::from(&self.grade(&played, &keep_going)?);
                if review.moves.get(turn - 1) != Some(&fresh) {
                    return Ok(false);
                }
            }
        }
        Ok(length == game.turns())
    }
}

pub(super) fn habits<'a>(moves: impl IntoIterator<Item = &'a Assessment>) -> Vec<(Reason, usize)> {
    let mut counts = BTreeMap::new();
    let mistakes = moves.into_iter().filter(|assessed| assessed.is_mistake());
    for reason in mistakes.filter_map(|assessed| assessed.reasons().next()) {
        *counts.entry(reason).or_default() += 1;
    }
    let mut habits: Vec<_> = counts.into_iter().collect();
    habits.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    habits
}

impl FromIterator<Assessment> for Review {
    fn from_iter<I: IntoIterator<Item = Assessment>>(moves: I) -> Self {
        Self {
            moves: moves.into_iter().collect(),
        }
    }
}
