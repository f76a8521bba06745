//! A table as a file. `docs/formats.md` gives the layout.

use std::io::{self, Read, Write};

use super::size::{TableSize, Value};
use crate::game::Odds;

const ENTRY_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 4;
/// More than any size has, so that a damaged head cannot ask for much memory.
const MOST_LAYERS: usize = 2048;
const MOST_ENTRIES: usize = 1 << 20;

/// The boards of one sum, sorted by key.
#[derive(Debug)]
pub(super) struct Layer(Vec<u8>);

fn first_line(size: TableSize, odds: Odds) -> String {
    format!("tilt2048 table 1 {}x{} {odds}\n", size.rows, size.cols)
}

pub(super) fn write_head(
    out: &mut impl Write,
    size: TableSize,
    odds: Odds,
    lengths: &[usize],
) -> io::Result<()> {
    out.write_all(first_line(size, odds).as_bytes())?;
    write_checked(out, &(lengths.len() as u32).to_le_bytes())?;
    let bytes = lengths
        .iter()
        .flat_map(|&length| (length as u32).to_le_bytes());
    write_checked(out, &bytes.collect::<Vec<_>>())
}

/// Returns where each layer starts in the file, and how many boards it has.
pub(super) fn read_head(
    file: &mut impl Read,
    size: TableSize,
    odds: Odds,
) -> io::Result<Vec<(u64, usize)>> {
    let expected = first_line(size, odds);
    let mut line = vec![0; expected.len()];
    file.read_exact(&mut line)?;
    check(line == expected.as_bytes())?;
    let mut numbers = |count: usize, most: usize| {
        let bytes = read_checked(file, 4 * count)?;
        let words = bytes.as_chunks().0.iter();
        let numbers: Vec<_> = words
            .map(|&word| u32::from_le_bytes(word) as usize)
            .collect();
        check(numbers.iter().all(|&number| number <= most)).map(|()| numbers)
    };
    let count = numbers(1, MOST_LAYERS)?[0];
    let mut place = (line.len() + 4 + 4 * count + 2 * CHECKSUM_BYTES) as u64;
    let mut layers = Vec::new();
    // They lie in the order in which they are worked out: the largest sum first.
    for entries in numbers(count, MOST_ENTRIES)?.into_iter().rev() {
        layers.push((place, entries));
        place += (entries * ENTRY_BYTES + CHECKSUM_BYTES) as u64;
    }
    layers.reverse();
    Ok(layers)
}

pub(super) fn write_layer(out: &mut impl Write, keys: &[u32], values: &[Value]) -> io::Result<()> {
    let mut bytes = Vec::with_capacity(keys.len() * ENTRY_BYTES);
    for (key, value) in keys.iter().zip(values) {
        bytes.extend(key.to_le_bytes());
        bytes.extend(value.score.to_le_bytes());
        for chance in value.chances {
            bytes.extend(((chance * f32::from(u16::MAX) + 0.5) as u16).to_le_bytes());
        }
    }
    write_checked(out, &bytes)
}

impl Layer {
    pub(super) fn read(file: &mut impl Read, entries: usize) -> io::Result<Self> {
        read_checked(file, entries * ENTRY_BYTES).map(Self)
    }

    pub(super) fn find(&self, key: u32) -> Option<Value> {
        let entries = self.0.as_chunks::<ENTRY_BYTES>().0;
        let index = entries
            .binary_search_by_key(&key, |&[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d]));
        let [.., a, b, c, d, e, f, g, h] = entries[index.ok()?];
        Some(Value {
            score: f32::from_le_bytes([a, b, c, d]),
            chances: [[e, f], [g, h]]
                .map(|bytes| f32::from(u16::from_le_bytes(bytes)) / f32::from(u16::MAX)),
        })
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    crc32fast::hash(bytes).to_le_bytes()
}

fn write_checked(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    out.write_all(bytes)?;
    out.write_all(&checksum(bytes))
}

fn read_checked(file: &mut impl Read, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = crate::memory::try_vec(length).ok_or(io::ErrorKind::OutOfMemory)?;
    let mut stored = [0; CHECKSUM_BYTES];
    file.take(length as u64).read_to_end(&mut bytes)?;
    file.read_exact(&mut stored)?;
    check(stored == checksum(&bytes)).map(|()| bytes)
}

fn check(is_sound: bool) -> io::Result<()> {
    let damaged = || {
        io::Error::new(
            io::ErrorKind::InvalidData,
            "the table is damaged, or is another",
        )
    };
    is_sound.then_some(()).ok_or_else(damaged)
}
