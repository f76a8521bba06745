//! The right engine for each size of board and each odds, with the table that it needs.

use std::io::{self, Cursor, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::engine::{Engine, NetworkSource};
use super::exact::ExactTable;
use super::hint::{Hint, HintError};
use super::network::{BuiltIn, Network};
use crate::board::{Board, Size, Tile};
use crate::game::{Odds, Setup};

/// How engines are set up, whatever the board. Each field is as in a method of [`Engine`].
#[derive(Debug, Clone, Default)]
pub struct EngineOptions {
    /// See [`Engine::with_depth`]. It overrides `effort`.
    pub depth: Option<u32>,
    /// See [`Engine::with_effort`].
    pub effort: Option<u32>,
    /// See [`Engine::with_network`].
    pub network: Option<Arc<Network>>,
}

/// Supplies the tables of perfect play for 2×4 and 3×3, which take a while to build.
pub trait TableSource: Send + Sync {
    /// A table that was built earlier. It may turn out to be damaged.
    fn kept(&self, size: Size, odds: Odds) -> Option<ExactTable>;

    /// Whether a table of this size is worth waiting for. If not, a network or the rule of thumb stands in.
    fn builds(&self, size: Size) -> bool;

    /// Builds a table of such a size. `keep_going` stops the work by breaking.
    fn build(
        &self,
        size: Size,
        odds: Odds,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<ExactTable>;
}

/// For a program with no disk. It builds the table of 2×4, which takes 41 MB, but not that of 3×3.
#[derive(Debug, Clone, Copy)]
pub struct TablesInMemory;

impl TableSource for TablesInMemory {
    fn kept(&self, _: Size, _: Odds) -> Option<ExactTable> {
        None
    }

    fn builds(&self, size: Size) -> bool {
        size.area() < 9
    }

    fn build(
        &self,
        size: Size,
        odds: Odds,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<ExactTable> {
        build_in_memory(size, odds, NonZeroUsize::MIN, |_| keep_going())
    }
}

pub(crate) fn build_in_memory(
    size: Size,
    odds: Odds,
    threads: NonZeroUsize,
    report: impl FnMut(f64) -> ControlFlow<()>,
) -> io::Result<ExactTable> {
    /// WebAssembly never gives memory back, so a list that grew to this would cost three times it.
    const BYTES_OF_2X4: usize = 41_000_000;
    let mut file = FallibleBuffer(Vec::new());
    file.0.try_reserve(BYTES_OF_2X4)?;
    ExactTable::build(size, odds, threads, &mut file, report)?;
    ExactTable::open(size, odds, Cursor::new(file.0))
}

/// Bytes in memory, where running out of it is an error.
struct FallibleBuffer(Vec<u8>);

impl Write for FallibleBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Engines for any board, which any number of threads may share. It keeps those of the latest size
/// and odds, with their memory and their table.
///
/// ```
/// use std::ops::ControlFlow::Continue;
/// use tilt2048::ai::{Basis, EngineOptions, Engines, TablesInMemory};
/// use tilt2048::{Board, Rules};
///
/// let engines = Engines::new(EngineOptions::default(), TablesInMemory);
/// let board = Board::from_rows(&[[2, 2, 0], [4, 0, 0]])?;
/// let hint = engines.hint(&board, Rules::Classic.odds(), None, || Continue(()))?;
/// assert_eq!(hint.basis(), Basis::Exact);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engines {
    options: EngineOptions,
    tables: Box<dyn TableSource>,
    pub(crate) built_in: NetworkSource,
    latest: Mutex<Latest>,
}

#[derive(Default)]
struct Latest {
    setting: Option<(Size, Odds)>,
    table: Option<Arc<ExactTable>>,
    /// Those that no thread is using.
    idle: Vec<Engine>,
}

impl Engines {
    /// No engine is made, and no table read, until a board needs it.
    pub fn new(options: EngineOptions, tables: impl TableSource + 'static) -> Self {
        Self::with_source(options, tables, BuiltIn::embedded)
    }

    /// For a program that fetches the built-in networks as they are needed. If it makes all of its
    /// engines this way, the linker leaves the networks out of it.
    pub fn with_source(
        options: EngineOptions,
        tables: impl TableSource + 'static,
        built_in: NetworkSource,
    ) -> Self {
        Self {
            options,
            tables: Box::new(tables),
            built_in,
            latest: Mutex::default(),
        }
    }

    /// What they were made with.
    pub fn options(&self) -> &EngineOptions {
        &self.options
    }

    /// Whether games like this are judged by more than a rule of thumb.
    pub fn can_judge(&self, Setup { size, odds, .. }: Setup) -> bool {
        if BuiltIn::of(size).is_some() {
            return true;
        }
        if self.needs_table(size, odds) {
            return self.tables.builds(size) || self.tables.kept(size, odds).is_some();
        }
        self.options.depth.is_none() && ExactTable::can_solve(size)
    }

    /// As [`Engine::try_hint`]. `goal` is as in [`Engine::with_goal`].
    pub fn hint(
        &self,
        board: &Board,
        odds: Odds,
        goal: Option<Tile>,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        self.ask(board.size(), odds, &keep_going, |engine| {
            engine.goal = goal;
            let hint = engine.try_hint(board, &keep_going);
            engine.goal = None;
            hint
        })
    }

    /// Puts a question to an engine for this size and these odds. If its table turns out to be
    /// damaged, the question is put again to one with a new table, or with none.
    /// `keep_going` can stop the building of a table.
    pub fn ask<T>(
        &self,
        size: Size,
        odds: Odds,
        keep_going: impl Fn() -> ControlFlow<()>,
        mut question: impl FnMut(&mut Engine) -> Result<T, HintError>,
    ) -> Result<T, HintError> {
        let mut damaged = None;
        loop {
            let mut latest = self.set_up(size, odds, damaged.as_ref(), &keep_going)?;
            let (table, idle) = (latest.table.clone(), latest.idle.pop());
            drop(latest);
            let mut engine = idle.unwrap_or_else(|| self.make(odds, table.clone()));
            let answer = question(&mut engine);
            if matches!(answer, Err(HintError::Table(_))) && damaged.is_none() && table.is_some() {
                damaged = table;
                continue;
            }
            let mut latest = self.latest.lock();
            if latest.setting == Some((size, odds)) && latest.has(table.as_ref()) {
                latest.idle.push(engine);
            }
            return answer;
        }
    }

    /// Gets any table that this size and these odds need, and checks all of it. Call it before long
    /// work, so that no later question waits for a table or meets damage.
    pub fn prepare(
        &self,
        size: Size,
        odds: Odds,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<(), HintError> {
        let table = self.set_up(size, odds, None, &keep_going)?.table.clone();
        if let Some(damaged) = table.filter(|table| table.load().is_err()) {
            drop(self.set_up(size, odds, Some(&damaged), &keep_going)?);
        }
        Ok(())
    }

    /// Makes this size and these odds the latest, with a table other than the `damaged` one.
    fn set_up(
        &self,
        size: Size,
        odds: Odds,
        damaged: Option<&Arc<ExactTable>>,
        keep_going: &dyn Fn() -> ControlFlow<()>,
    ) -> Result<MutexGuard<'_, Latest>, HintError> {
        let mut latest = self.latest.lock();
        if latest.setting != Some((size, odds)) || damaged.is_some() && latest.has(damaged) {
            // The old table goes first, so that two never take memory at once.
            *latest = Latest::default();
            if self.needs_table(size, odds) {
                let kept = self.tables.kept(size, odds).filter(|_| damaged.is_none());
                latest.table = self.or_built(kept, size, odds, keep_going)?.map(Arc::new);
            }
            latest.setting = Some((size, odds));
        }
        Ok(latest)
    }

    fn or_built(
        &self,
        kept: Option<ExactTable>,
        size: Size,
        odds: Odds,
        mut keep_going: &dyn Fn() -> ControlFlow<()>,
    ) -> Result<Option<ExactTable>, HintError> {
        if kept.is_some() || !self.tables.builds(size) {
            return Ok(kept);
        }
        match self.tables.build(size, odds, &mut keep_going) {
            Ok(table) => Ok(Some(table)),
            Err(_) if keep_going().is_break() => Err(HintError::Stopped),
            Err(cause) => Err(HintError::NoTable(cause)),
        }
    }

    fn needs_table(&self, size: Size, odds: Odds) -> bool {
        let EngineOptions { depth, network, .. } = &self.options;
        let has_own_network = network.as_ref().is_some_and(|own| own.plays(size));
        depth.is_none() && !has_own_network && ExactTable::file_name(size, odds).is_some()
    }

    fn make(&self, odds: Odds, table: Option<Arc<ExactTable>>) -> Engine {
        let mut engine = Engine::with_source(odds, self.built_in);
        if let Some(effort) = self.options.effort {
            engine = engine.with_effort(effort);
        }
        if let Some(depth) = self.options.depth {
            engine = engine.with_depth(depth);
        }
        if let Some(network) = &self.options.network {
            engine = engine.with_network(Arc::clone(network));
        }
        if let Some(table) = table {
            engine = engine.with_table(table);
        }
        engine
    }
}

impl Latest {
    fn has(&self, table: Option<&Arc<ExactTable>>) -> bool {
        self.table.as_ref().map(Arc::as_ptr) == table.map(Arc::as_ptr)
    }
}
