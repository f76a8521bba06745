//! A game's state as line mode and `replay` print it.

use std::ops::ControlFlow::Continue;

use anyhow::Result;

use crate::Language::English;
use crate::cli::term::output;
use crate::coach::{Coach, PlayedMove};
use crate::text::State;
use crate::{Board, Cell, Direction, Game, Turn};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Aligned rows.
    Grid,
    /// Sentences, for a screen reader.
    Spoken,
    Json,
}

/// How the state came about.
pub enum Occasion {
    Start,
    /// A turn was played on this board.
    Moved(Board, Turn),
    Undone,
    Idle(Direction),
    NothingToUndo,
    NothingToRedo,
    /// The live coach stopped a move, with this warning.
    Stopped(String),
}

impl Format {
    pub fn new(json: bool, plain: bool) -> Self {
        match (json, plain) {
            (true, _) => Self::Json,
            (_, true) => Self::Spoken,
            _ => Self::Grid,
        }
    }

    pub fn describe(self, game: &Game, occasion: &Occasion) -> Result<String> {
        if self == Self::Json {
            let state = match occasion {
                Occasion::Moved(..) => State::after_move(game),
                Occasion::Undone => State::after_undo(game),
                _ => State::unchanged(game),
            };
            return Ok(serde_json::to_string(&state)?);
        }
        let mut lines = vec![self.what_happened(game, occasion)];
        lines.extend(self.rows(game.board()));
        lines.push(standing(game, occasion));
        Ok(lines.join("\n") + "\n")
    }

    pub(super) fn rows(self, board: &Board) -> Vec<String> {
        match self {
            Self::Spoken => spoken_rows(board),
            _ => grid(board),
        }
    }

    fn what_happened(self, game: &Game, occasion: &Occasion) -> String {
        match occasion {
            Occasion::Start => {
                let (setup, seed) = (game.setup(), game.seed());
                let (rows, cols) = (setup.size.rows(), setup.size.cols());
                let mut rules = format!("{} rules", setup.rules);
                if setup.odds != setup.rules.odds() {
                    rules += &format!(", odds {}", setup.odds);
                }
                let target = setup.target;
                format!("Board of {rows} by {cols}, {rules}, target {target}, seed {seed}.")
            }
            Occasion::Moved(before, turn) if self == Self::Spoken => narrate(before, *turn),
            Occasion::Moved(_, turn) => format!("Moved {}.", turn.direction),
            Occasion::Undone => "Undone.".to_owned(),
            Occasion::Idle(direction) => format!("Nothing moves {direction}."),
            Occasion::NothingToUndo => "Nothing to undo.".to_owned(),
            Occasion::NothingToRedo => "Nothing to redo.".to_owned(),
            Occasion::Stopped(warning) => {
                format!("{warning} To make that move anyway, give it again.")
            }
        }
    }
}

/// Prints the start of a game and the state after each of its turns. In words, each has its grade.
pub fn print_course(mut game: Game, format: Format, coach: Coach) -> Result<()> {
    let turns = game.history()[..game.turns()].to_vec();
    let moves = PlayedMove::all(&game);
    game.seek(0);
    output::line(format.describe(&game, &Occasion::Start)?)?;
    for (turn, played) in turns.into_iter().zip(moves) {
        let before = game.board().clone();
        game.redo();
        let mut text = format.describe(&game, &Occasion::Moved(before, turn))?;
        if format == Format::Spoken {
            let graded = coach.grade(&played, || Continue(()))?;
            text += &graded.comment(English);
            text += "\n";
        }
        output::line(text)?;
    }
    Ok(())
}

fn narrate(before: &Board, Turn { direction, spawn }: Turn) -> String {
    let place = |cell: Cell| format!("row {}, column {}", cell.row + 1, cell.col + 1);
    let mut text = format!("Moved {direction}.");
    let motions = before.slide(direction).motions;
    for half in motions.iter().filter(|motion| motion.merged).step_by(2) {
        let (tile, made, place) = (half.tile, half.tile.value() * 2, place(half.to));
        text += &format!(" Two {tile}s merged into {made} at {place}.");
    }
    text + &format!(" A new {} appeared at {}.", spawn.tile, place(spawn.cell))
}

fn standing(game: &Game, occasion: &Occasion) -> String {
    let mut text = format!("Score {}, moves {}.", game.score(), game.turns());
    let target = game.setup().target;
    if let Occasion::Moved(before, _) = occasion
        && before.max_tile() < Some(target)
        && game.is_won()
    {
        text += &format!(" You made {target}: you win!");
    }
    if game.is_over() {
        text += " Game over: no move is left.";
    }
    text
}

fn grid(board: &Board) -> Vec<String> {
    let width = board.max_value().to_string().len().max(4);
    let cell = |&value: &u64| match value {
        0 => format!("{:>width$}", "."),
        _ => format!("{value:>width$}"),
    };
    let row = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(" ");
    board.to_rows().iter().map(row).collect()
}

fn spoken_rows(board: &Board) -> Vec<String> {
    let cell = |&value: &u64| match value {
        0 => "blank".to_owned(),
        _ => value.to_string(),
    };
    let row = |(number, row): (usize, Vec<u64>)| {
        if row.iter().all(|&value| value == 0) {
            return format!("Row {number}: all blank.");
        }
        let cells: Vec<String> = row.iter().map(cell).collect();
        format!("Row {number}: {}.", cells.join(", "))
    };
    (1..).zip(board.to_rows()).map(row).collect()
}
