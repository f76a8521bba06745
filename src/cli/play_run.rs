//! One run of `play`, on the full screen or in line mode, and what it leaves behind at its end.

use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::Result;

use super::input::records;
use super::term::output;
use crate::Direction;
use crate::Language::English;
use crate::coach::{Coach, GradedMove, PlayedMove};
use crate::host::store::{SavedSitting, TrackedGame};

const COACH_PREFERENCE: &str = "coach";

pub struct PlayRun {
    pub saved: SavedSitting,
    /// Something to tell the player once.
    pub notice: Option<String>,
    /// Whether the live coach is on.
    pub is_coached: bool,
    /// The move that the live coach last stopped. The player may insist on it.
    stopped: Option<PlayedMove>,
    /// The file of `--record`.
    record: Option<PathBuf>,
    /// The result of the last daily game that the player left in this run.
    earlier_result: Option<String>,
}

impl PlayRun {
    pub fn new(saved: SavedSitting, record: Option<PathBuf>) -> Self {
        let preference = saved
            .storage
            .database()
            .and_then(|it| it.preference(COACH_PREFERENCE));
        Self {
            is_coached: preference.is_some_and(|it| it == "on"),
            stopped: None,
            saved,
            notice: None,
            record,
            earlier_result: None,
        }
    }

    /// Whether the game outlasts the program, in the database or as a record.
    pub fn is_kept(&self) -> bool {
        self.saved.storage.is_saving() || self.record.is_some()
    }

    pub fn take_notice(&mut self) -> Option<String> {
        let fork = self.saved.storage.take_fork();
        fork.map(|id| format!("Another copy played on; yours is now game {id}."))
            .or_else(|| self.notice.take())
    }

    /// Turns the live coach on or off, for the next start too.
    pub fn set_coached(&mut self, is_on: bool) {
        self.is_coached = is_on;
        self.saved
            .storage
            .set_preference(COACH_PREFERENCE, if is_on { "on" } else { "off" });
    }

    /// Shows a move to the live coach, if that is on. A move that it objects to comes back with its
    /// warning, and is not to be made yet.
    pub fn objection(
        &mut self,
        direction: Direction,
        coach: &Coach,
    ) -> Option<(GradedMove, String)> {
        if !self.is_coached {
            return None;
        }
        let considered = PlayedMove::considered(self.saved.game(), direction)?;
        if self.stopped.take().as_ref() == Some(&considered) {
            return None;
        }
        let graded = match coach.grade(&considered, || Continue(())) {
            Ok(graded) => graded,
            Err(error) => {
                (self.is_coached, self.notice) =
                    (false, Some(format!("The coach is off: {error}.")));
                return None;
            }
        };
        self.saved.use_coach();
        let warning = graded.warning(English)?;
        self.stopped = Some(considered);
        Some((graded, warning))
    }

    pub fn undo(&mut self) -> bool {
        if self.saved.sitting().is_final() {
            self.leave_game();
        }
        self.saved.undo()
    }

    pub fn switch_to(&mut self, tracked: TrackedGame) {
        if let Err(error) = self.write_record() {
            self.notice = Some(format!("{error:#}"));
        }
        self.leave_game();
        self.saved.switch_to(tracked);
    }

    /// The text to share, if a daily game was won or over in this run.
    pub fn daily_result(&self) -> Option<String> {
        let own = self.saved.daily_result().ok().flatten();
        own.or_else(|| self.earlier_result.clone())
    }

    /// Saves for the last time, tells if that failed, and writes the record.
    pub fn finish(&mut self) -> Result<()> {
        self.saved.save();
        let notes = [self.saved.storage.finish("the game"), self.take_notice()];
        notes.into_iter().flatten().for_each(output::note);
        self.write_record()
    }

    fn leave_game(&mut self) {
        self.saved.save();
        self.earlier_result = self.daily_result();
    }

    /// A game without a move does not replace the record of the one before it.
    fn write_record(&self) -> Result<()> {
        let game = self.saved.game();
        match &self.record {
            Some(path) if !game.history().is_empty() || !path.is_file() => {
                records::write(path, game)
            }
            _ => Ok(()),
        }
    }
}
