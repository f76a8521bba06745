//! The table `puzzles`, and the daily puzzle in play, with every change to it stored.

use anyhow::Result;
use jiff::Timestamp;
use rusqlite::Connection;

use super::Storage;
use super::change::Change;
use crate::Language::English;
use crate::solve::{Attempt, DailyPuzzle, PuzzleSitting};
use crate::{Daily, Direction};

/// The attempts that can be read, in the order of their days.
pub(super) fn read(connection: &Connection) -> Result<Vec<Attempt>> {
    let mut query = connection.prepare("SELECT attempt FROM puzzles ORDER BY day")?;
    let texts = query.query_map([], |row| row.get::<_, String>(0))?;
    Ok(texts
        .flatten()
        .flat_map(|text| serde_json::from_str(&text))
        .collect())
}

/// Stores those that add to what is there.
pub(super) fn merge(connection: &Connection, incoming: &[Attempt]) -> Result<()> {
    let here = read(connection)?;
    let merged = Attempt::merge(here.iter().chain(incoming).cloned());
    for attempt in merged.iter().filter(|it| !here.contains(it)) {
        let values = [attempt.day.to_string(), serde_json::to_string(attempt)?];
        connection.execute("REPLACE INTO puzzles VALUES (?, ?)", values)?;
    }
    Ok(())
}

pub struct SavedPuzzle {
    sitting: PuzzleSitting,
    pub storage: Storage,
}

impl SavedPuzzle {
    pub fn new(day: Daily, storage: Storage) -> Result<Self> {
        let sitting = PuzzleSitting::new(DailyPuzzle::of(day), &storage.puzzles()?);
        Ok(Self { sitting, storage })
    }

    pub fn sitting(&self) -> &PuzzleSitting {
        &self.sitting
    }

    pub fn play(&mut self, direction: Direction) -> bool {
        self.change(|sitting| sitting.play(direction, Timestamp::now().as_millisecond()))
    }

    pub fn try_again(&mut self) {
        self.change(PuzzleSitting::try_again);
    }

    pub fn give_up(&mut self) {
        self.change(|sitting| sitting.give_up(Timestamp::now().as_millisecond()));
    }

    /// The text to share, once the puzzle has ended.
    pub fn result(&self) -> Option<String> {
        let attempts = self.storage.puzzles().unwrap_or_default();
        self.sitting.result(
            Attempt::streak(self.sitting.puzzle().day(), &attempts),
            English,
        )
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut PuzzleSitting) -> T) -> T {
        let result = change(&mut self.sitting);
        if let Some(attempt) = self.sitting.attempt() {
            self.storage.write(|| Change::Puzzle(attempt.clone()));
        }
        result
    }
}
