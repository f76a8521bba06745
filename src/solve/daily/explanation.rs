//! A solution in words. It follows the goal back to the tiles that it is made of, and tells what
//! each move does with those.

use std::cmp::Reverse;

use super::DailyPuzzle;
use crate::board::{Board, Cell, Direction, Slide, Tile};
use crate::language::{Language, say};

/// A step of a solution: a board, with the move to make on it and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolutionStep {
    /// The board.
    pub board: Board,
    /// The cells of the tiles that end up in the goal.
    pub pieces: Vec<Cell>,
    /// `None` in the first step, which shows the pieces, and in the last, which shows the goal.
    pub direction: Option<Direction>,
    /// A few sentences.
    pub text: String,
}

impl DailyPuzzle {
    pub(super) fn explain(&self, way: &[Direction], language: Language) -> Vec<SolutionStep> {
        let board_after = |made: usize| self.board.slide_all(&way[..made]).board;
        let (goal, moves) = (self.goal, way.len());
        let last = board_after(moves);
        let goals = last.tiles().filter(|(_, tile)| tile.value() == goal);
        let mut pieces: Vec<Cell> = goals.map(|(cell, _)| cell).take(1).collect();
        let mut explained = vec![SolutionStep {
            board: last,
            pieces: pieces.clone(),
            direction: None,
            text: say!(language, puzzle_made, goal, moves),
        }];
        // The tile that the next merge of pieces joins two of, and the index of its move.
        let mut next_join: Option<(Tile, usize)> = None;
        for (made, &direction) in way.iter().enumerate().rev() {
            let board = board_after(made);
            let slide = board.slide(direction);
            let joined = joined_pieces(&slide, &pieces);
            let mut sentences = vec![match (&joined[..], next_join) {
                ([], Some((tile, at))) => say!(
                    language,
                    puzzle_prepares,
                    direction,
                    tile,
                    is_next = at == made + 1
                ),
                (&[tile], _) => say!(
                    language,
                    puzzle_joins,
                    direction,
                    tile,
                    made = tile.doubled()
                ),
                (tiles, _) => {
                    let made: Vec<Tile> = tiles.iter().map(|tile| tile.doubled()).collect();
                    say!(
                        language,
                        puzzle_joins_several,
                        direction,
                        tiles = listed(&made, ", ")
                    )
                }
            }];
            if let Some(lure) = self.lure_after(&way[..made]) {
                sentences.push(say!(language, puzzle_lure, lure, goal));
            } else if self.right_moves_after(&way[..made]).len() == 1 {
                sentences.push(say!(language, puzzle_only_move));
            }
            next_join = joined.first().map(|&tile| (tile, made)).or(next_join);
            let sources = slide
                .motions
                .iter()
                .filter(|motion| pieces.contains(&motion.to));
            pieces = sources.map(|motion| motion.from).collect();
            explained.push(SolutionStep {
                board,
                pieces: pieces.clone(),
                direction: Some(direction),
                text: sentences.join(" "),
            });
        }
        let tiles: Vec<Tile> = pieces
            .iter()
            .filter_map(|&cell| self.board.get(cell))
            .collect();
        explained.push(SolutionStep {
            board: self.board.clone(),
            pieces,
            direction: None,
            text: say!(language, puzzle_pieces, goal, tiles = listed(&tiles, " + ")),
        });
        explained.reverse();
        explained
    }
}

/// For each merge that ends on one of these cells, the tile that it joins two of.
fn joined_pieces(slide: &Slide, pieces: &[Cell]) -> Vec<Tile> {
    let halves = slide
        .motions
        .iter()
        .filter(|it| it.merged && pieces.contains(&it.to));
    halves.step_by(2).map(|half| half.tile).collect()
}

/// The largest first.
fn listed(tiles: &[Tile], between: &str) -> String {
    let mut tiles = tiles.to_vec();
    tiles.sort_by_key(|&tile| Reverse(tile));
    tiles
        .iter()
        .map(Tile::to_string)
        .collect::<Vec<_>>()
        .join(between)
}
