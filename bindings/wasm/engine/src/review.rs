//! Whole games, and progress over several.

use serde::Serialize;
use tilt2048::backup::Card;
use tilt2048::coach::{Cause, Exercise, Percent, PlayedMove, Progress, Reason, Review};
use tilt2048::{Game, Localized};
use tilt2048_wasm_shapes::{Listing, OrTell, Result, SavedGame, language, standings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::{Grade, grade};
use crate::engines::{coach, failure, to_the_end};

/// The plot has no room for more points than this.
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
    story: String,
    /// The number of the move that the story tells of.
    story_turn: Option<usize>,
    habit: Option<Habit>,
    headline: String,
    accuracy_note: String,
    /// The outlook after each move, as it is shown.
    outlooks: Vec<Option<String>>,
    /// The outlooks as fewer points from 0 to 1, or none if they are unknown.
    plot: Vec<f64>,
    outlook_note: String,
    /// The numbers of the mistakes and blunders.
    mistakes: Vec<usize>,
    grades: Vec<(Grade, usize)>,
    turning_points: Vec<TurningPoint>,
    /// The worst mistakes, for a drill.
    cards: Vec<Card>,
    /// The review as bytes, for the page to store and to give to `trend`.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    kept: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct TurningPoint {
    turn: usize,
    #[tsify(type = r#""move" | "luck""#)]
    cause: Cause,
    gist: String,
}

#[derive(Serialize, Tsify)]
pub struct Habit {
    reason: String,
    remedy: String,
    /// The name of its lesson.
    topic: String,
}

#[wasm_bindgen]
impl Reviewer {
    /// Starts a review. If the coach still agrees with the `kept` one, nothing is left to grade.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: Ts<SavedGame>, kept: &[u8]) -> Result<Self> {
        let game = saved.to_rust()?.game().or_tell()?;
        let mut review = Review::default();
        if let Some(kept) = Review::from_bytes(kept) {
            let agrees = coach().agrees_with(&kept, &game, to_the_end);
            if agrees.map_err(failure)? {
                review = kept;
            }
        }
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
        let done = self.review.moves().len();
        Ok(Some(done as f64 / self.game.turns() as f64))
    }

    pub fn report(&self) -> Result<Ts<Report>> {
        let (review, story) = (&self.review, self.review.story());
        let numbered = (1..).zip(review.moves());
        let mistakes = numbered.filter(|(_, assessed)| assessed.is_mistake());
        let points = review.turning_points();
        let points = points.iter().map(|point| TurningPoint {
            turn: point.turn,
            cause: point.cause,
            gist: point.localized(language()),
        });
        let grades = review.grades().into_iter();
        let grades = grades.map(|(grade, count)| (grade.into(), count));
        let outlooks = review.outlooks().into_iter();
        let exercises = Exercise::from_mistakes(&self.game, review);
        let report = Report {
            story: story.localized(language()),
            story_turn: story.turn,
            habit: story.habit.map(Habit::from),
            headline: review.headline(language()),
            accuracy_note: review.accuracy_note(language()),
            outlooks: outlooks.map(|it| Some(Percent(it?).to_string())).collect(),
            plot: review.plot(POINTS),
            outlook_note: Review::outlook_note(language()),
            mistakes: mistakes.map(|(turn, _)| turn).collect(),
            grades: grades.collect(),
            turning_points: points.collect(),
            cards: exercises.iter().map(Card::from).collect(),
            kept: review.to_bytes(),
        };
        Ok(report.into_ts()?)
    }
}

impl From<Reason> for Habit {
    fn from(reason: Reason) -> Self {
        Self {
            reason: reason.localized(language()),
            remedy: reason.remedy(language()),
            topic: reason.topic().name().to_owned(),
        }
    }
}

/// The indices of the games that progress and drills look at. `listings` is in the order of play.
#[wasm_bindgen(js_name = gamesThatCount)]
pub fn games_that_count(listings: Vec<Ts<Listing>>) -> Result<Vec<u32>> {
    let games = (0..).zip(standings(&listings)?);
    Ok(Progress::games_that_count(games, &coach().engines))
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
    /// Each with the number of games in which it was the one to work on.
    habits: Vec<(Habit, usize)>,
}

/// The progress over stored reviews, given in the order of play. Without any there is no trend.
#[wasm_bindgen]
pub fn trend(kept: Vec<Ts<KeptReview>>) -> Result<Option<Ts<Trend>>> {
    let mut reviews = Vec::new();
    for kept in kept {
        reviews.extend(Review::from_bytes(&kept.to_rust()?.0));
    }
    let trend = Progress::new(&reviews).map(|progress| Trend {
        sentence: progress.localized(language()),
        habits: progress
            .habits
            .iter()
            .map(|&(reason, games)| (reason.into(), games))
            .collect(),
        accuracies: progress.accuracies,
    });
    Ok(trend.map(|trend| trend.into_ts()).transpose()?)
}
