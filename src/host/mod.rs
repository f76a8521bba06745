//! What needs an operating system: folders, files, caches, threads and child processes.
//!
//! The program `2048` and the Python package share it, and so they share their caches.

#[cfg(windows)]
pub(crate) mod busy_file;
pub(crate) mod folders;
#[cfg(feature = "cli")]
pub(crate) mod lock_file;
pub mod parallel;
#[cfg(feature = "cli")]
pub(crate) mod process;
pub(crate) mod reviews;
pub mod screenshot;
#[cfg(feature = "cli")]
pub(crate) mod signals;
#[cfg(feature = "cli")]
pub(crate) mod store;
mod tables;
#[cfg(feature = "cli")]
pub(crate) mod text_file;
pub(crate) mod whole_file;

pub use reviews::Reviewer;
pub use tables::{BuildReporter, TableCache};
