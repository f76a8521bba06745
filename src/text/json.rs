//! The JSON that every face gives. A field is a promise: add one, but never change one.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::Language::English;
use crate::ai::Hint;
use crate::board::{Board, ByDirection, Cell, Direction};
use crate::coach::{GradedMove, Reason, Review, TurningPoint};
use crate::game::{Game, Odds, Spawn, Standing};
use crate::solve::Solution;

/// A game as `2048 play --json` shows it after a command.
///
/// ```
/// use tilt2048::{Direction, Game, Setup, text::State};
///
/// let mut game = Game::new(Setup::default(), 8)?;
/// game.play(Direction::Up);
/// let json = serde_json::to_value(State::after_move(&game))?;
/// assert!(json["score"] == 4 && json["spawn"]["value"] == 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Serialize)]
pub struct State<'a> {
    board: &'a Board,
    score: u64,
    turns: usize,
    moved: bool,
    spawn: Option<Spawn>,
    won: bool,
    over: bool,
    /// A string, because JSON readers round large numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    gained: u64,
    legal: String,
    odds: Odds,
}

impl<'a> State<'a> {
    /// At the start, or after a command that changed nothing.
    pub fn unchanged(game: &'a Game) -> Self {
        Self {
            board: game.board(),
            score: game.score(),
            turns: game.turns(),
            moved: false,
            spawn: None,
            won: game.is_won(),
            over: game.is_over(),
            seed: Some(game.seed().to_string()),
            gained: 0,
            legal: Direction::letters(&game.board().legal_moves()),
            odds: game.setup().odds,
        }
    }

    /// After a move or a redo.
    pub fn after_move(game: &'a Game) -> Self {
        let latest = game.history()[..game.turns()].last();
        Self {
            moved: latest.is_some(),
            spawn: latest.map(|turn| turn.spawn),
            gained: game.gained(),
            ..Self::unchanged(game)
        }
    }

    /// After an undo.
    pub fn after_undo(game: &'a Game) -> Self {
        Self {
            moved: true,
            ..Self::unchanged(game)
        }
    }

    /// For a player who must not be able to work out the tiles to come.
    #[must_use]
    pub fn without_seed(self) -> Self {
        Self { seed: None, ..self }
    }
}

/// An array of rows of tile values, with 0 for an empty cell.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

/// A direction is written as its letter.
impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.letter().serialize(serializer)
    }
}

impl<T: Serialize> Serialize for ByDirection<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// As `9:1`.
impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_string().serialize(serializer)
    }
}

#[derive(Serialize)]
struct SpawnFields {
    row: usize,
    col: usize,
    value: u64,
}

/// `row` and `col`, from 0, and `value`.
impl Serialize for Spawn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Cell { row, col } = self.cell;
        let value = self.tile.value();
        SpawnFields { row, col, value }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct SolutionFields {
    max_tile: u64,
    moves: String,
    /// Covers both the tile and that the moves are the shortest.
    proven: bool,
    upper_bound: u64,
}

/// As `2048 solve --json` prints it.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SolutionFields {
            max_tile: self.max_tile,
            moves: Direction::letters(&self.moves),
            proven: self.is_proven() && self.shortest,
            upper_bound: self.upper_bound,
        }
        .serialize(serializer)
    }
}

type Figures = ByDirection<Option<f64>>;

#[derive(Serialize)]
struct HintFields {
    best: Option<Direction>,
    values: Figures,
    basis: String,
    goal: u64,
    chances: Option<Figures>,
    dangers: Figures,
    odds: Odds,
}

/// As `2048 hint --json` prints it.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let figures = |figure: fn(&Hint, Direction) -> Option<f64>, decimals| {
            ByDirection::from_fn(|direction| Some(rounded(figure(self, direction)?, decimals)))
        };
        HintFields {
            best: self.best(),
            values: figures(Hint::value, 3),
            basis: self.basis().to_string(),
            goal: self.goal().value(),
            chances: self.has_chances().then(|| figures(Hint::chance, 6)),
            dangers: figures(Hint::danger, 9),
            odds: self.odds(),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct MoveFields<'a> {
    turn: usize,
    board: &'a Board,
    played: Direction,
    #[serde(flatten)]
    hint: &'a Hint,
    loss: f64,
    grade: String,
    luck: Option<f64>,
    reasons: Vec<Reason>,
    why: Option<String>,
    seconds: Option<f64>,
}

/// As `2048 review --json` prints it.
impl Serialize for GradedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seconds = self.thinking_time.map(|time| time.as_secs_f64());
        MoveFields {
            turn: self.turn,
            board: &self.board,
            played: self.played,
            hint: &self.hint,
            loss: self.grade.loss,
            grade: self.grade.verdict.to_string(),
            luck: self.luck.map(|luck| rounded(luck.gain, 6)),
            reasons: self.findings.iter().map(|finding| finding.reason).collect(),
            why: self.why(English),
            seconds: seconds.map(|seconds| rounded(seconds, 3)),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct ReviewFields {
    turns: usize,
    accuracy: f64,
    basis: String,
    grades: BTreeMap<String, usize>,
    loss: f64,
    luck: f64,
    reasons: BTreeMap<Reason, usize>,
    turning_points: Vec<TurningPoint>,
}

/// As `2048 review --summary --json` prints it.
impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grades = self.verdicts().into_iter();
        ReviewFields {
            turns: self.moves().len(),
            accuracy: rounded(self.accuracy(), 3),
            basis: self.basis().to_string(),
            grades: grades.map(|(it, count)| (it.to_string(), count)).collect(),
            loss: rounded(self.loss(), 6),
            luck: rounded(self.luck(), 6),
            reasons: self.habits().into_iter().collect(),
            turning_points: self.turning_points(),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct StandingFields {
    score: u64,
    max_tile: u64,
    turns: usize,
    won: bool,
    over: bool,
    size: String,
    rules: String,
    odds: Odds,
    target: u64,
    seed: String,
    marks: Vec<&'static str>,
    seconds: Option<u64>,
}

/// As `2048 scores --json` prints it.
impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StandingFields {
            score: self.score,
            max_tile: self.max_tile,
            turns: self.turns,
            won: self.won,
            over: self.over,
            size: self.setup.size.to_string(),
            rules: self.setup.rules.to_string(),
            odds: self.setup.odds,
            target: self.setup.target.value(),
            seed: self.seed.to_string(),
            marks: self.marks.names(),
            seconds: self.time.map(|time| time.as_secs()),
        }
        .serialize(serializer)
    }
}

/// Rounds to so many decimals. Adding 0 turns -0 into 0.
fn rounded(figure: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    (figure * scale).round() / scale + 0.0
}
