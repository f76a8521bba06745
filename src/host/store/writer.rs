//! Takes changes at once into the pending file, and on another thread into the database.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Context, Result};
use parking_lot::Mutex;

use super::change::{Change, Changes};
use super::pending::{Abandoned, PendingFile};
use super::trouble::Trouble;
use super::{Database, GameId};
use crate::host::signals;

/// The pause between two commits, so that other copies get their turn and autoplay spares the disk.
const REST: Duration = Duration::from_millis(250);

pub struct Writer {
    shared: Arc<Mutex<Shared>>,
    requests: Sender<Commit>,
}

enum Commit {
    Soon,
    /// The sender is dropped once the commit has been tried.
    Now(Sender<()>),
}

/// What the game and the committing thread share. Its lock is never held across a sync.
#[derive(Default)]
struct Shared {
    /// What the thread has yet to take.
    waiting: Changes,
    pending_file: Option<PendingFile>,
    /// Why the last commit failed.
    failure: Option<Trouble>,
    /// The new ID of a game in which another copy had played on.
    fork: Option<GameId>,
    on_news: Option<Box<dyn Fn() + Send>>,
}

impl Shared {
    /// A database that will take the changes later loses nothing while the pending file has them.
    fn trouble(&self) -> Option<Trouble> {
        let is_whole = self.pending_file.as_ref().is_some_and(|it| it.is_whole());
        self.failure
            .clone()
            .filter(|it| !(it.is_temporary() && is_whole))
    }
}

impl Writer {
    /// A database that could not be opened is tried again at each commit.
    pub fn start(path: &Path, database: Result<Database, Trouble>) -> Result<Self> {
        let shared = Arc::new(Mutex::new(Shared {
            failure: database.as_ref().err().cloned(),
            ..Shared::default()
        }));
        let committer = Committer {
            path: path.to_owned(),
            database: database.ok(),
            shared: Arc::clone(&shared),
        };
        if committer.database.is_some() {
            committer.renew_pending_file();
        }
        let (requests, received) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || committer.run(&received));
        thread.context("cannot start a thread")?;
        Ok(Self { shared, requests })
    }

    /// When this returns, the change outlasts a kill, unless there is [trouble](Self::trouble).
    pub fn write(&self, change: Change) {
        let mut shared = self.shared.lock();
        let suffices = shared.pending_file.as_mut().is_some_and(|file| {
            file.append(&change);
            file.is_whole() && !file.is_overlong()
        });
        shared.waiting.add(change);
        // A database that keeps failing may hold up one key, not every key.
        let must_wait = !suffices && shared.failure.is_none();
        drop(shared);
        if must_wait {
            self.flush();
        } else {
            let _ = self.requests.send(Commit::Soon);
        }
    }

    /// Waits until the database has every change, or has refused them.
    fn flush(&self) {
        let (done, wait) = mpsc::channel();
        let _ = self.requests.send(Commit::Now(done));
        let _ = wait.recv();
    }

    /// Flushes, and gives up the pending file, which stays only if it holds changes. Returns why
    /// the database lacks those, if nothing is lost by that.
    pub fn finish(&self) -> Option<Trouble> {
        self.flush();
        let mut shared = self.shared.lock();
        let is_harmless = shared.trouble().is_none();
        (shared.pending_file, shared.waiting) = (None, Changes::default());
        shared.failure.take_if(|_| is_harmless)
    }

    /// Why changes are being lost.
    pub fn trouble(&self) -> Option<Trouble> {
        self.shared.lock().trouble()
    }

    pub fn take_fork(&self) -> Option<GameId> {
        self.shared.lock().fork.take()
    }

    /// `wake` is called when there is a fork, or the trouble changes. It must not wait for anything.
    pub fn on_news(&self, wake: impl Fn() + Send + 'static) {
        self.shared.lock().on_news = Some(Box::new(wake));
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

struct Committer {
    path: PathBuf,
    database: Option<Database>,
    shared: Arc<Mutex<Shared>>,
}

impl Committer {
    fn run(mut self, requests: &Receiver<Commit>) {
        let mut rested_at = Instant::now();
        while let Ok(mut request) = requests.recv() {
            while matches!(request, Commit::Soon)
                && let Ok(next) =
                    requests.recv_timeout(rested_at.saturating_duration_since(Instant::now()))
            {
                request = next;
            }
            self.commit();
            rested_at = Instant::now() + REST;
            if let Commit::Now(done) = request {
                drop(done);
            }
        }
    }

    fn commit(&mut self) {
        let own = mem::take(&mut self.shared.lock().waiting);
        if own.is_empty() {
            return;
        }
        let stored = self.store(own.clone());
        let failure = stored.as_ref().err();
        let failure = failure.map(|error| Trouble::of(error, &self.path));
        if failure.is_none() {
            self.renew_pending_file();
        }
        let mut shared = self.shared.lock();
        let has_news = mem::replace(&mut shared.failure, failure) != shared.failure;
        match stored {
            Ok(fork) => shared.fork = fork.or(shared.fork),
            Err(_) => {
                let later = mem::replace(&mut shared.waiting, own);
                shared.waiting.append(later);
            }
        }
        if let Some(wake) = &shared.on_news
            && (has_news || shared.fork.is_some())
        {
            wake();
        }
    }

    /// Stores what killed copies left, and then our own changes, which may follow on from that.
    fn store(&mut self, own: Changes) -> Result<Option<GameId>> {
        // If Ctrl-Z stopped this copy during a commit, it would lock all others out.
        let _running = signals::put_off_stops();
        let database = match &mut self.database {
            Some(database) => database,
            absent => absent.insert(Database::open(&self.path)?),
        };
        let mut abandoned = Abandoned::claim(&self.path);
        abandoned.changes.append(own);
        let fork = database.apply(abandoned.changes.as_slice())?;
        abandoned.remove();
        Ok(fork)
    }

    /// Call it when the database has all that this thread took.
    fn renew_pending_file(&self) {
        let is_missing = self.shared.lock().pending_file.is_none();
        let created = is_missing.then(|| PendingFile::create(&self.path).ok());
        let mut shared = self.shared.lock();
        if let Some(created) = created {
            shared.pending_file = created;
        }
        if shared.waiting.is_empty()
            && let Some(file) = &mut shared.pending_file
        {
            file.clear();
        }
    }
}
