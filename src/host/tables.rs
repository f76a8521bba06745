//! The tables of perfect play in the cache folder.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::Context;

use super::folders;
use super::whole_file::{create_folder, remove_abandoned_drafts, write_whole};
use crate::ai::{TableFile, TableKind, TableSource, TablesInMemory};
use crate::text::printable;

/// Tells a person about the building of a table, which can take a minute.
pub trait BuildReporter: Send + Sync {
    /// Something to know, as a sentence without its capital and its full stop.
    fn note(&self, text: &str);

    /// Called when a build begins. The function that it returns is given the share done so far.
    fn progress(&self, _kind: TableKind) -> Box<dyn Fn(f64)> {
        Box::new(drop)
    }
}

/// The tables in the user's cache folder, or under `TILT2048_HOME`.
pub struct TableCache {
    builder: Option<(NonZeroUsize, Box<dyn BuildReporter>)>,
}

impl TableCache {
    /// For someone who cannot wait: it gives the tables that are there, and builds only those
    /// that are too small to keep.
    pub fn read_only() -> Self {
        Self { builder: None }
    }

    /// It builds a table that is missing or damaged, in memory if the folder cannot take it.
    pub fn building(threads: NonZeroUsize, reporter: impl BuildReporter + 'static) -> Self {
        Self {
            builder: Some((threads, Box::new(reporter))),
        }
    }
}

impl TableSource for TableCache {
    fn kept(&self, kind: TableKind) -> Option<Box<dyn TableFile>> {
        let path = folders::tables().ok()?.join(kind.file_name()?);
        Some(Box::new(File::open(path).ok()?))
    }

    fn builds(&self, kind: TableKind) -> bool {
        self.builder.is_some() || kind.file_name().is_none()
    }

    fn build(
        &self,
        kind: TableKind,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<Box<dyn TableFile>> {
        let Some((threads, reporter)) = &self.builder else {
            return TablesInMemory.build(kind, keep_going);
        };
        let mut on_disk = |file_name| {
            let folder = folders::tables()?;
            let path = folder.join(file_name);
            let name = printable(path.display());
            create_folder(&folder).with_context(|| format!("cannot write {name}"))?;
            remove_abandoned_drafts(&folder);
            let again = if path.exists() {
                "is damaged, and is built again"
            } else {
                "is built once"
            };
            let megabytes = kind.rough_bytes() / 1_000_000;
            reporter.note(&format!(
                "the table of perfect play {again}, and takes about {megabytes} MB: {name}"
            ));
            let progress = reporter.progress(kind);
            write_whole(&path, |file| {
                kind.write(*threads, file, |share| {
                    progress(share);
                    keep_going()
                })
            })?;
            anyhow::Ok(File::open(path)?)
        };
        match kind.file_name().map(&mut on_disk) {
            Some(Ok(file)) => return Ok(Box::new(file)),
            Some(Err(error)) if keep_going().is_break() => return Err(io::Error::other(error)),
            Some(Err(error)) => {
                reporter.note(&format!("{error:#}; the table is built for this run only"));
            }
            None => {}
        }
        let progress = reporter.progress(kind);
        kind.in_memory(*threads, |share| {
            progress(share);
            keep_going()
        })
    }
}
