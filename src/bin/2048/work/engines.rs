use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use anyhow::{Context, Result};
use tilt2048::ai::{Engine, Hint, HintError, Network};
use tilt2048::{Board, Odds, Size};

use crate::io::flags;
use crate::term::output::{self, printable};

// The flags that decide the engine.
#[derive(clap::Args)]
pub struct EngineFlags {
    /// Moves that the AI looks ahead, 1 (no search) to 6 [default: 3 on 4x4, else as deep as is quick]
    #[arg(long, value_name = "D", value_parser = flags::within(1..=Engine::MAX_DEPTH))]
    depth: Option<u32>,
    /// A network from `2048 train`, in place of the built-in one (4x4 only)
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl EngineFlags {
    pub fn load(&self) -> Result<Engines> {
        Ok(Engines {
            depth: self.depth,
            network: self
                .net
                .as_deref()
                .map(read_network)
                .transpose()?
                .map(Arc::new),
            latest: None,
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

/// Engines as the flags ask for them, for any odds. They share one network.
pub struct Engines {
    depth: Option<u32>,
    network: Option<Arc<Network>>,
    latest: Option<(Odds, Engine)>,
}

impl Engines {
    pub fn make(&self, odds: Odds) -> Engine {
        let mut engine = Engine::new(odds);
        if let Some(depth) = self.depth {
            engine = engine.with_depth(depth);
        }
        if let Some(network) = &self.network {
            engine = engine.with_network(Arc::clone(network));
        }
        engine
    }

    /// Keeps an engine for as long as the odds stay the same.
    pub fn hint(
        &mut self,
        board: &Board,
        odds: Odds,
        keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        let kept = self.latest.take().filter(|&(its_odds, _)| its_odds == odds);
        let engine = kept.unwrap_or_else(|| (odds, self.make(odds)));
        self.latest.insert(engine).1.try_hint(board, keep_going)
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let network = File::open(path).map_err(Into::into).and_then(Network::read);
    network.with_context(|| format!("cannot read the network {}", printable(path.display())))
}
