//! What a trainer writes and reads. `docs/formats.md` gives the layout.

use std::io::{self, Read, Write};
use std::sync::atomic::Ordering::Relaxed;

use flate2::Compression;

use super::Trainer;
use crate::ai::network::NetworkError;
use crate::ai::network::file::{
    create, finish_reading, open, read_field, read_header, read_sparse, read_weights, write_header,
    write_sparse, write_weights,
};
use crate::zeroed_array::Density;

/// Network files round their weights to this many units: 16 points, or 64 when pruned.
const USUAL_STEP: u16 = 4;
const PRUNED_STEP: u16 = 16;

impl Trainer {
    /// Writes the network so far. With `keep`, only about that many weights are written, those
    /// that matter most, and more coarsely: a far smaller file that plays nearly as well.
    pub fn write_network(&self, file: impl Write, keep: Option<usize>) -> io::Result<()> {
        let mut body = create(file, "network", Compression::default())?;
        write_header(&mut body, &self.network)?;
        let step: u16 = if keep.is_some() {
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

    /// Reads what [`Trainer::write_checkpoint`] wrote.
    pub fn read_checkpoint(file: impl Read) -> Result<Self, NetworkError> {
        let mut body = open(file, "checkpoint")?;
        let trainer = Self::from_network(read_header(&mut body, Density::Dense)?)?;
        trainer
            .games
            .store(read_field(&mut body, "games")?, Relaxed);
        read_weights(&mut body, &trainer.network, 1)?;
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
        write_weights(&mut body, &self.network, 1, |_| true)?;
        write_sparse(&mut body, &self.network.tuples, |place| {
            self.coherence[place].load(Relaxed)
        })?;
        body.into_inner()?.finish()?.flush()
    }
}
