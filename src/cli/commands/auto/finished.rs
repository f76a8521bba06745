//! A game that `auto` has played, whoever the player was.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::ai::{Basis, QuickGame};
use crate::cli::arena::FaultReport;
use crate::cli::term::output;
use crate::host::whole_file::write_whole;
use crate::text::printable;
use crate::{Direction, Game};

pub struct Finished {
    /// The game as it ended.
    pub game: QuickGame,
    pub moves: Vec<Direction>,
    /// The weakest basis of the engine's moves. `None` unless the engine played.
    pub basis: Option<Basis>,
    /// The fault that ended a bot's game early.
    pub forfeit: Option<FaultReport>,
}

#[derive(Serialize)]
struct JsonLine {
    seed: String,
    score: u64,
    max_tile: u64,
    turns: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    basis: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Finished {
    /// A game that the engine did not play.
    pub fn of(game: &Game, forfeit: Option<FaultReport>) -> Self {
        Self {
            game: QuickGame::new(game),
            moves: game.history().iter().map(|turn| turn.direction).collect(),
            basis: None,
            forfeit,
        }
    }

    pub fn max_tile(&self) -> u64 {
        self.game.board().to_board().max_value()
    }

    pub fn print_json(&self) -> Result<()> {
        output::json(&JsonLine {
            seed: self.game.seed().to_string(),
            score: self.game.score(),
            max_tile: self.max_tile(),
            turns: self.game.turns(),
            basis: self.basis.map(|basis| basis.to_string()),
            error: self.forfeit.as_ref().map(|report| report.fault.to_string()),
        })
    }

    /// `game` is this game before its first move.
    pub fn write_record(&self, mut game: Game, folder: &Path) -> Result<()> {
        for &direction in &self.moves {
            game.play(direction);
        }
        let record = game.to_record();
        let path = folder.join(format!("{}.txt", game.seed()));
        let is_other = std::fs::read(&path).is_ok_and(|old| old != record.as_bytes());
        ensure!(
            !is_other,
            "{} holds another game: remove it, or give --record another folder",
            printable(path.display())
        );
        write_whole(&path, |file| file.write_all(record.as_bytes()))
    }
}
