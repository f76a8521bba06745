//! A table as a file. `docs/formats.md` gives the layout.

use std::io::{self, Write};

use super::size::{TableSize, Value};
use crate::ai::tables::file::write_checked;
use crate::game::Odds;

pub(super) const ENTRY_BYTES: usize = 12;

/// The boards of one sum, sorted by key.
#[derive(Debug)]
pub(super) struct Layer(pub Vec<u8>);

pub(super) fn first_line(size: TableSize, odds: Odds) -> String {
    format!("tilt2048 table 1 {}x{} {odds}\n", size.rows, size.cols)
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
