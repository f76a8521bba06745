//! Reviews of whole games, made on many threads and kept in the cache folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Context, Result};

use super::whole_file::{create_folder, write_whole};
use super::{folders, parallel};
use crate::Game;
use crate::coach::{Coach, GradedMove, PlayedMove, Review};

/// Past this, the reviews that were made longest ago are dropped.
const MOST_KEPT_BYTES: u64 = 100 << 20;

/// Grades whole games on several threads. Each method's `keep_going` stops it by breaking.
#[derive(Clone, Copy)]
pub struct Reviewer<'a> {
    /// The coach that grades.
    pub coach: &'a Coach,
    /// The most threads to use.
    pub threads: NonZeroUsize,
}

impl Reviewer<'_> {
    /// Gives each move's grade to `emit`, in order.
    pub fn grade_all(
        self,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()> + Sync,
        mut emit: impl FnMut(GradedMove) -> Result<()> + Send,
    ) -> Result<()> {
        let (size, odds) = (game.setup().size, game.setup().odds);
        self.coach.engines.prepare(size, odds, &keep_going)?;
        let grader = || |played| self.coach.grade(&played, &keep_going);
        parallel::in_order(PlayedMove::all(game), self.threads, grader, |graded| {
            emit(graded?)
        })
    }

    /// The review in the cache if the coach still agrees with it, and otherwise a new one, which is
    /// kept there. `report` hears how many moves are done. Beside the review comes any error that
    /// kept it out of the cache.
    pub fn review(
        self,
        game: &Game,
        keep_going: impl Fn() -> ControlFlow<()> + Sync,
        mut report: impl FnMut(usize) + Send,
    ) -> Result<(Review, Result<()>)> {
        if let Some(review) = last_kept(game, self.coach)
            && self.coach.agrees_with(&review, game, &keep_going)?
        {
            return Ok((review, Ok(())));
        }
        let mut review = Review::default();
        self.grade_all(game, keep_going, |graded| {
            review.push(&graded);
            report(review.moves().len());
            Ok(())
        })?;
        let kept = keep(game, self.coach, &review);
        Ok((review, kept))
    }
}

/// The review in the cache for this coach. Another network or release may have made it.
pub(crate) fn last_kept(game: &Game, coach: &Coach) -> Option<Review> {
    let review = Review::from_bytes(&fs::read(path(game, coach).ok()?).ok()?)?;
    (review.moves().len() == game.turns()).then_some(review)
}

fn keep(game: &Game, coach: &Coach, review: &Review) -> Result<()> {
    let folder = folders::reviews()?;
    create_folder(&folder).with_context(|| format!("cannot write {}", folder.display()))?;
    static PRUNED: Once = Once::new();
    PRUNED.call_once(|| prune(&folder));
    write_whole(&path(game, coach)?, |file| {
        file.write_all(&review.to_bytes())
    })
}

/// The hash may change between releases, which only makes the reviews again.
fn path(game: &Game, coach: &Coach) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    let options = coach.engines.options();
    let options = (
        options.depth,
        options.effort,
        options.network.is_some(),
        coach.view,
    );
    (game.to_record(), options).hash(&mut hasher);
    Ok(folders::reviews()?.join(format!("{:016x}.review", hasher.finish())))
}

fn prune(folder: &Path) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| {
            let (path, metadata) = (entry.path(), entry.metadata().ok()?);
            let is_review = path.extension()? == "review";
            is_review.then_some((metadata.modified().ok()?, metadata.len(), path))
        })
        .collect();
    files.sort();
    let mut bytes = 0;
    for (_, length, path) in files.into_iter().rev() {
        bytes += length;
        if bytes > MOST_KEPT_BYTES {
            let _ = fs::remove_file(path);
        }
    }
}
