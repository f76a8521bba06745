//! The games of an environment, stepped together.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyType;
use tilt2048::ai::QuickGame;
use tilt2048::{Direction, Setup};

use crate::arguments::{self, Any, invalid, not_an_action, whole};
use crate::arrays::{Array, filled, reserved, shaped};
use crate::board::{Board, board_of};
use crate::episode::{Episode, KeptPast, KeptPosition, Limits};
use crate::game::Game;

/// With fewer cells than this, a step is over before another thread could use the GIL.
const CELLS_TO_RELEASE_GIL: usize = 1 << 16;
const STATE_VERSION: u8 = 2;

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// The exponents, the masks, the scores and the largest tiles.
type Observed<'py> = (
    Array<'py, u8>,
    Array<'py, i8>,
    Column<'py, i64>,
    Column<'py, i64>,
);
/// The version, and each game. Version 1 had only the positions.
type KeptState = (u8, Vec<(KeptPosition, KeptPast)>);
/// The size, the rules, the odds, the number of games, and the limits on steps and on idle steps.
type KeptArguments = (String, String, String, usize, Option<u64>, Option<u64>);

#[pyclass(module = "tilt2048._core")]
pub struct Games {
    setup: Setup,
    limits: Limits,
    episodes: Vec<Episode>,
}

#[pymethods]
impl Games {
    #[new]
    #[pyo3(signature = (size, rules, odds, count, max_steps, max_idle_steps=None))]
    fn new(
        size: &Any<'_>,
        rules: &str,
        odds: Option<&Any<'_>>,
        count: &Any<'_>,
        max_steps: Option<&Any<'_>>,
        max_idle_steps: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut setup = arguments::setup(rules, odds)?;
        setup.size = arguments::size(size)?;
        let count = whole(count, "num_envs", 1..=1 << 24)? as usize;
        let limit = |steps: Option<&Any<'_>>, name| {
            steps.map(|it| whole(it, name, 1..=u64::MAX)).transpose()
        };
        Ok(Self {
            setup,
            limits: Limits {
                steps: limit(max_steps, "max_episode_steps")?,
                idle_steps: limit(max_idle_steps, "max_idle_steps")?,
            },
            episodes: filled(count, Episode::new(setup, 0, None)?)?,
        })
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.setup.size.rows(), self.setup.size.cols())
    }

    #[getter]
    fn seeds(&self) -> Vec<u64> {
        self.games().map(QuickGame::seed).collect()
    }

    #[getter]
    fn boards(&self) -> Vec<Board> {
        let boards = self.games().map(|game| game.board().to_board());
        boards.map(Board).collect()
    }

    #[getter]
    fn have_ended(&self) -> bool {
        self.episodes.iter().all(|episode| episode.has_ended)
    }

    fn game(&self, index: &Any<'_>) -> PyResult<Game> {
        let index = whole(index, "index", 0..=self.episodes.len() as u64 - 1)?;
        Ok(Game(self.episodes[index as usize].replayed(self.setup)?))
    }

    /// Starts the chosen games anew, or none if any cannot start. One with no seed gets the seed
    /// after its last.
    fn reset(
        &mut self,
        seeds: Vec<(usize, Option<Any<'_>>)>,
        board: Option<&Any<'_>>,
    ) -> PyResult<()> {
        let board = board.map(|board| self.start_board(board)).transpose()?;
        let start = |(index, seed): &(usize, Option<Any<'_>>)| {
            let last = self.episodes.get(*index);
            let last = last.ok_or_else(|| invalid("there is no such game"))?;
            let seed = match seed {
                Some(seed) => arguments::seed(seed)?,
                None => last.next_seed(),
            };
            Episode::new(self.setup, seed, board.as_ref())
        };
        let started: Vec<Episode> = seeds.iter().map(start).collect::<PyResult<_>>()?;
        for ((index, _), episode) in seeds.into_iter().zip(started) {
            self.episodes[index] = episode;
        }
        Ok(())
    }

    /// The rewards, and whether each game is over or cut short. A game that had ended starts anew in
    /// place of its move, or without `autoreset` it waits.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'_, i64>,
        autoreset: bool,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>, Column<'py, bool>)> {
        let directions = self.directions(actions.as_slice()?)?;
        let (count, is_long) = (directions.len(), self.cells() >= CELLS_TO_RELEASE_GIL);
        let mut rewards = filled(count, 0.0)?;
        let (mut over, mut cut) = (filled(count, false)?, filled(count, false)?);
        let mut step = || {
            for (index, episode) in self.episodes.iter_mut().enumerate() {
                if !episode.has_ended {
                    (rewards[index], over[index], cut[index]) =
                        episode.step(directions[index], self.limits);
                } else if autoreset {
                    episode.start_next(self.setup)?;
                } else {
                    episode.legal = [false; 4];
                }
            }
            PyResult::Ok(())
        };
        if is_long { py.detach(step) } else { step() }?;
        let (over, cut) = (PyArray1::from_vec(py, over), PyArray1::from_vec(py, cut));
        Ok((PyArray1::from_vec(py, rewards), over, cut))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        let (count, (rows, cols)) = (self.episodes.len(), self.shape());
        let (mut exponents, mut masks) = (filled(self.cells(), 0)?, reserved(4 * count)?);
        let mut max_tiles = reserved(count)?;
        let places = exponents.chunks_exact_mut(rows * cols);
        for (episode, cells) in self.episodes.iter().zip(places) {
            episode.game.board().write_exponents(cells);
            masks.extend_from_slice(&episode.legal.map(i8::from));
            max_tiles.push(max_tile(cells));
        }
        Ok((
            shaped(py, exponents, &[count, rows, cols])?,
            shaped(py, masks, &[count, 4])?,
            PyArray1::from_iter(py, self.games().map(|game| game.score() as i64)),
            PyArray1::from_vec(py, max_tiles),
        ))
    }

    /// The first game's reward, and whether it is over or cut short.
    fn step_first(&mut self, action: &Any<'_>) -> PyResult<(f64, bool, bool)> {
        Ok(self.episodes[0].step(arguments::action(action)?, self.limits))
    }

    fn observe_first<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Array<'py, u8>, Column<'py, i8>, u64, i64)> {
        let (episode, (rows, cols)) = (&self.episodes[0], self.shape());
        let cells = episode.exponents(self.setup.size);
        let mask = PyArray1::from_slice(py, &episode.legal.map(i8::from));
        let (score, max_tile) = (episode.game.score(), max_tile(&cells));
        Ok((shaped(py, cells, &[rows, cols])?, mask, score, max_tile))
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, KeptArguments, KeptState)> {
        let games = this.try_borrow()?;
        let setup = games.setup;
        let kept: Vec<_> = games
            .episodes
            .iter()
            .map(|it| it.kept(setup.size))
            .collect();
        let arguments = (
            setup.size.to_string(),
            setup.rules.to_string(),
            setup.odds.to_string(),
            kept.len(),
            games.limits.steps,
            games.limits.idle_steps,
        );
        Ok((this.get_type(), arguments, (STATE_VERSION, kept)))
    }

    fn __setstate__(&mut self, state: (u8, Any<'_>)) -> PyResult<()> {
        let kept: Vec<(KeptPosition, KeptPast)> = match state {
            (1, kept) => (kept.extract::<Vec<_>>()?.into_iter())
                .map(|it| (it, KeptPast::default()))
                .collect(),
            (STATE_VERSION, kept) => kept.extract()?,
            _ => return Err(invalid("this environment was pickled by a newer tilt2048")),
        };
        for (episode, (position, past)) in self.episodes.iter_mut().zip(kept) {
            *episode = Episode::resume(self.setup, position, past)?;
        }
        Ok(())
    }
}

impl Games {
    fn games(&self) -> impl Iterator<Item = &QuickGame> {
        self.episodes.iter().map(|episode| &episode.game)
    }

    fn cells(&self) -> usize {
        self.episodes.len() * self.setup.size.area()
    }

    /// All are checked before any game moves.
    fn directions(&self, actions: &[i64]) -> PyResult<Vec<Direction>> {
        let (found, wanted) = (actions.len(), self.episodes.len());
        if found != wanted {
            let cause = format!("there are {found} actions for {wanted} boards");
            return Err(invalid(cause));
        }
        if let Some(index) = actions.iter().position(|action| !(0..4).contains(action)) {
            let action = actions[index];
            return Err(not_an_action(format!("actions[{index}]: {action}")));
        }
        let direction = |&action| Direction::ALL[action as usize & 3];
        Ok(actions.iter().map(direction).collect())
    }

    /// In any game on n cells the k-th largest tile is at most 2^(n + 2 - k), and no move changes
    /// that. So a board that obeys it stays within the observation space.
    fn start_board(&self, board: &Any<'_>) -> PyResult<tilt2048::Board> {
        let (board, size) = (board_of(board)?, self.setup.size);
        if board.size() != size {
            let cause = format!("the board is {}, and the environment {size}", board.size());
            return Err(invalid(cause));
        }
        let mut tiles: Vec<u8> = board.tiles().map(|(_, tile)| tile.exponent()).collect();
        tiles.sort_unstable_by(|a, b| b.cmp(a));
        let mut ranked = (1..).zip(tiles);
        if ranked.any(|(rank, exponent)| usize::from(exponent) + rank > size.area() + 2) {
            let cause = format!("no game on {size} comes to hold so many large tiles");
            return Err(invalid(cause));
        }
        Ok(board)
    }
}

/// A game's board always has a tile.
#[inline]
fn max_tile(exponents: &[u8]) -> i64 {
    let largest = |exponents: &[u8]| exponents.iter().copied().fold(0, u8::max);
    // With its length known, the usual board is one vector.
    1 << <&[u8; 16]>::try_from(exponents).map_or_else(|_| largest(exponents), |all| largest(all))
}
