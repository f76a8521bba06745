//! Why one move was worse than another. Each finding is a fact about the boards that holds after the
//! move played, and does not hold after the better one.

#[cfg(test)]
mod tests;

use super::shape::{self, CORNER, Move, are_neighbours, cells_of, walls, walls_of_largest};
use super::wording::Percent;
use super::{Finding, Reason};
use crate::ai::{CERTAIN_TILES, danger, new_tiles};
use crate::board::{Board, Cell, Direction, Tile};
use crate::game::Odds;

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
            sentence,
            tiles,
            gaps,
        })
    }

    fn instant_loss(&self) -> Option<Fact> {
        let [played, better] = self.both(|board| danger(board, self.odds, 1));
        (played > better + ROUNDING).then(|| {
            let sentence = format!(
                "Its chance of ending the game at once is {}; {} has {}.",
                Percent(played),
                self.better.direction,
                none_or(better),
            );
            (
                sentence,
                Vec::new(),
                self.played.board().empty_cells().collect(),
            )
        })
    }

    fn dead_end(&self) -> Option<Fact> {
        let [played, better] = self.both(|board| danger(board, self.odds, CERTAIN_TILES));
        (played >= better + 0.01 && self.instant_loss().is_none()).then(|| {
            let sentence = format!(
                "Its chance of losing within {CERTAIN_TILES} moves, whatever you do next, is {}; {} has {}.",
                Percent(played),
                self.better.direction,
                none_or(better),
            );
            (sentence, Vec::new(), self.played.board().empty_cells().collect())
        })
    }

    fn leaves_corner(&self) -> Option<Fact> {
        let (cell, tile) = self.largest()?;
        let is_cornered = |cell| walls(self.before.size(), cell) == CORNER;
        let holds = is_cornered(cell) && self.better.takes(cell) == cell;
        (holds
            && !is_cornered(self.played.takes(cell))
            && walls_of_largest(self.played.board()) < CORNER)
            .then(|| {
                let better = self.better.direction;
                about(
                    [cell],
                    format!("It pulls the {tile} out of its corner; {better} keeps it there."),
                )
            })
    }

    fn forced_move(&self) -> Option<Fact> {
        let (cell, _) = self.largest()?;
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
            let place = if walls == CORNER {
                "out of its corner"
            } else {
                "off the edge"
            };
            let sentence = format!(
                "In {} of cases it leaves only moves that pull the {} {place}; {} never does.",
                Percent(played),
                self.played.board().max_value(),
                self.better.direction,
            );
            about([cell], sentence)
        })
    }

    fn opens_row(&self) -> Option<Fact> {
        let (cell, tile) = self.largest()?;
        let (name, line) = shape::home_line(self.before, cell)?;
        let gaps =
            |board: &Board| Vec::from_iter(board.empty_cells().filter(|gap| line.contains(gap)));
        let [played, better] = self.both(gaps);
        let stays = [&self.played, &self.better].map(|tried| line.contains(&tried.takes(cell)));
        (!played.is_empty() && better.is_empty() && stays == [true; 2]).then(|| {
            let sentence = format!(
                "It leaves a gap in the {name}, which holds the {tile}; after {} that line is full.",
                self.better.direction,
            );
            (sentence, vec![cell], played)
        })
    }

    fn leaves_edge(&self) -> Option<Fact> {
        let is_inner = |cell| walls(self.before.size(), cell) == 0;
        let &(cell, tile) = self.large_tiles.iter().take(2).find(|&&(cell, tile)| {
            let is_cleared = !cells_of(self.better.board(), tile).any(is_inner);
            self.stays_whole(cell) && is_inner(self.played.takes(cell)) && is_cleared
        })?;
        let better = self.better.direction;
        let sentence = match is_inner(cell) {
            true => format!("It leaves the {tile} in the middle; {better} takes it to the edge."),
            false => format!("It pulls the {tile} into the middle; {better} keeps it on the edge."),
        };
        Some(about([cell], sentence))
    }

    fn buries_tile(&self) -> Option<Fact> {
        let [played, better] = self.both(|board| {
            Vec::from_iter(
                board
                    .tiles()
                    .filter(|&(cell, _)| shape::is_buried(board, cell)),
            )
        });
        let is_spared = |tile| better.iter().all(|&(_, buried)| buried != tile);
        let &(cell, tile) = played.iter().find(|&&(_, tile)| is_spared(tile))?;
        (played.len() > better.len()).then(|| {
            let sentence = format!(
                "It leaves the {tile} shut in by much larger tiles; {} does not.",
                self.better.direction
            );
            about(self.played.origins(&[cell]), sentence)
        })
    }

    fn missed_merge(&self) -> Option<Fact> {
        let apart = |[a, b]: [Cell; 2]| self.played.takes(a) != self.played.takes(b);
        let [played, better] =
            [&self.played, &self.better].map(|tried| shape::pairs(self.before, tried.direction));
        let count = |pairs: &[(Tile, _)], tile| pairs.iter().filter(|pair| pair.0 == tile).count();
        let &(tile, cells) = better
            .iter()
            .find(|&&(tile, cells)| apart(cells) && count(&played, tile) < count(&better, tile))?;
        let (free, direction) = (self.played.free_cells(), self.better.direction);
        let is_still_ready = shape::ready_pairs(self.played.board())
            .iter()
            .any(|pair| pair.0 == tile);
        let sentence = if tile.value() >= LARGE / 2 && !is_still_ready {
            format!("It parts the two {tile}s that {direction} merges.")
        } else if free <= CROWDED && free < self.better.free_cells() {
            let cells = if free == 1 { "cell" } else { "cells" };
            format!(
                "It leaves only {free} free {cells}; {direction} merges two {tile}s and leaves {}.",
                self.better.free_cells()
            )
        } else {
            return None;
        };
        Some(about(cells, sentence))
    }

    fn missed_corner(&self) -> Option<Fact> {
        let (cell, tile) = self.largest()?;
        let is_cornered = |cell| walls(self.before.size(), cell) == CORNER;
        let is_missed = !is_cornered(cell) && walls_of_largest(self.played.board()) < CORNER;
        (is_missed && is_cornered(self.better.takes(cell))).then(|| {
            let better = self.better.direction;
            about(
                [cell],
                format!("It leaves the {tile} out of the corner; {better} puts it there."),
            )
        })
    }

    fn breaks_chain(&self) -> Option<Fact> {
        self.large_tiles.windows(2).take(3).find_map(|pair| {
            let [(a, larger), (b, smaller)] = [pair[0], pair[1]];
            let after = self.played.board();
            let is_parted = cells_of(after, larger).all(|a| !cells_of(after, smaller).any(|b| are_neighbours(a, b)));
            let is_linked = are_neighbours(self.better.takes(a), self.better.takes(b));
            let are_whole = self.stays_whole(a) && self.stays_whole(b);
            (larger > smaller && are_whole && is_parted && is_linked).then(|| {
                let better = self.better.direction;
                let sentence = match are_neighbours(a, b) {
                    true => format!("It parts the {smaller} from the {larger}; {better} keeps them side by side."),
                    false => format!("It leaves the {smaller} apart from the {larger}; {better} puts them side by side."),
                };
                about([a, b], sentence)
            })
        })
    }

    fn missed_pair(&self) -> Option<Fact> {
        let [played, better] = self.both(shape::ready_pairs);
        let &(tile, cells) = better.first()?;
        let merged = shape::pairs(self.before, self.played.direction);
        let is_matched = played.iter().chain(&merged).any(|pair| pair.0 >= tile);
        let matters = tile.value() >= LARGE / 2 || self.played.free_cells() <= CROWDED;
        (matters && !is_matched).then(|| {
            let sentence = format!(
                "It leaves no {tile}s ready to merge; {} lines up two of them.",
                self.better.direction
            );
            about(self.better.origins(&cells), sentence)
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

/// A sentence, its tiles and its gaps.
type Fact = (String, Vec<Cell>, Vec<Cell>);

fn about(tiles: impl Into<Vec<Cell>>, sentence: String) -> Fact {
    (sentence, tiles.into(), Vec::new())
}

fn none_or(chance: f64) -> String {
    match chance < ROUNDING {
        true => "none".to_owned(),
        false => Percent(chance).to_string(),
    }
}
