//! Drills. Times are Unix seconds.

use serde::{Deserialize, Serialize};
use tilt2048::Localized;
use tilt2048::backup::Card;
use tilt2048::coach::{DrillPlan, Ladder};
use tilt2048_wasm_shapes::{Listing, Move, OrTell, Result, Rows, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::{Comment, grade};
use crate::engines::{coach, failure};

/// A round of exercises.
#[wasm_bindgen]
pub struct Drill {
    drill: tilt2048::coach::Drill,
    is_from_engine: bool,
}

/// As the library's `DrillPlan`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    answered: Vec<Card>,
    mistakes: Vec<Card>,
    only_these_games: bool,
    rules: String,
    /// All of the player's games, in the order of play.
    games: Vec<Listing>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    /// Null once all are solved.
    question: Option<Rows>,
    /// The rule that holds on that board, if it is from an endgame.
    rule: Option<String>,
    length: usize,
    solved: usize,
    /// Whether the boards are simulated.
    is_from_engine: bool,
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
    /// The exercise after this answer, for the page to store.
    card: Card,
}

#[wasm_bindgen]
impl Drill {
    /// Starts a round. A card that cannot be read is left out.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: Ts<Plan>, now: f64, seed: u32) -> Result<Self> {
        let plan = plan.to_rust()?;
        let exercises = |cards: &[Card]| cards.iter().flat_map(Card::exercise).collect();
        let games: Vec<_> = plan
            .games
            .iter()
            .map(Listing::standing)
            .collect::<Result<_>>()?;
        let plan = DrillPlan {
            ladder: Ladder::new(games.into_iter().enumerate()),
            answered: exercises(&plan.answered),
            mistakes: exercises(&plan.mistakes),
            only_these_games: plan.only_these_games,
            rules: plan.rules.parse().or_tell()?,
            length: DrillPlan::USUAL_LENGTH,
        };
        let started = plan.start(&coach().engines, now as i64, seed.into());
        let (drill, is_from_engine) = started.map_err(failure)?;
        Ok(Self {
            drill,
            is_from_engine,
        })
    }

    pub fn round(&self) -> Result<Ts<Round>> {
        let round = Round {
            question: self.drill.question().map(|(board, _)| (&board).into()),
            rule: self.drill.rule(language()),
            length: self.drill.length(),
            solved: self.drill.solved(),
            is_from_engine: self.is_from_engine,
            sentence: self.drill.localized(language()),
        };
        Ok(round.into_ts()?)
    }

    /// Answers the current question. A move that changes nothing is no answer.
    pub fn answer(&mut self, letter: Ts<Move>, now: f64) -> Result<Option<Ts<Answer>>> {
        let attempt = self.drill.attempt(letter.to_rust()?.into());
        let graded = attempt.map(grade).transpose()?;
        let answer = graded.and_then(|graded| self.drill.answer(graded, now as i64));
        let answer = answer.map(|answer| Answer {
            is_right: answer.is_right,
            story: answer.story(language()),
            comment: (&answer.graded).into(),
            card: (&answer.exercise).into(),
        });
        Ok(answer.map(|answer| answer.into_ts()).transpose()?)
    }
}
