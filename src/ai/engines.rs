//! The right engine for each size of board and each odds, with the table that it needs.

use std::ops::ControlFlow;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::engine::{Engine, NetworkSource};
use super::exact::ExactTable;
use super::hint::{Hint, HintError};
use super::locked::{Lock, LockedTables};
use super::network::{BuiltIn, Network};
use super::tables::{TableKind, TableSource};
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
    tables: Arc<dyn TableSource>,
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
            tables: Arc::new(tables),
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
        if self.needs_table(size) {
            return self.tables.builds(TableKind::SmallBoard(size, odds))
                || self.kept(size, odds).is_some();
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

    /// Whether its tables reach to this lock.
    pub fn can_solve(&self, lock: Lock, odds: Odds) -> bool {
        LockedTables::can_solve(&*self.tables, lock, odds)
    }

    /// As [`Engine::locked_hint`].
    pub fn locked_hint(
        &self,
        board: &Board,
        locks: &[Lock],
        odds: Odds,
        keep_going: impl Fn() -> ControlFlow<()>,
    ) -> Result<Hint, HintError> {
        self.ask(Size::STANDARD, odds, &keep_going, |engine| {
            engine.locked_hint(board, locks, &keep_going)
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
            if self.needs_table(size) {
                let kept = self.kept(size, odds).filter(|_| damaged.is_none());
                latest.table = self.or_built(kept, size, odds, keep_going)?.map(Arc::new);
            }
            latest.setting = Some((size, odds));
        }
        Ok(latest)
    }

    fn kept(&self, size: Size, odds: Odds) -> Option<ExactTable> {
        let file = self.tables.kept(TableKind::SmallBoard(size, odds))?;
        ExactTable::open(size, odds, file).ok()
    }

    fn or_built(
        &self,
        kept: Option<ExactTable>,
        size: Size,
        odds: Odds,
        mut keep_going: &dyn Fn() -> ControlFlow<()>,
    ) -> Result<Option<ExactTable>, HintError> {
        let kind = TableKind::SmallBoard(size, odds);
        if kept.is_some() || !self.tables.builds(kind) {
            return Ok(kept);
        }
        let file = self.tables.build(kind, &mut keep_going);
        match file.and_then(|file| ExactTable::open(size, odds, file)) {
            Ok(table) => Ok(Some(table)),
            Err(_) if keep_going().is_break() => Err(HintError::Stopped),
            Err(cause) => Err(HintError::NoTable(cause)),
        }
    }

    fn needs_table(&self, size: Size) -> bool {
        let EngineOptions { depth, network, .. } = &self.options;
        let has_own_network = network.as_ref().is_some_and(|own| own.plays(size));
        depth.is_none() && !has_own_network && ExactTable::name(size).is_some()
    }

    fn make(&self, odds: Odds, table: Option<Arc<ExactTable>>) -> Engine {
        let mut engine = Engine::with_source(odds, self.built_in);
        engine.locked = LockedTables::new(Arc::clone(&self.tables));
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
