//! Reading a whole text file as editors and shells really save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::text::{decode, printable};

/// The text of a file of bounded length; `-` is standard input.
pub fn read(path: &Path, max_mebibytes: u64) -> Result<String> {
    Ok(decode(&read_bytes(path, max_mebibytes)?))
}

pub fn read_bytes(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>> {
    let name = name(path);
    if path == "-" {
        return read_all(&name, io::stdin(), max_mebibytes);
    }
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    read_all(&name, file, max_mebibytes)
}

/// Errors call the source `name`.
pub fn read_all(name: &str, source: impl Read, max_mebibytes: u64) -> Result<Vec<u8>> {
    let limit = max_mebibytes << 20;
    let mut bytes = Vec::new();
    let length = source.take(limit + 1).read_to_end(&mut bytes);
    let length = length.with_context(|| format!("cannot read {name}"))?;
    ensure!(
        length as u64 <= limit,
        "{name}: the file is too long: the limit is {max_mebibytes} MiB"
    );
    Ok(bytes)
}

/// The file as messages name it.
pub fn name(path: &Path) -> String {
    if path == "-" {
        "standard input".to_owned()
    } else {
        printable(path.display())
    }
}
