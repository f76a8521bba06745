//! How far the player has come with the coach.

use jiff::Timestamp;

use super::{Database, Storage};
use crate::coach::{Ladder, Schedule, Topic};

pub struct Course {
    pub ladder: Ladder,
    /// The lessons that were played to their end.
    pub done: Vec<Topic>,
    pub drills: Schedule,
}

impl Course {
    /// What cannot be read counts as not done.
    pub fn of(database: Option<&Database>) -> Self {
        let games = database
            .and_then(|it| it.listings().ok())
            .unwrap_or_default()
            .sound;
        let is_done = |topic: &Topic| {
            database
                .and_then(|it| it.preference(&key(*topic)))
                .is_some()
        };
        Self {
            ladder: Ladder::new(
                games
                    .into_iter()
                    .map(|(it, game)| ((it.played_at, it.id), game)),
            ),
            done: Topic::ALL.into_iter().filter(is_done).collect(),
            drills: schedule(database),
        }
    }

    /// The first lesson that is not done.
    pub fn next(&self) -> Option<Topic> {
        Topic::ALL
            .into_iter()
            .find(|topic| !self.done.contains(topic))
    }

    pub fn finish(&mut self, topic: Topic, storage: &mut Storage) {
        self.done.push(topic);
        storage.set_preference(&key(topic), "done");
    }
}

/// How the practised boards stand now.
pub fn schedule(database: Option<&Database>) -> Schedule {
    let (answered, _) = database
        .and_then(|it| it.exercises().ok())
        .unwrap_or_default();
    Schedule::new(
        answered.iter().map(|it| it.due),
        Timestamp::now().as_second(),
    )
}

pub(super) fn key(topic: Topic) -> String {
    format!("lesson {}", topic.name())
}
