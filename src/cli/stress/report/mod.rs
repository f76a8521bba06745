//! The report as text or as JSON. Times and memory go to standard error, so that a seed fixes the
//! output.

mod code;
mod diagnosis;
mod excerpt;
mod json;
mod notes;
mod text;

pub use json::json;
pub use notes::{note, notes};
pub use text::text;
