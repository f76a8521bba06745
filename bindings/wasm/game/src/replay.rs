use serde::{Deserialize, Serialize};
use tilt2048::backup::BackupError;
use tilt2048::{Cell, Direction, Game, Sitting, Spawn, Tile, Turn, TurnError, text};
use tilt2048_wasm_shapes::{Move, OrTell, Origin, Place, Result, Rows, SavedGame, Step};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A game to step through.
#[wasm_bindgen]
pub struct Replay(Game);

/// A game after some turn.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Moment {
    board: Rows,
    score: f64,
    /// The move that led here.
    step: Option<Step>,
}

/// A turn of a game that was played elsewhere.
#[derive(Deserialize, Tsify)]
pub struct FollowedTurn {
    r#move: Move,
    place: Place,
    value: u64,
}

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(saved: Ts<SavedGame>) -> Result<Self> {
        let mut game = saved.to_rust()?.game().or_tell()?;
        game.clear_redo();
        Ok(Self(game))
    }

    pub fn after(&mut self, turns: usize) -> Result<Ts<Moment>> {
        let game = &mut self.0;
        let turns = turns.min(game.history().len());
        game.seek(turns.saturating_sub(1));
        let step = turns
            .checked_sub(1)
            .map(|earlier| Step::of(game.board(), game.history()[earlier]));
        game.seek(turns);
        let moment = Moment {
            board: game.board().into(),
            score: game.score() as f64,
            step,
        };
        Ok(moment.into_ts()?)
    }

    /// The text that the terminal reads.
    pub fn record(&mut self) -> String {
        self.0.seek(self.0.history().len());
        self.0.to_record()
    }

    /// Whether another player can have the same new tiles.
    #[wasm_bindgen(js_name = followsSeed)]
    pub fn follows_seed(&mut self) -> bool {
        self.0.seek(self.0.history().len());
        self.0.follows_seed()
    }

    /// The turns as a link carries them.
    pub fn packed(&mut self) -> String {
        self.0.seek(self.0.history().len());
        text::pack_turns(&self.0)
    }
}

fn from_elsewhere(game: Game) -> Result<Ts<SavedGame>> {
    Ok(SavedGame::of(&Sitting::from_elsewhere(game)).into_ts()?)
}

/// The game in a link, if its turns are what `Replay::packed` gave for a game of this origin.
#[wasm_bindgen(js_name = gameOfPacked)]
pub fn game_of_packed(origin: Ts<Origin>, packed: &str) -> Result<Option<Ts<SavedGame>>> {
    let game = text::unpack_turns(origin.to_rust()?.game().or_tell()?, packed);
    game.map(from_elsewhere).transpose()
}

/// The game that these moves play, with the seed's tiles.
#[wasm_bindgen(js_name = gameOfLetters)]
pub fn game_of_letters(origin: Ts<Origin>, letters: &str) -> Result<Ts<SavedGame>> {
    let mut game = origin.to_rust()?.game().or_tell()?;
    for (number, direction) in (1..).zip(Direction::parse_moves(letters).or_tell()?) {
        game.play(direction)
            .ok_or_else(|| BackupError::at_move(number, &TurnError::Idle(direction)))
            .or_tell()?;
    }
    from_elsewhere(game)
}

/// The game of these turns, of two bytes each.
#[wasm_bindgen(js_name = gameOfHistory)]
pub fn game_of_history(origin: Ts<Origin>, history: &[u8]) -> Result<Ts<SavedGame>> {
    from_elsewhere(origin.to_rust()?.played(history, &[]).or_tell()?)
}

/// The game of a history, and then of one more turn.
#[wasm_bindgen(js_name = followTurn)]
pub fn follow_turn(
    origin: Ts<Origin>,
    history: &[u8],
    turn: Ts<FollowedTurn>,
) -> Result<Ts<SavedGame>> {
    let mut game = origin.to_rust()?.played(history, &[]).or_tell()?;
    let turn = turn.to_rust()?;
    let Place { row, col } = turn.place;
    let spawn = Spawn {
        cell: Cell { row, col },
        tile: Tile::new(turn.value).or_tell()?,
    };
    let direction = turn.r#move.into();
    game.play_turn(Turn { direction, spawn }).or_tell()?;
    from_elsewhere(game)
}
