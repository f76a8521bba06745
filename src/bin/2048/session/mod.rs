//! The game in hand, kept stored. Both the full screen and line mode play through it.

mod held;
mod storage;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use tilt2048::{Direction, Game, Turn};

use crate::records;
use crate::store::{GameId, Mark, Marks, Store, Summary};
pub use held::Held;
pub use storage::Storage;

pub struct Session {
    held: Held,
    storage: Storage,
    /// Games put down while saving failed. They wait here until it works again.
    unsaved: Vec<Held>,
    record: Option<PathBuf>,
    notice: Option<String>,
}

impl Session {
    /// A bad path for the `record` shows at once, before the game is played.
    pub fn new(held: Held, storage: Storage, record: Option<PathBuf>) -> Result<Self> {
        record
            .as_deref()
            .map(records::check_destination)
            .transpose()?;
        let mut session = Self {
            held,
            storage,
            unsaved: Vec::new(),
            record,
            notice: None,
        };
        session.pick_up();
        Ok(session)
    }

    pub fn game(&self) -> &Game {
        &self.held.game
    }

    pub fn marks(&self) -> Marks {
        self.held.marks
    }

    pub fn id(&self) -> Option<GameId> {
        self.held.slot.map(|slot| slot.id)
    }

    /// Why the game is not being saved.
    pub fn trouble(&self) -> Option<&str> {
        self.storage.trouble()
    }

    /// Something to tell the player once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    pub fn set_notice(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let held = &mut self.held;
        let undone = held.game.history().get(held.game.turns()).copied();
        let turn = held.game.play(direction)?;
        if undone != Some(turn) {
            held.kept_turns = held.kept_turns.min(held.game.turns() - 1);
        }
        held.is_saved = false;
        Some(turn)
    }

    pub fn undo(&mut self) -> bool {
        if self.game().turns() == 0 {
            return false;
        }
        // A game finished unaided keeps its place in the scores; the undo goes on in a copy.
        if self.marks().is_empty() && self.game().is_over() {
            self.put_down(Held::new(self.game().clone()).marked(Mark::Undo));
        }
        self.mark(Mark::Undo);
        self.held.is_saved = false;
        self.held.game.undo()
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let undone = self.game().history().get(self.game().turns())?;
        self.play(undone.direction)
    }

    pub fn mark(&mut self, mark: Mark) {
        let marks = self.held.marks.with(mark);
        self.held.is_saved &= marks == self.held.marks;
        self.held.marks = marks;
    }

    /// Stores whatever is not stored yet. Call it before showing the game.
    pub fn save(&mut self) {
        for held in &mut self.unsaved {
            self.storage.save(held);
            // The game in hand must stay the latest.
            self.held.is_saved = false;
        }
        self.unsaved.retain(|held| !held.is_saved);
        if self.storage.save(&mut self.held) {
            let id = self.id().unwrap_or_default();
            self.set_notice(format!("Another copy played on; yours is now game {id}."));
        }
    }

    /// Takes another game in hand. The old one is kept.
    pub fn switch_to(&mut self, held: Held) {
        if let Err(error) = self.write_record() {
            self.set_notice(format!("{error:#}"));
        }
        self.put_down(held);
        self.pick_up();
    }

    pub fn resume(&mut self, id: GameId) -> Result<()> {
        let held = self.storage.load(id)?;
        self.switch_to(held);
        Ok(())
    }

    /// The games that were put down and could not be stored.
    pub fn unsaved(&self) -> &[Held] {
        &self.unsaved
    }

    pub fn resume_unsaved(&mut self, index: usize) {
        if index < self.unsaved.len() {
            let held = self.unsaved.remove(index);
            self.switch_to(held);
        }
    }

    pub fn store(&self) -> Option<&Store> {
        self.storage.store()
    }

    /// The best unaided score of the other games with this setup.
    pub fn best_of_the_others(&self) -> u64 {
        let best = |store: &Store| store.best(self.game().setup(), self.id()).ok();
        self.store().and_then(best).unwrap_or(0)
    }

    pub fn summaries(&self) -> Result<Vec<Summary>> {
        self.storage
            .store()
            .map_or(Ok(Vec::new()), Store::summaries)
    }

    pub fn set_preference(&mut self, name: &str, value: &str) {
        self.storage
            .write(|store| store.set_preference(name, value));
    }

    /// Saves for the last time, and writes the record.
    pub fn finish(&mut self) -> Result<()> {
        self.storage.reconnect();
        self.save();
        self.write_record()
    }

    /// A game without a move does not replace the record of the one before it.
    fn write_record(&self) -> Result<()> {
        match &self.record {
            Some(path) if !self.game().history().is_empty() || !path.is_file() => {
                records::write(path, self.game())
            }
            _ => Ok(()),
        }
    }

    fn put_down(&mut self, next: Held) {
        self.save();
        let old = std::mem::replace(&mut self.held, next);
        if !old.is_saved && self.trouble().is_some() {
            self.unsaved.push(old);
        }
    }

    fn pick_up(&mut self) {
        match self.id().filter(|_| self.held.is_saved) {
            Some(id) => self.storage.write(|store| store.pick_up(id)),
            None => self.save(),
        }
    }
}
