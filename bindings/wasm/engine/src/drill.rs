//! Drills. Times are Unix seconds.

use serde::{Deserialize, Serialize};
use tilt2048::coach::Exercise;
use tilt2048::{Localized, Setup};
use tilt2048_wasm_shapes::{Move, OrTell, Result, Rows, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::{Comment, grade};
use crate::engines::ask;

/// An exercise as the page stores it.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Card {
    board: Rows,
    odds: String,
    streak: u32,
    /// Null until it has been answered.
    due: Option<f64>,
}

impl From<&Exercise> for Card {
    fn from(exercise: &Exercise) -> Self {
        Self {
            board: (&exercise.board).into(),
            odds: exercise.odds.to_string(),
            streak: exercise.streak,
            due: (!exercise.is_new()).then_some(exercise.due as f64),
        }
    }
}

impl Card {
    fn exercise(&self) -> Result<Exercise> {
        let mut exercise = Exercise::new(self.board.board()?, self.odds.parse().or_tell()?);
        exercise.streak = self.streak;
        exercise.due = self.due.map_or(exercise.due, |due| due as i64);
        Ok(exercise)
    }
}

/// A round of exercises.
#[wasm_bindgen]
pub struct Drill(tilt2048::coach::Drill);

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Round {
    /// Null once all are solved.
    question: Option<Rows>,
    length: usize,
    solved: usize,
    /// How it has gone so far.
    sentence: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    is_right: bool,
    story: String,
    comment: Comment,
    /// As it stands now, to be stored.
    card: Card,
}

#[wasm_bindgen]
impl Drill {
    /// Of the cards that are due or new. One that cannot be read is left out.
    #[wasm_bindgen(constructor)]
    pub fn new(cards: Vec<Ts<Card>>, count: usize, now: f64, seed: u32) -> Self {
        let exercises = cards
            .iter()
            .filter_map(|card| card.to_rust().ok()?.exercise().ok());
        Self(tilt2048::coach::Drill::new(
            exercises,
            count,
            now as i64,
            seed.into(),
        ))
    }

    /// Of boards from the engine's own play.
    #[wasm_bindgen(js_name = fromEngine)]
    pub fn from_engine(rules: &str, count: usize, seed: u32) -> Result<Self> {
        let (setup, seed) = (Setup::new(rules.parse().or_tell()?), seed.into());
        let exercises = ask((setup.size, setup.odds), |engine| {
            Exercise::from_engine(engine, setup, seed, count)
        })?;
        Ok(Self(tilt2048::coach::Drill::new(exercises, count, 0, seed)))
    }

    pub fn round(&self) -> Result<Ts<Round>> {
        let round = Round {
            question: self.0.question().map(|(board, _)| (&board).into()),
            length: self.0.length(),
            solved: self.0.solved(),
            sentence: self.0.localized(language()),
        };
        Ok(round.into_ts()?)
    }

    /// Nothing, if the move changes nothing.
    pub fn answer(&mut self, letter: Ts<Move>, now: f64) -> Result<Option<Ts<Answer>>> {
        let graded = self
            .0
            .attempt(letter.to_rust()?.into())
            .map(grade)
            .transpose()?;
        let answer = graded.and_then(|graded| self.0.answer(graded, now as i64));
        let answer = answer.map(|answer| Answer {
            is_right: answer.is_right,
            story: answer.story(language()),
            comment: (&answer.graded).into(),
            card: (&answer.exercise).into(),
        });
        Ok(answer.map(|answer| answer.into_ts()).transpose()?)
    }
}
