//! Networks as files, and the parts that checkpoints share with them. `docs/formats.md` gives the layout.

use std::io::{self, BufRead, Read, Write};
use std::num::NonZeroU16;
use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use flate2::Compression;

use super::error::NetworkError;
use super::header::{Header, read_field};
use super::numbers::{self, read_sparse, write_sparse};
use super::weights::Slots;
use super::{Network, Objective, Shape, Tuples};
use crate::memory::{Density, ZeroedArray};

/// With fewer than one weight in this many set, huge pages would mostly hold zeros.
const DENSE_SHARE: usize = 256;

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

/// How finely a file holds the weights, in units.
#[derive(Debug, Clone, Copy)]
pub(in crate::ai) struct Steps {
    shared_start: usize,
    own: NonZeroU16,
    shared: NonZeroU16,
}

impl Steps {
    /// A side's own weights are few and are part of every sum, so they are kept four times as finely.
    pub(in crate::ai) fn new(shape: &Shape, step: NonZeroU16) -> Self {
        Self {
            shared_start: shape.shared_start(),
            own: NonZeroU16::new(step.get() / 4).unwrap_or(NonZeroU16::MIN),
            shared: step,
        }
    }

    pub(in crate::ai) fn at(self, place: usize) -> NonZeroU16 {
        if place < self.shared_start {
            self.own
        } else {
            self.shared
        }
    }
}

/// A network file up to its first weight.
struct Opened<R> {
    header: Header,
    steps: Steps,
    /// In a network of the risk, how many shared weights are not 0.
    shared: Option<usize>,
    body: R,
}

fn open(file: impl Read) -> Result<Opened<impl BufRead>, NetworkError> {
    let (header, mut body) = Header::read(file, "network")?;
    let steps = Steps::new(&header.shape, read_field(&mut body, "step")?);
    let is_counted = header.shape.objective == Objective::Risk;
    let shared = is_counted
        .then(|| read_field(&mut body, "shared"))
        .transpose()?;
    Ok(Opened {
        header,
        steps,
        shared,
        body,
    })
}

impl Network {
    /// Reads a network that `2048 train` wrote. The whole file is checked before any memory is
    /// taken for its weights.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        let (mut file, mut set) = (Copying::new(file), 0);
        let shape = scan_network(&mut file, |_, _, _| set += 1)?;
        let density = if set > shape.weights() / DENSE_SHARE {
            Density::Dense
        } else {
            Density::Sparse
        };
        Self::unpack(&file.copy, density)
    }

    /// `file` is known to be sound.
    pub(super) fn unpack(file: &[u8], density: Density) -> Result<Self, NetworkError> {
        let Opened {
            header,
            steps,
            shared,
            mut body,
        } = open(file)?;
        let Some(shared) = shared else {
            let network = Self::untrained(header, density)?;
            network.read_weights(&mut body, steps)?;
            return Ok(network);
        };
        let (shape, mut slot) = (&header.shape, steps.shared_start);
        let weights = ZeroedArray::<AtomicI16>::new(slot + shared + 1, Density::Dense)?;
        let slots = Slots::new(shape.weights())?;
        read_sparse(&mut body, shape, |place, number| {
            let weight = numbers::to_weight(number, steps.at(place));
            if place < steps.shared_start {
                return weights[place].store(weight, Relaxed);
            }
            slots.insert(place, slot);
            weights[slot].store(weight, Relaxed);
            slot += 1;
        })?;
        Ok(Self::with_weights(header, weights, Some(slots)))
    }

    /// Writes a network that is in training, with only the weights that are `kept`.
    pub(in crate::ai) fn write(
        &self,
        file: impl Write,
        step: NonZeroU16,
        kept: impl Fn(usize) -> bool,
    ) -> io::Result<()> {
        let mut body = self
            .header()
            .write(file, "network", Compression::default())?;
        writeln!(body, "step {step}")?;
        let steps = Steps::new(&self.shape, step);
        let number = |place| match self.number(place, steps) {
            number if number != 0 && kept(place) => number,
            _ => 0,
        };
        if self.shape.objective == Objective::Risk {
            let shared =
                (steps.shared_start..self.weights.len()).filter(|&place| number(place) != 0);
            writeln!(body, "shared {}", shared.count())?;
        }
        write_sparse(&mut body, &self.shape, number)?;
        body.into_inner()?.finish()?.flush()
    }

    /// A weight as a file holds it.
    pub(in crate::ai) fn number(&self, place: usize, steps: Steps) -> u64 {
        match self.weights[place].load(Relaxed) {
            0 => 0,
            weight => numbers::from_weight(weight, steps.at(place)),
        }
    }

    pub(in crate::ai) fn read_weights(
        &self,
        body: &mut impl BufRead,
        steps: Steps,
    ) -> Result<(), NetworkError> {
        read_sparse(body, &self.shape, |place, number| {
            self.weights[place].store(numbers::to_weight(number, steps.at(place)), Relaxed);
        })
    }
}

/// Checks a network file in constant memory. `visit` hears the place, number and step of each
/// weight that is set.
pub(in crate::ai) fn scan_network(
    file: impl Read,
    mut visit: impl FnMut(usize, u64, NonZeroU16),
) -> Result<Shape, NetworkError> {
    let Opened {
        header,
        steps,
        shared,
        mut body,
    } = open(file)?;
    let mut found = 0;
    read_sparse(&mut body, &header.shape, |place, number| {
        found += usize::from(place >= steps.shared_start);
        visit(place, number, steps.at(place));
    })?;
    finish_reading(body)?;
    let is_whole = shared.is_none_or(|shared| shared == found);
    is_whole
        .then_some(header.shape)
        .ok_or(NetworkError::Damaged)
}

/// Reading past the last number is what verifies the checksum.
pub(in crate::ai) fn finish_reading(mut body: impl BufRead) -> Result<(), NetworkError> {
    match body.fill_buf()? {
        [] => Ok(()),
        _ => Err(NetworkError::Damaged),
    }
}

impl Shape {
    /// The shape of a network file, read without its weights.
    pub fn of_network(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Header::read(file, "network")?.0.shape)
    }

    /// The shape of a checkpoint, read without its weights.
    pub fn of_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Header::read(file, "checkpoint")?.0.shape)
    }
}

impl Tuples {
    /// The tuples of [`Shape::of_network`].
    pub fn of_network(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Shape::of_network(file)?.tuples)
    }

    /// The tuples of [`Shape::of_checkpoint`].
    pub fn of_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Shape::of_checkpoint(file)?.tuples)
    }
}
