//! What a trainer writes and reads. `docs/formats.md` gives the layout.

use std::io::{self, Read, Write};
use std::num::NonZeroU16;
use std::sync::atomic::Ordering::Relaxed;

use flate2::Compression;

use super::Trainer;
use crate::ai::network::file::{Copying, Steps, finish_reading, scan_network};
use crate::ai::network::numbers::{self, read_sparse, write_sparse};
use crate::ai::network::{Header, Network, NetworkError, read_field};
use crate::memory::Density;

/// Network files round their weights to this many units.
const USUAL_STEP: NonZeroU16 = NonZeroU16::new(4).unwrap();
const PRUNED_STEP: NonZeroU16 = NonZeroU16::new(16).unwrap();
const EXACT_STEP: NonZeroU16 = NonZeroU16::MIN;

impl Trainer {
    /// Writes the network so far. With `keep`, only about that many weights are written, those
    /// that matter most, and more coarsely: a far smaller file that plays nearly as well.
    pub fn write_network(&self, file: impl Write, keep: Option<usize>) -> io::Result<()> {
        match keep {
            Some(keep) => self
                .network
                .write(file, PRUNED_STEP, self.most_important(keep)),
            None => self.network.write(file, USUAL_STEP, |_| true),
        }
    }

    /// Whether this trainer could write a network file again, so that replacing it loses nothing.
    pub fn covers_network(&self, file: impl Read) -> Result<bool, NetworkError> {
        let mut agrees = true;
        let shape = scan_network(file, |place, number, step| {
            let weight = self.network.weights.get(place);
            let own = weight.map(|weight| numbers::from_weight(weight.load(Relaxed), step));
            agrees &= own == Some(number);
        })?;
        Ok(agrees && shape == self.network.shape)
    }

    /// Reads what [`Trainer::write_checkpoint`] wrote. The whole file is checked before any memory
    /// is taken for its weights.
    pub fn read_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        let mut file = Copying::new(file);
        check(&mut file)?;
        let (header, mut body) = Header::read(&file.copy[..], "checkpoint")?;
        let trainer = Self::from_network(Network::untrained(header, Density::Dense)?)?;
        let network = &trainer.network;
        trainer
            .games
            .store(read_field(&mut body, "games")?, Relaxed);
        network.read_weights(&mut body, Steps::new(&network.shape, EXACT_STEP))?;
        read_sparse(&mut body, &network.shape, |place, bits| {
            trainer.coherence[place].store(bits, Relaxed)
        })?;
        Ok(trainer)
    }

    /// Writes all that training needs to go on: exact weights, and each one's learning rate.
    pub fn write_checkpoint(&self, file: impl Write) -> io::Result<()> {
        let (network, shape) = (&self.network, &self.network.shape);
        // Exact numbers hardly compress, and a checkpoint should be quick.
        let mut body = network
            .header()
            .write(file, "checkpoint", Compression::none())?;
        writeln!(body, "games {}", self.games())?;
        let steps = Steps::new(shape, EXACT_STEP);
        write_sparse(&mut body, shape, |place| network.number(place, steps))?;
        write_sparse(&mut body, shape, |place| {
            self.coherence[place].load(Relaxed)
        })?;
        body.into_inner()?.finish()?.flush()
    }
}

fn check(file: impl Read) -> Result<(), NetworkError> {
    let (header, mut body) = Header::read(file, "checkpoint")?;
    read_field::<u64>(&mut body, "games")?;
    for _weights_then_rates in 0..2 {
        read_sparse(&mut body, &header.shape, |_, _| {})?;
    }
    finish_reading(body)
}
