//! Engines with one set of limits and one network, for any board and any number of threads.

use std::sync::{Arc, Mutex};

use numpy::PyReadonlyArray3;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use pythonize::pythonize;
use tilt2048::ai::{Basis, Engine, ExactTable, Hint, HintError, Network};
use tilt2048::{Direction, Odds, Rules, Size, Tile};

use crate::arguments::{self, Any, invalid, whole};
use crate::arrays::{Array, Boards, shaped};
use crate::board::{board_of, entry_of};
use crate::game::Game;
use crate::watch::{Watch, lock, watched};
use crate::{review, tables};

/// All that an engine is made for.
type Setting = (Size, Odds, Option<Tile>);
/// All that an exact table is made for.
type TableSetting = (Size, Odds);

#[pyclass(module = "tilt2048._core", frozen)]
pub struct Engines {
    /// Those that the caller asked for.
    odds: Option<Odds>,
    depth: Option<u32>,
    effort: Option<u32>,
    network: Option<Arc<Network>>,
    latest_table: Mutex<Option<(TableSetting, Arc<ExactTable>)>>,
    /// Those of the latest setting that no thread is using.
    idle: Mutex<Vec<(Setting, Engine)>>,
}

/// An engine that goes back to the idle ones when it is dropped.
pub struct Lent<'a> {
    engine: Engine,
    setting: Setting,
    lender: &'a Engines,
}

#[pymethods]
impl Engines {
    #[new]
    fn new(
        py: Python<'_>,
        rules: Option<&str>,
        odds: Option<&Any<'_>>,
        depth: Option<&Any<'_>>,
        effort: Option<&Any<'_>>,
        network: Option<&[u8]>,
    ) -> PyResult<Self> {
        if depth.is_some() && effort.is_some() {
            return Err(invalid("give either depth or effort"));
        }
        let limit = |value: Option<&Any<'_>>, name, most: u32| {
            let limit = value.map(|value| whole(value, name, 1..=most.into()));
            PyResult::Ok(limit.transpose()?.map(|limit| limit as u32))
        };
        let network = py.detach(|| network.map(Network::read).transpose());
        let unreadable = |cause| invalid(format!("cannot read the network: {cause}"));
        let rules = rules.map(arguments::rules).transpose()?;
        let odds = odds.map(arguments::odds).transpose()?;
        Ok(Self {
            odds: odds.or(rules.map(Rules::odds)),
            depth: limit(depth, "depth", Engine::MAX_DEPTH)?,
            effort: limit(effort, "effort", Engine::MAX_EFFORT)?,
            network: network.map_err(unreadable)?.map(Arc::new),
            latest_table: Mutex::default(),
            idle: Mutex::default(),
        })
    }

    #[getter]
    fn odds(&self) -> String {
        self.odds_for_bare_boards().to_string()
    }

    /// The fields of `2048 hint --json`. A game brings its own odds.
    fn hint<'py>(&self, board: &Any<'py>, goal: Option<&Any<'_>>) -> PyResult<Any<'py>> {
        let py = board.py();
        let (board, odds) = if let Ok(game) = board.extract::<PyRef<'_, Game>>() {
            (game.0.board().clone(), game.0.setup().odds)
        } else if let Some(entry) = entry_of(board)? {
            let odds = self.odds.unwrap_or(entry.odds_or_assumed());
            (entry.board, odds)
        } else {
            (board_of(board)?, self.odds_for_bare_boards())
        };
        let goal = goal.map(|goal| arguments::tile(goal, "goal")).transpose()?;
        let hint = watched(py, |watch| {
            let lend = self.lender((board.size(), odds, goal), watch)?;
            lend().ask(|engine| engine.try_hint(&board, || watch.keep_going()))
        })?;
        Ok(pythonize(py, &hint)?)
    }

    /// The values, and whether any of them rests on the rule of thumb.
    fn values<'py>(
        &self,
        py: Python<'py>,
        boards: PyReadonlyArray3<'_, u8>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<(Array<'py, f64>, bool)> {
        let (boards, threads) = (Boards::new(&boards)?, arguments::threads(threads)?);
        let hints = watched(py, |watch| {
            let lend = self.lender((boards.size, self.odds_for_bare_boards(), None), watch)?;
            let boards: Vec<_> = boards.iter().collect::<PyResult<_>>()?;
            Ok(watch.map(&boards, threads, lend, |lent, board| {
                let board = board.to_board();
                let hint = lent.ask(|engine| engine.try_hint(&board, || watch.keep_going()))?;
                Ok((ranked_values(&hint), hint.basis()))
            }))
        })?;
        let is_rough = hints.iter().any(|&(_, basis)| basis == Basis::Heuristic);
        let values = hints.iter().flat_map(|&(values, _)| values).collect();
        Ok((shaped(py, values, &[hints.len(), 4])?, is_rough))
    }

    fn review<'py>(
        &self,
        game: &Bound<'py, Game>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<Any<'py>> {
        let (py, game) = (game.py(), game.try_borrow()?.0.clone());
        let (setup, threads) = (game.setup(), arguments::threads(threads)?);
        let graded = watched(py, |watch| {
            let lend = self.lender((setup.size, setup.odds, None), watch)?;
            let moves = Vec::from_iter(tilt2048::coach::PlayedMove::all(&game));
            Ok(watch.map(&moves, threads, lend, |lent, played| {
                lent.ask(|engine| played.clone().grade(engine, || watch.keep_going()))
            }))
        })?;
        review::fields(py, &graded)
    }
}

impl Engines {
    fn odds_for_bare_boards(&self) -> Odds {
        self.odds.unwrap_or(Rules::ASSUMED.odds())
    }

    /// Gets the table that the setting needs, and returns what lends its engines.
    fn lender<'a>(
        &'a self,
        setting: Setting,
        watch: &Watch,
    ) -> PyResult<impl Fn() -> Lent<'a> + use<'a>> {
        let table = self.table(setting, watch)?;
        Ok(move || {
            let mut idle = lock(&self.idle);
            idle.retain(|&(its, _)| its == setting);
            let kept = idle.pop().map(|(_, engine)| engine);
            Lent {
                engine: kept.unwrap_or_else(|| self.make(setting, table.clone())),
                setting,
                lender: self,
            }
        })
    }

    fn table(&self, (size, odds, _): Setting, watch: &Watch) -> PyResult<Option<Arc<ExactTable>>> {
        let latest = lock(&self.latest_table).clone();
        let table = match latest {
            _ if self.depth.is_some() => None,
            Some((its, table)) if its == (size, odds) => Some(table),
            _ => tables::table(size, odds, watch)?.map(Arc::new),
        };
        if let Some(table) = &table {
            *lock(&self.latest_table) = Some(((size, odds), Arc::clone(table)));
        }
        Ok(table)
    }

    fn make(&self, (_, odds, goal): Setting, table: Option<Arc<ExactTable>>) -> Engine {
        let engine = Engine::new(odds);
        let engine = self.depth.into_iter().fold(engine, Engine::with_depth);
        let engine = self.effort.into_iter().fold(engine, Engine::with_effort);
        let engine = goal.into_iter().fold(engine, Engine::with_goal);
        let engine = table.into_iter().fold(engine, Engine::with_table);
        let network = self.network.clone();
        network.into_iter().fold(engine, Engine::with_network)
    }
}

impl Lent<'_> {
    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut Engine) -> Result<T, HintError>,
    ) -> PyResult<T> {
        question(&mut self.engine).map_err(|error| match error {
            HintError::Network(_) => PyMemoryError::new_err(error.to_string()),
            _ => PyRuntimeError::new_err(error.to_string()),
        })
    }
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        let engine = std::mem::replace(&mut self.engine, Engine::new(self.setting.1));
        lock(&self.lender.idle).push((self.setting, engine));
    }
}

/// Moves that differ can round to one value. Then the best gets the next number up, so that
/// `argmax` finds it.
fn ranked_values(hint: &Hint) -> [f64; 4] {
    let mut values =
        Direction::ALL.map(|direction| hint.value(direction).unwrap_or(f64::NEG_INFINITY));
    if let Some(best) = hint.best().map(|best| best as usize)
        && values[..best].contains(&values[best])
    {
        values[best] = values[best].next_up();
    }
    values
}
