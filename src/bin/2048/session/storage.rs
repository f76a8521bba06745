use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Held;
use crate::signals;
use crate::store::{GameId, Store};

/// The database, if there is one to be had, and why games are not reaching it.
#[derive(Default)]
pub struct Storage {
    store: Option<Store>,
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
        match Store::open(&path) {
            Ok(store) => (self.store, self.trouble) = (Some(store), None),
            Err(error) => {
                self.store = Store::open_frozen(&path).ok();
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

    pub(super) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    pub fn load(&self, id: GameId) -> Result<Held> {
        let why = self.trouble.as_deref().unwrap_or("there is no database");
        let store = self
            .store()
            .with_context(|| format!("cannot resume game {id}: {why}"))?;
        Ok(store.load(id)?.into())
    }

    /// The game that was in hand last.
    pub fn in_hand(&self) -> Result<Option<Held>> {
        let id = self.store().map_or(Ok(None), Store::in_hand)?;
        id.map(|id| self.load(id)).transpose()
    }

    pub(super) fn write(&mut self, change: impl FnOnce(&mut Store) -> Result<()>) {
        if let Some(store) = self.store.as_mut().filter(|_| self.unwritable.is_none()) {
            self.trouble = change(store).err().map(|error| error.to_string());
            // A database that stays locked may hold up one key, not every key.
            store.set_patient(self.trouble.is_none());
        }
    }

    /// Returns whether another copy had played on in this game, so that it got a new slot.
    pub(super) fn save(&mut self, held: &mut Held) -> bool {
        let before = held.slot;
        if !held.is_saved {
            self.write(|store| {
                held.slot = Some(store.save(&held.game, held.marks, before, held.kept_turns)?);
                (held.kept_turns, held.is_saved) = (held.game.history().len(), true);
                Ok(())
            });
        }
        before
            .zip(held.slot)
            .is_some_and(|(old, new)| old.id != new.id)
    }
}
