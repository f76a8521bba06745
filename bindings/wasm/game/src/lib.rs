//! The rules and the rankings: all that the page needs to play, and little else.

mod boards;
mod course;
mod merging;
mod replay;
mod scores;
mod sitting;
