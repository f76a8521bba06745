//! The tables of perfect play that take too long to build at every start: 2×4 and 3×3.

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::ai::ExactTable;
use crate::cli::term::{output, progress};
use crate::host::whole_file::{create_folder, write_whole};
use crate::host::{folders, text_file};
use crate::{Odds, Rules, Size};

pub fn is_needed(size: Size) -> bool {
    ExactTable::file_name(size, Rules::default().odds()).is_some()
}

/// The table in the cache folder, if one is there and opens.
pub fn cached(size: Size, odds: Odds) -> Option<ExactTable> {
    ExactTable::open(size, odds, File::open(path(size, odds).ok()?).ok()?).ok()
}

/// Builds the table into the cache folder or, if that cannot be written, into memory.
pub fn build(size: Size, odds: Odds, threads: NonZeroUsize) -> Result<ExactTable> {
    let solve = |out: &mut dyn Write| {
        let bar = progress::percent(&format!("solving {size}"));
        ExactTable::build(size, odds, threads, out, |share| {
            bar.set_position((100.0 * share) as u64);
            Continue(())
        })
    };
    let on_disk = || {
        let path = path(size, odds)?;
        let name = text_file::name(&path);
        let again = if path.exists() {
            "is damaged, and is built again"
        } else {
            "is built once"
        };
        create_folder(&folders::tables()?).with_context(|| format!("cannot write {name}"))?;
        output::note(format_args!("the table of perfect play {again}: {name}"));
        write_whole(&path, solve)?;
        anyhow::Ok(ExactTable::open(size, odds, File::open(path)?)?)
    };
    on_disk().or_else(|error| {
        output::note(format_args!(
            "{error:#}; the table is built for this run only"
        ));
        let mut bytes = Fallible(Vec::new());
        solve(&mut bytes).context("cannot build the table of perfect play")?;
        Ok(ExactTable::open(size, odds, Cursor::new(bytes.0))?)
    })
}

fn path(size: Size, odds: Odds) -> Result<PathBuf> {
    let name = ExactTable::file_name(size, odds).context("this size needs no table")?;
    Ok(folders::tables()?.join(name))
}

/// Bytes in memory, where running out of it is an error.
struct Fallible(Vec<u8>);

impl Write for Fallible {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
