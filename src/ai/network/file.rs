//! Networks as files, and the parts that checkpoints share with them. `docs/formats.md` gives the layout.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::num::NonZeroU16;
use std::str::FromStr;
use std::sync::atomic::Ordering::Relaxed;

use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::error::{NetworkError, VERSION};
use super::numbers::{self, read_sparse, write_sparse};
use super::tuples::Tuples;
use super::{FAMILIAR, Network};
use crate::game::{Odds, Rules};
use crate::memory::Density;

const LONGEST_LINE: u64 = 256;
/// With fewer than one weight in this many set, huge pages would mostly hold zeros.
const DENSE_SHARE: usize = 256;

/// The lines that open a network or a checkpoint.
pub(in crate::ai) struct Header {
    pub tuples: Tuples,
    rules: Rules,
    odds: Odds,
    familiar: u8,
}

/// Keeps what is read through it. A few bytes of a file can call for gigabytes of memory, so a
/// file is checked to its end first, and only then unpacked from this copy.
pub(in crate::ai) struct Copying<R> {
    file: R,
    pub copy: Vec<u8>,
}

impl<R> Copying<R> {
    pub(in crate::ai) fn new(file: R) -> Self {
        let copy = Vec::new();
        Self { file, copy }
    }
}

impl<R: Read> Read for Copying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.copy.try_reserve(length)?;
        self.copy.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}

impl Network {
    /// Reads a network that `2048 train` wrote. The whole file is checked before any memory is
    /// taken for its weights.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        let (mut file, mut set) = (Copying::new(file), 0);
        let tuples = scan_network(&mut file, |_, _, _| set += 1)?;
        let density = if set > tuples.weights() / DENSE_SHARE {
            Density::Dense
        } else {
            Density::Sparse
        };
        Self::unpack(&file.copy, density)
    }

    pub(super) fn unpack(file: &[u8], density: Density) -> Result<Self, NetworkError> {
        let mut body = open(file, "network")?;
        let network = Header::read(&mut body)?.into_network(density)?;
        let step = read_field(&mut body, "step")?;
        read_weights(&mut body, &network, step)?;
        finish_reading(body)?;
        Ok(network)
    }
}

/// Checks a network file in constant memory. `visit` hears the place, number and step of each
/// weight that is set.
pub(in crate::ai) fn scan_network(
    file: impl Read,
    mut visit: impl FnMut(usize, u64, NonZeroU16),
) -> Result<Tuples, NetworkError> {
    let mut body = open(file, "network")?;
    let tuples = Header::read(&mut body)?.tuples;
    let step = read_field(&mut body, "step")?;
    read_sparse(&mut body, &tuples, |place, number| {
        visit(place, number, step)
    })?;
    finish_reading(body)?;
    Ok(tuples)
}

impl Header {
    pub(in crate::ai) fn read(body: &mut impl BufRead) -> Result<Self, NetworkError> {
        let header = Self {
            tuples: read_field(body, "tuples")?,
            rules: read_field(body, "rules")?,
            odds: read_field(body, "odds")?,
            familiar: read_field(body, "familiar")?,
        };
        let is_sound = FAMILIAR.contains(&header.familiar);
        is_sound.then_some(header).ok_or(NetworkError::Damaged)
    }

    /// A network with every weight 0.
    pub(in crate::ai) fn into_network(self, density: Density) -> io::Result<Network> {
        let network = Network::untrained(self.tuples, self.rules, self.odds, density)?;
        network.familiar.store(self.familiar, Relaxed);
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

pub(in crate::ai) fn write_weights(
    body: &mut impl Write,
    network: &Network,
    step: NonZeroU16,
    kept: impl Fn(usize) -> bool,
) -> io::Result<()> {
    write_sparse(body, &network.tuples, |place| {
        match network.weights[place].load(Relaxed) {
            0 => 0,
            _ if !kept(place) => 0,
            weight => numbers::from_weight(weight, step),
        }
    })
}

pub(in crate::ai) fn read_weights(
    body: &mut impl BufRead,
    network: &Network,
    step: NonZeroU16,
) -> Result<(), NetworkError> {
    read_sparse(body, &network.tuples, |place, number| {
        network.weights[place].store(numbers::to_weight(number, step), Relaxed);
    })
}
