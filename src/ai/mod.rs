//! A player for any board: the best move, and a grade for any other.
//!
//! ```
//! use tilt2048::{Game, Setup, ai::Engine};
//!
//! let mut game = Game::new(Setup::default(), 7)?;
//! let mut engine = Engine::new(game.setup().odds).with_depth(1);
//! while !game.is_won() && let Some(best) = engine.hint(game.board()).best() {
//!     game.play(best);
//! }
//! assert!(game.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod danger;
mod engine;
mod engines;
mod exact;
mod grade;
mod health;
mod hint;
mod network;
mod outlook;
mod packed;
mod quick;
mod quick_game;
mod search;
mod train;

pub(crate) use danger::{CERTAIN_TILES, danger, new_tiles};
pub use engine::Engine;
#[cfg(feature = "host")]
pub(crate) use engines::build_in_memory;
pub use engines::{EngineOptions, Engines, TableSource, TablesInMemory};
pub use exact::ExactTable;
pub use grade::{Grade, Verdict};
pub(crate) use health::{Future, risk_of};
pub use hint::{Basis, Hint, HintError};
pub use network::{Network, NetworkError};
pub use quick::QuickBoard;
pub use quick_game::QuickGame;

/// What `2048 train` and `2048 auto` are made of. It is no part of the API: the method of training
/// must stay free to change.
#[doc(hidden)]
pub mod internal {
    pub use super::autoplay::{Autoplay, Outcome};
    pub use super::network::{Objective, Shape, Tuples, TuplesError};
    pub use super::outlook::{Fit, Threat};
    pub use super::train::{Method, Trainer, TrainingGame, TrainingGame as Lesson};
}
