//! The library's engines, for any board and any number of threads.

use std::num::NonZeroUsize;
use std::sync::Arc;

use numpy::PyReadonlyArrayDyn;
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use pythonize::pythonize;
use tilt2048::ai::{self, Basis, Engine, EngineOptions, Hint, HintError, Network, QuickBoard};
use tilt2048::coach::{Coach, PlayedMove, View};
use tilt2048::host::{BuildReporter, Reviewer, TableCache, parallel};
use tilt2048::{Board, Direction, Language, Odds, Rules};

use crate::arguments::{self, Any, invalid, whole};
use crate::arrays::{Array, Boards};
use crate::board::{board_of, entry_of};
use crate::game::Game;
use crate::review;
use crate::watch::{watched, watched_on};

#[pyclass(module = "tilt2048._core", frozen)]
pub struct Engines {
    /// The odds that the caller gave, if any.
    odds: Option<Odds>,
    coach: Coach,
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
        engine_view: bool,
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
        let options = EngineOptions {
            depth: limit(depth, "depth", Engine::MAX_DEPTH)?,
            effort: limit(effort, "effort", Engine::MAX_EFFORT)?,
            network: network.map_err(unreadable)?.map(Arc::new),
        };
        let tables = TableCache::building(arguments::threads(None)?, Logger);
        Ok(Self {
            odds: odds.or(rules.map(Rules::odds)),
            coach: Coach {
                engines: ai::Engines::new(options, tables),
                view: if engine_view {
                    View::Engine
                } else {
                    View::Person
                },
            },
        })
    }

    #[getter]
    fn odds(&self) -> String {
        self.odds_for_bare_boards().to_string()
    }

    /// The fields of `2048 hint --json`.
    fn hint<'py>(
        &self,
        board: &Any<'py>,
        goal: Option<&Any<'_>>,
        lock: Option<&Any<'_>>,
    ) -> PyResult<Any<'py>> {
        let py = board.py();
        let (board, odds) = self.position(board)?;
        let goal = goal.map(|goal| arguments::tile(goal, "goal")).transpose()?;
        let lock = lock.map(|lock| arguments::tile(lock, "lock")).transpose()?;
        if goal.is_some() && lock.is_some() {
            return Err(invalid("give either goal or lock"));
        }
        let hint = watched(py, |watch| {
            let hint = match lock {
                Some(tile) => self
                    .coach
                    .advise_locked(&board, odds, tile, || watch.keep_going()),
                None => self.coach.advise(&board, odds, goal, || watch.keep_going()),
            };
            hint.map_err(failure)
        })?;
        Ok(pythonize(py, &hint)?)
    }

    /// What the live coach says of a move, unless it is silent.
    fn warning(&self, board: &Any<'_>, r#move: &Any<'_>) -> PyResult<Option<String>> {
        let (py, (board, odds)) = (board.py(), self.position(board)?);
        let [direction] = arguments::moves(r#move)?[..] else {
            return Err(invalid("a warning is about one move"));
        };
        let Some(played) = PlayedMove::on_board(1, board, odds, direction) else {
            return Ok(None);
        };
        let graded = watched(py, |watch| {
            self.coach
                .grade(&played, || watch.keep_going())
                .map_err(failure)
        })?;
        Ok(graded.warning(Language::English))
    }

    /// The values, and whether any of them rests on the rule of thumb.
    fn values<'py>(
        &self,
        py: Python<'py>,
        boards: PyReadonlyArrayDyn<'_, u8>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<(Array<'py, f64>, bool)> {
        let (array, threads) = (Boards::new(&boards)?, arguments::threads(threads)?);
        let (size, odds) = (array.size, self.odds_for_bare_boards());
        let boards: Vec<_> = py.detach(|| array.iter().collect::<PyResult<_>>())?;
        let threads = threads.min(NonZeroUsize::new(boards.len()).unwrap_or(NonZeroUsize::MIN));
        // A job takes many boards, since one hint can be quicker than handing it out.
        let batches = boards.chunks((boards.len() / 8 / threads).clamp(1, 256));
        let mut hints = Vec::new();
        watched_on(py, threads, |watch| {
            let keep_going = || watch.keep_going();
            let value = |batch: &[QuickBoard]| {
                self.coach.engines.ask(size, odds, keep_going, |engine| {
                    let hints = batch
                        .iter()
                        .map(|board| engine.try_hint(&board.to_board(), keep_going));
                    let ranked = hints.map(|hint| hint.map(|it| (ranked_values(&it), it.basis())));
                    ranked.collect::<Result<Vec<_>, _>>()
                })
            };
            let emit = |batch: Result<Vec<_>, HintError>| {
                hints.extend(batch?);
                Ok(())
            };
            parallel::in_order(batches, threads, || value, emit).map_err(failure)
        })?;
        let is_rough = hints.iter().any(|&(_, basis)| basis == Basis::Heuristic);
        let values = hints.iter().flat_map(|&(values, _)| values).collect();
        Ok((array.each(py, values, &[4])?, is_rough))
    }

    fn review<'py>(
        &self,
        game: &Bound<'py, Game>,
        threads: Option<&Any<'_>>,
    ) -> PyResult<Any<'py>> {
        let (py, game) = (game.py(), game.try_borrow()?.0.clone());
        let (coach, threads) = (&self.coach, arguments::threads(threads)?);
        let mut graded = Vec::new();
        watched_on(py, threads, |watch| {
            let emit = |next| {
                graded.push(next);
                Ok(())
            };
            let done = Reviewer { coach, threads }.grade_all(&game, || watch.keep_going(), emit);
            done.map_err(failure)
        })?;
        review::fields(py, &graded)
    }
}

impl Engines {
    /// A game brings its own odds.
    fn position(&self, board: &Any<'_>) -> PyResult<(Board, Odds)> {
        Ok(if let Ok(game) = board.extract::<PyRef<'_, Game>>() {
            (game.0.board().clone(), game.0.setup().odds)
        } else if let Some(entry) = entry_of(board)? {
            let odds = self.odds.unwrap_or(entry.odds_or_assumed());
            (entry.board, odds)
        } else {
            (board_of(board)?, self.odds_for_bare_boards())
        })
    }

    fn odds_for_bare_boards(&self) -> Odds {
        self.odds.unwrap_or(Rules::ASSUMED.odds())
    }
}

/// Notes go to the logger `tilt2048`.
struct Logger;

impl BuildReporter for Logger {
    fn note(&self, text: &str) {
        Python::attach(|py| {
            let logging = py.import("logging");
            let logger = logging.and_then(|it| it.call_method1("getLogger", ("tilt2048",)));
            if let Err(error) = logger.and_then(|it| it.call_method1("warning", (text,))) {
                error.write_unraisable(py, None);
            }
        });
    }
}

pub fn failure(error: impl Into<anyhow::Error>) -> PyErr {
    let error = error.into();
    match error.downcast_ref() {
        Some(HintError::Network(_) | HintError::NoTable(_)) => {
            PyMemoryError::new_err(error.to_string())
        }
        Some(HintError::Lock(cause)) => invalid(cause.to_string()),
        _ => PyRuntimeError::new_err(error.to_string()),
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
