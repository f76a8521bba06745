use anyhow::Result;
use jiff::Timestamp;
use tilt2048::coach::{Answer, Drill, GradedMove};

use super::Storage;
use crate::term::{explain, output};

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
        self.storage.save_exercise(&answer.exercise);
        Some(answer)
    }

    /// Tells how the round went.
    pub fn finish(self) -> Result<()> {
        if let Some(cause) = self.trouble() {
            output::note(format_args!("your progress was not saved: {cause}"));
        }
        output::line(explain::paragraph(&self.drill.to_string(), ""))
    }

    /// Why answers are not being saved.
    pub fn trouble(&self) -> Option<&str> {
        self.storage.trouble()
    }
}
