//! Reviews of whole games: made on many threads, and kept in the cache folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Continue};
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Context, Result};

use super::engines::Engines;
use crate::Game;
use crate::cli::term::{output, progress};
use crate::coach::{Assessment, GradedMove, PlayedMove, Review};
use crate::host::whole_file::{create_folder, write_whole};
use crate::host::{folders, parallel};

/// Past this, the reviews that were made longest ago are dropped.
const MOST_KEPT_BYTES: u64 = 100 << 20;

pub struct Reviewer {
    pub engines: Engines,
    pub threads: NonZeroUsize,
}

impl Reviewer {
    pub fn prepare(&mut self, game: &Game) -> Result<()> {
        self.engines
            .prepare(game.setup().size, game.setup().odds, self.threads)
    }

    /// For a command: it builds any table that the game needs, and shows its progress.
    pub fn review(&mut self, game: &Game) -> Result<Review> {
        self.prepare(game)?;
        if let Some(review) = self.kept(game)? {
            return Ok(review);
        }
        let bar = progress::bar(game.turns() as u64, "moves");
        let review = self.fresh(game, || Continue(()), |done| bar.set_position(done as u64))?;
        if let Err(error) = keep(game, &self.engines, &review) {
            static NOTED: Once = Once::new();
            NOTED.call_once(|| {
                bar.suspend(|| output::note(format_args!("reviews are not kept: {error:#}")))
            });
        }
        Ok(review)
    }

    /// For the full screen: it prints nothing, and never waits for a table. `report` hears how many
    /// moves are done.
    pub fn review_quietly(
        &mut self,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()> + Sync,
        report: impl FnMut(usize) + Send,
    ) -> Result<Review> {
        self.engines
            .prepare_at_once(game.setup().size, game.setup().odds);
        if let Some(review) = self.kept(game)? {
            return Ok(review);
        }
        let review = self.fresh(game, keep_going, report)?;
        // It is only made again next time.
        let _ = keep(game, &self.engines, &review);
        Ok(review)
    }

    /// The whole grade of one move, by its number.
    pub fn grade(&mut self, game: &Game, turn: usize) -> Result<GradedMove> {
        let played =
            PlayedMove::at(game, turn).with_context(|| format!("there is no move {turn}"))?;
        Ok(self.engines.grade(&played, || Continue(()))?)
    }

    /// Gives each move's grade to `emit`, in order. The engines must be prepared for the game.
    pub fn grade_all(
        &self,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()> + Sync,
        mut emit: impl FnMut(GradedMove) -> Result<()> + Send,
    ) -> Result<()> {
        let grader = || {
            let (mut engine, keep_going) = (self.engines.make(game.setup().odds), &keep_going);
            move |played: PlayedMove| played.grade(&mut engine, keep_going)
        };
        parallel::in_order(PlayedMove::all(game), self.threads, grader, |graded| {
            emit(graded?)
        })
    }

    fn kept(&mut self, game: &Game) -> Result<Option<Review>> {
        let Some(review) = last_kept(game, &self.engines.name) else {
            return Ok(None);
        };
        let (size, odds) = (game.setup().size, game.setup().odds);
        let is_current = self
            .engines
            .ask(size, odds, |engine| review.is_by(game, engine))?;
        Ok(is_current.then_some(review))
    }

    fn fresh(
        &self,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()> + Sync,
        mut report: impl FnMut(usize) + Send,
    ) -> Result<Review> {
        let mut moves = Vec::new();
        self.grade_all(game, keep_going, |graded| {
            moves.push(Assessment::from(&graded));
            report(moves.len());
            Ok(())
        })?;
        Ok(moves.into_iter().collect())
    }
}

/// What was kept for engines of this name, which may since have changed.
pub fn last_kept(game: &Game, engines: &str) -> Option<Review> {
    let review = Review::from_bytes(&fs::read(path(game, engines).ok()?).ok()?)?;
    (review.moves().len() == game.turns()).then_some(review)
}

fn keep(game: &Game, engines: &Engines, review: &Review) -> Result<()> {
    let folder = folders::reviews()?;
    create_folder(&folder).with_context(|| format!("cannot write {}", folder.display()))?;
    static PRUNED: Once = Once::new();
    PRUNED.call_once(|| prune(&folder));
    write_whole(&path(game, &engines.name)?, |file| {
        file.write_all(&review.to_bytes())
    })
}

/// The hash may change between releases, which only makes the reviews again.
fn path(game: &Game, engines: &str) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (game.to_record(), engines).hash(&mut hasher);
    Ok(folders::reviews()?.join(format!("{:016x}.review", hasher.finish())))
}

fn prune(folder: &Path) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files = Vec::from_iter(entries.filter_map(|entry| {
        let (path, metadata) = (entry.path(), entry.metadata().ok()?);
        (path.extension()? == "review").then_some((metadata.modified().ok()?, metadata.len(), path))
    }));
    files.sort();
    let mut bytes = 0;
    for (_, length, path) in files.into_iter().rev() {
        bytes += length;
        if bytes > MOST_KEPT_BYTES {
            let _ = fs::remove_file(path);
        }
    }
}
