//! The store as a game or a drill uses it: nothing here waits for the disk until the end.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::change::Change;
use super::trouble::Trouble;
use super::writer::Writer;
use super::{Database, GameId, Listings, TrackedGame};
use crate::host::{signals, text_file};
use crate::solve::Attempt;
use crate::{Daily, Sitting};

/// The default stores nothing, and has no trouble.
#[derive(Default)]
pub struct Storage {
    /// A copy of the database in memory, with every change of this run, saved or not. Reading the
    /// file itself would wait for any commit.
    snapshot: Option<Database>,
    disk: Option<(PathBuf, Writer)>,
    /// Why the snapshot did not start from the stored games.
    unread: Option<String>,
}

impl Storage {
    /// Never fails: without a database the game goes on unsaved.
    pub fn open(path: Result<PathBuf>) -> Self {
        signals::survive_file_size_limit();
        let mut storage = Self::default();
        if let Err(error) = path.and_then(|path| storage.connect(path)) {
            storage.snapshot = Database::empty().ok();
            storage.unread = Some(error.to_string());
        }
        storage
    }

    fn connect(&mut self, path: PathBuf) -> Result<()> {
        let database = Database::open(&path).map_err(|error| Trouble::of(&error, &path));
        let snapshot = match &database {
            Ok(database) => database.snapshot(&path),
            Err(Trouble::Locked) => Err(Trouble::Locked.into()),
            Err(_) => Database::read_at(&path),
        };
        let writer = Writer::start(&path, database)?;
        self.disk = Some((path, writer));
        self.snapshot = Some(snapshot?);
        Ok(())
    }

    fn writer(&self) -> Option<&Writer> {
        self.disk.as_ref().map(|(_, writer)| writer)
    }

    /// Why changes are not being saved.
    pub fn trouble(&self) -> Option<String> {
        match self.writer() {
            Some(writer) => writer.trouble().map(|trouble| trouble.to_string()),
            None => self.unread.clone(),
        }
    }

    pub fn is_saving(&self) -> bool {
        self.writer().is_some_and(|it| it.trouble().is_none())
    }

    /// `wake` is called from another thread when there is something new to tell the player.
    pub fn on_news(&self, wake: impl Fn() + Send + 'static) {
        if let Some(writer) = self.writer() {
            writer.on_news(wake);
        }
    }

    /// The new ID of a game in which another copy had played on.
    pub fn take_fork(&self) -> Option<GameId> {
        self.writer()?.take_fork()
    }

    pub fn database(&self) -> Option<&Database> {
        self.snapshot.as_ref()
    }

    /// Takes in what other copies have stored, unless that would mean waiting.
    pub fn refresh(&mut self) {
        if let Some((path, _)) = self.disk.as_ref().filter(|_| self.is_saving())
            && let Ok(snapshot) = Database::read_at_once(path)
        {
            (self.snapshot, self.unread) = (Some(snapshot), None);
        }
    }

    /// A stored game, to play on in. One from elsewhere stays as it is, and play goes on in a copy.
    pub fn load(&self, id: GameId) -> Result<TrackedGame> {
        let none = || anyhow!("there is no database");
        let loaded = self.database().ok_or_else(none).and_then(|it| it.load(id));
        let own = |tracked: TrackedGame| {
            if tracked.sitting.marks().has_elsewhere() {
                return TrackedGame::new(Sitting::branch(tracked.sitting.game().clone()));
            }
            tracked
        };
        loaded.map(own).map_err(|error| match &self.unread {
            Some(why) => anyhow!("cannot resume game {id}: {why}"),
            None => error,
        })
    }

    pub fn listings(&self) -> Result<Listings> {
        let listings = self.database().map(Database::listings).transpose()?;
        Ok(listings.unwrap_or_default())
    }

    pub fn puzzles(&self) -> Result<Vec<Attempt>> {
        self.database().map_or(Ok(Vec::new()), Database::puzzles)
    }

    pub fn set_preference(&mut self, name: &str, value: &str) {
        let (name, value) = (name.to_owned(), value.to_owned());
        self.write(|| Change::Preference { name, value });
    }

    /// The game that was played last.
    pub fn current(&self) -> Result<Option<TrackedGame>> {
        let id = self.database().map_or(Ok(None), Database::current)?;
        id.map(|id| self.load(id)).transpose()
    }

    /// The try at a daily that was played last.
    pub fn latest_try(&self, daily: Daily) -> Result<Option<TrackedGame>> {
        let mut games = self.listings()?.sound.into_iter();
        let latest = games.find(|(_, game)| Daily::of(game) == Some(daily));
        latest.map(|(listing, _)| self.load(listing.id)).transpose()
    }

    /// `change` is only made where there is somewhere to put it.
    pub(super) fn write(&mut self, change: impl FnOnce() -> Change) {
        let Some(snapshot) = &mut self.snapshot else {
            return;
        };
        let change = change();
        // What makes this fail makes the commit fail too, and that says why.
        let _ = snapshot.apply(std::slice::from_ref(&change));
        if let Some(writer) = self.writer() {
            writer.write(change);
        }
    }

    /// Waits for the last commit. If `subject` is not in the database then, returns a note on why.
    pub fn finish(&self, subject: &str) -> Option<String> {
        let place = self.disk.as_ref().map(|(path, _)| text_file::name(path));
        let place = place.map_or(String::new(), |place| place + ": ");
        if let Some(cause) = self.writer().and_then(Writer::finish) {
            return Some(format!(
                "{place}{cause}, so {subject} is saved in a file beside it for now"
            ));
        }
        let cause = self.trouble()?;
        Some(format!("{subject} was not saved: {place}{cause}"))
    }
}
