//! Play without a full screen: a command a line in, a state out.

mod command;
mod state;

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use tilt2048::{Board, Turn};

use crate::coach::{Engines, show_hint};
use crate::parallel::lock;
use crate::session::Session;
use crate::store::Mark;
use crate::{output, signals};
use command::Command;
use state::Step;
pub use state::{Format, print_course};

pub fn play(session: Session, format: Format, engines: Engines) -> Result<()> {
    let session = Arc::new(Mutex::new(session));
    let interrupted = Arc::clone(&session);
    signals::watch(signals::ENDING, move |signal| {
        let mut session = lock(&interrupted);
        if let Err(error) = session.finish() {
            output::error(format_args!("{error:#}"));
        }
        signals::obey(signal);
    })?;
    let mut player = Player {
        session: &session,
        format,
        engines,
        trouble: None,
    };
    let played = player.follow_input();
    let finished = lock(&session).finish();
    finished.and(played)
}

struct Player<'a> {
    /// The lock is never held while reading or printing, so a signal can always take it.
    session: &'a Mutex<Session>,
    format: Format,
    engines: Engines,
    /// The reason for not saving that the player was last told.
    trouble: Option<String>,
}

impl Player<'_> {
    fn follow_input(&mut self) -> Result<()> {
        let mut input = io::stdin().lock();
        if input.is_terminal() && self.format != Format::Json {
            output::note(format_args!("type {}, then Enter", command::SUMMARY));
        }
        self.step(|_| Step::Start)?;
        let mut previous = String::new();
        for number in 1_u64.. {
            let line = command::read_line(&mut input);
            if let (Err(cause), Format::Json) = (&line, self.format) {
                output::json(&serde_json::json!({ "error": cause.to_string() }))?;
            }
            let Some(line) = line.context("cannot read standard input")? else {
                break;
            };
            match command::parse(&line) {
                Ok(Command::Quit) => break,
                Ok(command) => {
                    self.obey(command)?;
                    if number == 2 && command::begin_a_board(&previous, &line) {
                        output::note(command::POINTER_TO_SOLVE);
                    }
                }
                Err(cause) if self.format == Format::Json => {
                    output::json(&serde_json::json!({ "error": cause }))?;
                }
                Err(_) if line.is_empty() => {}
                Err(cause) => output::error(format_args!("line {number}: {cause}")),
            }
            previous = line;
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Moves(moves) => moves.into_iter().try_for_each(|direction| {
                self.step(|session| {
                    let before = session.game().board().clone();
                    moved(before, session.play(direction)).unwrap_or(Step::Idle(direction))
                })
            }),
            Command::Undo => self.step(|session| match session.undo() {
                true => Step::Undone,
                false => Step::NothingToUndo,
            }),
            Command::Redo => self.step(|session| {
                let before = session.game().board().clone();
                moved(before, session.redo()).unwrap_or(Step::NothingToRedo)
            }),
            Command::Hint => {
                let mut session = lock(self.session);
                session.mark(Mark::Hints);
                session.save();
                let (board, odds) = (session.game().board().clone(), session.game().setup().odds);
                drop(session);
                show_hint(
                    &self.engines.hint(&board, odds),
                    self.format == Format::Json,
                )
            }
            Command::Quit => Ok(()),
        }
    }

    /// Changes the game, stores it, and only then shows it.
    fn step(&mut self, change: impl FnOnce(&mut Session) -> Step) -> Result<()> {
        let mut session = lock(self.session);
        let step = change(&mut session);
        session.save();
        let text = self.format.describe(session.game(), &step)?;
        let notice = session.take_notice();
        let trouble = session.trouble().map(str::to_owned);
        drop(session);
        if let Some(notice) = notice {
            output::note(notice);
        }
        if trouble != self.trouble {
            match &trouble {
                Some(cause) => output::note(format_args!("not saving: {cause}")),
                None => output::note("saving again"),
            }
            self.trouble = trouble;
        }
        output::line(text)
    }
}

fn moved(before: Board, turn: Option<Turn>) -> Option<Step> {
    turn.map(|turn| Step::Moved { before, turn })
}
