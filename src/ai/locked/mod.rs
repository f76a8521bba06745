//! Exact chances in the endgame of 4×4, where the large tiles are kept in place.
//!
//! A [`Lock`] holds one tile and all larger ones where they are, until that tile merges with a second
//! one. Only the free cells change, so few enough boards can come up to list them all. As on a
//! [small board](super::exact), they fall into layers by the sum of their free tiles:
//!
//! ```text
//! going up, layer[sum] = the boards that a new tile and a move make from the two layers below
//! going down, chance(board) = the mean, over each new tile on each empty cell, of
//!     1 if a move merges the tile, and otherwise the best chance(board after a move that keeps the lock)
//! ```
//!
//! The values of the larger tiles do not matter, so one table serves every stage of a game.

mod build;
mod formation;
mod layer;
mod numbering;

use std::io;
use std::ops::ControlFlow;

pub(super) use formation::{Formation, Outcome};
pub use formation::{Lock, LockError};
use layer::Layer;
use numbering::Numbering;
use parking_lot::Mutex;

use super::health::ByMove;
use super::hint::HintError;
use super::packed::Packed;
use super::tables::file::LayerFile;
use super::tables::{TableFile, TableKind, TableSource};
use crate::board::{Board, ByDirection};
use crate::game::Odds;

/// Play is followed until the free tiles sum to this much more than the tile. Later wins are too
/// rare to count.
const MARGIN: u32 = 192;
/// A board that is already past the tile gets its margin from the last multiple of this.
const MARGIN_STEP: u32 = 32;
/// With this many free cells, a table takes a minute and a gigabyte.
const LARGE: u32 = 10;
/// So many of the latest tables stay in memory.
const MOST_HELD: usize = 2;

/// An endgame to be solved: a formation, the odds, and which of its boards are wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Endgame {
    pub(super) formation: Formation,
    pub(super) odds: Odds,
    /// A board whose free tiles sum to more than this counts as lost.
    last_sum: u32,
    /// The board that play begins from, before its move; `None` for any board with only small free tiles.
    from: Option<Packed>,
}

impl Endgame {
    /// The whole table that would have this board.
    pub(super) fn around(formation: Formation, odds: Odds, board: Packed) -> Self {
        let past = formation.free_sum(board) / MARGIN_STEP * MARGIN_STEP;
        let last_sum = past.max(formation.tile.value() as u32) + MARGIN;
        Self {
            formation,
            odds,
            last_sum,
            from: None,
        }
    }

    fn is_whole(self) -> bool {
        self.from.is_none()
    }

    pub(super) fn is_large(self) -> bool {
        self.formation.free_cells() >= LARGE
    }

    /// About how many bytes its table takes.
    pub fn rough_bytes(self) -> usize {
        if self.is_large() && !self.is_whole() {
            return 0;
        }
        // Each free cell makes a layer about ten times as large.
        10_usize.pow(self.formation.free_cells()) / 7000 * self.last_sum as usize
    }

    /// Such as `locked-0077-4-512`: the locked cells as bits, then the tile's cell and its value.
    /// `None` for a table that is not worth keeping.
    pub(super) fn name(self) -> Option<String> {
        (self.is_large() && self.is_whole()).then(|| format!("locked-{}", self.subject()))
    }

    fn subject(self) -> String {
        let Formation { mask, cell, tile } = self.formation;
        let bits: u64 = (0..16).map(|cell| (mask >> (4 * cell) & 1) << cell).sum();
        format!("{bits:04x}-{cell}-{tile}")
    }

    fn first_line(self) -> String {
        let (subject, odds, last_sum) = (self.subject(), self.odds, self.last_sum);
        format!("tilt2048 endgame 1 {subject} {odds} {last_sum}\n")
    }
}

/// The chances of the boards that an [`Endgame`] can reach.
pub(super) struct LockedTable {
    endgame: Endgame,
    numbering: Numbering,
    file: LayerFile,
}

impl LockedTable {
    pub fn open(endgame: Endgame, file: Box<dyn TableFile>) -> io::Result<Self> {
        Ok(Self {
            endgame,
            file: LayerFile::open(file, &endgame.first_line(), size_of::<u16>())?,
            numbering: Numbering::new(endgame.formation, endgame.last_sum),
        })
    }

    /// The boards whose free tiles have this sum.
    pub fn layer(&self, free_sum: u32) -> io::Result<Layer<'_>> {
        let index = free_sum as usize / 2;
        Ok(Layer::from_bytes(
            self.numbering.layer(index),
            &self.file.read(index)?,
        ))
    }

    /// `None` if it lacks the board after one of the moves.
    fn chances(&self, lock: Lock, board: &Board) -> io::Result<Option<ByMove>> {
        let layer = self.layer(lock.formation.free_sum(lock.pack(board)))?;
        let mut chances = ByDirection::default();
        for (way, &outcome) in lock.outcomes(board).iter() {
            chances[way] = match outcome {
                Outcome::Idle => None,
                Outcome::Broken => Some(0.0),
                Outcome::Merged => Some(1.0),
                Outcome::Open(after) => match layer.share(after) {
                    None => return Ok(None),
                    chance => chance,
                },
            };
        }
        Ok(Some(chances))
    }
}

/// Solves endgames as they are asked for, and holds on to the latest. A board's chances are the same
/// whichever table they come from.
#[derive(Default)]
pub(super) struct LockedTables {
    /// The one that answered last comes first.
    held: Mutex<Vec<LockedTable>>,
}

impl LockedTables {
    /// The chance after each move that the locked tile merges.
    pub fn chances(
        &self,
        source: &dyn TableSource,
        (lock, odds): (Lock, Odds),
        board: &Board,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<ByMove, HintError> {
        let packed = lock.pack(board);
        let whole = Endgame::around(lock.formation, odds, packed);
        if !source.builds(TableKind::Endgame(whole)) {
            return Err(HintError::Lock(LockError::TooManyFreeCells(lock.free_cells())));
        }
        let mut held = self.held.lock();
        let mut has_whole = false;
        for place in 0..held.len() {
            let endgame = held[place].endgame;
            if whole
                == (Endgame {
                    from: None,
                    ..endgame
                })
                && let Ok(found) = held[place].chances(lock, board)
            {
                if let Some(chances) = found {
                    held[..=place].rotate_right(1);
                    return Ok(chances);
                }
                has_whole |= endgame.is_whole();
            }
        }

        let mut answer = |endgame, file: io::Result<_>| {
            let table = LockedTable::open(endgame, file?)?;
            let chances = table.chances(lock, board)?;
            held.insert(0, table);
            held.truncate(MOST_HELD);
            io::Result::Ok(chances)
        };
        let mut build = |endgame| source.build(TableKind::Endgame(endgame), keep_going);
        // Past the tile, so little is left to play that a whole table would not pay.
        let is_early = u64::from(lock.formation.free_sum(packed)) < lock.tile().value();
        let mut found = Ok(None);
        if whole.is_large() && is_early && !has_whole {
            let kept = source.kept(TableKind::Endgame(whole));
            found = answer(whole, kept.ok_or(io::ErrorKind::NotFound.into()));
            found = found.or_else(|_| answer(whole, build(whole)));
        }
        if let Ok(None) = found {
            let onward = Endgame {
                from: Some(packed),
                ..whole
            };
            found = answer(onward, build(onward));
        }
        match found.and_then(|it| it.ok_or(io::ErrorKind::InvalidData.into())) {
            Ok(chances) => Ok(chances),
            Err(_) if keep_going().is_break() => Err(HintError::Stopped),
            Err(cause) => Err(HintError::NoTable(cause)),
        }
    }
}
