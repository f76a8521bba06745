use std::path::Path;

use pyo3::prelude::*;
use tilt2048::Direction;
use tilt2048::text::{decode, is_game};

use crate::arguments::{self, Any, invalid, located, whole};
use crate::board::{Board, board_of};

/// A game of 2048 with its whole history.
///
/// `size` is 4, "3x5" or (3, 5). `rules` is "thirds" or "classic", and `odds`, such as "9:1" or
/// (9, 1), overrides theirs. `target` is the tile that wins, 2048 by default. `seed` gives the game
/// of `2048 play --seed`, and is random by default. `board` is a board to start from.
#[pyclass(module = "tilt2048", eq)]
#[derive(PartialEq)]
pub struct Game(pub tilt2048::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (size=None, rules="thirds", *, odds=None, target=None, seed=None, board=None))]
    fn new(
        py: Python<'_>,
        size: Option<&Any<'_>>,
        rules: &str,
        odds: Option<&Any<'_>>,
        target: Option<&Any<'_>>,
        seed: Option<&Any<'_>>,
        board: Option<&Any<'_>>,
    ) -> PyResult<Self> {
        let mut setup = arguments::setup(rules, odds)?;
        let size = size.map(arguments::size).transpose()?;
        setup.size = size.unwrap_or(setup.size);
        if let Some(target) = target {
            setup.target = arguments::tile(target, "target")?;
        }
        let seed = arguments::seed_or_random(py, seed)?;
        let game = match board.map(board_of).transpose()? {
            None => tilt2048::Game::new(setup, seed),
            Some(board) if size.is_some_and(|size| size != board.size()) => {
                let cause = format!("the board is {}, which is not what size says", board.size());
                return Err(invalid(cause));
            }
            Some(board) => tilt2048::Game::from_board(setup, seed, board, 0),
        };
        Ok(Self(game.map_err(invalid)?))
    }

    /// The game in a record or a 2048verse replay: a text, bytes, or a file's name or `pathlib.Path`.
    #[staticmethod]
    fn from_record(record: &Any<'_>) -> PyResult<Self> {
        // A file is looked for first, since a name such as `replay_1.txt` begins as a replay does.
        let is_file_name = |text: &str| {
            !text.is_empty()
                && !text.contains('\n')
                && (Path::new(text).is_file() || !is_game(text))
        };
        if record.extract().is_ok_and(is_file_name) {
            let pathlib = record.py().import("pathlib")?;
            return Self::from_record(&pathlib.call_method1("Path", (record,))?);
        }
        let bytes = arguments::text(record)?;
        let bytes = bytes.ok_or_else(|| invalid("a record is a text, bytes or a path"))?;
        let game = tilt2048::Game::from_record(&decode(&bytes));
        Ok(Self(game.map_err(|error| invalid(located(record, error)))?))
    }

    /// A game from this board and score on, with other tiles to come. `seed` is random by default.
    ///
    /// Search on a fork. A copy has the real game's next tiles, so a search on it sees the future.
    #[pyo3(signature = (seed=None))]
    fn fork(&self, py: Python<'_>, seed: Option<&Any<'_>>) -> PyResult<Self> {
        let seed = arguments::seed_or_random(py, seed)?;
        Ok(Self(self.0.fork(seed).map_err(invalid)?))
    }

    /// The game as a text that `2048 replay` and `2048 review` read.
    fn to_record(&self) -> String {
        self.0.to_record()
    }

    /// Makes moves, each with its new tile, and tells whether the board changed.
    ///
    /// `moves` is "L", "left", "LLUR", an action from 0 to 3, or a list of these.
    fn play(&mut self, moves: &Any<'_>) -> PyResult<bool> {
        let mut moved = false;
        for direction in arguments::moves(moves)? {
            moved |= self.0.play(direction).is_some();
        }
        Ok(moved)
    }

    /// Takes back a turn; False if there is none. The same move then brings the same tile.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays an undone turn again; False if there is none.
    fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Undoes or redoes until so many turns have been played.
    fn seek(&mut self, turns: &Any<'_>) -> PyResult<()> {
        let turns = whole(turns, "turns", 0..=self.0.history().len() as u64)?;
        self.0.seek(turns as usize);
        Ok(())
    }

    /// The board now.
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.board().clone())
    }

    /// The score now.
    #[getter]
    fn score(&self) -> u64 {
        self.0.score()
    }

    /// What the latest turn added to the score.
    #[getter]
    fn gained(&self) -> u64 {
        self.0.gained()
    }

    /// How many turns have been played and not undone.
    #[getter]
    fn turns(&self) -> usize {
        self.0.turns()
    }

    /// The letters of the moves of those turns.
    #[getter]
    fn moves(&self) -> String {
        let played = &self.0.history()[..self.0.turns()];
        played.iter().map(|turn| turn.direction.letter()).collect()
    }

    /// The letters of the moves that would change the board, in the order U, D, L, R.
    #[getter]
    fn legal(&self) -> String {
        Direction::letters(&self.0.board().legal_moves())
    }

    /// Whether no move is left.
    #[getter]
    fn over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the target tile, or a larger one, is on the board.
    #[getter]
    fn won(&self) -> bool {
        self.0.is_won()
    }

    /// The seed of the new tiles.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// "thirds" or "classic".
    #[getter]
    fn rules(&self) -> String {
        self.0.setup().rules.to_string()
    }

    /// The odds of a new 2 against a new 4, such as "9:1".
    #[getter]
    fn odds(&self) -> String {
        self.0.setup().odds.to_string()
    }

    /// The tile that wins.
    #[getter]
    fn target(&self) -> u64 {
        self.0.setup().target.value()
    }

    fn __repr__(&self) -> String {
        let (size, rules, seed) = (self.0.setup().size, self.rules(), self.seed());
        let (turns, score) = (self.turns(), self.score());
        format!("<Game {size}, {rules} rules, seed {seed}: score {score} after {turns} turns>")
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let notebook = py.import("tilt2048._notebook")?;
        let rows = self.0.board().to_rows();
        notebook.call_method1("game_html", (rows, self.score(), self.turns(), self.over()))
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Any<'_>) -> Self {
        self.__copy__()
    }

    /// The record of every turn, the undone ones too, and the place in it.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Any<'py>, (String,), usize)> {
        let mut game = this.try_borrow()?.0.clone();
        let turns = game.turns();
        game.seek(game.history().len());
        let from_record = this.get_type().getattr("from_record")?;
        Ok((from_record, (game.to_record(),), turns))
    }

    fn __setstate__(&mut self, turns: &Any<'_>) -> PyResult<()> {
        self.seek(turns)
    }
}
