//! Findings about merges, and about running out of room.

use super::{Comparison, Finding};
use crate::ai::{CERTAIN_TILES, danger};
use crate::board::{Cell, Tile};
use crate::coach::wording::Percent;
use crate::coach::{Reason, shape};
use crate::language::{Message, message};

/// Sums of chances that are equal can differ by this much.
const ROUNDING: f64 = 1e-9;

impl Comparison<'_> {
    /// A higher chance of ending the game at once is worth telling, whatever the move's grade.
    pub fn instant_loss(&self) -> Option<Finding> {
        let [risk, less] = self.dangers_within(1);
        (risk > less + ROUNDING).then(|| {
            let (risk, less, better) = (Percent(risk), risk_or_none(less), &self.better);
            let fault = message!(fault_instant_loss, risk, better, less);
            let merit = message!(why_avoids_instant_loss, other = self.played, risk);
            self.about_gaps(Finding::new(Reason::InstantLoss, [], fault, merit))
        })
    }

    pub(super) fn dead_end(&self) -> Option<Finding> {
        let ([risk, less], certain_tiles) = (self.dangers_within(CERTAIN_TILES), CERTAIN_TILES);
        (risk >= less + 0.01 && self.instant_loss().is_none()).then(|| {
            let (risk, less, better) = (Percent(risk), risk_or_none(less), &self.better);
            let fault = message!(fault_dead_end, certain_tiles, risk, better, less);
            let merit = message!(
                why_avoids_dead_end,
                other = self.played,
                risk,
                certain_tiles
            );
            self.about_gaps(Finding::new(Reason::DeadEnd, [], fault, merit))
        })
    }

    pub(super) fn dangers_within(&self, tiles: usize) -> [f64; 2] {
        self.both(|board| danger(board, self.advice.hint().odds(), tiles))
    }

    fn about_gaps(&self, finding: Finding) -> Finding {
        let gaps = self.played.board().empty_cells().collect();
        Finding { gaps, ..finding }
    }

    pub(super) fn missed_merge(&self) -> Option<Finding> {
        let [made, offered] =
            [&self.played, &self.better].map(|it| shape::pairs(self.before, it.direction));
        let &(tile, cells) = offered.iter().find(|&&(tile, cells)| {
            count(&made, tile) < count(&offered, tile) && self.are_left_whole(cells)
        })?;
        let ([free, more], better) = (self.both(|board| board.empty_cells().count()), &self.better);
        let fault = if !self.is_ready_after_played(cells) {
            message!(fault_parts_pair, tile, better)
        } else if free < more {
            message!(fault_crowds, free, tile, more, better)
        } else if self.postures[0].delay_cost > 0.0 {
            message!(fault_puts_off_merge, tile, better)
        } else {
            return None;
        };
        let finding = Finding::new(
            Reason::MissedMerge,
            cells,
            fault,
            message!(why_merges, tile),
        );
        Some(self.with_pair_merged(finding, tile, cells))
    }

    pub(super) fn missed_pair(&self) -> Option<Finding> {
        let ([ready, lined_up], better) = (self.both(shape::ready_pairs), &self.better);
        let made = shape::pairs(self.before, self.played.direction);
        let &(tile, cells) = lined_up
            .iter()
            .find(|&&(tile, _)| count(&ready, tile) + count(&made, tile) == 0)?;
        let (fault, merit) = (
            message!(fault_missed_pair, tile, better),
            message!(why_lines_up, tile),
        );
        let finding = Finding::new(Reason::MissedPair, better.origins(&cells), fault, merit);
        let mut board = self.played.board().clone();
        for &cell in &finding.tiles {
            if !self.played.keeps_whole(cell) {
                return Some(finding);
            }
            board.set(self.played.takes(cell), None);
        }
        let place = self.played.takes(finding.tiles[0]);
        board.set(place, Some(tile.doubled()));
        Some(Finding {
            mended: Some(board),
            ..finding
        })
    }

    fn are_left_whole(&self, cells: [Cell; 2]) -> bool {
        cells.into_iter().all(|cell| self.played.keeps_whole(cell))
    }

    fn is_ready_after_played(&self, cells: [Cell; 2]) -> bool {
        let cells = cells.map(|cell| self.played.takes(cell));
        let ready = shape::ready_pairs(self.played.board());
        ready
            .iter()
            .any(|(_, pair)| cells.iter().all(|cell| pair.contains(cell)))
    }

    /// The finding, mended by merging the pair where the move played leaves its first tile.
    fn with_pair_merged(&self, finding: Finding, tile: Tile, [kept, gone]: [Cell; 2]) -> Finding {
        let mut board = self.played.board().clone();
        board.set(self.played.takes(gone), None);
        board.set(self.played.takes(kept), Some(tile.doubled()));
        Finding {
            mended: Some(board),
            ..finding
        }
    }
}

fn count(pairs: &[(Tile, [Cell; 2])], tile: Tile) -> usize {
    pairs.iter().filter(|pair| pair.0 == tile).count()
}

fn risk_or_none(chance: f64) -> Message {
    if chance < ROUNDING {
        return message!(fault_no_risk);
    }
    Message::new(&|_| Percent(chance).to_string())
}
