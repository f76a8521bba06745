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
mod held;
mod layer;
mod numbering;

use std::io;

pub(super) use formation::{Formation, Outcome};
pub use formation::{Lock, LockError};
pub(super) use held::LockedTables;
pub(super) use layer::Layer;
use numbering::Numbering;

use super::health::ByMove;
use super::packed::Packed;
use super::tables::TableFile;
use super::tables::file::LayerFile;
use crate::board::{Board, ByDirection};
use crate::game::Odds;

/// Play is followed until the free tiles sum to this much more than the tile. Later wins are too
/// rare to count.
const MARGIN: u32 = 192;
/// A board that is already past the tile gets its margin from the last multiple of this.
const MARGIN_STEP: u32 = 32;
/// With this many free cells, a table takes a minute and a gigabyte.
const LARGE: u32 = 10;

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

    fn first_layer(self) -> usize {
        self.from
            .map_or(0, |board| self.formation.free_sum(board) as usize / 2)
    }

    fn is_whole(self) -> bool {
        self.from.is_none()
    }

    pub(super) fn is_large(self) -> bool {
        self.formation.free_cells() >= LARGE
    }

    /// About how many bytes its table takes.
    pub(super) fn rough_bytes(self) -> usize {
        if self.is_large() && !self.is_whole() {
            return 0;
        }
        // A layer has about 3 MB with ten free cells, and a tenth of that for each one fewer.
        let layer = 3_000_000 / 10_usize.pow(LARGE - self.formation.free_cells());
        layer * (self.last_sum as usize / 2 - self.first_layer())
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

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::ops::ControlFlow::{self, Continue};
    use std::sync::Arc;

    use super::*;
    use crate::ai::{Engine, TableKind, TableSource, TablesInMemory};
    use crate::{Direction, Rules, Tile};

    const FROZEN: &[u8] = include_bytes!("../../../tests/samples/endgame-v1.table");

    /// It has one table, and builds none.
    struct Keeps(&'static [u8]);

    impl TableSource for Keeps {
        fn kept(&self, _: TableKind) -> Option<Box<dyn TableFile>> {
            Some(Box::new(Cursor::new(self.0)))
        }

        fn builds(&self, _: TableKind) -> bool {
            false
        }

        fn build(
            &self,
            _: TableKind,
            _: &mut dyn FnMut() -> ControlFlow<()>,
        ) -> io::Result<Box<dyn TableFile>> {
            Err(io::ErrorKind::Unsupported.into())
        }
    }

    #[test]
    fn the_frozen_table_gives_the_chances_of_a_fresh_one() {
        let rows = [
            [8192, 4096, 2048, 1024],
            [64, 128, 256, 512],
            [32, 16, 8, 2],
            [0, 2, 0, 2],
        ];
        let (board, odds) = (Board::from_rows(&rows).unwrap(), Rules::Classic.odds());
        let locks = Lock::all(&board, Tile::new(8).unwrap()).unwrap();
        let endgame = Endgame::around(locks[0].formation, odds, locks[0].formation.bare());
        let frozen = Cursor::new(FROZEN);
        let table = LockedTable::open(endgame, Box::new(frozen)).unwrap();
        let chances = table.chances(locks[0], &board).unwrap().unwrap();
        let fresh = Engine::new(odds).locked_hint(&board, &locks, || Continue(()));
        assert_eq!(chances, fresh.unwrap().values);
        assert!((0.94..0.95).contains(&chances[Direction::Right].unwrap()));

        let kept = |source: Arc<dyn TableSource>| {
            LockedTables::new(source).kept_chances(locks[0], odds, &board)
        };
        assert_eq!(kept(Arc::new(Keeps(FROZEN))), Some(chances));
        assert_eq!(kept(Arc::new(Keeps(&FROZEN[..100]))), None);
        assert_eq!(kept(Arc::new(TablesInMemory)), None);
    }
}
