//! What the coach says of one board, and of one move.

use serde::Serialize;
use tilt2048::ai::Basis;
use tilt2048::coach::{GradedMove, Percent, PlayedMove};
use tilt2048::{Cell, Direction, Localized, Odds, Rules};
use tilt2048_wasm_shapes::{Move, OrTell, Place, Result, Rows, SavedGame, Step, language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::engines::{coach, early_coach, failure, to_the_end};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The move for the player.
    advice: Option<Move>,
    why: String,
    /// The tiles that `why` speaks of.
    marked: Vec<Place>,
    /// The engine's own move.
    best: Option<Move>,
    #[tsify(type = r#""exact" | "network" | "room" | "heuristic""#)]
    basis: String,
    goal: u64,
    /// The chance that the engine makes the goal after the advised move.
    chance: Option<Chance>,
    /// The chance of a new 4 that the figures assume.
    chance_of_four: f64,
    /// The moves that change the board.
    moves: Vec<Prospect>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prospect {
    r#move: Move,
    /// The health that it gives up, from 0 to 1, which decides its grade.
    loss: f64,
    /// The chance that the game ends at once.
    danger: Chance,
    grade: Option<Grade>,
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
    /// Null unless another move was better.
    better: Option<Move>,
    grade: Option<Grade>,
    headline: String,
    why: Option<String>,
    cost: Option<String>,
    thought: Option<String>,
    luck: Option<String>,
    marked_before: Vec<Place>,
    marked_after_played: Vec<Place>,
    marked_after_better: Vec<Place>,
    /// How the game may go wrong, where no reason fits.
    feared: Vec<FearedTurn>,
}

#[derive(Serialize, Tsify)]
pub struct FearedTurn {
    step: Step,
    board: Rows,
    caption: String,
}

/// What the live coach says before a mistake, and the tiles that it speaks of.
#[derive(Serialize, Tsify)]
pub struct Warning {
    text: String,
    marked: Vec<Place>,
}

fn places(cells: Vec<Cell>) -> Vec<Place> {
    cells.into_iter().map(Place::from).collect()
}

impl From<f64> for Chance {
    fn from(share: f64) -> Self {
        Self {
            share,
            text: Percent(share).to_string(),
        }
    }
}

impl From<tilt2048::coach::Grade> for Grade {
    fn from(grade: tilt2048::coach::Grade) -> Self {
        Self {
            name: grade.to_string(),
            text: grade.localized(language()),
        }
    }
}

impl From<&tilt2048::coach::Advice> for Advice {
    fn from(advice: &tilt2048::coach::Advice) -> Self {
        let hint = advice.hint();
        let prospect = |direction: Direction| {
            Some(Prospect {
                r#move: direction.into(),
                loss: advice.loss(direction)?,
                danger: hint.danger(direction)?.into(),
                grade: advice.grade(direction).map(Grade::from),
            })
        };
        Self {
            advice: advice.direction().map(Move::from),
            why: advice.why(language()),
            marked: places(advice.marked()),
            best: hint.best().map(Move::from),
            basis: hint.basis().to_string(),
            goal: hint.goal().value(),
            chance: (advice.direction().and_then(|it| hint.chance(it))).map(Chance::from),
            chance_of_four: hint.odds().chance_of_four(),
            moves: Direction::ALL.into_iter().filter_map(prospect).collect(),
        }
    }
}

impl From<&GradedMove> for Comment {
    fn from(graded: &GradedMove) -> Self {
        let marked = |after| places(graded.marked(after));
        let befores = [graded.board()]
            .into_iter()
            .chain(graded.feared.iter().map(|(_, board)| board));
        let turns = graded
            .feared
            .iter()
            .zip(befores)
            .zip(graded.feared_captions(language()));
        let feared = turns.map(|(((turn, board), before), caption)| FearedTurn {
            step: Step::of(before, *turn),
            board: board.into(),
            caption,
        });
        Self {
            played: graded.played.into(),
            better: graded.has_better().then_some(graded.better.into()),
            grade: graded.grade.map(Grade::from),
            headline: graded.headline(language()),
            why: graded.why(language()),
            cost: graded.cost(language()),
            thought: graded.thought(language()),
            luck: graded.stroke_of_luck(language()),
            marked_before: marked(None),
            marked_after_played: marked(Some(graded.played)),
            marked_after_better: marked(Some(graded.better)),
            feared: feared.collect(),
        }
    }
}

/// If `odds` is empty, the odds of the rules apply.
fn odds_of(rules: &str, odds: &str) -> Result<Odds> {
    match odds {
        "" => Ok(rules.parse::<Rules>().or_tell()?.odds()),
        given => given.parse().or_tell(),
    }
}

#[wasm_bindgen]
pub fn advise(board: Ts<Rows>, rules: &str, odds: &str) -> Result<Ts<Advice>> {
    let (board, odds) = (board.to_rust()?.board()?, odds_of(rules, odds)?);
    let advice = coach().advise(&board, odds, None, to_the_end);
    Ok(Advice::from(&advice.map_err(failure)?).into_ts()?)
}

/// Just what `advise` will give once the network has come, if the network's opening is enough for that.
#[wasm_bindgen(js_name = adviseEarly)]
pub fn advise_early(board: Ts<Rows>, rules: &str, odds: &str) -> Result<Option<Ts<Advice>>> {
    let (board, odds) = (board.to_rust()?.board()?, odds_of(rules, odds)?);
    let Some(coach) = early_coach(board.size()) else {
        return Ok(None);
    };
    let advice = coach
        .advise(&board, odds, None, to_the_end)
        .map_err(failure)?;
    if advice.hint().basis() != Basis::Network {
        return Ok(None);
    }
    Ok(Some(Advice::from(&advice).into_ts()?))
}

/// What the live coach says of a move that is about to be made, unless it is silent.
#[wasm_bindgen]
pub fn warn(
    board: Ts<Rows>,
    rules: &str,
    odds: &str,
    letter: Ts<Move>,
) -> Result<Option<Ts<Warning>>> {
    let (board, odds) = (board.to_rust()?.board()?, odds_of(rules, odds)?);
    let graded = PlayedMove::on_board(1, board, odds, letter.to_rust()?.into()).map(grade);
    let warning = graded.transpose()?.and_then(|graded| {
        let text = graded.warning(language())?;
        Some(Warning {
            text,
            marked: places(graded.marked(None)),
        })
    });
    Ok(warning.map(|warning| warning.into_ts()).transpose()?)
}

/// The coach's comment on the move of this number, from 1, if the game has such a move.
#[wasm_bindgen]
pub fn comment(saved: Ts<SavedGame>, turn: usize) -> Result<Option<Ts<Comment>>> {
    let Some(played) = PlayedMove::at(&saved.to_rust()?.game().or_tell()?, turn) else {
        return Ok(None);
    };
    Ok(Some(Comment::from(&grade(played)?).into_ts()?))
}

pub fn grade(played: PlayedMove) -> Result<GradedMove> {
    coach().grade(&played, to_the_end).map_err(failure)
}
