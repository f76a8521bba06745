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
mod search;
#[cfg(feature = "cli")]
pub(crate) mod train;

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
pub use outlook::{Calibration, Threat};
pub use quick::{QuickBoard, QuickGame};
