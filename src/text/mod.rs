//! Text that is read or written: boards in the forms that people bring, game records, and JSON.
//!
//! Records are [`Game::to_record`](crate::Game::to_record) and
//! [`Game::from_record`](crate::Game::from_record). Results such as a [`Hint`](crate::ai::Hint) or
//! a [`Solution`](crate::solve::Solution) implement `serde::Serialize`, in the shapes that the
//! commands print with `--json`.

mod boards;
mod decode;
mod json;
mod kept_review;
mod packed_turns;
#[cfg(feature = "host")]
mod printable;
pub(crate) mod record;

pub use boards::{BoardReader, Entry, Note, ReadError};
pub use decode::{Utf8Reader, decode};
pub use json::{ReviewedMove, State};
pub use packed_turns::{pack_turns, unpack_turns};
#[cfg(feature = "host")]
pub(crate) use printable::printable;
#[cfg(feature = "cli")]
pub(crate) use printable::steers_terminal;
pub use record::{is_game, is_record, own_encoding};
