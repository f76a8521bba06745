//! The boards on which a solution is tested.

mod awkward;
mod fixed;
mod forced;
mod generator;
mod probes;
mod suite;

pub use fixed::{likely_to_crash, sample};
pub use generator::{Generator, Purpose};
pub use probes::{LONGEST_PROBE, probes};
pub use suite::Suite;
