//! A game that `auto` has played, whoever the player was.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::series::Series;
use crate::Game;
use crate::ai::Basis;
use crate::ai::internal::Outcome;
use crate::cli::arena::Mishap;
use crate::cli::term::output::{self};
use crate::host::whole_file::write_whole;
use crate::text::printable;

pub enum Finished {
    ByEngine(Outcome),
    ByOther(Game, Option<Mishap>),
}

#[derive(Serialize)]
struct BotLine {
    seed: String,
    score: u64,
    max_tile: u64,
    turns: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Finished {
    pub fn seed(&self) -> u64 {
        match self {
            Self::ByEngine(outcome) => outcome.seed,
            Self::ByOther(game, _) => game.seed(),
        }
    }

    pub fn score(&self) -> u64 {
        match self {
            Self::ByEngine(outcome) => outcome.score,
            Self::ByOther(game, _) => game.score(),
        }
    }

    pub fn max_tile(&self) -> u64 {
        match self {
            Self::ByEngine(outcome) => outcome.board.max_value(),
            Self::ByOther(game, _) => game.board().max_value(),
        }
    }

    pub fn turns(&self) -> usize {
        match self {
            Self::ByEngine(outcome) => outcome.moves.len(),
            Self::ByOther(game, _) => game.turns(),
        }
    }

    pub fn basis(&self) -> Option<Basis> {
        match self {
            Self::ByEngine(outcome) => Some(outcome.basis),
            Self::ByOther(..) => None,
        }
    }

    pub fn forfeit(&self) -> Option<&Mishap> {
        match self {
            Self::ByEngine(_) => None,
            Self::ByOther(_, forfeit) => forfeit.as_ref(),
        }
    }

    pub fn print_json(&self) -> Result<()> {
        if let Self::ByEngine(outcome) = self {
            return output::json(outcome);
        }
        output::json(&BotLine {
            seed: self.seed().to_string(),
            score: self.score(),
            max_tile: self.max_tile(),
            turns: self.turns(),
            error: self.forfeit().map(|forfeit| forfeit.fault.to_string()),
        })
    }

    pub fn write_record(&self, series: &Series<'_>, folder: &Path) -> Result<()> {
        let record = match self {
            Self::ByEngine(outcome) => {
                let mut game = series.start(outcome.seed)?;
                for &direction in &outcome.moves {
                    game.play(direction);
                }
                game.to_record()
            }
            Self::ByOther(game, _) => game.to_record(),
        };
        let path = folder.join(format!("{}.txt", self.seed()));
        let is_other = std::fs::read(&path).is_ok_and(|old| old != record.as_bytes());
        ensure!(
            !is_other,
            "{} holds another game: remove it, or give --record another folder",
            printable(path.display())
        );
        write_whole(&path, |file| file.write_all(record.as_bytes()))
    }
}
