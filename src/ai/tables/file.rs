//! A file of layers, each with its own checksum, so that one can be read alone. `docs/formats.md`
//! gives the layout.

use std::io::{self, Read, SeekFrom, Write};

use parking_lot::Mutex;

use super::TableFile;

const CHECKSUM_BYTES: usize = 4;
/// More than any table has, so that a damaged head cannot ask for much memory.
const MOST_LAYERS: usize = 1 << 13;
const MOST_LAYER_BYTES: usize = 1 << 26;

pub struct LayerFile {
    file: Mutex<Box<dyn TableFile>>,
    /// Where each layer starts, and how many bytes it has.
    layers: Vec<(u64, usize)>,
}

/// `lengths` has the number of entries in each layer. The layers must follow, the last one first.
pub fn write_head(out: &mut impl Write, first_line: &str, lengths: &[usize]) -> io::Result<()> {
    out.write_all(first_line.as_bytes())?;
    write_checked(out, &(lengths.len() as u32).to_le_bytes())?;
    let bytes = lengths
        .iter()
        .flat_map(|&length| (length as u32).to_le_bytes());
    write_checked(out, &bytes.collect::<Vec<_>>())
}

pub fn write_checked(out: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    out.write_all(bytes)?;
    out.write_all(&checksum(bytes))
}

impl LayerFile {
    pub fn open(
        mut file: Box<dyn TableFile>,
        first_line: &str,
        entry_bytes: usize,
    ) -> io::Result<Self> {
        let mut line = vec![0; first_line.len()];
        file.read_exact(&mut line)?;
        check(line == first_line.as_bytes())?;
        let mut numbers = |count: usize, most: usize| {
            let bytes = read_checked(&mut file, 4 * count)?;
            let words = bytes.as_chunks().0.iter();
            let numbers: Vec<_> = words
                .map(|&word| u32::from_le_bytes(word) as usize)
                .collect();
            check(numbers.iter().all(|&number| number <= most)).map(|()| numbers)
        };
        let count = numbers(1, MOST_LAYERS)?[0];
        let mut place = (line.len() + 4 + 4 * count + 2 * CHECKSUM_BYTES) as u64;
        let mut layers = Vec::new();
        for entries in numbers(count, MOST_LAYER_BYTES / entry_bytes)?.iter().rev() {
            layers.push((place, entries * entry_bytes));
            place += (entries * entry_bytes + CHECKSUM_BYTES) as u64;
        }
        layers.reverse();
        let file = Mutex::new(file);
        Ok(Self { file, layers })
    }

    pub fn layer_count(&self) -> usize {
        self.layers.len()
    }

    /// A layer beyond the last has no bytes.
    pub fn read(&self, layer: usize) -> io::Result<Vec<u8>> {
        let Some(&(place, length)) = self.layers.get(layer) else {
            return Ok(Vec::new());
        };
        let mut file = self.file.lock();
        file.seek(SeekFrom::Start(place))?;
        read_checked(&mut *file, length)
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    crc32fast::hash(bytes).to_le_bytes()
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
