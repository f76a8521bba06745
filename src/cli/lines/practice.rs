//! An endgame's practice without a full screen: a board out, a move in.

use std::io;

use anyhow::Result;
use jiff::Timestamp;

use super::Format;
use super::instruction::{self, ONE_MOVE, OneMove};
use crate::Language::English;
use crate::ai::Engines;
use crate::cli::term::output::{self, paragraph};
use crate::coach::{ExactPercent, Practice};
use crate::host::store::Storage;
use crate::text::Utf8Reader;

/// Plays round after round until the player quits.
pub fn practice(
    practice: &mut Practice,
    storage: &mut Storage,
    format: Format,
    engines: &Engines,
) -> Result<()> {
    let mut input = Utf8Reader::new(io::stdin().lock());
    let say = |text: String| output::line(paragraph(&text));
    let show = |practice: &Practice| output::line(format.rows(practice.game().board()).join("\n"));
    say(format!(
        "{}. On each line, {ONE_MOVE}. For the chances, type hint.",
        practice.ending()
    ))?;
    loop {
        let chance = ExactPercent(practice.chance());
        output::line("")?;
        say(format!(
            "{} Perfect play has a chance of {chance}.",
            practice.task(English)
        ))?;
        show(practice)?;
        while practice.advice().is_some() {
            match instruction::read_move(&mut input)? {
                OneMove::Quit => return Ok(()),
                OneMove::Hint => {
                    let chances = practice.hint().map(|advice| advice.chances(English));
                    say(format!("Chances: {}.", chances.unwrap_or_default()))?;
                }
                OneMove::Move(way) => {
                    match practice.play(way, Timestamp::now().as_second(), engines)? {
                        None => say(format!("Nothing moves {way}."))?,
                        Some(made) if made.turn.is_none() => say(made.verdict(English))?,
                        Some(made) => {
                            made.exercise
                                .iter()
                                .for_each(|it| storage.keep_exercise(it));
                            say(made.account(English))?;
                            show(practice)?;
                        }
                    }
                }
            }
        }
        say(format!("{} {practice}", practice.task(English)))?;
        practice.begin_round(engines)?;
    }
}
