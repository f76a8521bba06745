//! Solves endgames as they are asked for, and holds on to their tables.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::{fmt, io};

use super::{Endgame, Lock, LockError, LockedTable};
use crate::ai::health::ByMove;
use crate::ai::hint::HintError;
use crate::ai::shapes::Chain;
use crate::ai::tables::{TableFile, TableKind, TableSource};
use crate::board::Board;
use crate::game::Odds;

const MOST_HELD: usize = 4;

/// A board's chances are the same whichever table they come from.
pub(in crate::ai) struct LockedTables {
    source: Arc<dyn TableSource>,
    held: Vec<LockedTable>,
}

impl LockedTables {
    pub fn new(source: Arc<dyn TableSource>) -> Self {
        let held = Vec::new();
        Self { source, held }
    }

    pub fn can_solve(source: &dyn TableSource, lock: Lock, odds: Odds) -> bool {
        let whole = Endgame::around(lock.formation, odds, lock.formation.bare());
        let kind = TableKind::Endgame(whole);
        source.builds(kind) || source.kept(kind).is_some()
    }

    /// The whole table of a formation, checked in full.
    #[cfg(feature = "cli")]
    pub fn whole(
        source: &dyn TableSource,
        formation: super::Formation,
        odds: Odds,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<LockedTable> {
        let endgame = Endgame::around(formation, odds, formation.bare());
        let open = |file| {
            let table = LockedTable::open(endgame, file)?;
            (0..table.file.layer_count()).try_for_each(|layer| table.file.read(layer).map(drop))?;
            Ok(table)
        };
        match source.kept(TableKind::Endgame(endgame)).map(open) {
            Some(Ok(table)) => Ok(table),
            _ => source
                .build(TableKind::Endgame(endgame), keep_going)
                .and_then(open),
        }
    }

    /// The chance after each move that the locked tile merges, under the best of these locks.
    pub fn best_chances(
        &mut self,
        locks: &[Lock],
        odds: Odds,
        board: &Board,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<ByMove, HintError> {
        locks.iter().try_fold(ByMove::default(), |best, &lock| {
            let own = self.chances(lock, odds, board, keep_going)?;
            Ok(ByMove::from_fn(|way| {
                Some(own[way]?.max(best[way].unwrap_or(0.0)))
            }))
        })
    }

    /// The chances by a table that was built earlier; `None` if no sound one has the board.
    pub fn kept_chances(&mut self, lock: Lock, odds: Odds, board: &Board) -> Option<ByMove> {
        let whole = Endgame::around(lock.formation, odds, lock.formation.bare());
        if !self.held.iter().any(|it| it.endgame == whole) {
            let file = self.source.kept(TableKind::Endgame(whole))?;
            self.held.push(LockedTable::open(whole, file).ok()?);
        }
        let table = self.held.iter().find(|it| it.endgame == whole)?;
        table.chances(lock, board).ok()?
    }

    fn chances(
        &mut self,
        lock: Lock,
        odds: Odds,
        board: &Board,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<ByMove, HintError> {
        let packed = lock.pack(board);
        let whole = Endgame::around(lock.formation, odds, packed);
        let held = &mut self.held;
        // Past the tile, so little is left to play that a whole table would not pay.
        let is_early = u64::from(lock.formation.free_sum(packed)) < lock.tile().value();
        let mut wants_whole = whole.is_large() && is_early;
        for table in held
            .iter()
            .filter(|it| it.endgame.last_sum == whole.last_sum && it.is_of(whole))
        {
            match table.chances(lock, board) {
                Ok(Some(chances)) => return Ok(chances),
                Ok(None) => wants_whole &= !table.endgame.is_whole(),
                Err(_) => {}
            }
        }
        if lock.free_cells() > Chain::QUICK_FREE_CELLS {
            held.retain(|table| table.is_of(whole));
        }
        // The one that begins latest is the quickest to make again.
        held.sort_by_key(|table| table.endgame.first_layer());
        held.truncate(MOST_HELD - 1);

        let mut read = |endgame, file: Box<dyn TableFile>| {
            let table = LockedTable::open(endgame, file)?;
            let chances = table.chances(lock, board)?;
            held.push(table);
            io::Result::Ok(chances)
        };
        let kept = wants_whole
            .then(|| self.source.kept(TableKind::Endgame(whole)))
            .flatten();
        match kept.map(|file| read(whole, file)) {
            Some(Ok(Some(chances))) => return Ok(chances),
            Some(Ok(None)) => wants_whole = false,
            Some(Err(_)) | None => {}
        }
        let onward = Endgame {
            from: Some(packed),
            ..whole
        };
        for endgame in wants_whole.then_some(whole).into_iter().chain([onward]) {
            let kind = TableKind::Endgame(endgame);
            if !self.source.builds(kind) {
                return Err(HintError::Lock(LockError::TooManyFreeCells(
                    lock.free_cells(),
                )));
            }
            match self
                .source
                .build(kind, keep_going)
                .and_then(|file| read(endgame, file))
            {
                Ok(Some(chances)) => return Ok(chances),
                Ok(None) => {}
                Err(_) if keep_going().is_break() => return Err(HintError::Stopped),
                Err(cause) => return Err(HintError::NoTable(cause)),
            }
        }
        Err(HintError::Table(io::ErrorKind::InvalidData.into()))
    }
}

impl LockedTable {
    fn is_of(&self, endgame: Endgame) -> bool {
        (self.endgame.formation, self.endgame.odds) == (endgame.formation, endgame.odds)
    }
}

impl fmt::Debug for LockedTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LockedTables").finish_non_exhaustive()
    }
}
