//! Which grid is the board.

use super::digits::Model;
use super::doubts::Candidate;
use super::grid::Grid;
use super::pixels::Picture;
use super::{PictureError, Reading, layouts, shapes};

/// This bounds the time spent on a picture that is full of grids.
const MOST_CELLS: usize = 300;

pub fn find_board(picture: &Picture) -> Result<Reading, PictureError> {
    let model = Model::built_in();
    let grids = layouts::grids(&shapes::shapes(picture));
    let mut tried: Vec<&Grid> = Vec::new();
    let mut best: Option<(Candidate, Reading)> = None;
    for grid in &grids {
        // Once a board is found, only another outline of its cells can clear up its doubts.
        let is_rival = best.as_ref().is_none_or(|(found, reading)| {
            !reading.unsure.is_empty() && found.grid.is_like(grid, 0.25)
        });
        let spent: usize = tried.iter().map(|it| it.cells.len()).sum();
        if !is_rival || spent > MOST_CELLS || tried.iter().any(|it| it.is_like(grid, 0.03)) {
            continue;
        }
        tried.push(grid);
        let candidate = Candidate::new(picture, grid, &model);
        if let Some(reading) = candidate.reading()
            && best
                .as_ref()
                .is_none_or(|(_, best)| reading.unsure.len() < best.unsure.len())
        {
            best = Some((candidate, reading));
        }
    }
    let (found, reading) = best.ok_or(PictureError::NoBoard)?;
    if found.is_cut_short() || found.goes_on(&model) {
        return Err(PictureError::CutShort);
    }
    Ok(reading)
}
