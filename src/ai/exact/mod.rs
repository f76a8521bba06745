//! Perfect play on boards of up to nine cells, from a table of every board that a game can reach.
//!
//! A move keeps the sum of the tiles, and a new tile raises it by 2 or 4. So no board comes twice in
//! a game, and the boards fall into *layers* by their sum. The value of a board depends only on the
//! two layers above its own, and one pass from the top gives every value exactly:
//!
//! ```text
//! for sum = 2, 4, 6, …:
//!     layer[sum] = the boards that a new 2 and a move make from layer[sum - 2],
//!                  and those that a new 4 and a move make from layer[sum - 4]
//! for sum from the largest down, for each board in layer[sum]:
//!     value(board) = the mean, over each new tile on each empty cell, of
//!                        the best (score of a move + value(board after it)), or 0 with no move
//! ```
//!
//! The boards are those after a move and before its new tile. Rotations and reflections of a board
//! have the same value, so a table holds only one of them.

mod build;
mod file;
mod size;

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Cursor, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Continue};
use std::sync::OnceLock;

use build::Builder;
use file::Layer;
use size::{TableSize, Value};

use super::fast_board::FastBoard;
use super::health::Appraisal;
use super::packed::Packed;
use super::tables::{TableFile, file::LayerFile, work::Work};
use crate::board::{Board, ByDirection, Direction, Size, Tile};
use crate::game::Odds;

/// A board that no game reaches is searched until play comes back to the table, within these limits.
const MOST_OFF_TABLE: usize = 200_000;
const DEEPEST_OFF_TABLE: u32 = 200;

/// Up to so many cells, a table is built in an instant.
const MOST_INSTANT_CELLS: usize = 6;

/// The solution of one size of board, from 2×2 to 3×3, at one set of odds. Give it to
/// [`Engine::with_table`](super::Engine::with_table). Its parts are read as they are needed.
///
/// ```
/// use std::{io::Cursor, num::NonZeroUsize, ops::ControlFlow::Continue};
/// use tilt2048::{Rules, ai::ExactTable};
///
/// let (size, odds, mut file) = ("2x3".parse()?, Rules::Classic.odds(), Vec::new());
/// ExactTable::build(size, odds, NonZeroUsize::MIN, &mut file, |_| Continue(()))?;
/// ExactTable::open(size, odds, Cursor::new(file))?.load()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExactTable {
    size: TableSize,
    odds: Odds,
    file: LayerFile,
    /// Those that have been read.
    layers: Vec<OnceLock<Layer>>,
}

/// Why a board's value is not known.
enum Unknown {
    TooFarOffTable,
    Unreadable(io::Error),
}

impl ExactTable {
    /// Whether a table can be built for this size.
    pub fn can_solve(size: Size) -> bool {
        TableSize::new(size).is_some()
    }

    /// Such as `2x4`. `None` where there is no table, or an engine makes its own at once.
    pub(super) fn name(size: Size) -> Option<String> {
        (Self::can_solve(size) && size.area() > MOST_INSTANT_CELLS)
            .then(|| size.lying().to_string())
    }

    /// Solves a size, and writes its table. For 3×3 that takes under a minute, 150 MB of memory
    /// and 377 MB of output. `report` hears the share done, and stops the work by breaking.
    pub fn build(
        size: Size,
        odds: Odds,
        threads: NonZeroUsize,
        out: impl Write,
        mut report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let (size, work) = (table_size(size)?, Work::new(threads, &mut report));
        Builder { size, odds, work }.write(out)
    }

    /// Opens what [`ExactTable::build`] wrote for this size, either way up, and these odds.
    pub fn open(size: Size, odds: Odds, file: impl TableFile + 'static) -> io::Result<Self> {
        let size = table_size(size)?;
        let first_line = file::first_line(size, odds);
        let file = LayerFile::open(Box::new(file), &first_line, file::ENTRY_BYTES)?;
        let layers = (0..file.layer_count()).map(|_| OnceLock::new()).collect();
        Ok(Self {
            size,
            odds,
            file,
            layers,
        })
    }

    /// Reads and checks all of it now, so that no later hint can meet damage.
    pub fn load(&self) -> io::Result<()> {
        (0..self.layers.len()).try_for_each(|index| self.layer(index).map(drop))
    }

    pub(super) fn instant(size: Size, odds: Odds) -> Option<Self> {
        TableSize::new(size).filter(|size| size.area() as usize <= MOST_INSTANT_CELLS)?;
        let mut file = Vec::new();
        Self::build(size, odds, NonZeroUsize::MIN, &mut file, |_| Continue(())).ok()?;
        Self::open(size, odds, Cursor::new(file)).ok()
    }

    pub(super) fn serves(&self, size: Size, odds: Odds) -> bool {
        TableSize::new(size) == Some(self.size) && odds == self.odds
    }

    /// `None` for a board that is too unlike any game's. It has chances if `goal` is one of the two
    /// largest tiles that the board can make.
    pub(super) fn appraise(&self, board: &Board, goal: Tile) -> io::Result<Option<Appraisal>> {
        let goal = self
            .size
            .goals()
            .iter()
            .position(|&covered| covered == goal.exponent());
        let (mut values, mut chances) = (ByDirection::default(), ByDirection::default());
        let mut off_table = HashMap::new();
        for direction in Direction::ALL
            .into_iter()
            .filter(|&direction| board.can_slide(direction))
        {
            let slide = board.slide(direction);
            let Some(after) = self.size.pack(&slide.board) else {
                return Ok(None);
            };
            let value = match self.value(self.size.canonical(after), 0, &mut off_table) {
                Ok(value) => value,
                Err(Unknown::TooFarOffTable) => return Ok(None),
                Err(Unknown::Unreadable(error)) => return Err(error),
            };
            values[direction] = Some(slide.gained as f64 + f64::from(value.score));
            chances[direction] = goal.map(|goal| f64::from(value.chances[goal]));
        }
        let chances = goal.map(|_| chances);
        Ok(Some(Appraisal::Exact { values, chances }))
    }

    /// The score to come from a board after a move; `None` if no game reaches it, or its layer cannot be read.
    #[cfg(feature = "cli")]
    pub(super) fn score_after(&self, after: &Board) -> Option<f32> {
        let board = self.size.canonical(self.size.pack(after)?);
        let layer = self.layer(board.tile_sum() as usize / 2).ok()??;
        Some(layer.find(self.size.key(board))?.score)
    }

    /// Looks a board up. One that no game reaches is worked out from the boards that follow it.
    fn value(
        &self,
        board: Packed,
        depth: u32,
        off_table: &mut HashMap<u64, Value>,
    ) -> Result<Value, Unknown> {
        let layer = self
            .layer(board.tile_sum() as usize / 2)
            .map_err(Unknown::Unreadable)?;
        let listed = layer.and_then(|layer| layer.find(self.size.key(board)));
        if let Some(value) = listed.or_else(|| off_table.get(&board.0).copied()) {
            return Ok(value);
        }
        if off_table.len() > MOST_OFF_TABLE || depth > DEEPEST_OFF_TABLE {
            return Err(Unknown::TooFarOffTable);
        }
        let new_tiles = self.odds.new_tiles().collect::<Vec<_>>();
        let next = |board, _| self.value(board, depth + 1, off_table);
        let value = Value::of(self.size, board, &new_tiles, next)?;
        off_table.insert(board.0, value);
        Ok(value)
    }

    fn layer(&self, index: usize) -> io::Result<Option<&Layer>> {
        let Some(layer) = self.layers.get(index) else {
            return Ok(None);
        };
        if layer.get().is_none() {
            // Another thread may have read the same meanwhile.
            let _ = layer.set(Layer(self.file.read(index)?));
        }
        Ok(layer.get())
    }
}

fn table_size(size: Size) -> io::Result<TableSize> {
    let cause = || {
        io::Error::new(
            io::ErrorKind::InvalidInput,
            format!("{size} is not from 2x2 to 3x3"),
        )
    };
    TableSize::new(size).ok_or_else(cause)
}

impl fmt::Debug for ExactTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("ExactTable");
        table
            .field("size", &self.size)
            .field("odds", &self.odds)
            .finish_non_exhaustive()
    }
}
