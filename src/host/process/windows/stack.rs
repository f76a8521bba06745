//! On Windows the size of a program's stack is written in its file. Each linker has another flag
//! for it, so we write it there ourselves.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Where the file tells the place of its header.
const HEADER_PLACE: u64 = 0x3C;
/// `SizeOfStackReserve`, from the header's start. A 32-bit program has just these four bytes.
const STACK_FIELD: u64 = 96;

/// Lets `program` have this much stack.
pub fn allow_stack(program: &Path, bytes: u32) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(program)?;
    let header = u64::from(u32::from_le_bytes(word_at(&mut file, HEADER_PLACE)?));
    if word_at(&mut file, header)? != *b"PE\0\0" {
        return Err(io::Error::other("it is not a Windows program"));
    }
    file.seek(SeekFrom::Start(header + STACK_FIELD))?;
    file.write_all(&bytes.to_le_bytes())
}

fn word_at(file: &mut File, place: u64) -> io::Result<[u8; 4]> {
    let mut word = [0; 4];
    file.seek(SeekFrom::Start(place))?;
    file.read_exact(&mut word)?;
    Ok(word)
}
