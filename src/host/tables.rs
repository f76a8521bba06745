//! The tables of perfect play in the cache folder.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::folders;
use super::whole_file::{create_folder, remove_abandoned_drafts, write_whole};
use crate::ai::{ExactTable, TableSource, build_in_memory};
use crate::text::printable;
use crate::{Odds, Size};

/// Tells a person about the building of a table, which can take a minute.
pub trait BuildReporter: Send + Sync {
    /// Something to know, as a sentence without its capital and its full stop.
    fn note(&self, text: &str);

    /// Called when a build begins. The function that it returns is given the share done so far.
    fn progress(&self, _size: Size) -> Box<dyn Fn(f64)> {
        Box::new(drop)
    }
}

/// The tables in the user's cache folder, or under `TILT2048_HOME`.
pub struct TableCache {
    builder: Option<(NonZeroUsize, Box<dyn BuildReporter>)>,
}

impl TableCache {
    /// For someone who cannot wait: it gives only the tables that are there.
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
    fn kept(&self, size: Size, odds: Odds) -> Option<ExactTable> {
        ExactTable::open(size, odds, File::open(path(size, odds).ok()?).ok()?).ok()
    }

    fn builds(&self, _: Size) -> bool {
        self.builder.is_some()
    }

    fn build(
        &self,
        size: Size,
        odds: Odds,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<ExactTable> {
        let (threads, reporter) = self.builder.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        let mut on_disk = || {
            let (folder, path) = (folders::tables()?, path(size, odds)?);
            let name = printable(path.display());
            create_folder(&folder).with_context(|| format!("cannot write {name}"))?;
            remove_abandoned_drafts(&folder);
            let again = if path.exists() {
                "is damaged, and is built again"
            } else {
                "is built once"
            };
            reporter.note(&format!("the table of perfect play {again}: {name}"));
            let progress = reporter.progress(size);
            write_whole(&path, |file| {
                ExactTable::build(size, odds, *threads, file, |share| {
                    progress(share);
                    keep_going()
                })
            })?;
            anyhow::Ok(ExactTable::open(size, odds, File::open(path)?)?)
        };
        let error = match on_disk() {
            Ok(table) => return Ok(table),
            Err(error) if keep_going().is_break() => return Err(io::Error::other(error)),
            Err(error) => error,
        };
        reporter.note(&format!("{error:#}; the table is built for this run only"));
        let progress = reporter.progress(size);
        build_in_memory(size, odds, *threads, |share| {
            progress(share);
            keep_going()
        })
    }
}

fn path(size: Size, odds: Odds) -> Result<PathBuf> {
    let name = ExactTable::file_name(size, odds).context("this size needs no table")?;
    Ok(folders::tables()?.join(name))
}
