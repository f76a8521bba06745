use std::fs::File;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Continue};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use anyhow::{Context, Result};

use super::tables;
use crate::ai::{Engine, ExactTable, Hint, HintError, Network};
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::term::output::{self};
use crate::coach::{GradedMove, PlayedMove};
use crate::text::printable;
use crate::{Board, Odds, Size, Tile};

// The flags that decide the engine.
#[derive(clap::Args, Debug, Default)]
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
    /// Differs where the flags do.
    pub fn name(&self) -> String {
        format!("{self:?}")
    }

    pub fn load(&self) -> Result<Engines> {
        Ok(Engines {
            name: self.name(),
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
    /// That of their flags.
    pub name: String,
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

    /// The same engines, for another thread.
    pub fn fork(&self) -> Self {
        Self {
            name: self.name.clone(),
            network: self.network.clone(),
            table: self.table.clone(),
            latest: None,
            ..*self
        }
    }

    /// Has the engines play this size perfectly, where a table can do that. It may take a minute.
    pub fn prepare(&mut self, size: Size, odds: Odds, threads: NonZeroUsize) -> Result<()> {
        if self.needs_table(size) && !self.prepare_at_once(size, odds) {
            self.build_table(size, odds, threads)?;
        }
        Ok(())
    }

    /// As [`Engines::prepare`], if a sound table is in the cache. Returns whether none is missing.
    pub fn prepare_at_once(&mut self, size: Size, odds: Odds) -> bool {
        self.engine(size, odds);
        if self.table.take_if(|table| table.load().is_err()).is_some() {
            self.latest = Some(((size, odds), self.make(odds)));
        }
        self.table.is_some() || !self.needs_table(size)
    }

    fn needs_table(&self, size: Size) -> bool {
        self.depth.is_none() && tables::is_needed(size)
    }

    pub fn hint(
        &mut self,
        board: &Board,
        odds: Odds,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        self.ask(board.size(), odds, |engine| {
            engine.try_hint(board, &mut keep_going)
        })
    }

    pub fn grade(
        &mut self,
        played: &PlayedMove,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<GradedMove, HintError> {
        let (size, odds) = played.setting();
        self.ask(size, odds, |engine| {
            played.clone().grade(engine, &mut keep_going)
        })
    }

    /// It never waits for a table: without a sound one in the cache, the answer rests on the rule
    /// of thumb, and says so.
    pub fn ask<T>(
        &mut self,
        size: Size,
        odds: Odds,
        mut question: impl FnMut(&mut Engine) -> Result<T, HintError>,
    ) -> Result<T, HintError> {
        match question(self.engine(size, odds)) {
            Err(HintError::Table(_)) => {
                self.table = None;
                question(&mut self.make(odds))
            }
            answer => answer,
        }
    }

    /// Builds the table that the board needs, if it is missing or turns out to be damaged.
    pub fn patient_hint(&mut self, board: &Board, odds: Odds) -> Result<Hint> {
        let (size, to_the_end) = (board.size(), || Continue(()));
        self.engine(size, odds);
        if !self.needs_table(size) || self.table.is_some() {
            match self.engine(size, odds).try_hint(board, to_the_end) {
                Err(HintError::Table(_)) => {}
                hint => return Ok(hint?),
            }
        }
        self.build_table(size, odds, ThreadsFlag::default().count())?;
        Ok(self.engine(size, odds).try_hint(board, to_the_end)?)
    }

    fn build_table(&mut self, size: Size, odds: Odds, threads: NonZeroUsize) -> Result<()> {
        self.table = Some(Arc::new(tables::build(size, odds, threads)?));
        self.latest = Some(((size, odds), self.make(odds)));
        Ok(())
    }

    /// Keeps an engine for as long as the size and the odds stay the same.
    fn engine(&mut self, size: Size, odds: Odds) -> &mut Engine {
        let kept = self.latest.take().filter(|&(its, _)| its == (size, odds));
        let engine = kept.unwrap_or_else(|| {
            let table = self.needs_table(size).then(|| tables::cached(size, odds));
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
