use std::fs::File;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Continue};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use anyhow::{Context, Result};
use tilt2048::ai::{Engine, ExactTable, Hint, HintError, Network};
use tilt2048::{Board, Odds, Size, Tile};

use super::tables;
use crate::io::flags::{self, ThreadsFlag};
use crate::term::output::{self, printable};

// The flags that decide the engine.
#[derive(clap::Args)]
pub struct EngineFlags {
    /// The AI's work for a move, in boards valued; a safe position takes less [default on 4x4: 650 for classic, 300 for thirds]
    #[arg(long, value_name = "N", value_parser = flags::within(1..=Engine::MAX_EFFORT), conflicts_with = "depth")]
    effort: Option<u32>,
    /// In place of --effort: moves that the AI looks ahead, 1 (no search) to 6
    #[arg(long, value_name = "D", value_parser = flags::within(1..=Engine::MAX_DEPTH))]
    depth: Option<u32>,
    /// A network from `2048 train`, in place of the built-in one (4x4 only)
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl EngineFlags {
    pub fn load(&self) -> Result<Engines> {
        Ok(Engines {
            effort: self.effort,
            depth: self.depth,
            goal: None,
            network: self
                .net
                .as_deref()
                .map(read_network)
                .transpose()?
                .map(Arc::new),
            table: None,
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
    effort: Option<u32>,
    pub goal: Option<Tile>,
    depth: Option<u32>,
    network: Option<Arc<Network>>,
    table: Option<Arc<ExactTable>>,
    latest: Option<((Size, Odds), Engine)>,
}

impl Engines {
    pub fn make(&self, odds: Odds) -> Engine {
        let mut engine = Engine::new(odds);
        if let Some(effort) = self.effort {
            engine = engine.with_effort(effort);
        }
        if let Some(goal) = self.goal {
            engine = engine.with_goal(goal);
        }
        if let Some(depth) = self.depth {
            engine = engine.with_depth(depth);
        }
        if let Some(table) = &self.table {
            engine = engine.with_table(Arc::clone(table));
        }
        if let Some(network) = &self.network {
            engine = engine.with_network(Arc::clone(network));
        }
        engine
    }

    /// Has the engines play this size perfectly, where a table can do that. It may take a minute.
    pub fn prepare(&mut self, size: Size, odds: Odds, threads: NonZeroUsize) -> Result<()> {
        if self.depth.is_none() && tables::is_needed(size) {
            let sound = tables::cached(size, odds).filter(|table| table.load().is_ok());
            self.table = Some(Arc::new(
                sound.map_or_else(|| tables::build(size, odds, threads), Ok)?,
            ));
        }
        Ok(())
    }

    /// For a game, which never waits for a table: without a sound one in the cache, the hint rests
    /// on the rule of thumb, and says so.
    pub fn hint(
        &mut self,
        board: &Board,
        odds: Odds,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        match self
            .engine(board.size(), odds)
            .try_hint(board, &mut keep_going)
        {
            Err(HintError::Table(_)) => {
                self.table = None;
                self.make(odds).try_hint(board, keep_going)
            }
            hint => hint,
        }
    }

    /// Builds the table that the board needs, if it is missing or turns out to be damaged.
    pub fn patient_hint(&mut self, board: &Board, odds: Odds) -> Result<Hint> {
        let (size, to_the_end) = (board.size(), || Continue(()));
        let needs_table = self.depth.is_none() && tables::is_needed(size);
        self.engine(size, odds);
        if !needs_table || self.table.is_some() {
            match self.engine(size, odds).try_hint(board, to_the_end) {
                Err(HintError::Table(_)) => {}
                hint => return Ok(hint?),
            }
        }
        self.table = Some(Arc::new(tables::build(
            size,
            odds,
            ThreadsFlag::default().count(),
        )?));
        let (_, engine) = self.latest.insert(((size, odds), self.make(odds)));
        Ok(engine.try_hint(board, to_the_end)?)
    }

    /// Keeps an engine for as long as the size and the odds stay the same.
    fn engine(&mut self, size: Size, odds: Odds) -> &mut Engine {
        let kept = self.latest.take().filter(|&(its, _)| its == (size, odds));
        let engine = kept.unwrap_or_else(|| {
            let table = tables::is_needed(size).then(|| tables::cached(size, odds));
            self.table = table.flatten().map(Arc::new);
            ((size, odds), self.make(odds))
        });
        &mut self.latest.insert(engine).1
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let network = File::open(path).map_err(Into::into).and_then(Network::read);
    network.with_context(|| format!("cannot read the network {}", printable(path.display())))
}
