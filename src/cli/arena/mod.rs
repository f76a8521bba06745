//! Games played by someone's bot, which is told no seed and can take nothing back.

mod bot;
mod fault;
mod pipes;

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use bot::{Bot, End};
pub use fault::FaultReport;

use crate::Game;
use crate::ai::Until;
use crate::host::process::{self, ProcessGroups};
use crate::text::printable;

/// A game as a bot left it.
pub struct BotGame {
    pub game: Game,
    pub forfeit: Option<FaultReport>,
}

pub struct Arena {
    program: OsString,
    arguments: Vec<OsString>,
    /// The time that a bot has for one move.
    time_limit: Duration,
    groups: ProcessGroups,
    fault_at_exit: OnceLock<FaultReport>,
}

/// A thread's place in the arena. Its bot plays game after game, and starts anew after a fault.
pub struct Seat<'a> {
    arena: &'a Arena,
    bot: Option<Bot<'a>>,
    is_stopping: &'a (dyn Fn() -> bool + Sync),
}

impl Arena {
    pub fn new(program: &OsString, arguments: &[OsString], time_limit: Duration) -> Self {
        Self {
            program: program.clone(),
            arguments: arguments.to_vec(),
            time_limit,
            groups: ProcessGroups::new(),
            fault_at_exit: OnceLock::new(),
        }
    }

    /// What went wrong with the first bot that did not end well after its games.
    pub fn fault_at_exit(&self) -> Option<&FaultReport> {
        self.fault_at_exit.get()
    }

    pub fn seat<'a>(&'a self, is_stopping: &'a (dyn Fn() -> bool + Sync)) -> Seat<'a> {
        Seat {
            arena: self,
            bot: None,
            is_stopping,
        }
    }

    fn start_bot(&self) -> Result<Bot<'_>> {
        let mut command = process::command(&self.program);
        // Python holds back what it prints to a pipe, which would look like silence.
        command.args(&self.arguments).env("PYTHONUNBUFFERED", "1");
        Bot::start(&self.groups, command).with_context(|| {
            let advice = if Path::new(&self.program).is_file() {
                " (give a script after its interpreter, and a program as ./NAME)"
            } else if self.program.as_encoded_bytes().contains(&b' ') {
                " (give the command and its arguments without quotes around them all)"
            } else {
                ""
            };
            format!("cannot run {}{advice}", printable(self.program.display()))
        })
    }
}

impl Seat<'_> {
    /// `None` if the run was stopped first.
    pub fn play(&mut self, mut game: Game, until: Until) -> Result<Option<BotGame>> {
        let bot = self.bot.take().map_or_else(|| self.arena.start_bot(), Ok)?;
        let forfeit = match bot.play(&mut game, until, self.arena.time_limit, self.is_stopping)? {
            End::Abandoned => return Ok(None),
            End::Forfeited(forfeit) => Some(forfeit),
            End::Finished(bot) => {
                self.bot = bot;
                None
            }
        };
        Ok(Some(BotGame { game, forfeit }))
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        if let Some(report) = self
            .bot
            .take()
            .and_then(|bot| bot.dismiss(self.is_stopping))
        {
            self.arena.fault_at_exit.get_or_init(|| report);
        }
    }
}
