//! A drill without a full screen: a board out, a move in.

use std::io;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use anyhow::{Context, Result};
use parking_lot::Mutex;

use super::Format;
use super::instruction::{self, Instruction};
use crate::Language::English;
use crate::ai::Engines;
use crate::cli::term::output;
use crate::host::signals;
use crate::host::store::SavedDrill;
use crate::text::Utf8Reader;

const PROMPT: &str = "type one move (U, D, L, R, or up, down, left, right) or quit";

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(saved: SavedDrill, source: &str, format: Format, engines: Engines) -> Result<()> {
    let saved = Arc::new(Mutex::new(saved));
    let interrupted = Arc::clone(&saved);
    signals::watch(signals::ENDING, move |signal| {
        let saved = interrupted.lock();
        saved.finish().into_iter().for_each(output::note);
        if signal == signals::CTRL_C {
            std::process::exit(0);
        }
        signals::obey(signal);
    })?;
    signals::watch_stops()?;
    let asked = ask(&saved, source, format, engines);
    let saved = saved.lock();
    saved.finish().into_iter().for_each(output::note);
    asked?;
    output::line(output::paragraph(&saved.drill().to_string()))
}

/// The lock is never held while reading or printing, so a signal can always take it.
fn ask(saved: &Mutex<SavedDrill>, source: &str, format: Format, engines: Engines) -> Result<()> {
    let mut drill = saved.lock().drill().clone();
    let mut input = Utf8Reader::new(io::stdin().lock());
    output::line(format!("{source} Find the best move: {PROMPT}.").trim_start())?;
    'round: while let Some((board, _)) = drill.question() {
        let (solved, all) = (drill.solved(), drill.length());
        let rows = format.rows(&board).join("\n");
        output::line(format!("\n{solved} of {all} solved. Your move:\n{rows}"))?;
        let attempt = loop {
            let line = instruction::read_line(&mut input).context("cannot read standard input")?;
            match line.as_deref().map(instruction::parse) {
                None | Some(Ok(Instruction::Quit)) => break 'round,
                Some(Ok(Instruction::Moves(moves))) if moves.len() == 1 => {
                    match drill.attempt(moves[0]) {
                        Some(attempt) => break attempt,
                        None => output::line(format_args!("Nothing moves {}.", moves[0]))?,
                    }
                }
                _ if line.as_deref() == Some("") => {}
                _ => output::error(PROMPT),
            }
        };
        let graded = engines.grade(&attempt, || Continue(()))?;
        let answer = saved.lock().answer(graded);
        drill = saved.lock().drill().clone();
        if let Some(answer) = answer {
            output::line(answer.story(English))?;
        }
    }
    output::line("")
}
