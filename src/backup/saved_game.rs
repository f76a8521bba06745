//! A game as the page stores it, and as a backup holds it.

use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

use super::{BackupError, Result};
use crate::board::{Board, SizeError, Tile};
use crate::game::{Game, Marks, Milestones, Setup, Sitting, Standing, Turn, TurnError};
use crate::language::{Message, message};

/// All that decides a game before its first move, as a person would type it. Empty odds are those
/// of the rules. Numbers are text, since JavaScript rounds large ones.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Origin {
    size: String,
    rules: String,
    odds: String,
    target: String,
    seed: String,
    start: Option<Start>,
}

/// A set board to start from.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Start {
    board: Vec<Vec<u64>>,
    score: String,
}

/// The part of a [`Standing`] that is not in the [`Origin`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub(super) marks: u8,
    pub(super) turns: usize,
    /// Rounded as JavaScript rounds it. The true score comes from the turns.
    #[serde(serialize_with = "without_decimals")]
    score: f64,
    max_tile: u64,
    won: bool,
    pub(super) over: bool,
    milliseconds: Option<u64>,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Milestone[]"))]
    #[serde(default, skip_serializing_if = "Milestones::is_empty")]
    milestones: Milestones,
}

fn without_decimals<S: Serializer>(&score: &f64, to: S) -> std::result::Result<S::Ok, S::Error> {
    const LARGEST_EXACT: f64 = ((1_u64 << 53) - 1) as f64;
    if score <= LARGEST_EXACT {
        return to.serialize_u64(score as u64);
    }
    to.serialize_f64(score)
}

/// A game with its turns packed. Nothing in it is checked until it is made a [`Game`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SavedGame {
    pub(super) origin: Origin,
    pub(super) tally: Tally,
    /// Two bytes a turn. Those past `tally.turns` can be redone.
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    #[serde(with = "serde_bytes")]
    pub(super) history: Vec<u8>,
    /// The milliseconds that each turn was thought about, up to the last for which that is known.
    #[cfg_attr(feature = "typescript", tsify(optional, type = "(number | null)[]"))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) times: Option<Vec<Option<u64>>>,
}

impl Origin {
    /// A game's origin.
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        Self {
            size: setup.size.to_string(),
            rules: setup.rules.to_string(),
            odds: setup.odds.to_string(),
            target: setup.target.to_string(),
            seed: game.seed().to_string(),
            start: game.custom_start().map(|(board, score)| Start {
                board: board.to_rows(),
                score: score.to_string(),
            }),
        }
    }

    fn setup(&self) -> Result<Setup> {
        let mut setup = Setup::new(self.rules.parse().map_err(BackupError::of)?);
        setup.size = self.size.parse().map_err(|error| match error {
            // Its own message gives the limit for a puzzle, which is larger than a game's.
            SizeError::OutOfRange => BackupError(message!(saved_game_sides)),
            error => BackupError::of(error),
        })?;
        let target = number(&self.target, || message!(saved_target))?;
        setup.target = Tile::new(target).map_err(BackupError::of)?;
        if !self.odds.trim().is_empty() {
            setup.odds = self.odds.parse().map_err(BackupError::of)?;
        }
        Ok(setup)
    }

    fn seed(&self) -> Result<u64> {
        number(&self.seed, || message!(saved_seed))
    }

    /// The game at its start.
    pub fn game(&self) -> Result<Game> {
        let (setup, seed) = (self.setup()?, self.seed()?);
        let Some(Start { board, score }) = &self.start else {
            return Game::new(setup, seed).map_err(BackupError::of);
        };
        let board = Board::from_rows(board).map_err(BackupError::of)?;
        let score = number(score, || message!(saved_score))?;
        Game::from_board(setup, seed, board, score).map_err(BackupError::of)
    }

    /// The game after turns of two bytes each, with any thinking times. An error names the move.
    pub fn played(&self, history: &[u8], times: &[Option<u64>]) -> Result<Game> {
        let mut game = self.game()?;
        for (number, bytes) in (1_usize..).zip(history.chunks(2)) {
            let turn = bytes.try_into().ok().and_then(Turn::from_bytes);
            let turn = turn.ok_or_else(|| BackupError(message!(saved_unreadable_move, number)))?;
            let time = times.get(number - 1).copied().flatten();
            game.play_timed_turn(turn, time.map(Duration::from_millis))
                .map_err(|cause| BackupError::at_move(number, &cause))?;
        }
        Ok(game)
    }

    /// How the game of this origin and tally stands.
    pub fn standing(&self, tally: &Tally) -> Result<Standing> {
        Ok(Standing {
            setup: self.setup()?,
            seed: self.seed()?,
            marks: Marks::from_bits(tally.marks),
            turns: tally.turns,
            score: tally.score as u64,
            max_tile: tally.max_tile,
            won: tally.won,
            over: tally.over,
            time: tally.milliseconds.map(Duration::from_millis),
            milestones: tally.milestones,
        })
    }
}

impl BackupError {
    /// The error of a move that breaks the rules. `number` counts from 1.
    pub fn at_move(number: usize, cause: &TurnError) -> Self {
        Self(message!(saved_at_move, number, cause))
    }
}

fn number(text: &str, name: fn() -> Message) -> Result<u64> {
    let error = |_| BackupError(message!(saved_not_a_number, field = name()));
    text.trim().parse().map_err(error)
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
            milestones: standing.milestones,
        }
    }
}

impl SavedGame {
    /// Packs a game.
    pub fn of(sitting: &Sitting) -> Self {
        let game = sitting.game();
        let turns = game.history().iter();
        let milliseconds = |turn| Some(game.thinking_time(turn)?.as_millis() as u64);
        let last_timed = (1..=turns.len()).rfind(|&turn| milliseconds(turn).is_some());
        Self {
            origin: Origin::of(game),
            tally: sitting.standing().into(),
            history: turns.flat_map(|turn| turn.to_bytes()).collect(),
            times: last_timed.map(|last| (1..=last).map(milliseconds).collect()),
        }
    }

    /// The seed, as text.
    pub fn seed(&self) -> &str {
        &self.origin.seed
    }

    /// Checks every turn against the rules, and the score against the turns.
    pub fn game(&self) -> Result<Game> {
        let times = self.times.as_deref().unwrap_or_default();
        let mut game = self.origin.played(&self.history, times)?;
        if !game.seek(self.tally.turns) || game.score() as f64 != self.tally.score {
            return Err(BackupError(message!(saved_wrong_score)));
        }
        Ok(game)
    }

    /// Every length of time in it, in milliseconds.
    pub(super) fn durations(&self) -> impl Iterator<Item = u64> {
        let milestones = Vec::from(self.tally.milestones).into_iter();
        let times = self
            .times
            .iter()
            .flatten()
            .copied()
            .chain([self.tally.milliseconds]);
        times.chain(milestones.map(|it| it.milliseconds)).flatten()
    }

    /// The [game](Self::game), to play on in.
    pub fn sitting(&self) -> Result<Sitting> {
        Ok(Sitting::resume(
            self.game()?,
            self.origin.standing(&self.tally)?,
        ))
    }
}
