//! What the engine says of one board, and of one move.

use serde::Serialize;
use tilt2048::ai::{Hint, Verdict};
use tilt2048::coach::{GradedMove, Percent, PlayedMove};
use tilt2048::{Direction, Localized, Odds, Rules};
use tilt2048_wasm_shapes::{Move, OrTell, Place, Result, Rows, SavedGame, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engines::{ENGINES, failure, to_the_end};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    best: Option<Move>,
    #[tsify(type = r#""exact" | "network" | "heuristic""#)]
    basis: String,
    goal: u64,
    /// The chance of a new 4 that the figures assume.
    chance_of_four: f64,
    /// The moves that change the board.
    moves: Vec<Prospect>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prospect {
    r#move: Move,
    value: f64,
    /// The chance that the engine makes the goal.
    chance: Option<Chance>,
    /// The chance that the game ends at once.
    danger: Chance,
    grade: Grade,
}

#[derive(Serialize, Tsify)]
pub struct Chance {
    /// From 0 to 1.
    share: f64,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct Grade {
    #[tsify(type = r#""best" | "good" | "inaccuracy" | "mistake" | "blunder""#)]
    name: String,
    text: String,
}

/// A move with the coach's sentences, and the cells that they speak of.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Comment {
    played: Move,
    best: Move,
    grade: Grade,
    headline: String,
    why: Option<String>,
    cost: Option<String>,
    thought: Option<String>,
    luck: Option<String>,
    marked_before: Vec<Place>,
    marked_after_played: Vec<Place>,
    marked_after_best: Vec<Place>,
}

impl From<f64> for Chance {
    fn from(share: f64) -> Self {
        Self {
            share,
            text: Percent(share).to_string(),
        }
    }
}

impl From<Verdict> for Grade {
    fn from(verdict: Verdict) -> Self {
        Self {
            name: verdict.to_string(),
            text: verdict.localized(language()),
        }
    }
}

impl From<&Hint> for Advice {
    fn from(hint: &Hint) -> Self {
        let prospect = |direction: Direction| {
            Some(Prospect {
                r#move: direction.into(),
                value: hint.value(direction)?,
                chance: hint.chance(direction).map(Chance::from),
                danger: hint.danger(direction)?.into(),
                grade: hint.grade(direction)?.verdict.into(),
            })
        };
        Self {
            best: hint.best().map(Move::from),
            basis: hint.basis().to_string(),
            goal: hint.goal().value(),
            chance_of_four: hint.odds().chance_of_four(),
            moves: Direction::ALL.into_iter().filter_map(prospect).collect(),
        }
    }
}

impl From<&GradedMove> for Comment {
    fn from(graded: &GradedMove) -> Self {
        let marked = |after| graded.marked(after).into_iter().map(Place::from).collect();
        Self {
            played: graded.played.into(),
            best: graded.best.into(),
            grade: graded.grade.verdict.into(),
            headline: graded.headline(language()),
            why: graded.why(language()),
            cost: graded.cost(language()),
            thought: graded.thought(language()),
            luck: graded.stroke_of_luck(language()),
            marked_before: marked(None),
            marked_after_played: marked(Some(graded.played)),
            marked_after_best: marked(Some(graded.best)),
        }
    }
}

/// The engine's advice on a board. If `odds` is empty, the odds of the rules apply.
#[wasm_bindgen]
pub fn advise(board: Ts<Rows>, rules: &str, odds: &str) -> Result<Ts<Advice>> {
    let board = board.to_rust()?.board()?;
    let odds: Odds = match odds {
        "" => rules.parse::<Rules>().or_tell()?.odds(),
        given => given.parse().or_tell()?,
    };
    let hint = ENGINES.hint(&board, odds, None, to_the_end);
    Ok(Advice::from(&hint.map_err(failure)?).into_ts()?)
}

/// The coach's comment on the move of this number, from 1, if the game has such a move.
#[wasm_bindgen]
pub fn comment(saved: Ts<SavedGame>, turn: usize) -> Result<Option<Ts<Comment>>> {
    let Some(played) = PlayedMove::at(&saved.to_rust()?.game()?, turn) else {
        return Ok(None);
    };
    Ok(Some(Comment::from(&grade(played)?).into_ts()?))
}

pub fn grade(played: PlayedMove) -> Result<GradedMove> {
    ENGINES.grade(&played, to_the_end).map_err(failure)
}
