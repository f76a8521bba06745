//! `tilt2048._core`: the library in Python's types. The package's Python files build on it.

mod arguments;
mod arrays;
mod board;
mod course;
mod engines;
mod episode;
mod game;
mod games;
mod results;
mod review;
mod solve;
mod watch;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        arrays::afterstates,
        board::{Board, read_boards},
        course::{Lesson, ladder},
        engines::Engines,
        game::Game,
        games::Games,
        results::{compare, summarise},
        review::downsample,
        solve::solve,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
