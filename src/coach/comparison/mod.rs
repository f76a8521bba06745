//! Why one move was worse than another. Each finding is a fact about the boards that holds after the
//! move played, and does not hold after the better one.

#[cfg(test)]
mod tests;

use super::fact::{Fact, Risks};
use super::shape::{self, CORNER, Move, are_neighbours, cells_of, walls, walls_of_largest};
use super::wording::Percent;
use super::{Finding, Reason};
use crate::ai::{CERTAIN_TILES, danger, new_tiles};
use crate::board::{Board, Cell, Direction, Tile};
use crate::game::Odds;
use crate::language::Language;

/// Where smaller tiles stand hardly matters.
const LARGE: u64 = 16;
/// With no more free cells than this, every merge is needed.
const CROWDED: usize = 3;
/// Sums of chances that are equal can differ by this much.
const ROUNDING: f64 = 1e-9;

/// Those of `reasons` that hold against the move played. One that also holds against the better
/// move, for other tiles, explains nothing.
pub(super) fn findings(
    before: &Board,
    odds: Odds,
    [played, better]: [Direction; 2],
    reasons: &[Reason],
) -> Vec<Finding> {
    if played == better {
        return Vec::new();
    }
    let [comparison, reverse] =
        [(played, better), (better, played)].map(|(a, b)| Comparison::new(before, odds, a, b));
    let found = reasons.iter().filter_map(|&reason| comparison.find(reason));
    found
        .filter(|finding| reverse.find(finding.reason).is_none())
        .collect()
}

struct Comparison<'a> {
    before: &'a Board,
    odds: Odds,
    played: Move,
    better: Move,
    /// The largest first.
    large_tiles: Vec<(Cell, Tile)>,
}

impl<'a> Comparison<'a> {
    fn new(before: &'a Board, odds: Odds, played: Direction, better: Direction) -> Self {
        let [played, better] = [played, better].map(|direction| Move::new(before, direction));
        let mut large_tiles = shape::by_size(before);
        large_tiles.retain(|(_, tile)| tile.value() >= LARGE);
        Self {
            before,
            odds,
            played,
            better,
            large_tiles,
        }
    }

    fn find(&self, reason: Reason) -> Option<Finding> {
        let (fact, tiles, gaps) = match reason {
            Reason::InstantLoss => self.instant_loss(),
            Reason::DeadEnd => self.dead_end(),
            Reason::LeavesCorner => self.leaves_corner(),
            Reason::ForcedMove => self.forced_move(),
            Reason::OpensRow => self.opens_row(),
            Reason::LeavesEdge => self.leaves_edge(),
            Reason::BuriesTile => self.buries_tile(),
            Reason::MissedMerge => self.missed_merge(),
            Reason::MissedCorner => self.missed_corner(),
            Reason::BreaksChain => self.breaks_chain(),
            Reason::MissedPair => self.missed_pair(),
        }?;
        Some(Finding {
            reason,
            sentence: fact.sentence(self.better.direction, Language::English),
            tiles,
            gaps,
            fact,
        })
    }

    fn instant_loss(&self) -> Option<Found> {
        let [played, better] = self.both(|board| danger(board, self.odds, 1));
        (played > better + ROUNDING)
            .then(|| self.about_gaps(Fact::InstantLoss(risks(played, better))))
    }

    fn dead_end(&self) -> Option<Found> {
        let [played, better] = self.both(|board| danger(board, self.odds, CERTAIN_TILES));
        (played >= better + 0.01 && self.instant_loss().is_none())
            .then(|| self.about_gaps(Fact::DeadEnd(risks(played, better))))
    }

    fn about_gaps(&self, fact: Fact) -> Found {
        (
            fact,
            Vec::new(),
            self.played.board().empty_cells().collect(),
        )
    }

    fn leaves_corner(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let is_cornered = |cell| walls(self.before.size(), cell) == CORNER;
        let holds = is_cornered(cell) && self.better.takes(cell) == cell;
        (holds
            && !is_cornered(self.played.takes(cell))
            && walls_of_largest(self.played.board()) < CORNER)
            .then(|| about([cell], Fact::LeavesCorner(tile)))
    }

    fn forced_move(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let [played, better] = self.both(|after| {
            let walls = walls_of_largest(after);
            let is_forced = |board: &Board| {
                let pulls = |&direction: &Direction| {
                    walls_of_largest(&board.slide_all(&[direction]).board) < walls
                };
                let moves = board.legal_moves();
                !moves.is_empty() && moves.iter().all(pulls)
            };
            let forced = new_tiles(after, self.odds).filter(|(_, _, board)| is_forced(board));
            forced.map(|(_, chance, _)| chance).sum::<f64>()
        });
        let [walls, better_walls] = self.both(walls_of_largest);
        (played >= 0.05 && better <= 0.0 && better_walls >= walls).then(|| {
            let fact = Fact::ForcedMove {
                chance: Percent(played).to_string(),
                tile,
                from_corner: walls == CORNER,
            };
            about([cell], fact)
        })
    }

    fn opens_row(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let (wall, line) = shape::home_line(self.before, cell)?;
        let gaps =
            |board: &Board| Vec::from_iter(board.empty_cells().filter(|gap| line.contains(gap)));
        let [played, better] = self.both(gaps);
        let stays = [&self.played, &self.better].map(|tried| line.contains(&tried.takes(cell)));
        (!played.is_empty() && better.is_empty() && stays == [true; 2])
            .then(|| (Fact::OpensRow { wall, tile }, vec![cell], played))
    }

    fn leaves_edge(&self) -> Option<Found> {
        let is_inner = |cell| walls(self.before.size(), cell) == 0;
        let &(cell, tile) = self.large_tiles.iter().take(2).find(|&&(cell, tile)| {
            let is_cleared = !cells_of(self.better.board(), tile).any(is_inner);
            self.stays_whole(cell) && is_inner(self.played.takes(cell)) && is_cleared
        })?;
        let fact = match is_inner(cell) {
            true => Fact::StaysInMiddle(tile),
            false => Fact::LeavesEdge(tile),
        };
        Some(about([cell], fact))
    }

    fn buries_tile(&self) -> Option<Found> {
        let [played, better] = self.both(|board| {
            Vec::from_iter(
                board
                    .tiles()
                    .filter(|&(cell, _)| shape::is_buried(board, cell)),
            )
        });
        let is_spared = |tile| better.iter().all(|&(_, buried)| buried != tile);
        let &(cell, tile) = played.iter().find(|&&(_, tile)| is_spared(tile))?;
        (played.len() > better.len())
            .then(|| about(self.played.origins(&[cell]), Fact::BuriesTile(tile)))
    }

    fn missed_merge(&self) -> Option<Found> {
        let apart = |[a, b]: [Cell; 2]| self.played.takes(a) != self.played.takes(b);
        let [played, better] =
            [&self.played, &self.better].map(|tried| shape::pairs(self.before, tried.direction));
        let count = |pairs: &[(Tile, _)], tile| pairs.iter().filter(|pair| pair.0 == tile).count();
        let &(tile, cells) = better
            .iter()
            .find(|&&(tile, cells)| apart(cells) && count(&played, tile) < count(&better, tile))?;
        let (free, better_free) = (self.played.free_cells(), self.better.free_cells());
        let is_still_ready = shape::ready_pairs(self.played.board())
            .iter()
            .any(|pair| pair.0 == tile);
        let fact = if tile.value() >= LARGE / 2 && !is_still_ready {
            Fact::PartsPair(tile)
        } else if free <= CROWDED && free < better_free {
            Fact::Crowds {
                free,
                tile,
                better_free,
            }
        } else {
            return None;
        };
        Some(about(cells, fact))
    }

    fn missed_corner(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let is_cornered = |cell| walls(self.before.size(), cell) == CORNER;
        let is_missed = !is_cornered(cell) && walls_of_largest(self.played.board()) < CORNER;
        (is_missed && is_cornered(self.better.takes(cell)))
            .then(|| about([cell], Fact::MissedCorner(tile)))
    }

    fn breaks_chain(&self) -> Option<Found> {
        self.large_tiles.windows(2).take(3).find_map(|pair| {
            let [(a, larger), (b, smaller)] = [pair[0], pair[1]];
            let after = self.played.board();
            let is_parted = cells_of(after, larger)
                .all(|a| !cells_of(after, smaller).any(|b| are_neighbours(a, b)));
            let is_linked = are_neighbours(self.better.takes(a), self.better.takes(b));
            let are_whole = self.stays_whole(a) && self.stays_whole(b);
            (larger > smaller && are_whole && is_parted && is_linked).then(|| {
                let fact = match are_neighbours(a, b) {
                    true => Fact::PartsChain { smaller, larger },
                    false => Fact::MissedChain { smaller, larger },
                };
                about([a, b], fact)
            })
        })
    }

    fn missed_pair(&self) -> Option<Found> {
        let [played, better] = self.both(shape::ready_pairs);
        let &(tile, cells) = better.first()?;
        let merged = shape::pairs(self.before, self.played.direction);
        let is_matched = played.iter().chain(&merged).any(|pair| pair.0 >= tile);
        let matters = tile.value() >= LARGE / 2 || self.played.free_cells() <= CROWDED;
        (matters && !is_matched).then(|| about(self.better.origins(&cells), Fact::MissedPair(tile)))
    }

    /// Whether neither move merges the tile on a cell, so that a sentence can name it.
    fn stays_whole(&self, cell: Cell) -> bool {
        let is_whole = |tried: &Move| tried.board().get(tried.takes(cell)) == self.before.get(cell);
        is_whole(&self.played) && is_whole(&self.better)
    }

    /// The largest tile, if it is large and stays the largest after either move.
    fn largest(&self) -> Option<(Cell, Tile)> {
        let &(cell, tile) = self.large_tiles.first()?;
        (self.both(Board::max_tile) == [Some(tile); 2]).then_some((cell, tile))
    }

    /// Something about the board after the move played, and after the better one.
    fn both<T>(&self, look: impl Fn(&Board) -> T) -> [T; 2] {
        [look(self.played.board()), look(self.better.board())]
    }
}

/// A fact, its tiles and its gaps.
type Found = (Fact, Vec<Cell>, Vec<Cell>);

fn about(tiles: impl Into<Vec<Cell>>, fact: Fact) -> Found {
    (fact, tiles.into(), Vec::new())
}

fn risks(played: f64, better: f64) -> Risks {
    Risks::new(played, (better >= ROUNDING).then_some(better))
}
