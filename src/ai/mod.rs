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
mod downgrade;
mod engine;
mod expectimax;
mod file;
mod general;
mod hint;
mod kernel;
mod network;
mod packed;
mod prune;
mod train;
mod tuples;

pub use engine::Engine;
pub use file::NetworkError;
pub use hint::{Grade, Hint, Verdict};
pub use network::Network;

/// What `2048 train` and `2048 auto` are made of. It is no part of the API: the method of training
/// must stay free to change.
#[doc(hidden)]
pub mod internal {
    pub use super::autoplay::{Autoplay, Outcome};
    pub use super::train::{Lesson, Method, Trainer};
    pub use super::tuples::{Tuples, TuplesError};
}
