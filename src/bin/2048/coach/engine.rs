use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use anyhow::{Context, Result};
use tilt2048::ai::{Engine, Network};
use tilt2048::{Odds, Size};

use crate::output::{self, printable};

/// The flags that decide the engine.
#[derive(clap::Args)]
pub struct EngineFlags {
    /// Moves to look ahead, 1 (no search) to 6 [default: 3 on 4x4, else as deep as is quick]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..=Engine::MAX_DEPTH.into()))]
    depth: Option<u32>,
    /// A network from `2048 train`, in place of the built-in one (4x4 only)
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl EngineFlags {
    /// Reads the network once, and returns a maker of engines that share it.
    pub fn load(&self) -> Result<impl Fn(Odds) -> Engine + Sync + use<>> {
        let network = self
            .net
            .as_deref()
            .map(read_network)
            .transpose()?
            .map(Arc::new);
        let depth = self.depth;
        Ok(move |odds| {
            let mut engine = Engine::new(odds);
            if let Some(depth) = depth {
                engine = engine.with_depth(depth);
            }
            if let Some(network) = &network {
                engine = engine.with_network(Arc::clone(network));
            }
            engine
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
