//! Whole games, and progress over several.

use serde::Serialize;
use tilt2048::coach::{Exercise, PlayedMove, Progress, Reason, Review, downsample};
use tilt2048::{Game, Localized};
use tilt2048_wasm_shapes::{Listing, Result, SavedGame, language, standings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::{Grade, grade};
use crate::drill::Card;
use crate::engines::{ENGINES, failure, to_the_end};

/// More would not show in the plot.
const POINTS: usize = 400;

/// A review in the making. It goes a move at a time, so that a worker can answer in between.
#[wasm_bindgen]
pub struct Reviewer {
    game: Game,
    waiting: Box<dyn Iterator<Item = PlayedMove>>,
    review: Review,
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
    /// The same in fewer points, for the plot.
    outline: Vec<f32>,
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
        let review = match Review::from_bytes(kept) {
            Some(kept)
                if ENGINES
                    .agree_with(&kept, &game, to_the_end)
                    .map_err(failure)? =>
            {
                kept
            }
            _ => Review::default(),
        };
        let waiting = Box::new(PlayedMove::all(&game).skip(review.moves().len()));
        Ok(Self {
            game,
            waiting,
            review,
        })
    }

    /// Grades a move, and gives the share that is then done; nothing if no move was left.
    pub fn advance(&mut self) -> Result<Option<f64>> {
        let Some(played) = self.waiting.next() else {
            return Ok(None);
        };
        self.review.push(&grade(played)?);
        Ok(Some(
            self.review.moves().len() as f64 / self.game.turns() as f64,
        ))
    }

    pub fn report(&self) -> Result<Ts<Report>> {
        let (review, healths) = (&self.review, self.review.healths());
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
        let exercises = Exercise::from_mistakes(&self.game, review);
        let report = Report {
            accuracy: review.accuracy(),
            headline: review.headline(language()),
            basis: review.basis_sentence(language()),
            skill_and_luck: review.skill_and_luck(language()),
            outline: downsample(&healths, POINTS),
            healths,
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

/// Of games in the order of play, the places of those that progress and drills look at.
#[wasm_bindgen(js_name = gamesThatCount)]
pub fn games_that_count(listings: Vec<Ts<Listing>>) -> Result<Vec<u32>> {
    Ok(Progress::games_that_count(
        (0..).zip(standings(&listings)?),
        &ENGINES,
    ))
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
