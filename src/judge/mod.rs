//! The offline judge's reasoning: which cases to try, how to make a failing one simpler, and which
//! mistake explains a solution's answers.
//!
//! It runs no program itself. Whoever does so is its [`Tester`](trial::Tester).

pub mod cases;
pub mod evidence;
pub mod grid;
pub mod mistakes;
pub mod out_of_reach;
pub mod shrink;
pub mod suspects;
pub mod trial;
