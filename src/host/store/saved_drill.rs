use anyhow::Result;
use jiff::Timestamp;

use super::Storage;
use super::change::Change;
use super::drill_rows::DrillRow;
use crate::cli::term::{explain, output};
use crate::coach::{Answer, Drill, GradedMove};

/// A drill whose answers are stored before they are shown.
pub struct SavedDrill {
    drill: Drill,
    storage: Storage,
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
        self.storage
            .write(|| Change::Exercise(DrillRow::of(&answer.exercise)));
        Some(answer)
    }

    /// Waits for the last answer to be stored, and tells if that failed.
    pub fn finish(&self) {
        self.storage.finish("your progress");
    }

    /// Tells how the round went.
    pub fn report(&self) -> Result<()> {
        output::line(explain::paragraph(&self.drill.to_string(), ""))
    }

    /// Why answers are not being saved.
    pub fn trouble(&self) -> Option<String> {
        self.storage.trouble()
    }

    /// `wake` is called from another thread when the trouble changes.
    pub fn on_news(&self, wake: impl Fn() + Send + 'static) {
        self.storage.on_news(wake);
    }
}
