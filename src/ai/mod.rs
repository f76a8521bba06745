//! A player for any board: hints, grades, self-play and training.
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

pub use autoplay::{Autoplay, Outcome};
pub use engine::Engine;
pub use file::NetworkError;
pub use hint::{Grade, Hint, Verdict};
pub use network::Network;
pub use train::{Lesson, Method, Trainer};
pub use tuples::{Tuples, TuplesError};
