//! What a trainer writes and reads. `docs/formats.md` gives the layout.

use std::io::{self, Read, Write};
use std::num::NonZeroU16;
use std::sync::atomic::Ordering::Relaxed;

use flate2::Compression;

use super::Trainer;
use crate::ai::network::NetworkError;
use crate::ai::network::file::{
    Copying, Header, create, finish_reading, open, read_field, read_weights, scan_network,
    write_header, write_weights,
};
use crate::ai::network::numbers::{self, read_sparse, write_sparse};
use crate::memory::Density;

/// Network files round their weights to this many units: 16 points, or 64 when pruned.
const USUAL_STEP: NonZeroU16 = NonZeroU16::new(4).unwrap();
const PRUNED_STEP: NonZeroU16 = NonZeroU16::new(16).unwrap();
const EXACT_STEP: NonZeroU16 = NonZeroU16::MIN;

impl Trainer {
    /// Writes the network so far. With `keep`, only about that many weights are written, those
    /// that matter most, and more coarsely: a far smaller file that plays nearly as well.
    pub fn write_network(&self, file: impl Write, keep: Option<usize>) -> io::Result<()> {
        let mut body = create(file, "network", Compression::default())?;
        write_header(&mut body, &self.network)?;
        let step = if keep.is_some() {
            PRUNED_STEP
        } else {
            USUAL_STEP
        };
        writeln!(body, "step {step}")?;
        let important = keep.map(|keep| self.most_important(keep));
        let kept = |place| {
            important
                .as_ref()
                .is_none_or(|is_important| is_important(place))
        };
        write_weights(&mut body, &self.network, step, kept)?;
        body.into_inner()?.finish()?.flush()
    }

    /// Whether this trainer could write a network file again, so that replacing it loses nothing.
    pub fn covers_network(&self, file: impl Read) -> Result<bool, NetworkError> {
        let mut agrees = true;
        let tuples = scan_network(file, |place, number, step| {
            let weight = self.network.weights.get(place);
            let own = weight.map(|weight| numbers::from_weight(weight.load(Relaxed), step));
            agrees &= own == Some(number);
        })?;
        Ok(agrees && tuples == self.network.tuples)
    }

    /// Reads what [`Trainer::write_checkpoint`] wrote. The whole file is checked before any memory
    /// is taken for its weights.
    pub fn read_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        let mut file = Copying::new(file);
        check(&mut file)?;
        let mut body = open(&file.copy[..], "checkpoint")?;
        let trainer = Self::from_network(Header::read(&mut body)?.into_network(Density::Dense)?)?;
        trainer
            .games
            .store(read_field(&mut body, "games")?, Relaxed);
        read_weights(&mut body, &trainer.network, EXACT_STEP)?;
        read_sparse(&mut body, &trainer.network.tuples, |place, bits| {
            trainer.coherence[place].store(bits, Relaxed)
        })?;
        finish_reading(body)?;
        Ok(trainer)
    }

    /// Writes all that training needs to go on: exact weights, and each one's learning rate.
    pub fn write_checkpoint(&self, file: impl Write) -> io::Result<()> {
        // Exact numbers hardly compress, and a checkpoint should be quick.
        let mut body = create(file, "checkpoint", Compression::none())?;
        write_header(&mut body, &self.network)?;
        writeln!(body, "games {}", self.games())?;
        write_weights(&mut body, &self.network, EXACT_STEP, |_| true)?;
        write_sparse(&mut body, &self.network.tuples, |place| {
            self.coherence[place].load(Relaxed)
        })?;
        body.into_inner()?.finish()?.flush()
    }
}

fn check(file: impl Read) -> Result<(), NetworkError> {
    let mut body = open(file, "checkpoint")?;
    let tuples = Header::read(&mut body)?.tuples;
    read_field::<u64>(&mut body, "games")?;
    for _weights_then_rates in 0..2 {
        read_sparse(&mut body, &tuples, |_, _| {})?;
    }
    finish_reading(body)
}
