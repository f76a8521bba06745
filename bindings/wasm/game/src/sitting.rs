use std::time::Duration;

use serde::Serialize;
use tilt2048::{Daily, Direction, Undo};
use tilt2048_wasm_shapes::{
    DatedListing, Move, OrTell, Origin, Result, Rows, SavedGame, Step, begun, language,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A game in a player's hands.
#[wasm_bindgen]
pub struct Sitting(tilt2048::Sitting);

/// What the play screen draws.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    board: Rows,
    /// The move that `redo` would make.
    undone: Option<Move>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Undone {
    Nothing,
    Done,
    /// The finished game keeps its place in the scores, and this is now another.
    InCopy,
}

#[wasm_bindgen]
impl Sitting {
    pub fn start(origin: Ts<Origin>) -> Result<Self> {
        Ok(Self(tilt2048::Sitting::new(
            origin.to_rust()?.game().or_tell()?,
        )))
    }

    pub fn resume(saved: Ts<SavedGame>) -> Result<Self> {
        Ok(Self(saved.to_rust()?.sitting().or_tell()?))
    }

    /// Goes on from a turn of another game.
    pub fn branch(saved: Ts<SavedGame>, turns: usize) -> Result<Self> {
        let mut game = saved.to_rust()?.game().or_tell()?;
        game.seek(turns);
        Ok(Self(tilt2048::Sitting::branch(game)))
    }

    pub fn save(&self) -> Result<Ts<SavedGame>> {
        Ok(SavedGame::of(&self.0).into_ts()?)
    }

    pub fn position(&self) -> Result<Ts<Position>> {
        let game = self.0.game();
        let undone = game.history().get(game.turns());
        let position = Position {
            board: game.board().into(),
            undone: undone.map(|turn| turn.direction.into()),
        };
        Ok(position.into_ts()?)
    }

    /// Makes a move, unless it would change nothing. `now` is `performance.now()`.
    pub fn play(&mut self, letter: Ts<Move>, now: f64) -> Result<Option<Ts<Step>>> {
        let direction = Direction::from(letter.to_rust()?);
        let before = self.0.game().board().clone();
        let Some(turn) = self.0.play_at(direction, Duration::from_millis(now as u64)) else {
            return Ok(None);
        };
        Ok(Some(Step::of(&before, turn).into_ts()?))
    }

    /// Starts the wait for the next move, after a move in another tab.
    #[wasm_bindgen(js_name = waitFrom)]
    pub fn wait_from(&mut self, now: f64) {
        self.0.wait_from(Duration::from_millis(now as u64));
    }

    pub fn undo(&mut self) -> Result<Ts<Undone>> {
        let undone = match self.0.undo() {
            Undo::Nothing => Undone::Nothing,
            Undo::Done => Undone::Done,
            Undo::InCopy(_) => Undone::InCopy,
        };
        Ok(undone.into_ts()?)
    }

    #[wasm_bindgen(js_name = useHint)]
    pub fn use_hint(&mut self) {
        self.0.use_hint();
    }

    #[wasm_bindgen(js_name = useCoach)]
    pub fn use_coach(&mut self) {
        self.0.use_coach();
    }

    #[wasm_bindgen(js_name = useAutoplay)]
    pub fn use_autoplay(&mut self) {
        self.0.use_autoplay();
    }

    /// The lines to share, if this is a daily game that is won or over. `started_at` is in Unix
    /// milliseconds. A deleted game gives no streak, but it was a try.
    #[wasm_bindgen(js_name = dailyResult)]
    pub fn daily_result(
        &self,
        started_at: f64,
        games: Vec<Ts<DatedListing>>,
        deleted: Vec<Ts<DatedListing>>,
    ) -> Result<Option<String>> {
        let (games, deleted) = (begun(&games)?, begun(&deleted)?);
        let result = |daily: Daily| {
            let tries = games.iter().copied().chain(deleted);
            let attempt = daily.attempt(started_at as i64 / 1000, tries);
            daily.result(&self.0, attempt, daily.streak(games), language())
        };
        Ok(Daily::completed_by(&self.0.standing()).map(result))
    }
}
