//! Lessons and the ladder.

use pyo3::prelude::*;
use tilt2048::Language::English;
use tilt2048::Sitting;
use tilt2048::ai::{EngineOptions, Engines, TablesInMemory};
use tilt2048::coach::{Ladder, Topic};

use crate::arguments::{self, Any, invalid};
use crate::board::Board;
use crate::engines::failure;
use crate::game::Game;

/// A lesson that is played, as in `2048 learn`.
///
/// `topic` is "corner", "row", "chain", "block", "comeback" or "crowd". `seed` decides the boards.
#[pyclass(module = "tilt2048")]
pub struct Lesson {
    lesson: tilt2048::coach::Lesson,
    engines: Engines,
}

#[pymethods]
impl Lesson {
    #[new]
    #[pyo3(signature = (topic, *, seed=None))]
    fn new(py: Python<'_>, topic: &str, seed: Option<&Any<'_>>) -> PyResult<Self> {
        let names = Topic::ALL.map(Topic::name).join(", ");
        let unknown = || invalid(format!("{topic:?} is not a lesson: they are {names}"));
        let topic = Topic::from_name(topic).ok_or_else(unknown)?;
        let seed = arguments::seed_or_random(py, seed)?;
        let engines = Engines::new(EngineOptions::default(), TablesInMemory);
        let lesson = py.detach(|| tilt2048::coach::Lesson::new(topic, &engines, seed));
        Ok(Self {
            lesson: lesson.map_err(failure)?,
            engines,
        })
    }

    /// What it teaches, and why.
    #[getter]
    fn idea(&self) -> String {
        self.lesson.topic().idea(English)
    }

    /// The board to move on; None once the lesson is over.
    #[getter]
    fn board(&self) -> Option<Board> {
        self.lesson.board().cloned().map(Board)
    }

    /// What to do on that board.
    #[getter]
    fn task(&self) -> Option<String> {
        self.lesson.task(English)
    }

    /// Gives the coach's answer to a move. A mistake is taken back, so the board stays as it was.
    fn play(&mut self, r#move: &Any<'_>) -> PyResult<String> {
        let [direction] = arguments::moves(r#move)?[..] else {
            return Err(invalid("a lesson takes one move at a time"));
        };
        if self.lesson.board().is_none() {
            return Err(invalid("the lesson is over"));
        }
        let reply = self
            .lesson
            .play(direction, &self.engines)
            .map_err(failure)?;
        Ok(reply.map_or_else(
            || format!("Nothing moves {direction}."),
            |it| it.to_string(),
        ))
    }

    fn __repr__(&self) -> String {
        let (topic, (done, all)) = (self.lesson.topic(), self.lesson.progress());
        format!(
            "<Lesson \"{topic}\", {done} of {all} boards done. {}>",
            self.lesson
        )
    }
}

/// The ladder's sentence, its goal, how many games it counts, and how many made each tile.
#[pyfunction]
pub fn ladder(games: Vec<PyRef<'_, Game>>) -> (String, u64, usize, Vec<(u64, usize)>) {
    let standings = games
        .iter()
        .map(|game| Sitting::new(game.0.clone()).standing());
    let ladder = Ladder::new(standings.enumerate());
    let made = ladder
        .rungs()
        .into_iter()
        .map(|rung| (rung.tile, rung.made));
    (
        ladder.to_string(),
        ladder.goal(),
        ladder.games(),
        made.collect(),
    )
}
