//! Whole games, and progress over several.

use serde::Serialize;
use tilt2048::coach::{Assessment, Exercise, PlayedMove, Progress, Reason, Review};
use tilt2048::{Game, Localized};
use tilt2048_wasm_shapes::{Result, SavedGame, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::{Grade, grade};
use crate::drill::Card;
use crate::engines::ask;

/// A review in the making. It goes a move at a time, so that a worker can answer in between.
#[wasm_bindgen]
pub struct Reviewer {
    game: Game,
    waiting: Box<dyn Iterator<Item = PlayedMove>>,
    done: Vec<Assessment>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Report {
    accuracy: f64,
    headline: String,
    basis: String,
    skill_and_luck: String,
    /// After each move, from 0 to 1.
    healths: Vec<f32>,
    /// The numbers of the mistakes and blunders.
    mistakes: Vec<usize>,
    grades: Vec<(Grade, usize)>,
    turning_points: Vec<TurningPoint>,
    habits: Vec<Habit>,
    /// The worst mistakes, for a drill.
    cards: Vec<Card>,
    /// The form to keep, and to give to `trend`.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    kept: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct TurningPoint {
    turn: usize,
    #[tsify(type = r#""move" | "luck""#)]
    cause: String,
    gist: String,
}

#[derive(Serialize, Tsify)]
pub struct Habit {
    reason: String,
    advice: String,
    count: usize,
}

#[wasm_bindgen]
impl Reviewer {
    /// A kept review stands if the engine still agrees with it.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: Ts<SavedGame>, kept: &[u8]) -> Result<Self> {
        let game = saved.to_rust()?.game()?;
        let setting = (game.setup().size, game.setup().odds);
        if let Some(review) = Review::from_bytes(kept)
            && ask(setting, |engine| review.is_by(&game, engine))?
        {
            let (waiting, done) = (Box::new(std::iter::empty()), review.moves().to_vec());
            return Ok(Self {
                game,
                waiting,
                done,
            });
        }
        Ok(Self {
            waiting: Box::new(PlayedMove::all(&game)),
            done: Vec::new(),
            game,
        })
    }

    /// Grades a move, and gives the share that is then done; nothing if no move was left.
    pub fn advance(&mut self) -> Result<Option<f64>> {
        let Some(played) = self.waiting.next() else {
            return Ok(None);
        };
        self.done.push(Assessment::from(&grade(played)?));
        Ok(Some(self.done.len() as f64 / self.game.turns() as f64))
    }

    pub fn report(&self) -> Result<Ts<Report>> {
        let review = Review::from_iter(self.done.iter().copied());
        let mistakes = (1..)
            .zip(review.moves())
            .filter(|(_, assessed)| assessed.is_mistake());
        let points = review
            .turning_points()
            .into_iter()
            .map(|point| TurningPoint {
                turn: point.turn,
                cause: point.cause.to_string(),
                gist: point.localized(language()),
            });
        let grades = review.verdicts().into_iter();
        let exercises = Exercise::from_mistakes(&self.game, &review);
        let report = Report {
            accuracy: review.accuracy(),
            headline: review.headline(language()),
            basis: review.basis_sentence(language()),
            skill_and_luck: review.skill_and_luck(language()),
            healths: review
                .moves()
                .iter()
                .map(Assessment::health_after)
                .collect(),
            mistakes: mistakes.map(|(turn, _)| turn).collect(),
            grades: grades
                .map(|(verdict, count)| (verdict.into(), count))
                .collect(),
            turning_points: points.collect(),
            habits: habits(&review.habits()),
            cards: exercises.iter().map(Card::from).collect(),
            kept: review.to_bytes(),
        };
        Ok(report.into_ts()?)
    }
}

fn habits(counts: &[(Reason, usize)]) -> Vec<Habit> {
    let habit = |&(reason, count): &(Reason, usize)| Habit {
        reason: reason.localized(language()),
        advice: reason.advice(language()),
        count,
    };
    counts.iter().map(habit).collect()
}

#[derive(serde::Deserialize, Tsify)]
pub struct KeptReview(
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    Vec<u8>,
);

#[derive(Serialize, Tsify)]
pub struct Trend {
    accuracies: Vec<f64>,
    sentence: String,
    habits: Vec<Habit>,
}

/// From reviews in the order of play; nothing if there is none.
#[wasm_bindgen]
pub fn trend(kept: Vec<Ts<KeptReview>>) -> Result<Option<Ts<Trend>>> {
    let mut reviews = Vec::new();
    for kept in kept {
        reviews.extend(Review::from_bytes(&kept.to_rust()?.0));
    }
    let trend = Progress::new(&reviews).map(|progress| Trend {
        sentence: progress.localized(language()),
        habits: habits(&progress.habits),
        accuracies: progress.accuracies,
    });
    Ok(trend.map(|trend| trend.into_ts()).transpose()?)
}
