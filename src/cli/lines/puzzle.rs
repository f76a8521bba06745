//! The daily puzzle without a full screen: a board out, moves in.

use std::io;

use anyhow::{Context, Result};

use super::Format;
use super::instruction::{self, Instruction};
use crate::Direction;
use crate::Language::English;
use crate::cli::term::output::{self, paragraph};
use crate::host::store::SavedPuzzle;
use crate::solve::PuzzleSitting;
use crate::text::Utf8Reader;

const COMMANDS: &str = "type moves (U, D, L, R, or up, down, left, right), again to end this try, solution to give up, or quit";

/// Plays it until it has ended or the player quits.
pub fn puzzle(saved: &mut SavedPuzzle, format: Format) -> Result<()> {
    let (puzzle, mut input) = (
        saved.sitting().puzzle(),
        Utf8Reader::new(io::stdin().lock()),
    );
    output::line(paragraph(&format!(
        "The puzzle of {}. {puzzle}. To play, {COMMANDS}.",
        puzzle.day()
    )))?;
    show(saved, format)?;
    while saved.sitting().outcome().is_none() {
        let line = instruction::read_line(&mut input).context("cannot read standard input")?;
        let line = line.map_or("quit".to_owned(), |line| line.to_lowercase());
        match (line.as_str(), instruction::parse(&line)) {
            ("", _) => {}
            (_, Ok(Instruction::Quit)) => return Ok(()),
            (_, Ok(Instruction::Moves(moves))) => play(saved, &moves, format)?,
            ("solution", _) => saved.give_up(),
            ("again", _) if saved.sitting().can_try_again() => {
                saved.try_again();
                show(saved, format)?;
            }
            ("again", _) => output::error(
                "you can start another try only after a move in this one, and not in the last",
            ),
            _ => output::error(COMMANDS),
        }
    }
    output::line("\nThe solution:")?;
    for step in saved.sitting().solution(English).into_iter().flatten() {
        let rows = format.rows(&step.board).join("\n");
        output::line(format!("{rows}\n{}\n", paragraph(&step.text)))?;
    }
    Ok(())
}

/// Stops at a move that changes nothing or ends the try, so that the later ones spend no other try.
fn play(saved: &mut SavedPuzzle, moves: &[Direction], format: Format) -> Result<()> {
    for &direction in moves {
        if !saved.play(direction) {
            return output::line(format_args!("Nothing moves {direction}."));
        }
        let is_last = saved.sitting().is_out_of_moves();
        show(saved, format)?;
        if is_last {
            break;
        }
    }
    Ok(())
}

/// Prints the board. A try that is out of moves is followed at once by the next.
fn show(saved: &mut SavedPuzzle, format: Format) -> Result<()> {
    let sitting = saved.sitting();
    let (number, rows) = (
        sitting.try_number(),
        format.rows(&sitting.board()).join("\n"),
    );
    let status = paragraph(&format!(
        "Try {number} of {}. {sitting}",
        PuzzleSitting::TRIES
    ));
    output::line(format!("\n{rows}\n{status}"))?;
    if sitting.is_out_of_moves() && sitting.can_try_again() {
        saved.try_again();
        return show(saved, format);
    }
    Ok(())
}
