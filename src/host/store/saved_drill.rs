use jiff::Timestamp;

use super::Storage;
use super::change::Change;
use super::drill_rows::DrillRow;
use crate::coach::{Answer, Drill, GradedMove};

/// A drill whose answers are stored before they are shown.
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
        self.storage
            .write(|| Change::Exercise(DrillRow::of(&answer.exercise)));
        Some(answer)
    }

    /// As [`Storage::finish`].
    pub fn finish(&self) -> Option<String> {
        self.storage.finish("your progress")
    }
}
