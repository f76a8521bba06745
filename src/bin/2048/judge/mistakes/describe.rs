//! A mistake in words, and the place where it parts from the true rules on one board.

use tilt2048::solve::Lane;
use tilt2048::{Cell, Direction};

use super::search::{Effort, TurnedGrid};
use super::slide::{SlideFlaw, slide};
use super::{EVERY, Leak, Mistake};
use crate::judge::grid::{Grid, value};
use crate::term::output::letters;

/// Where a mistake first matters.
pub struct Parting {
    pub sentence: String,
    /// A line of cells before the move, after it, and after it as the mistake has it.
    pub lines: Option<[Vec<u64>; 3]>,
    /// The moves up to and including the one that slides that line.
    pub moves: Vec<Direction>,
}

impl Mistake {
    pub fn description(self) -> String {
        let named = |directions: &[Direction], joint: &str| {
            let words: Vec<String> = directions.iter().map(Direction::to_string).collect();
            words.join(joint)
        };
        match self {
            Self::Slide(flaw, EVERY) => flaw.description().to_owned(),
            Self::Slide(flaw, some) => format!("{} Moves {} have this fault; the others do not.", flaw.description(), named(some, " and ")),
            Self::TooFewMoves(limit) | Self::TooManyMoves(limit) => {
                format!("The search goes to a depth of {limit}. Check where it starts counting and where it stops, and that --moves is that of your problem.")
            }
            Self::Missing(some) => format!("No move {} is ever made. Check the loop over the directions.", named(some, " or ")),
            Self::NotRestored(Leak::CopyPerCall, _) => "The four moves are made one after another on the same copy. Copy the board anew for each direction.".into(),
            Self::NotRestored(..) => "What one branch of the search does to the board stays for the next. Give each call a deep copy of its own; a global backup gets overwritten.".into(),
            Self::LeftRotated(_) => "When a move changes nothing and is skipped, the board stays rotated, so some direction is never tried.".into(),
            Self::CountsRealMovesOnly(_) => "The answer is recorded only after a move that changes the board. Start it at the largest tile of the input.".into(),
            Self::CountsMergesOnly(_) => "The answer is recorded only when tiles merge. Start it at the largest tile of the input.".into(),
        }
    }

    /// `best` is the true best sequence on a grid that this mistake gets wrong.
    pub fn parting(self, grid: &Grid, moves: usize, best: &[Direction]) -> Option<Parting> {
        let mut effort = Effort::millions(1000);
        let own = self.search(grid, moves, &mut effort)?.best_path;
        let overshoots = self.answer(grid, moves, &mut effort)? > value(play(grid, best).largest());
        let sentence = match self {
            Self::Slide(..) => {
                let (first, second) = if overshoots {
                    (&own[..], best)
                } else {
                    (best, &own[..])
                };
                let single_moves = EVERY.iter().map(std::slice::from_ref);
                let mut sequences = [first, second].into_iter().chain(single_moves);
                return sequences.find_map(|sequence| self.wrong_line(grid, sequence));
            }
            Self::TooFewMoves(limit) => {
                format!(
                    "It stops before move {} of {}, and no shorter sequence will do.",
                    limit + 1,
                    letters(best)
                )
            }
            Self::TooManyMoves(_) => {
                format!(
                    "It goes on past move {moves}: its answer takes {} moves, such as {}.",
                    own.len(),
                    letters(&own)
                )
            }
            Self::CountsRealMovesOnly(_) => {
                "No move changes this board, so nothing is ever recorded.".into()
            }
            Self::CountsMergesOnly(_) => {
                "The largest tile is there before any move, and no merge makes one as large.".into()
            }
            Self::NotRestored(_, order) if overshoots => {
                format!(
                    "After trying {} it tries {} on the changed board, so moves pile up beyond {moves}.",
                    order[0], order[1]
                )
            }
            Self::NotRestored(Leak::SharedBoard | Leak::SharedBackup, order) => {
                let index = best.iter().position(|&direction| direction != order[0])?;
                format!(
                    "It makes {} on a board that an earlier branch has changed.",
                    step_name(best, index)
                )
            }
            Self::NotRestored(..) | Self::LeftRotated(_) | Self::Missing(_) => {
                format!(
                    "It never tries {} on the board as it then stands.",
                    step_name(best, self.untried(grid, best)?)
                )
            }
        };
        Some(Parting {
            sentence,
            lines: None,
            moves: Vec::new(),
        })
    }

    /// The first move of `sequence` whose result the program does not reach.
    fn untried(self, grid: &Grid, sequence: &[Direction]) -> Option<usize> {
        let mut position = TurnedGrid {
            grid: grid.clone(),
            turns: 0,
        };
        for (index, &direction) in sequence.iter().enumerate() {
            let (after, _) = slide(&position.grid, direction, None);
            match self
                .steps(&position)
                .into_iter()
                .find(|step| step.to.grid == after)
            {
                Some(step) => position = step.to,
                None => return Some(index),
            }
        }
        None
    }

    /// The first line that slides wrongly in the course of `sequence`.
    fn wrong_line(self, start: &Grid, sequence: &[Direction]) -> Option<Parting> {
        sequence.iter().enumerate().find_map(|(index, &direction)| {
            let before = play(start, &sequence[..index]);
            let [right, wrong] =
                [None, self.flaw(direction)].map(|flaw| slide(&before, direction, flaw).0);
            let differs = (0..before.cells.len()).find(|&at| right.cells[at] != wrong.cells[at])?;
            let cell = Cell {
                row: differs / before.side,
                col: differs % before.side,
            };
            let line = |grid: &Grid| {
                let at = |step| {
                    if direction.is_vertical() {
                        grid.at(step, cell.col)
                    } else {
                        grid.at(cell.row, step)
                    }
                };
                (0..grid.side).map(at).map(value).collect()
            };
            let order = if direction.is_vertical() {
                " (top to bottom)"
            } else {
                ""
            };
            Some(Parting {
                sentence: format!(
                    "It parts from the rules at {}, in {}{order}:",
                    step_name(sequence, index),
                    Lane::through(cell, direction)
                ),
                lines: Some([&before, &right, &wrong].map(line)),
                moves: sequence[..=index].to_vec(),
            })
        })
    }
}

fn play(start: &Grid, sequence: &[Direction]) -> Grid {
    sequence.iter().fold(start.clone(), |grid, &direction| {
        slide(&grid, direction, None).0
    })
}

fn step_name(sequence: &[Direction], index: usize) -> String {
    format!(
        "move {} ({}) of {}",
        index + 1,
        sequence[index],
        letters(sequence)
    )
}

impl SlideFlaw {
    fn description(self) -> &'static str {
        match self {
            Self::ChainsForward => {
                "A tile that a merge has just made merges again with the next one: 2 2 4 becomes 8, not 4 4."
            }
            Self::CascadesBack => {
                "A tile that a merge has just made merges again with the one before it: 4 2 2 becomes 8, not 4 4."
            }
            Self::ChainsAndCascades => {
                "Tiles keep merging within one move: 2 2 4 and 4 2 2 both become 8, not 4 4."
            }
            Self::FarPairFirst => {
                "Of three equal tiles, the pair far from the wall merges. The pair nearest the wall must: scan from the wall outward."
            }
            Self::GapBlocksMerge => {
                "Equal tiles with a gap between them do not merge. Close the gaps before merging."
            }
            Self::LeavesHoles => {
                "The hole that a merge leaves is not closed. Slide again after merging."
            }
            Self::FarCellStays => {
                "The cell farthest from the wall never moves. Check the bounds of the loop along a line."
            }
            Self::FarCellLost => {
                "The tile farthest from the wall is dropped. Check the bounds of the loop along a line."
            }
            Self::WallCellStays => {
                "Nothing moves into the cell at the wall. Check the bounds of the loop along a line."
            }
            Self::FirstLineStays => {
                "The first row or column never slides. Check the bounds of the loop over the lines."
            }
            Self::LastLineStays => {
                "The last row or column never slides. Check the bounds of the loop over the lines."
            }
            Self::OneMergeOnly => {
                "Only one pair in a line merges: 2 2 8 8 becomes 4 8 8, not 4 16."
            }
            Self::MergesThroughTile => {
                "Equal tiles merge although another stands between them. Stop looking at the first tile in the way."
            }
        }
    }
}
