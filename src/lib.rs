//! The game 2048: its rules, an exact solver for the puzzle without new tiles, and an AI.
//!
//! Slide a board:
//!
//! ```
//! use tilt2048::{Board, Direction};
//!
//! let board = Board::from_rows(&[[2, 2, 4, 8]])?;
//! let slide = board.slide(Direction::Left);
//! assert_eq!(slide.board.to_rows(), [[4, 4, 8, 0]]);
//! assert_eq!(slide.gained, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Play a seeded game, which is the same on every machine and in every release:
//!
//! ```
//! use tilt2048::{Direction, Game, Setup};
//!
//! let mut game = Game::new(Setup::default(), 7)?;
//! while let Some(&direction) = game.board().legal_moves().first() {
//!     game.play(direction);
//! }
//! assert!(game.is_over());
//! assert!(game.undo());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Find the largest tile that five moves can make (Baekjoon 12100):
//!
//! ```
//! use tilt2048::{Board, Direction, solve::Solver};
//!
//! let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! let solution = Solver::new().solve(&board, 5);
//! assert_eq!(solution.max_tile, 16);
//! assert_eq!(solution.moves, [Direction::Left]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Review a recorded game:
//!
//! ```
//! use tilt2048::{Game, ai::Engine, coach::Review};
//!
//! # let record = include_str!("../tests/samples/record-v1.txt");
//! let game = Game::from_record(record)?;
//! let review = Review::new(&game, &mut Engine::new(game.setup().odds))?;
//! println!("accuracy {:.1}%", review.accuracy());
//! for point in review.turning_points() {
//!     println!("move {}: {}", point.turn, point.gist());
//! }
//! # assert!(review.accuracy() < 100.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` holds the program `2048`, and brings the feature `host`, for files and
//! threads. Without them the library prints nothing, opens no file, and also runs on
//! `wasm32-unknown-unknown`.

#![warn(missing_docs)]

pub mod ai;
pub mod backup;
mod board;
#[cfg(feature = "cli")]
pub mod cli;
pub mod coach;
mod game;
#[cfg(feature = "host")]
pub mod host;
#[cfg(feature = "cli")]
mod judge;
mod language;
mod memory;
pub mod picture;
pub mod solve;
pub mod text;

pub use board::{
    Board, BoardError, Cell, Direction, Motion, ParseMovesError, Size, SizeError, Slide, Tile,
    TileError,
};
pub use game::{
    Clock, Comparison, Daily, Game, Marks, Milestone, Milestones, Odds, OddsError, ParseDailyError,
    ParseRulesError, Ranking, Reached, Results, Rules, Setup, SetupError, Sitting, Spawn, Standing,
    Statistics, Turn, TurnError, Undo,
};
#[doc(hidden)]
pub use language::messages;
pub use language::{Language, Localized};
pub use text::record::RecordError;
