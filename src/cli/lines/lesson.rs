//! A lesson without a full screen: a board out, a move in.

use std::io;

use anyhow::Result;

use super::Format;
use super::instruction::{self, OneMove};
use crate::Language::English;
use crate::ai::Engines;
use crate::cli::term::output::{self, paragraph};
use crate::coach::Lesson;
use crate::text::Utf8Reader;

/// Plays it until it is over or the player quits.
pub fn lesson(lesson: &mut Lesson, format: Format, engines: &Engines) -> Result<()> {
    let (topic, mut input) = (lesson.topic(), Utf8Reader::new(io::stdin().lock()));
    output::line(paragraph(&format!("{topic}. {}", topic.idea(English))))?;
    output::line(paragraph(&format!(
        "On each line, {}. For help, type hint.",
        instruction::ONE_MOVE
    )))?;
    let mut is_new = true;
    while let Some(task) = lesson.task(English) {
        if let Some(board) = lesson.board().filter(|_| is_new) {
            let (done, all) = lesson.progress();
            output::line(format!(
                "\n{}",
                paragraph(&format!("Board {} of {all}. {task}", done + 1))
            ))?;
            output::line(format.rows(board).join("\n"))?;
        }
        is_new = false;
        match instruction::read_move(&mut input)? {
            OneMove::Quit => break,
            OneMove::Hint => {
                let advice = lesson.advice(engines)?;
                if let Some((direction, advice)) = advice.and_then(|it| Some((it.direction()?, it)))
                {
                    output::line(paragraph(&format!(
                        "Move {direction}. {}",
                        advice.why(English)
                    )))?;
                }
            }
            OneMove::Move(direction) => {
                let Some(reply) = lesson.play(direction, engines)? else {
                    output::line(format_args!("Nothing moves {direction}."))?;
                    continue;
                };
                output::line(paragraph(&reply.to_string()))?;
                if reply.turn.is_some() {
                    output::line(format.rows(&reply.board).join("\n"))?;
                }
                is_new = reply.ends_board;
            }
        }
    }
    Ok(())
}
