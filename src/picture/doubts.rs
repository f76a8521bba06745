//! What a grid's cells show when they are taken together, and what is in doubt.

use super::Reading;
use super::cell::{self, Seen};
use super::digits::Model;
use super::grid::Grid;
use super::pixels::{Colour, Picture, Rect, difference, median, usual_colour};
use crate::board::{Board, Cell, Size, Tile};

fn is_near(a: Colour, b: Colour) -> bool {
    difference(a, b) < 18.0
}

/// A grid that may be the board.
pub struct Candidate<'a> {
    picture: &'a Picture,
    pub grid: &'a Grid,
    seen: Vec<Seen>,
    digit_height: f32,
}

impl<'a> Candidate<'a> {
    pub fn new(picture: &'a Picture, grid: &'a Grid, model: &Model) -> Self {
        let look = |&(rect, _): &(Rect, bool)| cell::look(picture, rect, model);
        let mut seen: Vec<Seen> = grid.cells.iter().map(look).collect();
        let digits = seen
            .iter()
            .filter(|it| it.is_sure_tile())
            .filter_map(|it| it.ink);
        let digit_height = median(digits.map(|[_, down]| down.length));
        // Some apps put a dot or a dash in an empty cell.
        let is_dot = |[across, down]: Rect| {
            down.length < 0.45 * digit_height && across.length < digit_height
        };
        for cell in &mut seen {
            if !cell.is_sure_tile() && cell.ink.is_some_and(is_dot) {
                (cell.content, cell.probability) = (None, 1.0);
            }
        }
        Self {
            picture,
            grid,
            seen,
            digit_height,
        }
    }

    /// Nothing if too little of it is like a board of 2048.
    pub fn reading(&self) -> Option<Reading> {
        let Self { grid, seen, .. } = self;
        let size = Size::new(grid.lines[1].count, grid.lines[0].count).ok()?;
        let strange = self.strange_empty_cells();
        let unsure: Vec<Cell> = (size.cells().enumerate())
            .filter(|(index, _)| !seen[*index].is_sure() || strange.contains(index))
            .map(|(_, cell)| cell)
            .collect();
        let sure_tiles = seen.iter().filter(|it| it.is_sure_tile()).count();
        let fewest_tiles = if self.draws_empty_cells() { 1 } else { 2 };
        if sure_tiles < fewest_tiles || unsure.len() > sure_tiles.max(grid.drawn_cells() / 2) {
            return None;
        }
        let values: Vec<u64> = seen
            .iter()
            .map(|it| it.content.map_or(0, Tile::value))
            .collect();
        let guess = Board::from_rows(&values.chunks(size.cols()).collect::<Vec<_>>()).ok()?;
        let area = |&([across, down], _): &(Rect, bool)| {
            [across.start(), down.start(), across.length, down.length].map(|it| it.round() as usize)
        };
        let areas = grid.cells.iter().map(area).collect();
        Some(Reading {
            guess,
            unsure,
            areas,
        })
    }

    /// An oblong board is rare. Unless it ends alike on both sides, it is a square one cut short.
    pub fn is_cut_short(&self) -> bool {
        let Some(strips) = self.grid.missing_lines() else {
            return false;
        };
        let pixels = strips.into_iter().flat_map(|strip| {
            let [width, height] = strip.map(|span| (span.length / 3.0).ceil() as usize);
            self.picture.resample(strip, width, height).pixels
        });
        let pixels: Vec<Colour> = pixels.collect();
        let usual = usual_colour(pixels.iter().copied());
        strips.iter().any(|&strip| !self.picture.contains(strip))
            || pixels.iter().any(|&it| difference(it, usual) > 5.0)
    }

    /// Whether there are numbers like the board's where more cells would be. A 2048 out there is a
    /// logo. Where the empty cells are drawn, a 0 or a single tile is a score.
    pub fn goes_on(&self, model: &Model) -> bool {
        let is_drawn = self.draws_empty_cells();
        let has_number = |&rect: &Rect| {
            let seen = cell::look(self.picture, rect, model);
            let is_like_a_tile = |ink: Rect| {
                let is_centred = |axis: usize| {
                    (ink[axis].middle - rect[axis].middle).abs() < 0.12 * rect[axis].length
                };
                is_centred(0)
                    && is_centred(1)
                    && (0.6..1.6).contains(&(ink[1].length / self.digit_height))
            };
            let counts = seen.content.map_or(!is_drawn, |tile| tile.value() != 2048);
            counts && seen.is_sure() && seen.ink.is_some_and(is_like_a_tile)
        };
        self.grid.ring().filter(has_number).count() > usize::from(is_drawn)
    }

    /// A full board does not tell.
    fn draws_empty_cells(&self) -> bool {
        let cells = self.seen.iter().zip(&self.grid.cells);
        let mut empty = cells.filter(|(seen, _)| seen.content.is_none()).peekable();
        empty.peek().is_some() && empty.all(|(_, &(_, is_drawn))| is_drawn)
    }

    /// A cell that shows no number may be hidden, or outside the board. Then its colour is not that
    /// of the other empty cells, or the gaps around it are missing.
    fn strange_empty_cells(&self) -> Vec<usize> {
        let Self {
            picture,
            grid,
            seen,
            ..
        } = self;
        let is_drawn = |&cell: &usize| grid.cells[cell].1;
        let gap_colour = |cell: usize| {
            let corners = grid.corners(grid.cells[cell].0);
            usual_colour(
                corners
                    .map(|it| picture.resample(it, 1, 1).pixels[0])
                    .into_iter(),
            )
        };
        let gaps: Vec<Colour> = (0..seen.len()).filter(is_drawn).map(gap_colour).collect();
        let usual_gap = usual_colour(gaps.iter().copied());
        let has_gaps =
            3 * gaps.iter().filter(|&&it| is_near(it, usual_gap)).count() > 2 * gaps.len();

        let empty = (0..seen.len()).filter(|&cell| seen[cell].content.is_none());
        let are_drawn = empty.clone().any(|cell| is_drawn(&cell));
        let examples = empty.clone().filter(|cell| is_drawn(cell) == are_drawn);
        let usual = usual_colour(examples.clone().map(|cell| seen[cell].colour));
        let is_ordinary = |&cell: &usize| {
            let colour = seen[cell].colour;
            // A board may be shaded, so one drawn cell can vouch for another.
            let vouches = |other: usize| other != cell && is_near(seen[other].colour, colour);
            let is_vouched_for = is_drawn(&cell) && examples.clone().any(vouches);
            is_vouched_for
                || (is_near(colour, usual) && (!has_gaps || is_near(gap_colour(cell), usual_gap)))
        };
        empty.filter(|cell| !is_ordinary(cell)).collect()
    }
}
