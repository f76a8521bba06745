//! Known mistakes. A [`Model`] of a program with one or two of them predicts its answers.

pub mod catalogue;
mod divergence;
mod mistake;
mod model;
mod pruned;
mod search;
mod slide;

pub use divergence::Divergence;
pub use mistake::{Bound, Mistake, Order, Pruning};
pub use model::{Budget, Model};
pub use search::best_sequences;
pub use slide::{SlideFlaw, slide};
