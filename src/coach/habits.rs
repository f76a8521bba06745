//! The habits that keep a person safe, and what it costs to break them.
//!
//! The engine can untangle nearly any board, so it does not mind a loose one. A person cannot, and
//! is safer with the largest tile in a corner, the row beside it full, and that row in order of size:
//!
//! ```text
//!   2   .  .  .
//!   4   2  .  .
//! 256  64 32  8    <- the home row, which holds the chain
//! ```
//!
//! Each lapse from this takes a share of the board's health. The shares were tuned on the simulated
//! players of `benches/coach`.

use super::luck::new_tile_matters;
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::{Board, Cell, Size, Tile};
use crate::game::Odds;

/// The largest tile is out of its corner.
const CORNER_COST: f64 = 0.12;
/// For each gap or pair in the home row, since either lets the row shift.
const ROW_COST: f64 = 0.01;
/// For each place in the home row whose tile is smaller than one that should be there.
const CHAIN_COST: f64 = 0.06;
/// For putting off a merge in the home row. The engine likes to keep one in hand, which only puzzles
/// a person.
const DELAY_COST: f64 = 0.03;
/// A lost corner costs this much less if the next move is sure to win it back.
const RETURN_DISCOUNT: f64 = 0.5;
/// The costs above are in full once the largest tile has this exponent.
const FULL_WEIGHT: u8 = 9;
/// A pair of smaller tiles may as well wait.
const LEAST_LINK: u64 = 16;
/// A smaller tile is soon got back into the chain.
const LEAST_STRANDED: u64 = 64;

/// A corner, and the row or column from it that holds the large tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Home {
    /// The wall that the home row lies along.
    pub wall: Direction,
    /// The corner's other wall.
    pub side: Direction,
}

impl Home {
    fn all() -> impl Iterator<Item = Self> + Clone {
        let corners = [(Down, Left), (Down, Right), (Up, Left), (Up, Right)].into_iter();
        corners.flat_map(|(a, b)| [Self { wall: a, side: b }, Self { wall: b, side: a }])
    }

    /// The cells of the home row, from the corner.
    pub fn row(self, size: Size) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        let length = if self.wall.is_vertical() {
            size.cols()
        } else {
            size.rows()
        };
        (0..length).map(move |step| self.cell(size, step))
    }

    pub fn corner(self, size: Size) -> Cell {
        self.cell(size, 0)
    }

    fn cell(self, size: Size, step: usize) -> Cell {
        let mut cell = Cell { row: 0, col: 0 };
        for (wall, distance) in [(self.wall, 0), (self.side, step)] {
            match wall {
                Up => cell.row = distance,
                Down => cell.row = size.rows() - 1 - distance,
                Left => cell.col = distance,
                Right => cell.col = size.cols() - 1 - distance,
            }
        }
        cell
    }

    pub fn holds_largest(self, board: &Board) -> bool {
        board.get(self.corner(board.size())) == board.max_tile()
    }

    /// The places of the home row after the corner, but for one that the largest tile has strayed to.
    pub fn links(self, board: &Board) -> Vec<Link> {
        let (row, largest) = (self.row(board.size()), board.max_tile());
        let mut cells = row.clone().chain(board.size().cells());
        let head = cells.find(|&cell| board.get(cell) == largest);
        let is_outside = |cell| Some(cell) != head && row.clone().all(|inside| inside != cell);
        let outside = board.tiles().filter(|&(cell, _)| is_outside(cell));
        let mut due = outside.map(|(_, tile)| tile).max();
        let (corner, mut links) = (self.corner(board.size()), Vec::new());
        for cell in row
            .clone()
            .rev()
            .filter(|&cell| cell != corner && Some(cell) != head)
        {
            let tile = board.get(cell);
            due = due.max(tile);
            links.insert(0, Link { cell, tile, due });
        }
        links
    }

    /// Whether the home row has the same pair before a move and after it. Small pairs do not count.
    pub fn puts_off_merge(self, before: &Board, after: &Board) -> bool {
        let row = self.row(before.size());
        row.clone().zip(row.skip(1)).any(|(a, b)| {
            let tile = before.get(a).filter(|tile| tile.value() >= LEAST_LINK);
            tile.is_some() && [before.get(b), after.get(a), after.get(b)] == [tile; 3]
        })
    }

    /// How many gaps and pairs the home row has. With none, a move along it leaves it still.
    pub fn slack(self, board: &Board) -> usize {
        let mut last = None;
        let tiles = self.row(board.size()).map(|cell| board.get(cell));
        let is_slack =
            |&tile: &Option<Tile>| std::mem::replace(&mut last, tile) == tile || tile.is_none();
        tiles.filter(is_slack).count()
    }
}

/// A place in the chain.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub cell: Cell,
    pub tile: Option<Tile>,
    /// The tile that should be here: the largest that is not nearer to the corner.
    pub due: Option<Tile>,
}

/// How well a board keeps the habits. Each cost is a share of its health.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Posture {
    /// The home that suits it best.
    pub home: Home,
    pub corner_cost: f64,
    /// Of the gaps in the home row and of its order.
    pub row_cost: f64,
    /// The chance that the next tile leaves only moves that pull the largest tile from its corner.
    pub forced_chance: f64,
    pub forced_cost: f64,
    pub delay_cost: f64,
    /// For a corner that was lost already: the chance that the next move can win it back.
    pub return_chance: f64,
}

impl Posture {
    /// Of a board with a move to make.
    pub fn of(board: &Board) -> Self {
        Self::at_a_glance(board, board)
    }

    /// Of the board after a move, with what its new tile may force.
    pub fn after(before: &Board, after: &Board, odds: Odds) -> Self {
        let mut posture = Self::at_a_glance(before, after);
        let home = posture.home;
        let tiles = after.spawns(odds);
        if home.holds_largest(after) {
            if new_tile_matters(after) {
                let forced = tiles.filter(|(_, _, board)| must_leave(board, home));
                posture.forced_chance = forced.fold(0.0, |sum, (_, chance, _)| sum + chance);
            }
            let weight = weight(after.max_tile(), after);
            posture.forced_cost = posture.forced_chance * CORNER_COST * weight;
            posture.delay_cost =
                DELAY_COST * weight * f64::from(home.puts_off_merge(before, after));
        } else if !is_cornered(before) {
            posture.return_chance = if new_tile_matters(after) {
                let returns = tiles.filter(|(_, _, board)| can_take_corner(board));
                returns.fold(0.0, |sum, (_, chance, _)| sum + chance)
            } else {
                can_take_corner(after).into()
            };
            posture.corner_cost *= 1.0 - RETURN_DISCOUNT * posture.return_chance;
        }
        posture
    }

    /// Of the board after a move. A corner that held the largest tile before it stays the corner.
    pub fn at_a_glance(before: &Board, after: &Board) -> Self {
        let has_corner = is_cornered(before);
        let homes = Home::all().filter(|home| !has_corner || home.holds_largest(before));
        let postures = homes.map(|home| Self::in_home(after, home));
        let best = postures.min_by(|a, b| a.cost().total_cmp(&b.cost()));
        best.expect("the homes are all, or some that hold the largest tile")
    }

    fn in_home(board: &Board, home: Home) -> Self {
        let largest = weight(board.max_tile(), board);
        let shortfall = |link: &Link| weight(link.due, board) - weight(link.tile, board);
        let disorder: f64 = home.links(board).iter().map(shortfall).sum();
        Self {
            home,
            corner_cost: CORNER_COST * largest * f64::from(!home.holds_largest(board)),
            row_cost: (ROW_COST * largest * home.slack(board) as f64 + CHAIN_COST * disorder)
                * row_share(board.size()),
            forced_chance: 0.0,
            forced_cost: 0.0,
            delay_cost: 0.0,
            return_chance: 0.0,
        }
    }

    pub fn cost(&self) -> f64 {
        self.corner_cost + self.row_cost + self.forced_cost + self.delay_cost
    }
}

/// Whether one of the largest tiles is in a corner.
pub(super) fn is_cornered(board: &Board) -> bool {
    Home::all().step_by(2).any(|home| home.holds_largest(board))
}

pub(super) fn is_cornered_after(board: &Board, direction: Direction) -> bool {
    is_cornered(&board.slide_all(&[direction]).board)
}

pub(super) fn can_take_corner(board: &Board) -> bool {
    let takes = |direction| is_cornered_after(board, direction);
    board.legal_moves().into_iter().any(takes)
}

/// A large tile whose place in the chain is taken by a much smaller one.
pub(super) fn stranded(board: &Board) -> Option<Tile> {
    let shuts_out = |link: &Link| {
        let (tile, due) = (link.tile?.value(), link.due?);
        (due.value() >= LEAST_STRANDED.max(4 * tile)).then_some(due)
    };
    Posture::of(board)
        .home
        .links(board)
        .iter()
        .find_map(shuts_out)
}

/// Whether there are moves, and each takes the largest tile out of this corner.
fn must_leave(board: &Board, home: Home) -> bool {
    if board.can_slide(home.wall) || board.can_slide(home.side) {
        return false;
    }
    let leaves = |&direction: &Direction| !home.holds_largest(&board.slide_all(&[direction]).board);
    let moves = board.legal_moves();
    !moves.is_empty() && moves.iter().all(leaves)
}

/// How much it matters where a tile stands, from 0 for a 4 to 1 for the largest of a long game.
fn weight(tile: Option<Tile>, board: &Board) -> f64 {
    let above_four = |exponent: u8| f64::from(exponent.saturating_sub(2));
    let full = board.max_tile().map_or(0, Tile::exponent).max(FULL_WEIGHT);
    let share = above_four(tile.map_or(0, Tile::exponent)) / above_four(full);
    share * share.sqrt()
}

/// The costs of a row are for one of four cells. A longer one has more places to go wrong, and each
/// matters less.
fn row_share(size: Size) -> f64 {
    (4.0 / size.rows().max(size.cols()).max(4) as f64).powi(2)
}
