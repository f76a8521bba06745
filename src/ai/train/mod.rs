//! Training a network by letting it play against chance, with no search and no teacher.
//!
//! The value of a board should equal what the next move gains, plus the value of the next board.
//! Temporal-difference learning plays a game, and then nudges each board's weights toward that:
//!
//! ```text
//! play a game, always taking the move whose board the network values most
//! target = the value of a lost game
//! for each board of the game, from the last to the first:
//!     move the board's value a little toward target
//!     target = what the move to this board gained + λ * target + (1 - λ) * the board's value
//! ```
//!
//! With λ = 0 a board learns only from the next one, and with λ = 1 only from how the game ended.
//! [`games`] decides what is played, and [`learning`] how far each weight moves. A [`Trainer`] starts
//! no threads, but any number of them may play its games at once.

mod blocks;
pub(super) mod files;
mod games;
mod learning;
mod prune;
mod shape;
#[cfg(test)]
mod tests;
mod trainer;

pub use games::TrainingGame;
pub use learning::Method;
pub use shape::{Objective, Shape, TupleChoice};
pub use trainer::Trainer;

pub use super::network::sizes::Sizes;
