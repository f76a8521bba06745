//! The game: rules, seeded new tiles, and a history with undo.

mod history;
mod odds;
mod position;
mod record;
mod setup;
mod spawn;

pub use history::{Game, Turn, TurnError};
pub use odds::{Odds, OddsError};
pub use record::RecordError;
pub use setup::{ParseRulesError, Rules, Setup, SetupError};
pub use spawn::Spawn;
pub(crate) use spawn::{Dice, opening};
