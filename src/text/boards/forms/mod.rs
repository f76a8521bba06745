//! The forms that a board comes in. Each gives a `Grid`, and checks no tile.

pub(super) mod bare;
pub(super) mod code;
pub(super) mod drawing;
pub(super) mod lists;
pub(super) mod nested;
pub(super) mod sized;
pub(super) mod slashed;
