//! What a trainer writes and reads: networks, and checkpoints. A checkpoint has the exact weights
//! and their learning rates, so that training goes on as if it had never stopped. `docs/formats.md`
//! gives the layout.

use std::io::{self, BufWriter, Read, Write};
use std::num::NonZeroU16;
use std::sync::atomic::Ordering::Relaxed;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::shape::Shape;
use super::trainer::Trainer;
use crate::ai::network::file::{
    Copying, Header, Kind, NetworkError, Rounding, check_end, check_network, read_field,
    read_numbers, read_weights, to_weight, write_number,
};
use crate::ai::network::sizes::Scale;

/// A file rounds the weights to steps of this many units.
const USUAL_STEP: NonZeroU16 = NonZeroU16::new(4).unwrap();
const EXACT_STEP: NonZeroU16 = NonZeroU16::MIN;
/// A network's file has no learning rates. Its weights count as having had errors of this total size
/// that cancelled out, or the first few games would shake them all loose.
const SETTLED_ERRORS: f32 = 30.0;

impl Shape {
    /// The shape of a network file, read without its weights.
    pub fn of_network(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Self::of(Header::read(file, "network")?.0))
    }

    /// The shape of a checkpoint, read without its weights.
    pub fn of_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        Ok(Self::of(Header::read(file, "checkpoint")?.0))
    }
}

impl Trainer {
    /// Trains a network further, counting games from 0. The whole file is checked before any memory
    /// is taken for its weights.
    pub fn read_network(file: impl Read) -> Result<Self, NetworkError> {
        let mut file = Copying::new(file);
        let trainer = Self::with_zero_weights(&check_network(&mut file, |_, _, _| {})?)?;
        check_network(&file.copy[..], |place, number, step| {
            trainer.weights()[place].store(to_weight(number, step), Relaxed);
            trainer.coherence[place].store(u64::from(SETTLED_ERRORS.to_bits()) << 32, Relaxed);
        })?;
        Ok(trainer)
    }

    /// Writes the network so far. With `keep`, only about that many weights are written, those
    /// that matter most, and more coarsely: a far smaller file that plays nearly as well.
    pub fn write_network(&self, file: impl Write, keep: Option<usize>) -> io::Result<()> {
        match keep {
            Some(keep) => self.write_kept(file, self.pruned_step(), self.most_important(keep)),
            None => self.write_kept(file, USUAL_STEP, |_| true),
        }
    }

    /// Whether this trainer could write a network file again, so that replacing it loses nothing.
    pub fn covers_network(&self, file: impl Read) -> Result<bool, NetworkError> {
        let mut agrees = true;
        let header = check_network(file, |place, number, step| {
            let weight = self.weights().get(place);
            agrees &= weight.map(|weight| to_number(weight.load(Relaxed), step)) == Some(number);
        })?;
        Ok(agrees && Shape::of(header) == self.shape())
    }

    /// The whole file is checked before any memory is taken for its weights.
    pub fn read_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        let mut file = Copying::new(file);
        check_checkpoint(&mut file)?;
        let (header, mut body) = Header::read(&file.copy[..], "checkpoint")?;
        let mut trainer = Self::with_zero_weights(&header)?;
        trainer.games = read_field(&mut body, "games")?;
        let (weights, rounding) = (trainer.weights(), header.rounding(EXACT_STEP));
        read_weights(&mut body, &header, rounding, |place, weight| {
            weights[place].store(weight, Relaxed);
        })?;
        read_numbers(&mut body, &header, |place, bits| {
            trainer.coherence[place].store(bits, Relaxed);
        })?;
        Ok(trainer)
    }

    pub fn write_checkpoint(&self, file: impl Write) -> io::Result<()> {
        let header = &self.header;
        // Exact numbers hardly compress, and a checkpoint should be quick.
        let mut body = write_header(file, header, "checkpoint", Compression::none())?;
        writeln!(body, "games {}", self.games)?;
        write_numbers(&mut body, header, self.numbers(header.rounding(EXACT_STEP)))?;
        write_numbers(&mut body, header, |place| {
            self.coherence[place].load(Relaxed)
        })?;
        body.into_inner()?.finish()?.flush()
    }

    /// Coarser weights make a smaller file. The fewer weights a board sums, the less their rounding
    /// adds up to, and a risk needs less precision than a score.
    fn pruned_step(&self) -> NonZeroU16 {
        match self.header.sizes.scale() {
            Scale::Small => const { NonZeroU16::new(128).unwrap() },
            Scale::Standard if self.header.is_of_risk() => const { NonZeroU16::new(64).unwrap() },
            Scale::Standard | Scale::Large => const { NonZeroU16::new(16).unwrap() },
        }
    }

    fn write_kept(
        &self,
        file: impl Write,
        step: NonZeroU16,
        is_kept: impl Fn(usize) -> bool,
    ) -> io::Result<()> {
        let numbers = self.numbers(self.header.rounding(step));
        write_network(file, &self.header, step, |place| match numbers(place) {
            number if number != 0 && is_kept(place) => number,
            _ => 0,
        })
    }

    /// Gives the weight at a place as a file holds it.
    fn numbers(&self, rounding: Rounding) -> impl Fn(usize) -> u64 {
        let weights = self.weights();
        move |place| match weights[place].load(Relaxed) {
            0 => 0,
            weight => to_number(weight, rounding.step_at(place)),
        }
    }
}

/// `number` gives the weight at a place as the file holds it.
pub(in crate::ai) fn write_network(
    file: impl Write,
    header: &Header,
    step: NonZeroU16,
    number: impl Fn(usize) -> u64,
) -> io::Result<()> {
    let mut body = write_header(file, header, "network", Compression::default())?;
    writeln!(body, "step {step}")?;
    if header.is_of_risk() {
        let count = header.shared().filter(|&place| number(place) != 0).count();
        writeln!(body, "shared {count}")?;
    }
    write_numbers(&mut body, header, number)?;
    body.into_inner()?.finish()?.flush()
}

fn check_checkpoint(file: impl Read) -> Result<(), NetworkError> {
    let (header, mut body) = Header::read(file, "checkpoint")?;
    read_field::<u64>(&mut body, "games")?;
    for _weights_then_rates in 0..2 {
        read_numbers(&mut body, &header, |_, _| {})?;
    }
    check_end(body)
}

/// Returns where the rest of the file goes. `name` is "network" or "checkpoint".
fn write_header<W: Write>(
    mut file: W,
    header: &Header,
    name: &str,
    level: Compression,
) -> io::Result<BufWriter<GzEncoder<W>>> {
    writeln!(file, "tilt2048 {name} {}", header.version())?;
    let mut body = BufWriter::with_capacity(1 << 16, GzEncoder::new(file, level));
    let (tuples, rules, odds) = (&header.tuples, header.setup.rules, header.setup.odds);
    writeln!(body, "tuples {tuples}\nrules {rules}\nodds {odds}")?;
    if header.version() >= 3 {
        writeln!(body, "sizes {}", header.sizes)?;
    }
    match header.kind {
        Kind::Score { largest_known } => writeln!(body, "familiar {largest_known}")?,
        Kind::Risk { mixed_odds: None } => writeln!(body, "mixed none")?,
        Kind::Risk {
            mixed_odds: Some(odds),
        } => writeln!(body, "mixed {odds}")?,
    }
    Ok(body)
}

/// Writes what [`read_numbers`] reads.
fn write_numbers(
    body: &mut impl Write,
    header: &Header,
    load: impl Fn(usize) -> u64,
) -> io::Result<()> {
    for list in header.lists() {
        let mut numbers = (0..list.len)
            .map(|index| load(list.place(index) as usize))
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

/// The reverse of [`to_weight`], rounding to the nearest step.
fn to_number(weight: i16, step: NonZeroU16) -> u64 {
    let step = i32::from(step.get());
    let steps = (i32::from(weight) + step / 2).div_euclid(step);
    u64::from((steps << 1 ^ steps >> 31) as u32)
}
