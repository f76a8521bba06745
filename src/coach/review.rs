use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use libm::exp2;

use super::story::Story;
use super::{
    Assessment, Grade, GradedMove, OutlookFit, PlayedMove, Reason, TurningPoint, View,
    turning_point,
};
use crate::ai::{Basis, Engine, HintError, risk_of};
use crate::game::Game;
use crate::language::{Language, say};

/// A move with this loss counts as half accurate.
const HALF_ACCURATE_LOSS: f64 = 0.002;
/// Fewer choices than this say nothing about a player.
const LEAST_CHOICES: usize = 10;

/// How a game was played.
///
/// To show progress, to stop early or to use several threads, grade each [`PlayedMove`] yourself
/// and [push](Review::push) them in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Review {
    moves: Vec<Assessment>,
}

impl Review {
    /// Grades the moves that lead to the game's board, for a person. The engine should have the
    /// game's odds.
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

    /// After each move, the chance that a player of this game's level lasts 100 more. It is unknown
    /// where the engine does not know the risk, or the game is too short to show a level.
    pub fn outlooks(&self) -> Vec<Option<f64>> {
        let outlook = |(terms, assessed): (Option<_>, &Assessment)| {
            let chance = OutlookFit::BUILT_IN.chance(&terms?);
            // Strong players' few losses leave the fit too hopeful, and nobody outlasts the engine.
            Some(chance.min(1.0 - risk_of(assessed.prospect?.health.into())))
        };
        OutlookFit::terms(self)
            .zip(&self.moves)
            .map(outlook)
            .collect()
    }

    /// The outlooks as at most `points` figures, or none unless all are known. Moves that share a
    /// point give it their mean.
    pub fn plot(&self, points: usize) -> Vec<f64> {
        let outlooks: Option<Vec<f64>> = self.outlooks().into_iter().collect();
        downsample(&outlooks.unwrap_or_default(), points)
    }

    /// The weakest basis that any of its grades rests on.
    pub fn basis(&self) -> Basis {
        let bases = self.moves.iter().map(|assessed| assessed.basis);
        bases.max().unwrap_or(Basis::Exact)
    }

    /// The mean credit, from 0 to 100, of the moves that were a choice; 0 if none was. To show it,
    /// use [`Review::rating`].
    pub fn accuracy(&self) -> f64 {
        let credits = self.choices().map(|it| credit(it.loss.into()));
        100.0 * (credits.fold(0.0, |sum, it| sum + it) / self.choices().count().max(1) as f64)
    }

    /// The accuracy, if enough moves could be judged for it to mean anything.
    pub fn rating(&self) -> Option<f64> {
        (self.choices().count() >= LEAST_CHOICES).then(|| self.accuracy())
    }

    fn choices(&self) -> impl Iterator<Item = &Assessment> {
        self.moves.iter().filter(|assessed| assessed.was_choice)
    }

    /// What all the moves gave up.
    pub fn loss(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, it| sum + it.loss as f64)
    }

    /// What all the new tiles gave or took. Over many games it comes to about nothing.
    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, it| sum + it.luck as f64)
    }

    /// How many moves got each grade that any got.
    pub fn grades(&self) -> BTreeMap<Grade, usize> {
        let mut counts = BTreeMap::new();
        for grade in self.moves.iter().filter_map(|assessed| assessed.grade) {
            *counts.entry(grade).or_default() += 1;
        }
        counts
    }

    /// How many moves were mistakes or blunders.
    pub fn mistakes(&self) -> usize {
        self.moves.iter().filter(|it| it.is_mistake()).count()
    }

    /// How many mistakes and blunders had each reason as their first, the commonest first.
    pub fn reasons(&self) -> Vec<(Reason, usize)> {
        let mistakes = self.moves.iter().filter(|assessed| assessed.is_mistake());
        commonest(mistakes.filter_map(|assessed| assessed.reason))
    }

    /// What decided the game, and the one habit to work on.
    pub fn story(&self) -> Story {
        Story::of(&self.moves)
    }

    /// Up to five turns that decided the game, in the order of play.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        turning_point::gravest(&self.moves, self.story().turn)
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

    /// Such as `Accuracy 61%`.
    pub fn headline(&self, language: Language) -> String {
        match self.rating() {
            Some(accuracy) => say!(
                language,
                review_accuracy,
                accuracy = format!("{accuracy:.0}")
            ),
            None => say!(language, review_no_accuracy),
        }
    }

    /// What the accuracy is and what is good, or why there is none.
    pub fn accuracy_note(&self, language: Language) -> String {
        let is_for_person = self.moves.iter().any(|it| it.view == View::Person);
        // The figures to compare an accuracy with hold only on 4×4.
        let has_outlook = self.moves.iter().any(|it| it.prospect.is_some());
        match (self.basis(), self.rating()) {
            (Basis::Heuristic, None) => say!(language, review_cannot_judge),
            (_, None) => say!(language, review_too_few_moves),
            (Basis::Exact, _) => say!(language, review_accuracy_exact),
            _ if is_for_person && has_outlook => say!(language, review_accuracy_person),
            _ if is_for_person => say!(language, review_accuracy_advice),
            _ => say!(language, review_accuracy_engine),
        }
    }

    /// What the plot shows, in a line.
    pub fn outlook_note(language: Language) -> String {
        say!(language, review_outlook, moves = OutlookFit::MOVES)
    }
}

/// From 1 for a move with no loss, toward 0.
pub(super) fn credit(loss: f64) -> f64 {
    exp2(-loss / HALF_ACCURATE_LOSS)
}

/// Splits figures into at most `points` runs of nearly equal length, and gives the mean of each.
pub fn downsample(figures: &[f64], points: usize) -> Vec<f64> {
    let points = points.min(figures.len());
    let first_of = |point: usize| (point as u64 * figures.len() as u64 / points as u64) as usize;
    let mean = |point| {
        let run = &figures[first_of(point)..first_of(point + 1)];
        run.iter().sum::<f64>() / run.len() as f64
    };
    (0..points).map(mean).collect()
}

pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

impl FromIterator<Assessment> for Review {
    fn from_iter<I: IntoIterator<Item = Assessment>>(moves: I) -> Self {
        Self {
            moves: moves.into_iter().collect(),
        }
    }
}
