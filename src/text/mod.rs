//! Reading boards in the forms that people bring them in.

mod boards;
pub(crate) mod record;

pub use boards::{BoardReader, Entry, Note, ReadError};
