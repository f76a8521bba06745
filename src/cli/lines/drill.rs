//! A drill without a full screen: a board out, a move in.

use std::io;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;

use super::Format;
use super::instruction::{self, ONE_MOVE, OneMove};
use crate::Language::English;
use crate::cli::term::output;
use crate::coach::Coach;
use crate::host::signals;
use crate::host::store::SavedDrill;
use crate::text::Utf8Reader;

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(saved: SavedDrill, source: &str, format: Format, coach: Coach) -> Result<()> {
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
    let asked = ask(&saved, source, format, coach);
    let saved = saved.lock();
    saved.finish().into_iter().for_each(output::note);
    asked?;
    output::line(output::paragraph(&saved.summary()))
}

/// The lock is never held while reading or printing, so a signal can always take it.
fn ask(saved: &Mutex<SavedDrill>, source: &str, format: Format, coach: Coach) -> Result<()> {
    let mut drill = saved.lock().drill().clone();
    let mut input = Utf8Reader::new(io::stdin().lock());
    output::line(format!("{source} Find the best move: {ONE_MOVE}.").trim_start())?;
    'round: while let Some((board, _)) = drill.question() {
        let (solved, all) = (drill.solved(), drill.length());
        let rows = format.rows(&board).join("\n");
        let rule = drill
            .rule(English)
            .map_or(String::new(), |rule| format!(" {rule}"));
        output::line(format!(
            "\n{solved} of {all} solved.{rule} Your move:\n{rows}"
        ))?;
        let attempt = loop {
            match instruction::read_move(&mut input)? {
                OneMove::Quit => break 'round,
                OneMove::Hint => output::error(ONE_MOVE),
                OneMove::Move(direction) => match drill.attempt(direction) {
                    Some(attempt) => break attempt,
                    None => output::line(format_args!("Nothing moves {direction}."))?,
                },
            }
        };
        let graded = coach.grade(&attempt, || Continue(()))?;
        let answer = saved.lock().answer(graded);
        drill = saved.lock().drill().clone();
        if let Some(answer) = answer {
            output::line(answer.story(English))?;
        }
    }
    output::line("")
}
