//! Building and running a solution as the judge would.

mod java;
mod program;
mod runner;
mod sanitizer;
mod source;
mod toolchain;

pub use program::Program;
pub use runner::{End, Run, Runner};
pub use sanitizer::{Inspection, Sanitized, inspect};
pub use source::SourceLine;
