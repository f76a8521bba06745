//! The JSON that every face gives. A field is a promise: add one, but never change one.

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Language::English;
use crate::ai::Hint;
use crate::board::{Board, ByDirection, Direction, Slide};
use crate::coach::{GradedMove, Reason, Review, TurningPoint};
use crate::game::{Game, Spawn, Standing};
use crate::solve::Solution;

/// Writes an object with these fields, in this order.
macro_rules! object {
    ($serializer:expr, $($name:ident: $value:expr),+ $(,)?) => {{
        let mut object = $serializer.serialize_map(Some([$(stringify!($name)),+].len()))?;
        $(object.serialize_entry(stringify!($name), &$value)?;)+
        object.end()
    }};
}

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
#[derive(Debug, Clone, Copy)]
pub struct State<'a> {
    game: &'a Game,
    moved: bool,
    spawn: Option<Spawn>,
    tells_seed: bool,
}

impl<'a> State<'a> {
    /// At the start, or after a command that changed nothing.
    pub fn unchanged(game: &'a Game) -> Self {
        Self {
            game,
            moved: false,
            spawn: None,
            tells_seed: true,
        }
    }

    /// After a move or a redo.
    pub fn after_move(game: &'a Game) -> Self {
        let latest = game.history()[..game.turns()].last();
        Self {
            moved: latest.is_some(),
            spawn: latest.map(|turn| turn.spawn),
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
        Self {
            tells_seed: false,
            ..self
        }
    }
}

/// `board`, `score`, `turns`, `moved`, `spawn`, `won`, `over`, `seed`, `gained`, `legal` and `odds`.
impl Serialize for State<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = self.game;
        let mut object = serializer.serialize_map(Some(10 + usize::from(self.tells_seed)))?;
        object.serialize_entry("board", game.board())?;
        object.serialize_entry("score", &game.score())?;
        object.serialize_entry("turns", &game.turns())?;
        object.serialize_entry("moved", &self.moved)?;
        object.serialize_entry("spawn", &self.spawn)?;
        object.serialize_entry("won", &game.is_won())?;
        object.serialize_entry("over", &game.is_over())?;
        if self.tells_seed {
            // A string, because JSON readers round large numbers.
            object.serialize_entry("seed", &game.seed().to_string())?;
        }
        object.serialize_entry("gained", &self.spawn.map_or(0, |_| game.gained()))?;
        object.serialize_entry("legal", &letters(&game.board().legal_moves()))?;
        object.serialize_entry("odds", &game.setup().odds.to_string())?;
        object.end()
    }
}

/// An array of rows of tile values, with 0 for an empty cell.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

/// Its letter.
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

/// `row` and `col`, from 0, and `value`.
impl Serialize for Spawn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer, row: self.cell.row, col: self.cell.col, value: self.tile.value())
    }
}

/// `board`, `gained` and `moved`, as `2048 slide` prints them.
impl Serialize for Slide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer, board: self.board, gained: self.gained, moved: self.moved)
    }
}

/// `max_tile`, `moves`, `proven` and `upper_bound`, as `2048 solve` prints them. `proven` covers
/// both the tile and that the moves are the shortest.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(
            serializer,
            max_tile: self.max_tile,
            moves: letters(&self.moves),
            proven: self.is_proven() && self.shortest,
            upper_bound: self.upper_bound,
        )
    }
}

/// `best`, `values`, `basis`, `goal`, `chances`, `dangers` and `odds`, as `2048 hint` prints them.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(
            serializer,
            best: self.best(),
            values: rounded_values(self),
            basis: self.basis().to_string(),
            goal: self.goal().value(),
            chances: rounded_chances(self),
            dangers: rounded_dangers(self),
            odds: self.odds().to_string(),
        )
    }
}

/// `turn`, `board`, `played`, the fields of its hint, `loss`, `grade`, `luck`, `reasons`, `why`
/// and `seconds`, as `2048 review` prints them.
impl Serialize for GradedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(
            serializer,
            turn: self.turn,
            board: self.board,
            played: self.played,
            best: self.hint.best(),
            values: rounded_values(&self.hint),
            basis: self.hint.basis().to_string(),
            goal: self.hint.goal().value(),
            chances: rounded_chances(&self.hint),
            dangers: rounded_dangers(&self.hint),
            odds: self.hint.odds().to_string(),
            loss: self.grade.loss,
            grade: self.grade.verdict.to_string(),
            luck: self.luck.map(|luck| rounded(luck.gain, 6)),
            reasons: Vec::from_iter(self.findings.iter().map(|finding| finding.reason)),
            why: self.why(English),
            seconds: self.thinking_time.map(|time| rounded(time.as_secs_f64(), 3)),
        )
    }
}

/// `turns`, `accuracy`, `basis`, `grades`, `loss`, `luck`, `reasons` and `turning_points`, as
/// `2048 review --summary` prints them.
impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grades = self
            .verdicts()
            .into_iter()
            .map(|(verdict, count)| (verdict.to_string(), count));
        object!(
            serializer,
            turns: self.moves().len(),
            accuracy: rounded(self.accuracy(), 3),
            basis: self.basis().to_string(),
            grades: BTreeMap::from_iter(grades),
            loss: rounded(self.loss(), 6),
            luck: rounded(self.luck(), 6),
            reasons: BTreeMap::from_iter(self.habits()),
            turning_points: self.turning_points(),
        )
    }
}

/// `turn`, `cause` and `reason`.
impl Serialize for TurningPoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(serializer, turn: self.turn, cause: self.cause.to_string(), reason: self.reason)
    }
}

/// Its name.
impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

/// `score`, `max_tile`, `turns`, `won`, `over`, `size`, `rules`, `odds`, `target`, `seed`, `marks`
/// and `seconds`, as `2048 scores` prints them.
impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        object!(
            serializer,
            score: self.score,
            max_tile: self.max_tile,
            turns: self.turns,
            won: self.won,
            over: self.over,
            size: self.setup.size.to_string(),
            rules: self.setup.rules.to_string(),
            odds: self.setup.odds.to_string(),
            target: self.setup.target.value(),
            seed: self.seed.to_string(),
            marks: self.marks.names(),
            seconds: self.time.map(|time| time.as_secs()),
        )
    }
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// To so many decimals, and never -0.
fn rounded(figure: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    (figure * scale).round() / scale + 0.0
}

fn rounded_values(hint: &Hint) -> ByDirection<Option<f64>> {
    ByDirection::from_fn(|direction| Some(rounded(hint.value(direction)?, 3)))
}

fn rounded_chances(hint: &Hint) -> Option<ByDirection<Option<f64>>> {
    let chances = ByDirection::from_fn(|direction| Some(rounded(hint.chance(direction)?, 6)));
    hint.has_chances().then_some(chances)
}

fn rounded_dangers(hint: &Hint) -> ByDirection<Option<f64>> {
    ByDirection::from_fn(|direction| Some(rounded(hint.danger(direction)?, 9)))
}
