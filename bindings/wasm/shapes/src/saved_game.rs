//! A game as the page stores and exports it. `docs/formats.md` gives the form, which is a promise.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tilt2048::{Game, Marks, Setup, Sitting, SizeError, Standing, Tile, Turn, TurnError, say};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

use crate::{OrTell, Result, Rows, language};

/// All that decides a game before its first move, as a person would type it. Empty odds are those
/// of the rules. Numbers are text, since JavaScript rounds large ones.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Origin {
    size: String,
    rules: String,
    odds: String,
    target: String,
    seed: String,
    start: Option<Start>,
}

/// A set board to start from.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Start {
    board: Rows,
    score: String,
}

/// How a game stands.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Tally {
    marks: u8,
    turns: usize,
    score: f64,
    max_tile: u64,
    won: bool,
    over: bool,
    milliseconds: Option<u64>,
}

/// A game without its moves.
#[derive(Deserialize, Tsify)]
pub struct Listing {
    origin: Origin,
    tally: Tally,
}

/// A game without its moves, with the time of its first move in Unix milliseconds.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DatedListing {
    origin: Origin,
    tally: Tally,
    started_at: Option<f64>,
}

#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SavedGame {
    origin: Origin,
    tally: Tally,
    /// Two bytes a turn. Those past `tally.turns` can be redone.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    history: Vec<u8>,
    /// The milliseconds that each turn was thought about, up to the last for which that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "(number | null)[]")]
    times: Option<Vec<Option<f64>>>,
}

impl Origin {
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        Self {
            size: setup.size.to_string(),
            rules: setup.rules.to_string(),
            odds: setup.odds.to_string(),
            target: setup.target.to_string(),
            seed: game.seed().to_string(),
            start: game.custom_start().map(|(board, score)| Start {
                board: board.into(),
                score: score.to_string(),
            }),
        }
    }

    pub fn setup(&self) -> Result<Setup> {
        let mut setup = Setup::new(self.rules.parse().or_tell()?);
        setup.size = match self.size.parse() {
            // The library's message gives the limit for a puzzle, which is larger than a game's.
            Err(SizeError::OutOfRange) => Err(JsError::new(&say!(language(), page_game_sides))),
            size => size.or_tell(),
        }?;
        setup.target =
            Tile::new(number(&self.target, &say!(language(), page_target))?).or_tell()?;
        if !self.odds.trim().is_empty() {
            setup.odds = self.odds.parse().or_tell()?;
        }
        Ok(setup)
    }

    fn seed(&self) -> Result<u64> {
        number(&self.seed, &say!(language(), page_seed))
    }

    /// The game at its start.
    pub fn game(&self) -> Result<Game> {
        let (setup, seed) = (self.setup()?, self.seed()?);
        let Some(Start { board, score }) = &self.start else {
            return Game::new(setup, seed).or_tell();
        };
        let board = board.board()?;
        let score = number(score, &say!(language(), page_score))?;
        Game::from_board(setup, seed, board, score).or_tell()
    }

    fn standing(&self, tally: &Tally) -> Result<Standing> {
        let mut standing = Standing::default();
        standing.setup = self.setup()?;
        standing.seed = self.seed()?;
        standing.marks = Marks::from_bits(tally.marks);
        standing.turns = tally.turns;
        standing.score = tally.score as u64;
        standing.max_tile = tally.max_tile;
        standing.won = tally.won;
        standing.over = tally.over;
        standing.time = tally.milliseconds.map(Duration::from_millis);
        Ok(standing)
    }
}

fn number(text: &str, field: &str) -> Result<u64> {
    text.trim()
        .parse()
        .map_err(|_| JsError::new(&say!(language(), page_not_a_number, field)))
}

impl Listing {
    pub fn standing(&self) -> Result<Standing> {
        self.origin.standing(&self.tally)
    }
}

pub fn standings(listings: &[Ts<Listing>]) -> Result<Vec<Standing>> {
    let standing = |listing: &Ts<Listing>| listing.to_rust()?.standing();
    listings.iter().map(standing).collect()
}

/// The games that have a first move, each with its time in Unix seconds.
pub fn begun(listings: &[Ts<DatedListing>]) -> Result<Vec<(i64, Standing)>> {
    let mut games = Vec::new();
    for listing in listings {
        let game = listing.to_rust()?;
        if let Some(time) = game.started_at {
            games.push((time as i64 / 1000, game.origin.standing(&game.tally)?));
        }
    }
    Ok(games)
}

impl From<Standing> for Tally {
    fn from(standing: Standing) -> Self {
        Self {
            marks: standing.marks.to_bits(),
            turns: standing.turns,
            score: standing.score as f64,
            max_tile: standing.max_tile,
            won: standing.won,
            over: standing.over,
            milliseconds: standing.time.map(|time| time.as_millis() as u64),
        }
    }
}

impl SavedGame {
    pub fn of(sitting: &Sitting) -> Self {
        let game = sitting.game();
        let turns = game.history().iter();
        let milliseconds = |turn| Some(game.thinking_time(turn)?.as_millis() as f64);
        let last_timed = (1..=turns.len()).rfind(|&turn| milliseconds(turn).is_some());
        Self {
            origin: Origin::of(game),
            tally: sitting.standing().into(),
            history: turns.flat_map(|turn| turn.to_bytes()).collect(),
            times: last_timed.map(|last| (1..=last).map(milliseconds).collect()),
        }
    }

    /// Checks every turn against the rules, and the score against the turns.
    pub fn game(&self) -> Result<Game> {
        let mut game = self.origin.game()?;
        let times = self.times.as_deref().unwrap_or_default();
        play_packed(&mut game, &self.history, times)?;
        if !game.seek(self.tally.turns) || game.score() as f64 != self.tally.score {
            return Err(JsError::new(&say!(language(), page_wrong_score)));
        }
        Ok(game)
    }

    pub fn sitting(&self) -> Result<Sitting> {
        let (game, standing) = (self.game()?, self.origin.standing(&self.tally)?);
        Ok(Sitting::resume(game, standing))
    }
}

/// Plays turns of two bytes each. An error names the move.
pub fn play_packed(game: &mut Game, history: &[u8], times: &[Option<f64>]) -> Result<()> {
    for bytes in history.chunks(2) {
        let number = game.turns() + 1;
        let turn = bytes.try_into().ok().and_then(Turn::from_bytes);
        let turn =
            turn.ok_or_else(|| JsError::new(&say!(language(), page_unreadable_move, number)))?;
        let milliseconds = times.get(game.turns()).copied().flatten();
        let time = milliseconds.map(|time| Duration::from_millis(time as u64));
        game.play_timed_turn(turn, time)
            .map_err(|cause| at_move(number, &cause))?;
    }
    Ok(())
}

pub fn at_move(number: usize, cause: &TurnError) -> JsError {
    JsError::new(&say!(language(), page_at_move, number, cause))
}
