//! The current game and the current drill, each with every change to it stored.

use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;

use super::change::Change;
use super::drill_rows::DrillRow;
use super::{GameId, Storage, TrackedGame, course, daily};
use crate::coach::{Answer, Drill, Exercise, GradedMove, Schedule};
use crate::{Direction, Game, Sitting, Turn, Undo};

pub struct SavedSitting {
    tracked: TrackedGame,
    pub storage: Storage,
    /// The moment from which the sitting's clock is read.
    epoch: Option<Instant>,
}

impl SavedSitting {
    pub fn new(tracked: TrackedGame, storage: Storage) -> Self {
        let mut saved = Self {
            tracked,
            storage,
            epoch: None,
        };
        saved.pick_up();
        saved
    }

    pub fn sitting(&self) -> &Sitting {
        &self.tracked.sitting
    }

    pub fn game(&self) -> &Game {
        self.sitting().game()
    }

    pub fn id(&self) -> Option<GameId> {
        self.storage.database()?.id(self.tracked.revision?)
    }

    pub fn play(&mut self, direction: Direction, now: Instant) -> Option<Turn> {
        let epoch = *self.epoch.get_or_insert(now);
        self.tracked.play(direction, now - epoch)
    }

    /// As [`Sitting::time_at`].
    pub fn time(&self, now: Instant) -> Option<(Duration, bool)> {
        self.sitting().time_at(now - self.epoch.unwrap_or(now))
    }

    pub fn undo(&mut self) -> bool {
        match self.tracked.change(Sitting::undo) {
            Undo::Nothing => return false,
            Undo::Done => {}
            Undo::InCopy(finished) => {
                let copy = std::mem::replace(&mut self.tracked.sitting, *finished);
                self.save();
                self.tracked = self.tracked.copy_with(copy);
            }
        }
        true
    }

    pub fn redo(&mut self, now: Instant) -> Option<Turn> {
        let undone = self.game().history().get(self.game().turns())?;
        self.play(undone.direction, now)
    }

    pub fn use_hint(&mut self) {
        self.tracked.change(Sitting::use_hint);
    }

    pub fn use_coach(&mut self) {
        self.tracked.change(Sitting::use_coach);
    }

    pub fn use_autoplay(&mut self) {
        self.tracked.change(Sitting::use_autoplay);
    }

    /// Stores whatever is not stored yet. Call it before showing the game.
    pub fn save(&mut self) {
        if self.tracked.has_changed {
            self.storage
                .write(|| Change::Game(Box::new(self.tracked.take_change())));
        }
    }

    /// Makes another game the current one. The old one is kept.
    pub fn switch_to(&mut self, tracked: TrackedGame) {
        self.save();
        self.tracked = tracked;
        self.pick_up();
    }

    /// The text to share, if this is a daily that is won or over.
    pub fn daily_result(&self) -> Result<Option<String>> {
        daily::result(&self.tracked, &self.storage)
    }

    fn pick_up(&mut self) {
        match self.tracked.revision {
            Some(revision) => self.storage.write(|| Change::PickUp(revision)),
            None => self.save(),
        }
    }
}

/// A drill whose answers are stored before they are shown.
impl Storage {
    pub fn keep_exercise(&mut self, exercise: &Exercise) {
        self.write(|| Change::Exercise(DrillRow::of(exercise)));
    }
}

pub struct SavedDrill {
    drill: Drill,
    pub storage: Storage,
}

impl SavedDrill {
    pub fn new(drill: Drill, storage: Storage) -> Self {
        Self { drill, storage }
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    pub fn answer(&mut self, graded: GradedMove) -> Option<Answer> {
        let answer = self.drill.answer(graded, Timestamp::now().as_second())?;
        self.storage.keep_exercise(&answer.exercise);
        Some(answer)
    }

    /// How the round went, and what is now solved and due.
    pub fn summary(&self) -> String {
        format!("{} {}", self.drill, self.schedule())
    }

    pub fn schedule(&self) -> Schedule {
        course::schedule(self.storage.database())
    }

    /// As [`Storage::finish`].
    pub fn finish(&self) -> Option<String> {
        self.storage.finish("your progress")
    }
}
