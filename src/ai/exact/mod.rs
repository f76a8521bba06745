//! Perfect play on boards of up to nine cells.

mod build;
mod file;
mod size;
mod worth;

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Continue};
use std::sync::{Mutex, OnceLock, PoisonError};

use build::Builder;
use file::Layer;
use size::Small;
use worth::Worth;

use super::hint::{Basis, Hint};
use super::packed::Packed;
use crate::board::{Board, ByDirection, Direction, Size, Tile};
use crate::game::Odds;

/// A board that no game reaches is searched until play comes back to the table, within these limits.
const MOST_OFF_TABLE: usize = 200_000;
const DEEPEST_OFF_TABLE: u32 = 200;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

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
    size: Small,
    odds: Odds,
    source: Mutex<Box<dyn Source>>,
    /// For each sum of the tiles, halved: the layer's place, its entries, and itself once read.
    layers: Vec<(u64, usize, OnceLock<Layer>)>,
}

/// Why a board's worth is not known.
enum Unknown {
    TooFarOffTable,
    Unreadable(io::Error),
}

impl ExactTable {
    /// Whether a table can be built for this size.
    pub fn can_solve(size: Size) -> bool {
        Small::new(size).is_some()
    }

    /// The name under which the table of this size and these odds is kept, such as
    /// `3x3-odds-9-1.table`. `None` where there is no table, or an engine makes its own at once.
    pub fn file_name(size: Size, odds: Odds) -> Option<String> {
        let (short, long) = (size.rows().min(size.cols()), size.rows().max(size.cols()));
        let odds = odds.to_string().replace(':', "-");
        (Self::can_solve(size) && size.area() > MOST_INSTANT_CELLS)
            .then(|| format!("{short}x{long}-odds-{odds}.table"))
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
        let (size, report) = (small(size)?, &mut report);
        Builder {
            size,
            odds,
            threads,
            report,
        }
        .write(out)
    }

    /// Opens what [`ExactTable::build`] wrote for this size, either way up, and these odds.
    pub fn open(
        size: Size,
        odds: Odds,
        mut file: impl Read + Seek + Send + 'static,
    ) -> io::Result<Self> {
        let size = small(size)?;
        let layers = file::read_head(&mut file, size, odds)?.into_iter();
        Ok(Self {
            size,
            odds,
            source: Mutex::new(Box::new(file)),
            layers: layers
                .map(|(place, entries)| (place, entries, OnceLock::new()))
                .collect(),
        })
    }

    /// Reads and checks all of it now, so that no later hint can meet damage.
    pub fn load(&self) -> io::Result<()> {
        (0..self.layers.len()).try_for_each(|index| self.layer(index).map(drop))
    }

    pub(super) fn instant(size: Size, odds: Odds) -> Option<Self> {
        Small::new(size).filter(|size| size.area() as usize <= MOST_INSTANT_CELLS)?;
        let mut file = Vec::new();
        Self::build(size, odds, NonZeroUsize::MIN, &mut file, |_| Continue(())).ok()?;
        Self::open(size, odds, Cursor::new(file)).ok()
    }

    pub(super) fn serves(&self, size: Size, odds: Odds) -> bool {
        Small::new(size) == Some(self.size) && odds == self.odds
    }

    /// `None` for a board that is too unlike any game's. It has chances if `goal` is one of the two
    /// largest tiles that the board can make.
    pub(super) fn hint(&self, board: &Board, goal: Tile) -> io::Result<Option<Hint>> {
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
            let worth = match self.worth(self.size.canonical(after), 0, &mut off_table) {
                Ok(worth) => worth,
                Err(Unknown::TooFarOffTable) => return Ok(None),
                Err(Unknown::Unreadable(error)) => return Err(error),
            };
            values[direction] = Some(slide.gained as f64 + f64::from(worth.score));
            chances[direction] = goal.map(|goal| f64::from(worth.chances[goal]));
        }
        Ok(Some(Hint {
            chances: goal.map(|_| chances),
            ..Hint::new(values, Basis::Exact)
        }))
    }

    fn worth(
        &self,
        board: Packed,
        depth: u32,
        off_table: &mut HashMap<u64, Worth>,
    ) -> Result<Worth, Unknown> {
        let layer = self
            .layer(board.tile_sum() as usize / 2)
            .map_err(Unknown::Unreadable)?;
        let listed = layer.and_then(|layer| layer.find(self.size.key(board)));
        if let Some(worth) = listed.or_else(|| off_table.get(&board.0).copied()) {
            return Ok(worth);
        }
        if off_table.len() > MOST_OFF_TABLE || depth > DEEPEST_OFF_TABLE {
            return Err(Unknown::TooFarOffTable);
        }
        let new_tiles = Vec::from_iter(self.odds.new_tiles());
        let next = |board, _| self.worth(board, depth + 1, off_table);
        let worth = Worth::of(self.size, board, &new_tiles, next)?;
        off_table.insert(board.0, worth);
        Ok(worth)
    }

    fn layer(&self, index: usize) -> io::Result<Option<&Layer>> {
        let Some((place, entries, layer)) = self.layers.get(index) else {
            return Ok(None);
        };
        if layer.get().is_none() {
            let mut source = self.source.lock().unwrap_or_else(PoisonError::into_inner);
            source.seek(SeekFrom::Start(*place))?;
            // Another thread may have read the same meanwhile.
            let _ = layer.set(Layer::read(&mut *source, *entries)?);
        }
        Ok(layer.get())
    }
}

fn small(size: Size) -> io::Result<Small> {
    let cause = || {
        io::Error::new(
            io::ErrorKind::InvalidInput,
            format!("{size} is not from 2x2 to 3x3"),
        )
    };
    Small::new(size).ok_or_else(cause)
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
