//! The tables of perfect play for 2×4 and 3×3, in the cache that the command `2048` uses too.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use tilt2048::ai::ExactTable;
use tilt2048::{Odds, Size};

use crate::arguments;
use crate::watch::Watch;

/// `None` where the size needs no table. One that is missing or damaged is built.
pub fn table(size: Size, odds: Odds, watch: &Watch) -> PyResult<Option<ExactTable>> {
    let Some(name) = ExactTable::file_name(size, odds) else {
        return Ok(None);
    };
    let path = folder()?.join(name);
    let open = || {
        let table = ExactTable::open(size, odds, File::open(&path)?)?;
        table.load().map(|()| Some(table))
    };
    open().or_else(|_| {
        let note = format!(
            "the table of perfect play is built once: {}",
            path.display()
        );
        Python::attach(|py| {
            let logger = py
                .import("logging")?
                .call_method1("getLogger", ("tilt2048",))?;
            logger.call_method1("warning", (note,)).map(drop)
        })?;
        let built = build(size, odds, &path, watch).and_then(|()| open());
        built.map_err(|cause| unusable(format!("cannot write {}: {cause}", path.display())))
    })
}

fn build(size: Size, odds: Odds, path: &Path, watch: &Watch) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let new_names = 1 + folder.ancestors().take_while(|it| !it.exists()).count();
    fs::create_dir_all(folder)?;
    let draft = tempfile::NamedTempFile::new_in(folder)?;
    let mut out = BufWriter::new(draft.as_file());
    let threads = arguments::threads(None)?;
    ExactTable::build(size, odds, threads, &mut out, |_| watch.keep_going())?;
    out.flush()?;
    drop(out);
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // A new name is part of its folder. Where that cannot be synced, a power cut only means that
    // the table is built again.
    for folder in folder.ancestors().take(new_names) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

fn folder() -> PyResult<PathBuf> {
    if let Some(home) = std::env::var_os("TILT2048_HOME").filter(|home| !home.is_empty()) {
        return Ok(std::path::absolute(home)?.join("tables"));
    }
    let platform = etcetera::base_strategy::choose_native_strategy();
    let platform = platform.map_err(|_| unusable("there is no home folder".into()))?;
    Ok(platform.cache_dir().join("tilt2048").join("tables"))
}

fn unusable(cause: String) -> PyErr {
    PyOSError::new_err(format!(
        "{cause}; set TILT2048_HOME, or give a depth to play without a table"
    ))
}
