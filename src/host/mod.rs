//! What needs an operating system: folders, files, caches, threads and child processes.

#[cfg(windows)]
pub(crate) mod busy_file;
mod drafts;
pub(crate) mod folders;
pub(crate) mod lock_file;
pub(crate) mod parallel;
pub(crate) mod process;
pub(crate) mod signals;
pub(crate) mod store;
pub(crate) mod text_file;
pub(crate) mod whole_file;
