//! Testing a solution with the [judge](crate::judge): building and running it, and the report.

mod cases;
mod investigation;
pub mod report;
mod run;
mod tester;

pub use cases::CaseFlags;
pub use investigation::{Plan, investigate};
pub use run::{Program, Runner};
pub use tester::ProgramTester;
