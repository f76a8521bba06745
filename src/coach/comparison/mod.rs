//! Why one move was worse than another. Each finding is a fact about the boards that holds after the
//! move played, and does not hold after the better one.

#[cfg(test)]
mod tests;

use super::Reason;
use super::shape::{self, CORNER, Move, are_neighbours, cells_of, walls, walls_of_largest};
use super::wording::Percent;
use crate::ai::{CERTAIN_TILES, danger, new_tiles};
use crate::board::{Board, Cell, Direction, Tile};
use crate::game::Odds;
use crate::language::{Message, message};

/// Where smaller tiles stand hardly matters.
const LARGE: u64 = 16;
/// With no more free cells than this, every merge is needed.
const CROWDED: usize = 3;
/// Sums of chances that are equal can differ by this much.
const ROUNDING: f64 = 1e-9;

/// A fault in a move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub reason: Reason,
    /// The tiles that it speaks of, where they stood before the move.
    pub tiles: Vec<Cell>,
    /// The empty cells that it speaks of, after the move.
    pub gaps: Vec<Cell>,
    pub(super) sentence: Message,
}

/// The findings against the move played, among `reasons`. A reason that also holds against the
/// better move, for other tiles, explains nothing and is left out.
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
        let (sentence, tiles, gaps) = match reason {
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
            tiles,
            gaps,
            sentence,
        })
    }

    fn instant_loss(&self) -> Option<Found> {
        let [risk, less] = self.both(|board| danger(board, self.odds, 1));
        (risk > less + ROUNDING).then(|| {
            let (risk, less, better) = (Percent(risk), risk_or_none(less), &self.better);
            self.about_gaps(message!(fact_instant_loss, risk, better, less))
        })
    }

    fn dead_end(&self) -> Option<Found> {
        let certain_tiles = CERTAIN_TILES;
        let [risk, less] = self.both(|board| danger(board, self.odds, certain_tiles));
        (risk >= less + 0.01 && self.instant_loss().is_none()).then(|| {
            let (risk, less, better) = (Percent(risk), risk_or_none(less), &self.better);
            self.about_gaps(message!(fact_dead_end, certain_tiles, risk, better, less))
        })
    }

    fn about_gaps(&self, sentence: Message) -> Found {
        let gaps = self.played.board().empty_cells().collect();
        (sentence, Vec::new(), gaps)
    }

    fn leaves_corner(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let is_cornered = |cell| walls(self.before.size(), cell) == CORNER;
        let holds = is_cornered(cell) && self.better.takes(cell) == cell;
        (holds
            && !is_cornered(self.played.takes(cell))
            && walls_of_largest(self.played.board()) < CORNER)
            .then(|| {
                about(
                    [cell],
                    message!(fact_leaves_corner, tile, better = self.better),
                )
            })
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
            let (chance, from_corner) = (Percent(played), walls == CORNER);
            let better = &self.better;
            about(
                [cell],
                message!(fact_forced_move, chance, tile, from_corner, better),
            )
        })
    }

    fn opens_row(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let (wall, line) = shape::home_line(self.before, cell)?;
        let [played, better] = self.both(|board| {
            let gaps = board.empty_cells().filter(|gap| line.contains(gap));
            gaps.collect::<Vec<_>>()
        });
        let stays = [&self.played, &self.better].map(|tried| line.contains(&tried.takes(cell)));
        (!played.is_empty() && better.is_empty() && stays == [true; 2]).then(|| {
            (
                message!(fact_opens_row, wall, tile, better = self.better),
                vec![cell],
                played,
            )
        })
    }

    fn leaves_edge(&self) -> Option<Found> {
        let is_inner = |cell| walls(self.before.size(), cell) == 0;
        let &(cell, tile) = self.large_tiles.iter().take(2).find(|&&(cell, tile)| {
            let is_cleared = !cells_of(self.better.board(), tile).any(is_inner);
            self.stays_whole(cell) && is_inner(self.played.takes(cell)) && is_cleared
        })?;
        let sentence = if is_inner(cell) {
            message!(fact_stays_in_middle, tile, better = self.better)
        } else {
            message!(fact_leaves_edge, tile, better = self.better)
        };
        Some(about([cell], sentence))
    }

    fn buries_tile(&self) -> Option<Found> {
        let [played, better] = self.both(|board| {
            let is_buried = |&(cell, _): &(Cell, Tile)| shape::is_buried(board, cell);
            board.tiles().filter(is_buried).collect::<Vec<_>>()
        });
        let is_spared = |tile| better.iter().all(|&(_, buried)| buried != tile);
        let &(cell, tile) = played.iter().find(|&&(_, tile)| is_spared(tile))?;
        (played.len() > better.len()).then(|| {
            about(
                self.played.origins(&[cell]),
                message!(fact_buries_tile, tile, better = self.better),
            )
        })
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
        let sentence = if tile.value() >= LARGE / 2 && !is_still_ready {
            message!(fact_parts_pair, tile, better = self.better)
        } else if free <= CROWDED && free < better_free {
            message!(fact_crowds, free, tile, better_free, better = self.better)
        } else {
            return None;
        };
        Some(about(cells, sentence))
    }

    fn missed_corner(&self) -> Option<Found> {
        let (cell, tile) = self.largest()?;
        let is_cornered = |cell| walls(self.before.size(), cell) == CORNER;
        let is_missed = !is_cornered(cell) && walls_of_largest(self.played.board()) < CORNER;
        (is_missed && is_cornered(self.better.takes(cell))).then(|| {
            about(
                [cell],
                message!(fact_missed_corner, tile, better = self.better),
            )
        })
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
                let sentence = if are_neighbours(a, b) {
                    message!(fact_parts_chain, smaller, larger, better = self.better)
                } else {
                    message!(fact_missed_chain, smaller, larger, better = self.better)
                };
                about([a, b], sentence)
            })
        })
    }

    fn missed_pair(&self) -> Option<Found> {
        let [played, better] = self.both(shape::ready_pairs);
        let &(tile, cells) = better.first()?;
        let merged = shape::pairs(self.before, self.played.direction);
        let is_matched = played.iter().chain(&merged).any(|pair| pair.0 >= tile);
        let matters = tile.value() >= LARGE / 2 || self.played.free_cells() <= CROWDED;
        (matters && !is_matched).then(|| {
            about(
                self.better.origins(&cells),
                message!(fact_missed_pair, tile, better = self.better),
            )
        })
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

/// A finding's sentence, tiles and gaps.
type Found = (Message, Vec<Cell>, Vec<Cell>);

fn about(tiles: impl Into<Vec<Cell>>, sentence: Message) -> Found {
    (sentence, tiles.into(), Vec::new())
}

fn risk_or_none(chance: f64) -> Message {
    if chance < ROUNDING {
        return message!(fact_no_risk);
    }
    Message::new(&|_| Percent(chance).to_string())
}
