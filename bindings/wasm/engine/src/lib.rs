//! The engine and the coach, with the network for 4×4 inside.

mod advice;
mod drill;
mod engines;
mod lesson;
mod networks;
mod practice;
mod review;
