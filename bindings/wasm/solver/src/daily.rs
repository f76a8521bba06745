//! The daily puzzle. Times are Unix milliseconds.

use serde::Serialize;
use tilt2048::solve::{self, Attempt, PuzzleSitting};
use tilt2048::{Direction, Localized};
use tilt2048_wasm_shapes::{Move, OrTell, Place, Result, Rows, all, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct DailyPuzzle(solve::DailyPuzzle);

/// How a puzzle stands after what the player has done.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    first_board: Rows,
    task: String,
    status: String,
    /// How many moves it takes.
    length: usize,
    /// The moves of the try in hand, and how many of the first are known to be right.
    moves: String,
    known_moves: usize,
    try_number: usize,
    tries: usize,
    can_try_again: bool,
    /// Once it has ended, the text to share and the solution.
    result: Option<String>,
    solution: Option<Vec<SolutionStep>>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SolutionStep {
    board: Rows,
    pieces: Vec<Place>,
    r#move: Option<Move>,
    text: String,
}

// Each method takes all the stored attempts, so that another tab's moves are never missed.
#[wasm_bindgen]
impl DailyPuzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(date: &str) -> Result<Self> {
        Ok(Self(solve::DailyPuzzle::of(date.parse().or_tell()?)))
    }

    /// The date as attempts give it.
    pub fn day(&self) -> String {
        self.0.day().to_string()
    }

    pub fn view(&self, attempts: Vec<Ts<Attempt>>) -> Result<Ts<PuzzleView>> {
        let (puzzle, attempts) = (&self.0, all(&attempts)?);
        let sitting = PuzzleSitting::new(puzzle.clone(), &attempts);
        let explained = |step: solve::SolutionStep| SolutionStep {
            board: (&step.board).into(),
            pieces: step.pieces.into_iter().map(Place::from).collect(),
            r#move: step.direction.map(Move::from),
            text: step.text,
        };
        let view = PuzzleView {
            first_board: puzzle.board().into(),
            task: puzzle.localized(language()),
            status: sitting.localized(language()),
            length: puzzle.moves(),
            moves: Direction::letters(sitting.moves()),
            known_moves: sitting.known_moves(),
            try_number: sitting.try_number(),
            tries: PuzzleSitting::TRIES,
            can_try_again: sitting.can_try_again(),
            result: sitting.result(Attempt::streak(puzzle.day(), &attempts), language()),
            solution: (sitting.solution(language()))
                .map(|steps| steps.into_iter().map(explained).collect()),
        };
        Ok(view.into_ts()?)
    }

    pub fn play(
        &self,
        attempts: Vec<Ts<Attempt>>,
        letter: Ts<Move>,
        now: f64,
    ) -> Result<Option<Ts<Attempt>>> {
        let direction = letter.to_rust()?.into();
        self.changed(&attempts, |sitting| _ = sitting.play(direction, now as i64))
    }

    #[wasm_bindgen(js_name = tryAgain)]
    pub fn try_again(&self, attempts: Vec<Ts<Attempt>>) -> Result<Option<Ts<Attempt>>> {
        self.changed(&attempts, PuzzleSitting::try_again)
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&self, attempts: Vec<Ts<Attempt>>, now: f64) -> Result<Option<Ts<Attempt>>> {
        self.changed(&attempts, |sitting| sitting.give_up(now as i64))
    }

    /// The attempt to store after a change, or nothing if it changed nothing.
    fn changed(
        &self,
        attempts: &[Ts<Attempt>],
        change: impl FnOnce(&mut PuzzleSitting),
    ) -> Result<Option<Ts<Attempt>>> {
        let before = PuzzleSitting::new(self.0.clone(), &all(attempts)?);
        let mut after = before.clone();
        change(&mut after);
        let attempt = after.attempt().filter(|_| after != before);
        Ok(attempt.map(Tsify::into_ts).transpose()?)
    }
}
