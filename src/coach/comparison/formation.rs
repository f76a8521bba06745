//! Findings about where the large tiles stand.

use super::{Comparison, Finding};
use crate::board::{Board, Cell, Tile};
use crate::coach::Reason;
use crate::coach::habits::is_cornered;
use crate::coach::shape::{self, Move, are_neighbours, cells_of, is_inner};
use crate::coach::wording::Percent;
use crate::language::message;

/// Where smaller tiles stand hardly matters.
const LARGE: u64 = 16;

impl Comparison<'_> {
    pub(super) fn leaves_corner(&self) -> Option<Finding> {
        let (tile, better) = (self.before.max_tile()?, &self.better);
        let corner = self.postures[1].home.corner(self.before.size());
        let is_pulled =
            self.before.get(corner) == Some(tile) && self.played.takes(corner) != corner;
        (self.loses_corner() && is_pulled).then(|| {
            let fault = message!(fault_leaves_corner, tile, better);
            let finding = Finding::new(
                Reason::LeavesCorner,
                [corner],
                fault,
                message!(why_keeps_corner, tile),
            );
            self.with_tiles_moved(finding)
        })
    }

    pub(super) fn missed_corner(&self) -> Option<Finding> {
        if !self.loses_corner() {
            return self.closes_way_back();
        }
        if self.leaves_corner().is_some() {
            return None;
        }
        let ([made, cornered], better) = (self.both(Board::max_tile), &self.better);
        let (made, tile) = (made?, cornered?);
        let corner = self.postures[1].home.corner(self.before.size());
        let merit = if self.before.get(corner) == Some(tile) {
            message!(why_keeps_corner, tile)
        } else {
            message!(why_takes_corner, tile)
        };
        if Some(made) > self.before.max_tile() {
            let halves = self
                .played
                .origins(&cells_of(self.played.board(), made).collect::<Vec<_>>());
            let fault = message!(fault_merges_outside_corner, made, tile, better);
            return Some(Finding::new(Reason::MissedCorner, halves, fault, merit));
        }
        let fault = message!(fault_missed_corner, tile, better);
        let finding = Finding::new(
            Reason::MissedCorner,
            better.origins(&[corner]),
            fault,
            merit,
        );
        Some(self.with_tiles_moved(finding))
    }

    fn closes_way_back(&self) -> Option<Finding> {
        let ([played, open], better) = (self.postures.map(|it| it.return_chance), &self.better);
        let tile = self.before.max_tile()?;
        (self.postures[0].corner_cost > 0.0 && open >= 0.5 && open >= 2.0 * played).then(|| {
            let (fault, merit) = (
                message!(fault_closes_way_back, tile, better),
                message!(why_opens_way_back, tile),
            );
            Finding::new(
                Reason::MissedCorner,
                cells_of(self.before, tile).collect::<Vec<_>>(),
                fault,
                merit,
            )
        })
    }

    fn loses_corner(&self) -> bool {
        self.postures[0].corner_cost > 0.0
            && self.postures[1].home.holds_largest(self.better.board())
    }

    pub(super) fn forced_move(&self) -> Option<Finding> {
        let ([played, safer], better) = (self.postures, &self.better);
        let tile = self.played.board().max_tile()?;
        let is_safer =
            is_cornered(better.board()) && 2.0 * safer.forced_chance < played.forced_chance;
        is_safer.then(|| {
            let (chance, corner) = (
                Percent(played.forced_chance),
                played.home.corner(self.before.size()),
            );
            let fault = message!(fault_forced_move, chance, tile, better);
            let merit = message!(why_avoids_block, tile, other = self.played);
            Finding::new(
                Reason::ForcedMove,
                self.played.origins(&[corner]),
                fault,
                merit,
            )
        })
    }

    pub(super) fn opens_row(&self) -> Option<Finding> {
        let (home, better) = (self.postures[1].home, &self.better);
        let gaps_of = |board: &Board| {
            let row = home.row(board.size());
            row.filter(|&cell| board.get(cell).is_none())
                .collect::<Vec<_>>()
        };
        let [gaps, fewer] = self.both(gaps_of);
        let [slack, less] = self.both(|board| home.slack(board));
        if self.both(|board| home.holds_largest(board)) != [true; 2]
            || gaps.len() <= fewer.len()
            || slack <= less
        {
            return None;
        }
        let (wall, is_full) = (home.wall, less == 0);
        let row = message!(home_row, wall);
        let merit = match (gaps_of(self.before).len() > fewer.len(), is_full) {
            (true, true) => message!(why_fills_row, row),
            (true, false) => message!(why_adds_to_row, row),
            (false, _) => message!(why_keeps_row, row),
        };
        let fault = message!(fault_opens_row, row, better, is_full);
        let finding = Finding::new(Reason::OpensRow, better.origins(&gaps), fault, merit);
        Some(Finding {
            gaps,
            ..self.with_tiles_moved(finding)
        })
    }

    pub(super) fn breaks_chain(&self) -> Option<Finding> {
        self.weakens_link().or_else(|| self.parts_large_tiles())
    }

    /// The first place in the home row that the better move serves better.
    fn weakens_link(&self) -> Option<Finding> {
        let (home, better) = (self.postures[1].home, &self.better);
        if !home.holds_largest(better.board()) {
            return None;
        }
        let [played, sound] = self.both(|board| home.links(board));
        let step = |tile: Option<Tile>| tile.map_or(0, Tile::exponent);
        let links = played
            .into_iter()
            .zip(sound)
            .filter(|(link, sound)| link.cell == sound.cell);
        let (weak, _) = links.clone().find(|(link, sound)| {
            let is_worse = step(link.due) + step(sound.tile) > step(sound.due) + step(link.tile);
            is_worse && link.due.is_some_and(|due| due.value() >= LARGE)
        })?;
        let row = message!(home_row, wall = home.wall);
        let Some((link, sound)) = links.clone().find(|(link, sound)| sound.tile > link.tile) else {
            // The row is no better after the other move, so this one made a tile that has no place in it.
            let (due, tile) = (weak.due?, weak.tile?);
            let mut pairs = shape::pairs(self.before, self.played.direction).into_iter();
            let (_, halves) = pairs.find(|&(half, _)| half.doubled() == due)?;
            let tiles = [&halves[..], &self.played.origins(&[weak.cell])].concat();
            let fault = message!(fault_outgrows_chain, due, tile, row, better);
            return Some(Finding::new(
                Reason::BreaksChain,
                tiles,
                fault,
                message!(why_keeps_order, row),
            ));
        };
        let (tile, tiles) = (
            sound.tile.filter(|tile| 2 * tile.value() >= LARGE)?,
            better.origins(&[link.cell]),
        );
        let (fault, merit) = if tiles.len() > 1 {
            (
                message!(fault_missed_link, tile, row, better),
                message!(why_builds_link, tile, row),
            )
        } else if tiles == [link.cell] {
            (
                message!(fault_pulls_link, tile, better),
                message!(why_keeps_link, tile),
            )
        } else {
            (
                message!(fault_missed_place, tile, row, better),
                message!(why_places_link, tile, row),
            )
        };
        Some(self.with_tiles_moved(Finding::new(Reason::BreaksChain, tiles, fault, merit)))
    }

    fn parts_large_tiles(&self) -> Option<Finding> {
        let (large, better) = (self.large_tiles(), &self.better);
        large.windows(2).find_map(|pair| {
            let [(a, larger), (b, smaller)] = [pair[0], pair[1]];
            let after = self.played.board();
            let is_parted = cells_of(after, larger)
                .all(|a| !cells_of(after, smaller).any(|b| are_neighbours(a, b)));
            let is_linked = are_neighbours(better.takes(a), better.takes(b));
            let are_whole = self.stays_whole(a) && self.stays_whole(b);
            (larger > smaller && are_whole && is_parted && is_linked).then(|| {
                let were_linked = are_neighbours(a, b);
                let fault = message!(fault_parts_chain, smaller, larger, better, were_linked);
                let merit = message!(why_links, smaller, larger, were_linked);
                self.with_tiles_moved(Finding::new(Reason::BreaksChain, [a, b], fault, merit))
            })
        })
    }

    pub(super) fn buries_tile(&self) -> Option<Finding> {
        let (cell, tile) = self.before.tiles().find(|&(cell, _)| {
            let is_buried = |tried: &Move| shape::is_buried(tried.board(), tried.takes(cell));
            let was_free = !shape::is_buried(self.before, cell) && self.played.keeps_whole(cell);
            was_free && is_buried(&self.played) && !is_buried(&self.better)
        })?;
        let fault = message!(fault_buries_tile, tile, better = self.better);
        let finding = Finding::new(
            Reason::BuriesTile,
            [cell],
            fault,
            message!(why_keeps_free, tile),
        );
        Some(self.with_tiles_moved(finding))
    }

    pub(super) fn leaves_edge(&self) -> Option<Finding> {
        let (is_inner, better) = (|cell| is_inner(self.before.size(), cell), &self.better);
        let (cell, tile) = self
            .large_tiles()
            .into_iter()
            .take(3)
            .find(|&(cell, tile)| {
                let is_cleared = !cells_of(better.board(), tile).any(is_inner);
                self.stays_whole(cell) && is_inner(self.played.takes(cell)) && is_cleared
            })?;
        let fault = message!(fault_leaves_edge, tile, better, was_inner = is_inner(cell));
        let finding = Finding::new(
            Reason::LeavesEdge,
            [cell],
            fault,
            message!(why_on_edge, tile),
        );
        Some(self.with_tiles_moved(finding))
    }

    /// The largest first.
    fn large_tiles(&self) -> Vec<(Cell, Tile)> {
        let mut tiles: Vec<_> = self
            .before
            .tiles()
            .filter(|(_, tile)| tile.value() >= LARGE)
            .collect();
        tiles.sort_by_key(|&(_, tile)| std::cmp::Reverse(tile));
        tiles
    }

    /// Whether neither move merges the tile on a cell, so that a sentence can name it.
    fn stays_whole(&self, cell: Cell) -> bool {
        self.played.keeps_whole(cell) && self.better.keeps_whole(cell)
    }
}
