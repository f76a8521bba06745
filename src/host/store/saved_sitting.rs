//! The game in hand, kept stored. Both the full screen and line mode play through it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::change::Change;
use super::{Database, GameId, Listings, Storage, TrackedGame, daily};
use crate::cli::input::records;
use crate::cli::term::output;
use crate::{Daily, Direction, Game, Marks, Sitting, Standing, Turn, Undo};

pub struct SavedSitting {
    tracked: TrackedGame,
    storage: Storage,
    record: Option<PathBuf>,
    notice: Option<String>,
    /// When the game in hand was last moved in, in this run.
    last_move_at: Option<Instant>,
    /// That of the last daily to be put down.
    earlier_result: Option<String>,
}

impl SavedSitting {
    /// A bad path for the `record` shows at once, before the game is played.
    pub fn new(tracked: TrackedGame, storage: Storage, record: Option<PathBuf>) -> Result<Self> {
        record
            .as_deref()
            .map(records::check_destination)
            .transpose()?;
        let mut sitting = Self {
            tracked,
            storage,
            record,
            notice: None,
            last_move_at: None,
            earlier_result: None,
        };
        sitting.pick_up();
        Ok(sitting)
    }

    pub fn game(&self) -> &Game {
        self.tracked.sitting.game()
    }

    pub fn marks(&self) -> Marks {
        self.tracked.sitting.marks()
    }

    pub fn standing(&self) -> Standing {
        self.tracked.sitting.standing()
    }

    pub fn id(&self) -> Option<GameId> {
        self.database()?.id(self.tracked.revision?)
    }

    /// Why the game is not being saved.
    pub fn trouble(&self) -> Option<String> {
        self.storage.trouble()
    }

    pub fn is_stored(&self) -> bool {
        self.storage.is_saving()
    }

    /// Whether the game outlasts the program, in the database or as a record.
    pub fn is_kept(&self) -> bool {
        self.is_stored() || self.record.is_some()
    }

    /// Something to tell the player once.
    pub fn take_notice(&mut self) -> Option<String> {
        let fork = self.storage.take_fork();
        fork.map(|id| format!("Another copy played on; yours is now game {id}."))
            .or_else(|| self.notice.take())
    }

    /// `wake` is called from another thread when there is a notice, or the trouble changes.
    pub fn on_news(&self, wake: impl Fn() + Send + 'static) {
        self.storage.on_news(wake);
    }

    pub fn set_notice(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    pub fn play(&mut self, direction: Direction, now: Instant) -> Option<Turn> {
        let turn = self.tracked.play(direction)?;
        if let Some(last) = self.last_move_at.replace(now) {
            self.tracked
                .sitting
                .add_time(now.saturating_duration_since(last));
        }
        self.last_move_at
            .take_if(|_| self.tracked.sitting.game().is_over());
        Some(turn)
    }

    /// The playing time, with the wait for the next move, and whether it is still running.
    pub fn time(&self, now: Instant) -> Option<(Duration, bool)> {
        let wait = self
            .last_move_at
            .map(|last| now.saturating_duration_since(last));
        let counted = wait.unwrap_or_default().min(Sitting::LONGEST_THOUGHT);
        let is_running = wait.is_some_and(|wait| wait < Sitting::LONGEST_THOUGHT);
        Some((self.standing().time? + counted, is_running))
    }

    /// The text to share, if a daily that is won or over has been in hand.
    pub fn daily_result(&self) -> Option<String> {
        let own = Daily::of(&self.standing()).and_then(|_| {
            daily::result(
                &self.tracked.sitting,
                self.id(),
                &self.listings().unwrap_or_default(),
            )
        });
        own.or_else(|| self.earlier_result.clone())
    }

    pub fn undo(&mut self) -> bool {
        match self.tracked.change(Sitting::undo) {
            Undo::Nothing => return false,
            Undo::Done => {}
            Undo::InCopy(finished) => {
                let copy = std::mem::replace(&mut self.tracked.sitting, *finished);
                self.put_down(TrackedGame::new(copy));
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

    pub fn use_autoplay(&mut self) {
        self.tracked.change(Sitting::use_autoplay);
    }

    /// Stores whatever is not stored yet. Call it before showing the game.
    pub fn save(&mut self) {
        if self.tracked.has_changed {
            self.storage.write(|| self.tracked.take_change());
        }
    }

    /// Brings the lists of games up to date with this game, and with other copies.
    pub fn refresh(&mut self) {
        self.save();
        self.storage.refresh();
    }

    /// Takes another game in hand. The old one is kept.
    pub fn switch_to(&mut self, tracked: TrackedGame) {
        if let Err(error) = self.write_record() {
            self.set_notice(format!("{error:#}"));
        }
        self.put_down(tracked);
        self.last_move_at = None;
        self.pick_up();
    }

    pub fn resume(&mut self, id: GameId) -> Result<()> {
        let tracked = self.storage.load(id)?;
        self.switch_to(tracked);
        Ok(())
    }

    pub fn database(&self) -> Option<&Database> {
        self.storage.database()
    }

    /// The best unaided score of the other games with this setup.
    pub fn best_of_the_others(&self) -> u64 {
        let best = |database: &Database| database.best(self.game().setup(), self.id()).ok();
        self.database().and_then(best).unwrap_or(0)
    }

    pub fn listings(&self) -> Result<Listings> {
        self.storage
            .database()
            .map_or(Ok(Listings::default()), Database::listings)
    }

    pub fn set_preference(&mut self, name: &str, value: &str) {
        let (name, value) = (name.to_owned(), value.to_owned());
        self.storage.write(|| Change::Preference { name, value });
    }

    /// Saves for the last time, tells if that failed, and writes the record.
    pub fn finish(&mut self) -> Result<()> {
        self.save();
        self.storage.finish("the game");
        if let Some(notice) = self.take_notice() {
            output::note(notice);
        }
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

    fn put_down(&mut self, next: TrackedGame) {
        self.save();
        self.earlier_result = self.daily_result();
        self.tracked = next;
    }

    fn pick_up(&mut self) {
        match self.tracked.revision {
            Some(revision) => self.storage.write(|| Change::PickUp(revision)),
            None => self.save(),
        }
    }
}
