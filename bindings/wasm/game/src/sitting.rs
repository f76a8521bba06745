use std::time::Duration;

use serde::Serialize;
use tilt2048::{Daily, Direction, Undo};
use tilt2048_wasm_shapes::{Move, Origin, Result, Rows, SavedGame, Step, language};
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
        Ok(Self(tilt2048::Sitting::new(origin.to_rust()?.game()?)))
    }

    pub fn resume(saved: Ts<SavedGame>) -> Result<Self> {
        Ok(Self(saved.to_rust()?.sitting()?))
    }

    /// Goes on from a turn of another game.
    pub fn branch(saved: Ts<SavedGame>, turns: usize) -> Result<Self> {
        let mut game = saved.to_rust()?.game()?;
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

    /// Nothing, if the move changes nothing. `milliseconds` is the wait since the move before.
    pub fn play(&mut self, letter: Ts<Move>, milliseconds: u32) -> Result<Option<Ts<Step>>> {
        let direction = Direction::from(letter.to_rust()?);
        let slide = self.0.game().board().slide(direction);
        let Some(turn) = self.0.play(direction) else {
            return Ok(None);
        };
        self.0.add_time(Duration::from_millis(milliseconds.into()));
        Ok(Some(
            Step::new(direction, &slide, Some(turn.spawn)).into_ts()?,
        ))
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

    #[wasm_bindgen(js_name = useAutoplay)]
    pub fn use_autoplay(&mut self) {
        self.0.use_autoplay();
    }

    /// The lines to share, if this is a daily game.
    #[wasm_bindgen(js_name = dailyResult)]
    pub fn daily_result(&self, attempt: usize, streak: usize) -> Option<String> {
        let daily = Daily::of(&self.0.standing())?;
        Some(daily.result(&self.0, attempt, streak, language()))
    }
}
