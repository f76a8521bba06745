//! The JSON that every face gives. A field is a promise: add one, but never change one.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::Language::English;
use crate::ai::Hint;
use crate::board::{Board, ByDirection, Cell, Direction};
use crate::coach::{Advice, Grade, GradedMove, Reason, Review, TurningPoint};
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

/// The engine's part of `2048 hint --json`.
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
struct AdviceFields<'a> {
    #[serde(flatten)]
    hint: &'a Hint,
    advice: Option<Direction>,
    grades: ByDirection<Option<Grade>>,
    losses: Figures,
    why: Option<String>,
}

impl<'a> AdviceFields<'a> {
    fn new(advice: &'a Advice, why: Option<String>) -> Self {
        Self {
            hint: advice.hint(),
            advice: advice.direction(),
            grades: ByDirection::from_fn(|direction| advice.grade(direction)),
            losses: ByDirection::from_fn(|direction| advice.loss(direction)),
            why,
        }
    }
}

/// As `2048 hint --json` prints it.
impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let why = self.direction().map(|_| self.why(English));
        AdviceFields::new(self, why).serialize(serializer)
    }
}

/// A move as `2048 review --json` prints it.
#[derive(Serialize)]
pub struct ReviewedMove<'a> {
    turn: usize,
    board: &'a Board,
    played: Direction,
    #[serde(flatten)]
    advice: AdviceFields<'a>,
    loss: f64,
    grade: Option<Grade>,
    luck: Option<f64>,
    outlook: Option<f64>,
    reasons: Vec<Reason>,
    feared: Vec<FearedTurn<'a>>,
    seconds: Option<f64>,
}

#[derive(Serialize)]
struct FearedTurn<'a> {
    played: Direction,
    spawn: Spawn,
    board: &'a Board,
}

impl<'a> ReviewedMove<'a> {
    /// `outlook` is the move's among its [review's](Review::outlooks).
    pub fn new(graded: &'a GradedMove, outlook: Option<f64>) -> Self {
        let seconds = graded.thinking_time.map(|time| time.as_secs_f64());
        let feared = graded.feared.iter().map(|(turn, board)| FearedTurn {
            played: turn.direction,
            spawn: turn.spawn,
            board,
        });
        Self {
            turn: graded.turn,
            board: graded.board(),
            played: graded.played,
            advice: AdviceFields::new(&graded.advice, graded.why(English)),
            loss: graded.loss,
            grade: graded.grade,
            luck: graded.luck.map(|luck| rounded(luck.gain, 6)),
            outlook: outlook.map(|outlook| rounded(outlook, 4)),
            reasons: graded.findings.iter().map(|it| it.reason).collect(),
            feared: feared.collect(),
            seconds: seconds.map(|seconds| rounded(seconds, 3)),
        }
    }
}

#[derive(Serialize)]
struct ReviewFields {
    turns: usize,
    story: String,
    habit: Option<Reason>,
    lesson: Option<&'static str>,
    accuracy: Option<f64>,
    basis: String,
    grades: BTreeMap<Grade, usize>,
    loss: f64,
    luck: f64,
    reasons: BTreeMap<Reason, usize>,
    turning_points: Vec<TurningPoint>,
}

/// As `2048 review --summary --json` prints it.
impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let story = self.story();
        ReviewFields {
            turns: self.moves().len(),
            story: story.to_string(),
            habit: story.habit,
            lesson: story.habit.map(|habit| habit.topic().name()),
            accuracy: self.rating().map(|accuracy| rounded(accuracy, 3)),
            basis: self.basis().to_string(),
            grades: self.grades(),
            loss: rounded(self.loss(), 6),
            luck: rounded(self.luck(), 6),
            reasons: self.reasons().into_iter().collect(),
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
    milestones: crate::Milestones,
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
            milestones: self.milestones,
        }
        .serialize(serializer)
    }
}

/// Rounds to so many decimals. Adding 0 turns -0 into 0.
fn rounded(figure: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    (figure * scale).round() / scale + 0.0
}
