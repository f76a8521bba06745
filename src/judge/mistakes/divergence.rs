//! Where a wrong slide first shows on one board.
//!
//! A wrong search gets no such step. That would hang on the order of the program's moves, which its
//! answers do not show.

use super::mistake::{EVERY, Mistake};
use super::model::{Budget, Model};
use super::slide::slide;
use crate::judge::grid::{Grid, value};
use crate::language::say;
use crate::solve::Lane;
use crate::{Cell, Direction, Language};

#[derive(PartialEq)]
pub struct Divergence {
    pub sentence: String,
    /// A line of cells before the move, after it, and after it as the mistake has it.
    pub lines: [Vec<u64>; 3],
    /// The moves up to and including the one that slides that line.
    pub moves: Vec<Direction>,
}

impl Mistake {
    /// `None` unless it is in the slide, and alone gets the grid wrong. `best` is the true best sequence.
    pub fn divergence(
        self,
        grid: &Grid,
        moves: usize,
        best: &[Direction],
        language: Language,
    ) -> Option<Divergence> {
        let model = Model::from(Some(self).filter(|it| it.is_in_slide())?);
        let own = model.search(grid, moves, &mut Budget::millions(1000))?;
        let right = play(grid, best).largest();
        let mut sequences = [best, &own.path];
        sequences.rotate_left((own.exponent > right).into());
        let sequences = sequences.into_iter().chain(EVERY.chunks(1));
        let mut sequences = sequences.filter(|_| own.exponent != right);
        sequences.find_map(|sequence| wrong_line(model, grid, sequence, language))
    }
}

/// The first line that slides wrongly in the course of `sequence`.
fn wrong_line(
    model: Model,
    grid: &Grid,
    sequence: &[Direction],
    language: Language,
) -> Option<Divergence> {
    sequence.iter().enumerate().find_map(|(index, &toward)| {
        let before = play(grid, &sequence[..index]);
        let (right, _) = slide(&before, toward, None);
        let (wrong, _) = model.slide(&before, toward);
        let differs = (0..before.cells.len()).find(|&at| right.cells[at] != wrong.cells[at])?;
        let (row, col) = (differs / before.side, differs % before.side);
        let (toward_start, line, order) = if toward.is_vertical() {
            (Direction::Up, col, say!(language, divergence_top_to_bottom))
        } else {
            (Direction::Left, row, String::new())
        };
        let cells = |grid: &Grid| grid.line(toward_start, line).map(value).collect();
        let (number, all) = (index + 1, Direction::letters(sequence));
        let step = say!(language, divergence_move, number, toward, sequence = all);
        let lane = Lane::through(Cell { row, col }, toward);
        Some(Divergence {
            sentence: say!(language, divergence_wrong_line, step, lane, order),
            lines: [&before, &right, &wrong].map(cells),
            moves: sequence[..=index].to_vec(),
        })
    })
}

fn play(start: &Grid, sequence: &[Direction]) -> Grid {
    let step = |grid: Grid, &direction| slide(&grid, direction, None).0;
    sequence.iter().fold(start.clone(), step)
}
