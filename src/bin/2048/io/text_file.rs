//! Reading a whole text file as editors and shells really save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::term::output::printable;

/// The text of a UTF-8 or UTF-16 file of bounded length; `-` is standard input.
pub fn read(path: &Path, max_mebibytes: u64) -> Result<String> {
    let limit = max_mebibytes << 20;
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(limit + 1).read_to_end(&mut bytes);
    let length = if path == "-" {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    let length = length.with_context(|| format!("cannot read {}", name(path)))?;
    ensure!(
        length as u64 <= limit,
        "{}: the file is too long: the limit is {max_mebibytes} MiB",
        name(path)
    );
    Ok(decode(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// The file as messages name it.
pub fn name(path: &Path) -> String {
    if path == "-" {
        "standard input".to_owned()
    } else {
        printable(path.display())
    }
}

fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
