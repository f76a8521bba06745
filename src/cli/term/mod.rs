//! What is printed outside the full screen.

pub mod chart;
pub mod coaching;
pub mod explain;
pub mod glyphs;
pub mod hint;
pub mod interrupt;
pub mod name;
pub mod output;
pub mod progress;
pub mod scoreboard;
pub mod shell;
