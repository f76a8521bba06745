//! The flags that decide the engine.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use anyhow::{Context, Result};

use super::flags;
use crate::Size;
use crate::ai::{Engine, EngineOptions, Engines, Network};
use crate::cli::term::output;
use crate::cli::term::progress::TableProgress;
use crate::host::TableCache;
use crate::text::printable;

#[derive(clap::Args)]
pub struct EngineFlags {
    /// The AI's work for a move, in boards valued [default on 4x4: 650 for classic, 300 for thirds]
    #[arg(long, value_name = "N", value_parser = flags::within(1..=Engine::MAX_EFFORT), conflicts_with = "depth")]
    effort: Option<u32>,
    /// In place of --effort: moves that the AI looks ahead, 1 (no search) to 6
    #[arg(long, value_name = "D", value_parser = flags::within(1..=Engine::MAX_DEPTH))]
    depth: Option<u32>,
    /// A network from `train`, in place of the built-in one (4x4 only)
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl EngineFlags {
    /// Engines for someone who is playing: they never wait for a table to be built.
    pub fn engines(&self) -> Result<Engines> {
        Ok(Engines::new(self.options()?, TableCache::read_only()))
    }

    /// Engines that build any table that they need, and show their progress.
    pub fn patient_engines(&self, threads: NonZeroUsize) -> Result<Engines> {
        let tables = TableCache::building(threads, TableProgress);
        Ok(Engines::new(self.options()?, tables))
    }

    fn options(&self) -> Result<EngineOptions> {
        let network = self.net.as_deref().map(read_network).transpose()?;
        Ok(EngineOptions {
            depth: self.depth,
            effort: self.effort,
            network: network.map(Arc::new),
        })
    }

    pub fn note_unused_network(&self, size: Size) {
        static NOTED: Once = Once::new();
        if self.net.is_some() && size != Size::STANDARD {
            NOTED.call_once(|| {
                output::note(format_args!(
                    "networks play 4x4 only, so --net is not used on {size}"
                ))
            });
        }
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let network = File::open(path).map_err(Into::into).and_then(Network::read);
    network.with_context(|| format!("cannot read the network {}", printable(path.display())))
}
