//! The games of an environment, stepped together.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyType;
use tilt2048::ai::{GameBatch, QuickGame};
use tilt2048::{Direction, Setup};

use crate::arguments::{self, Any, invalid, not_an_action, whole};
use crate::arrays::{Array, filled, reserved, shaped, too_many};
use crate::board::{Board, board_of};
use crate::episode::{Episode, KeptPast, KeptPosition, Limits, started};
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
    batch: GameBatch,
    episodes: Vec<Episode>,
    /// Each game's mask.
    legal: Vec<[bool; 4]>,
}

/// What a step did to each game.
struct Outcomes<'a> {
    rewards: &'a mut [f64],
    are_over: &'a mut [bool],
    are_cut: &'a mut [bool],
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
        let batch = GameBatch::new(&started(setup, 0, None)?, count).map_err(|_| too_many())?;
        let mut legal = filled(count, [false; 4])?;
        batch.write_legal(&mut legal);
        Ok(Self {
            setup,
            limits: Limits {
                steps: limit(max_steps, "max_episode_steps")?,
                idle_steps: limit(max_idle_steps, "max_idle_steps")?,
            },
            batch,
            episodes: filled(count, Episode::default())?,
            legal,
        })
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.setup.size.rows(), self.setup.size.cols())
    }

    #[getter]
    fn seeds(&self) -> Vec<u64> {
        let indices = 0..self.episodes.len();
        indices.map(|index| self.batch.seed(index)).collect()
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
        let index = whole(index, "index", 0..=self.episodes.len() as u64 - 1)? as usize;
        let game = self.episodes[index].replayed(self.setup, &self.batch.game(index))?;
        Ok(Game(game))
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
            if *index >= self.episodes.len() {
                return Err(invalid("there is no such game"));
            }
            let seed = match seed {
                Some(seed) => arguments::seed(seed)?,
                None => self.next_seed(*index),
            };
            let game = board.as_ref().map(|it| started(self.setup, seed, Some(it)));
            Ok((*index, seed, game.transpose()?.as_ref().map(QuickGame::new)))
        };
        for (index, seed, game) in seeds.iter().map(start).collect::<PyResult<Vec<_>>>()? {
            match game {
                Some(game) => self.batch.set(index, &game),
                None => self.batch.restart(index, seed),
            }
            self.episodes[index].restart(board.as_ref());
        }
        self.batch.write_legal(&mut self.legal);
        for (legal, episode) in self.legal.iter_mut().zip(&self.episodes) {
            if episode.is_waiting {
                *legal = [false; 4];
            }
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
        let mut moves = self.moves(actions.as_slice()?)?;
        let (count, is_long) = (moves.len(), self.cells() >= CELLS_TO_RELEASE_GIL);
        let mut rewards = filled(count, 0.0)?;
        let (mut over, mut cut) = (filled(count, false)?, filled(count, false)?);
        let mut step = || {
            for (index, direction) in moves.iter_mut().enumerate() {
                if self.episodes[index].has_ended {
                    *direction = None;
                    self.sit_out(index, autoreset);
                }
            }
            let outcomes = Outcomes {
                rewards: &mut rewards,
                are_over: &mut over,
                are_cut: &mut cut,
            };
            self.play(&moves, outcomes);
        };
        if is_long {
            py.detach(step);
        } else {
            step();
        }
        let (over, cut) = (PyArray1::from_vec(py, over), PyArray1::from_vec(py, cut));
        Ok((PyArray1::from_vec(py, rewards), over, cut))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        let (count, (rows, cols)) = (self.episodes.len(), self.shape());
        let (mut exponents, mut masks) = (filled(self.cells(), 0)?, reserved(4 * count)?);
        let mut largest = filled(count, 0)?;
        self.batch.write_exponents(&mut exponents);
        self.batch.write_largest(&mut largest);
        masks.extend(self.legal.as_flattened().iter().map(|&it| i8::from(it)));
        Ok((
            shaped(py, exponents, &[count, rows, cols])?,
            shaped(py, masks, &[count, 4])?,
            PyArray1::from_iter(py, self.batch.scores().map(|score| score as i64)),
            PyArray1::from_iter(py, largest.into_iter().map(|exponent| 1 << exponent)),
        ))
    }

    /// The only game's reward, and whether it is over or cut short.
    fn step_first(&mut self, action: &Any<'_>) -> PyResult<(f64, bool, bool)> {
        self.check_is_one()?;
        let (mut reward, mut is_over, mut is_cut) = ([0.0], [false], [false]);
        let outcomes = Outcomes {
            rewards: &mut reward,
            are_over: &mut is_over,
            are_cut: &mut is_cut,
        };
        self.play(&[Some(arguments::action(action)?)], outcomes);
        Ok((reward[0], is_over[0], is_cut[0]))
    }

    fn observe_first<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Array<'py, u8>, Column<'py, i8>, u64, i64)> {
        self.check_is_one()?;
        let (mut cells, mut largest, (rows, cols)) = (vec![0; self.cells()], [0], self.shape());
        self.batch.write_exponents(&mut cells);
        self.batch.write_largest(&mut largest);
        let mask = PyArray1::from_slice(py, &self.legal[0].map(i8::from));
        let score = self.batch.scores().next().unwrap_or(0);
        Ok((
            shaped(py, cells, &[rows, cols])?,
            mask,
            score,
            1 << largest[0],
        ))
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, KeptArguments, KeptState)> {
        let games = this.try_borrow()?;
        let setup = games.setup;
        let episodes = games.episodes.iter().zip(games.games());
        let kept: Vec<_> = episodes
            .map(|(it, now)| it.kept(setup.size, &now))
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
        for (index, (position, past)) in (0..self.episodes.len()).zip(kept) {
            let (episode, game) = Episode::resume(self.setup, position, past)?;
            self.episodes[index] = episode;
            self.batch.set(index, &game);
        }
        self.batch.write_legal(&mut self.legal);
        Ok(())
    }
}

impl Games {
    fn games(&self) -> impl Iterator<Item = QuickGame> {
        (0..self.episodes.len()).map(|index| self.batch.game(index))
    }

    fn check_is_one(&self) -> PyResult<()> {
        match self.episodes.len() {
            1 => Ok(()),
            count => Err(invalid(format!("there are {count} games, not one"))),
        }
    }

    fn next_seed(&self, index: usize) -> u64 {
        tilt2048::Game::seed_after(self.batch.seed(index))
    }

    /// What a game that has ended does in place of its move.
    fn sit_out(&mut self, index: usize, autoreset: bool) {
        if autoreset {
            self.batch.restart(index, self.next_seed(index));
            self.episodes[index].restart(None);
        } else {
            self.episodes[index].is_waiting = true;
        }
    }

    fn play(&mut self, moves: &[Option<Direction>], outcomes: Outcomes<'_>) {
        self.batch.play(moves, |index, gained| {
            outcomes.rewards[index] = gained as f64;
            if let Some(direction) = moves[index] {
                self.episodes[index].add_turn(direction);
            }
        });
        self.batch.write_legal(&mut self.legal);
        for (index, episode) in self.episodes.iter_mut().enumerate() {
            if moves[index].is_some() {
                let is_over = self.legal[index] == [false; 4];
                outcomes.are_over[index] = is_over;
                outcomes.are_cut[index] = episode.end_step(is_over, self.limits);
            } else if episode.is_waiting {
                self.legal[index] = [false; 4];
            }
        }
    }

    fn cells(&self) -> usize {
        self.episodes.len() * self.setup.size.area()
    }

    /// All are checked before any game moves.
    fn moves(&self, actions: &[i64]) -> PyResult<Vec<Option<Direction>>> {
        let (found, wanted) = (actions.len(), self.episodes.len());
        if found != wanted {
            let cause = format!("there are {found} actions for {wanted} boards");
            return Err(invalid(cause));
        }
        if let Some(index) = actions.iter().position(|action| !(0..4).contains(action)) {
            let action = actions[index];
            return Err(not_an_action(format!("actions[{index}]: {action}")));
        }
        let direction = |&action| Some(Direction::ALL[action as usize & 3]);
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
