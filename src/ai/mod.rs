//! A player for any board: the best move, and the value of every other.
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

mod batch;
mod book;
mod byte_board;
mod calibration;
mod danger;
mod engine;
mod engines;
mod exact;
mod fast_board;
mod hazards;
mod health;
mod hint;
mod locked;
mod mirrors;
mod network;
mod packed;
mod quick;
mod search;
mod shapes;
#[cfg(feature = "cli")]
pub(crate) mod study;
mod tables;
#[cfg(feature = "cli")]
pub(crate) mod train;

pub use batch::GameBatch;
pub use book::Book;
pub use calibration::{Calibration, Threat};
pub(crate) use danger::{CERTAIN_TILES, danger};
pub use engine::{Engine, NetworkSource};
pub use engines::{EngineOptions, Engines};
pub use exact::ExactTable;
pub(crate) use health::{Future, health_of, risk_of};
pub use hint::{Basis, Hint, HintError};
pub use locked::{Endgame, Lock, LockError};
pub use network::{BuiltIn, Network, NetworkError};
pub use quick::{QuickBoard, QuickGame, Until};
pub use tables::{TableFile, TableKind, TableSource, TablesInMemory};
