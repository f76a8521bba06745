//! The `2048` command under its other name.

include!("2048/main.rs");
