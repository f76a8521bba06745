//! Tiles, directions, the board and the plain slide.

mod direction;
mod grid;
mod size;
mod slide;
mod text;
mod tile;

pub use direction::{Direction, ParseMovesError};
pub use grid::{Board, BoardError};
pub use size::{Cell, Size, SizeError};
pub use slide::{Motion, Slide};
pub use text::{BoardReader, Entry, Note, ReadError};
pub use tile::{Tile, TileError};
