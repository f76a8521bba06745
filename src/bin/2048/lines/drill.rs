//! A drill without a full screen: a board out, a move in.

use std::io;
use std::ops::ControlFlow::Continue;

use anyhow::{Context, Result};
use tilt2048::text::Utf8Reader;

use super::Format;
use super::instruction::{self, Instruction};
use crate::store::SavedDrill;
use crate::term::{output, signals};
use crate::work::engines::Engines;

const PROMPT: &str = "type one move (U, D, L, R, or up, down, left, right) or quit";

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(
    mut saved: SavedDrill,
    source: &str,
    format: Format,
    mut engines: Engines,
) -> Result<()> {
    // Each answer is stored as it is given, so nothing is left to do.
    signals::watch(&[signals::CTRL_C], |_| std::process::exit(0))?;
    let mut input = Utf8Reader::new(io::stdin().lock());
    output::line(format!("{source} Find the best move: {PROMPT}.").trim_start())?;
    'round: while let Some((board, _)) = saved.drill().question() {
        let (solved, all) = (saved.drill().solved(), saved.drill().length());
        output::line(format_args!(
            "\n{solved} of {all} solved. Your move:\n{}",
            format.rows(&board).join("\n")
        ))?;
        let attempt = loop {
            let line = instruction::read_line(&mut input).context("cannot read standard input")?;
            match line.as_deref().map(instruction::parse) {
                None | Some(Ok(Instruction::Quit)) => break 'round,
                Some(Ok(Instruction::Moves(moves))) if moves.len() == 1 => {
                    match saved.drill().attempt(moves[0]) {
                        Some(attempt) => break attempt,
                        None => output::line(format_args!("Nothing moves {}.", moves[0]))?,
                    }
                }
                _ if line.as_deref() == Some("") => {}
                _ => output::error(PROMPT),
            }
        };
        if let Some(answer) = saved.answer(engines.grade(&attempt, || Continue(()))?) {
            output::line(answer.story())?;
        }
    }
    output::line("")?;
    saved.finish()
}
