//! Networks as files, and the parts that checkpoints share with them. `docs/formats.md` gives the layout.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::str::FromStr;
use std::sync::atomic::Ordering::Relaxed;

use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::tuples::Tuples;
use super::{FAMILIAR, Network};
use crate::zeroed_array::Density;

const VERSION: u32 = 1;
const LONGEST_LINE: u64 = 256;

/// Why a network or a checkpoint could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// The first line is not that of the kind of file named.
    #[error("this is not a tilt2048 {expected}")]
    #[non_exhaustive]
    WrongKind {
        /// The kind in a word.
        expected: &'static str,
    },
    /// The format's version is one that this release does not know.
    #[error(
        "it has format version {0}, and this release reads version {VERSION}: upgrade to open it"
    )]
    UnknownVersion(u32),
    /// It is cut short, or fails its checksum.
    #[error("the file is damaged: it is cut short, or its contents do not match its checksum")]
    Damaged,
    /// Reading failed, or memory ran out.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for NetworkError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => Self::Damaged,
            _ => Self::Io(error),
        }
    }
}

impl Network {
    /// Reads a network that `2048 train` wrote.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        Self::read_into(file, Density::Dense)
    }

    pub(super) fn read_into(file: impl Read, density: Density) -> Result<Self, NetworkError> {
        let mut body = open(file, "network")?;
        let network = read_header(&mut body, density)?;
        let step = read_field(&mut body, "step")?;
        read_weights(&mut body, &network, step)?;
        finish_reading(body)?;
        Ok(network)
    }
}

impl Tuples {
    /// The tuples of a network file, read without its weights.
    pub fn of_network(file: impl Read) -> Result<Self, NetworkError> {
        read_field(&mut open(file, "network")?, "tuples")
    }

    /// The tuples of a checkpoint, read without its weights.
    pub fn of_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        read_field(&mut open(file, "checkpoint")?, "tuples")
    }
}

pub(in crate::ai) fn create<W: Write>(
    mut file: W,
    kind: &str,
    level: Compression,
) -> io::Result<BufWriter<GzEncoder<W>>> {
    writeln!(file, "tilt2048 {kind} {VERSION}")?;
    Ok(BufWriter::with_capacity(
        1 << 16,
        GzEncoder::new(file, level),
    ))
}

pub(in crate::ai) fn open(
    file: impl Read,
    kind: &'static str,
) -> Result<impl BufRead, NetworkError> {
    let mut file = BufReader::new(file);
    match read_field(&mut file, &format!("tilt2048 {kind}")) {
        Ok(VERSION) => Ok(BufReader::with_capacity(1 << 16, GzDecoder::new(file))),
        Ok(version) => Err(NetworkError::UnknownVersion(version)),
        Err(NetworkError::Damaged) => Err(NetworkError::WrongKind { expected: kind }),
        Err(error) => Err(error),
    }
}

/// Reading past the last number is what verifies the checksum.
pub(in crate::ai) fn finish_reading(mut body: impl BufRead) -> Result<(), NetworkError> {
    match body.fill_buf()? {
        [] => Ok(()),
        _ => Err(NetworkError::Damaged),
    }
}

pub(in crate::ai) fn write_header(body: &mut impl Write, network: &Network) -> io::Result<()> {
    writeln!(body, "tuples {}", network.tuples)?;
    writeln!(body, "rules {}", network.rules)?;
    writeln!(body, "odds {}", network.odds)?;
    writeln!(body, "familiar {}", network.familiar())
}

pub(in crate::ai) fn read_header(
    body: &mut impl BufRead,
    density: Density,
) -> Result<Network, NetworkError> {
    let tuples = read_field(body, "tuples")?;
    let network = Network::untrained(
        tuples,
        read_field(body, "rules")?,
        read_field(body, "odds")?,
        density,
    )?;
    let familiar =
        Some(read_field(body, "familiar")?).filter(|exponent| FAMILIAR.contains(exponent));
    network
        .familiar
        .store(familiar.ok_or(NetworkError::Damaged)?, Relaxed);
    Ok(network)
}

pub(in crate::ai) fn read_field<T: FromStr>(
    body: &mut impl BufRead,
    name: &str,
) -> Result<T, NetworkError> {
    let mut line = String::new();
    body.take(LONGEST_LINE).read_line(&mut line)?;
    let value = line
        .strip_prefix(name)
        .and_then(|value| value.trim().parse().ok());
    value.ok_or(NetworkError::Damaged)
}

/// Weights are written as whole numbers of `step` units.
pub(in crate::ai) fn write_weights(
    body: &mut impl Write,
    network: &Network,
    step: u16,
    kept: impl Fn(usize) -> bool,
) -> io::Result<()> {
    let step = i32::from(step);
    write_sparse(body, &network.tuples, |place| {
        match network.weights[place].load(Relaxed) {
            0 => 0,
            _ if !kept(place) => 0,
            weight => fold_sign((i32::from(weight) + step / 2).div_euclid(step)),
        }
    })
}

pub(in crate::ai) fn read_weights(
    body: &mut impl BufRead,
    network: &Network,
    step: u16,
) -> Result<(), NetworkError> {
    read_sparse(body, &network.tuples, |place, number| {
        let weight = unfold_sign(number).saturating_mul(step.into());
        network.weights[place].store(
            weight.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            Relaxed,
        );
    })
}

/// A number for each weight. Most are never met, so a run of zeros is written as 0 and its length.
pub(in crate::ai) fn write_sparse(
    body: &mut impl Write,
    tuples: &Tuples,
    load: impl Fn(usize) -> u64,
) -> io::Result<()> {
    for (_, table) in tuples.tables() {
        let mut numbers = (0..table.len)
            .map(|index| load(table.place(index) as usize))
            .peekable();
        while let Some(number) = numbers.next() {
            write_number(body, number)?;
            if number == 0 {
                let more_zeros = std::iter::from_fn(|| numbers.next_if_eq(&0)).count();
                write_number(body, more_zeros as u64)?;
            }
        }
    }
    Ok(())
}

pub(in crate::ai) fn read_sparse(
    body: &mut impl BufRead,
    tuples: &Tuples,
    mut store: impl FnMut(usize, u64),
) -> Result<(), NetworkError> {
    for (_, table) in tuples.tables() {
        let mut index = 0;
        while index < table.len {
            match read_number(body)? {
                0 => match u32::try_from(read_number(body)?) {
                    Ok(more_zeros) if more_zeros < table.len - index => index += more_zeros,
                    _ => return Err(NetworkError::Damaged),
                },
                number => store(table.place(index) as usize, number),
            }
            index += 1;
        }
    }
    Ok(())
}

/// LEB128: seven bits a byte from the lowest, with the top bit set on all but the last.
fn write_number(body: &mut impl Write, mut number: u64) -> io::Result<()> {
    while number >= 0x80 {
        body.write_all(&[number as u8 | 0x80])?;
        number >>= 7;
    }
    body.write_all(&[number as u8])
}

#[inline]
fn read_number(body: &mut impl BufRead) -> Result<u64, NetworkError> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let &byte = body.fill_buf()?.first().ok_or(NetworkError::Damaged)?;
        body.consume(1);
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(NetworkError::Damaged)
}

/// 0, -1, 1, -2... as 0, 1, 2, 3..., so that small sizes take few bytes.
fn fold_sign(number: i32) -> u64 {
    u64::from((number << 1 ^ number >> 31) as u32)
}

fn unfold_sign(number: u64) -> i32 {
    (number >> 1) as i32 ^ -((number & 1) as i32)
}
