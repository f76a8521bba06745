//! The engine and the coach, with the network inside.

mod advice;
mod drill;
mod engines;
mod lesson;
mod review;
