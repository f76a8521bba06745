//! Reading a network's file, and the parts that a checkpoint has in common with it. Only training
//! writes these files, in `train/files.rs`. `docs/formats.md` gives the layout.

use std::io::{self, BufRead, BufReader, Read};
use std::num::NonZeroU16;
use std::str::FromStr;

use flate2::read::GzDecoder;

use super::layout::Head;
use super::score::LARGEST_KNOWN;
use super::sizes::{Scale, Sizes};
use super::tuples::{Tuples, WeightLayout};
use crate::game::{Odds, Setup};

/// The latest format version of networks and checkpoints.
const VERSION: u32 = 3;
const LONGEST_LINE: u64 = 256;

/// Why a network, a checkpoint or a book could not be read.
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
        "it has format version {0}, and this release reads up to version {VERSION}: upgrade to open it"
    )]
    UnknownVersion(u32),
    /// The same for a [book](crate::ai::Book).
    #[error("it has format version {0}, and this release reads version 1: upgrade to open it")]
    UnknownBook(u32),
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

/// The fields that open a network or a checkpoint.
#[derive(Debug, Clone)]
pub struct Header {
    pub sizes: Sizes,
    pub tuples: Tuples,
    /// The rules and odds of its training.
    pub setup: Setup,
    pub kind: Kind,
}

/// The fields that only one kind of network has.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    /// `largest_known` is the exponent of the largest tile that it has met often in training. A search
    /// halves larger tiles where it can.
    Score { largest_known: u8 },
    /// `mixed_odds` are those of the mixed head, if that has been trained.
    Risk { mixed_odds: Option<Odds> },
}

/// A file holds each weight as a whole number of steps.
#[derive(Debug, Clone, Copy)]
pub struct Rounding {
    step: NonZeroU16,
    /// The heads of a network of the risk are small and are part of every sum, so their steps are
    /// a quarter as large.
    fine_step: NonZeroU16,
    /// The weights before this place have the fine step.
    pub fine_end: usize,
}

impl Header {
    /// Returns the rest of the file too. `expected` is "network" or "checkpoint".
    pub fn read(
        file: impl Read,
        expected: &'static str,
    ) -> Result<(Self, impl BufRead), NetworkError> {
        let mut file = BufReader::new(file);
        let version = match read_field(&mut file, &format!("tilt2048 {expected}")) {
            Ok(version @ 1..=VERSION) => version,
            Ok(version) => return Err(NetworkError::UnknownVersion(version)),
            Err(NetworkError::Damaged) => return Err(NetworkError::WrongKind { expected }),
            Err(error) => return Err(error),
        };
        let mut body = BufReader::with_capacity(1 << 16, GzDecoder::new(file));
        let tuples = read_field(&mut body, "tuples")?;
        let mut setup = Setup::new(read_field(&mut body, "rules")?);
        setup.odds = read_field(&mut body, "odds")?;
        let sizes: Sizes = match version {
            ..=2 => Sizes::default(),
            _ => read_field(&mut body, "sizes")?,
        };
        let kind = if version == 1 {
            let largest_known = read_field(&mut body, "familiar")?;
            check(LARGEST_KNOWN.contains(&largest_known))?;
            Kind::Score { largest_known }
        } else {
            let mixed: String = read_field(&mut body, "mixed")?;
            let mixed_odds = mixed.parse().ok();
            check(mixed_odds.is_some() || mixed == "none")?;
            Kind::Risk { mixed_odds }
        };
        let header = Self {
            sizes,
            tuples,
            setup,
            kind,
        };
        check(header.check().is_ok() && header.version() == version)?;
        Ok((header, body))
    }

    /// The version of the format that holds such a network.
    pub fn version(&self) -> u32 {
        match (self.sizes.scale(), self.kind) {
            (Scale::Standard, Kind::Score { .. }) => 1,
            (Scale::Standard, Kind::Risk { .. }) => 2,
            (Scale::Small | Scale::Large, _) => 3,
        }
    }

    /// The lists in which the file holds the weights. No run of zeros goes on into the next list.
    pub fn lists(&self) -> Vec<WeightLayout> {
        if self.is_of_risk() {
            return vec![WeightLayout::in_order(self.weight_count())];
        }
        self.tables(Head::Main)
            .long
            .iter()
            .map(|table| table.layout)
            .collect()
    }

    pub fn rounding(&self, step: NonZeroU16) -> Rounding {
        Rounding {
            step,
            fine_step: NonZeroU16::new(step.get() / 4).unwrap_or(NonZeroU16::MIN),
            fine_end: self.shared().start,
        }
    }
}

impl Rounding {
    pub fn step_at(self, place: usize) -> NonZeroU16 {
        if place < self.fine_end {
            self.fine_step
        } else {
            self.step
        }
    }
}

/// Keeps what is read through it. A few bytes of a file can call for gigabytes of memory, so a
/// file is checked to its end first, and only then unpacked from this copy.
pub struct Copying<R> {
    file: R,
    pub copy: Vec<u8>,
}

impl<R> Copying<R> {
    pub fn new(file: R) -> Self {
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

/// Reads the fields that both kinds of network file have, and returns the rest of the file too.
pub fn open_network(file: impl Read) -> Result<(Header, Rounding, impl BufRead), NetworkError> {
    let (header, mut body) = Header::read(file, "network")?;
    let rounding = header.rounding(read_field(&mut body, "step")?);
    Ok((header, rounding, body))
}

/// Checks a network file in constant memory. `visit` gets the place, the number and the step of
/// each weight that is not 0.
pub fn check_network(
    file: impl Read,
    mut visit: impl FnMut(usize, u64, NonZeroU16),
) -> Result<Header, NetworkError> {
    let (header, rounding, mut body) = open_network(file)?;
    let stated = header
        .is_of_risk()
        .then(|| read_field::<usize>(&mut body, "shared"));
    let stated = stated.transpose()?;
    let mut shared = 0;
    read_numbers(&mut body, &header, |place, number| {
        shared += usize::from(place >= rounding.fine_end);
        visit(place, number, rounding.step_at(place));
    })?;
    check_end(body)?;
    check(stated.is_none_or(|stated| stated == shared))?;
    Ok(header)
}

/// Reading past the last number is what verifies the checksum.
pub fn check_end(mut body: impl BufRead) -> Result<(), NetworkError> {
    check(body.fill_buf()?.is_empty())
}

fn check(is_sound: bool) -> Result<(), NetworkError> {
    is_sound.then_some(()).ok_or(NetworkError::Damaged)
}

/// Reads a line such as `rules classic`.
pub fn read_field<T: FromStr>(body: &mut impl BufRead, name: &str) -> Result<T, NetworkError> {
    let mut line = String::new();
    body.take(LONGEST_LINE).read_line(&mut line)?;
    let value = line
        .strip_prefix(name)
        .and_then(|value| value.trim().parse().ok());
    value.ok_or(NetworkError::Damaged)
}

/// Hands `store` the place and the value of each weight that is not 0.
pub fn read_weights(
    body: &mut impl BufRead,
    header: &Header,
    rounding: Rounding,
    mut store: impl FnMut(usize, i16),
) -> Result<(), NetworkError> {
    read_numbers(body, header, |place, number| {
        store(place, to_weight(number, rounding.step_at(place)));
    })
}

/// Reads a number for each weight, and hands `store` those that are not 0. Training never meets
/// most weights, so a 0 is followed by the count of further zeros.
pub fn read_numbers(
    body: &mut impl BufRead,
    header: &Header,
    mut store: impl FnMut(usize, u64),
) -> Result<(), NetworkError> {
    for list in header.lists() {
        let mut index = 0;
        while index < list.len {
            match read_number(body)? {
                0 => match u32::try_from(read_number(body)?) {
                    Ok(more_zeros) if more_zeros < list.len - index => index += more_zeros,
                    _ => return Err(NetworkError::Damaged),
                },
                number => store(list.place(index) as usize, number),
            }
            index += 1;
        }
    }
    Ok(())
}

/// LEB128: seven bits a byte from the lowest, with the top bit set on all but the last.
#[inline]
pub fn read_number(body: &mut impl BufRead) -> Result<u64, NetworkError> {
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

#[cfg(feature = "cli")]
pub fn write_number(body: &mut impl io::Write, mut number: u64) -> io::Result<()> {
    while number >= 0x80 {
        body.write_all(&[number as u8 | 0x80])?;
        number >>= 7;
    }
    body.write_all(&[number as u8])
}

/// The numbers 0, 1, 2, 3, … stand for 0, -1, 1, -2, … steps, so that a small weight takes few bytes.
pub fn to_weight(number: u64, step: NonZeroU16) -> i16 {
    let steps = (number >> 1) as i32 ^ -((number & 1) as i32);
    let weight = steps.saturating_mul(step.get().into());
    weight.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
