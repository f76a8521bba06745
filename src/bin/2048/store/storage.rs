use std::path::PathBuf;

use anyhow::{Context, Result};
use tilt2048::Daily;
use tilt2048::coach::Exercise;

use super::TrackedGame;
use crate::store::{Database, GameId};
use crate::term::signals;

/// The database, if there is one to be had, and why games are not reaching it.
#[derive(Default)]
pub struct Storage {
    database: Option<Database>,
    trouble: Option<String>,
    /// The path of a database that could not be opened for writing.
    unwritable: Option<PathBuf>,
}

impl Storage {
    /// Never fails: without a database the game goes on unsaved.
    pub fn open(path: Result<PathBuf>) -> Self {
        signals::survive_file_size_limit();
        let mut storage = Self::default();
        match path {
            Ok(path) => storage.connect(path),
            Err(error) => storage.trouble = Some(error.to_string()),
        }
        storage
    }

    fn connect(&mut self, path: PathBuf) {
        match Database::open(&path) {
            Ok(database) => (self.database, self.trouble) = (Some(database), None),
            Err(error) => {
                self.database = Database::open_frozen(&path).ok();
                self.trouble = Some(error.to_string());
                self.unwritable = Some(path);
            }
        }
    }

    /// Tries again a database that could not be opened: its disk may have room by now.
    pub(super) fn reconnect(&mut self) {
        if let Some(path) = self.unwritable.take() {
            self.connect(path);
        }
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub fn database(&self) -> Option<&Database> {
        self.database.as_ref()
    }

    pub fn load(&self, id: GameId) -> Result<TrackedGame> {
        let why = self.trouble.as_deref().unwrap_or("there is no database");
        let database = self
            .database()
            .with_context(|| format!("cannot resume game {id}: {why}"))?;
        database.load(id)
    }

    /// The game that was in hand last.
    pub fn in_hand(&self) -> Result<Option<TrackedGame>> {
        let id = self.database().map_or(Ok(None), Database::in_hand)?;
        id.map(|id| self.load(id)).transpose()
    }

    /// The try at a daily that was in hand last.
    pub fn latest_try(&self, daily: Daily) -> Result<Option<TrackedGame>> {
        let listings = self.database().map(Database::listings).transpose()?;
        let mut games = listings.unwrap_or_default().sound.into_iter();
        let latest = games.find(|(_, game)| Daily::of(game) == Some(daily));
        latest.map(|(listing, _)| self.load(listing.id)).transpose()
    }

    pub(super) fn write(&mut self, change: impl FnOnce(&mut Database) -> Result<()>) {
        if let Some(database) = self.database.as_mut().filter(|_| self.unwritable.is_none()) {
            self.trouble = change(database).err().map(|error| error.to_string());
            // A database that stays locked may hold up one key, not every key.
            database.set_patient(self.trouble.is_none());
        }
    }

    pub(super) fn save_exercise(&mut self, exercise: &Exercise) {
        self.write(|database| database.save_exercise(exercise));
    }

    /// Returns whether another copy had played on in this game, so that it got a new slot.
    pub(super) fn save(&mut self, tracked: &mut TrackedGame) -> bool {
        let before = tracked.slot;
        if !tracked.is_saved {
            self.write(|database| database.save(tracked));
        }
        before
            .zip(tracked.slot)
            .is_some_and(|(old, new)| old.id != new.id)
    }
}
