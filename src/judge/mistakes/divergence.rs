//! The place where a mistake parts from the true rules on one board.

use super::model::Found;
use super::pruned::PrunedSearch;
use super::search::Position;
use super::slide::slide;
use super::{EVERY, Effort, Leak, Mistake, Model, Order, Pruning};
use crate::judge::grid::{Grid, value};
use crate::language::say;
use crate::solve::Lane;
use crate::{Cell, Direction, Language};

/// Where a mistake first matters.
pub struct Parting {
    pub sentence: String,
    /// A line of cells before the move, after it, and after it as the mistake has it.
    pub lines: Option<[Vec<u64>; 3]>,
    /// The moves up to and including the one that slides that line.
    pub moves: Vec<Direction>,
}

/// A mistake on a grid whose true best sequence is `best`.
struct Scene<'a> {
    model: Model,
    grid: &'a Grid,
    best: &'a [Direction],
    language: Language,
}

impl Mistake {
    /// `None` unless this mistake alone gets the grid wrong. `best` is the true best sequence.
    pub fn parting(
        self,
        grid: &Grid,
        moves: usize,
        best: &[Direction],
        language: Language,
    ) -> Option<Parting> {
        let model = Model::from(self);
        let own = model.search(grid, moves, &mut Effort::millions(1000))?;
        let right = play(grid, best).largest();
        if own.exponent == right {
            return None;
        }
        let scene = Scene {
            model,
            grid,
            best,
            language,
        };
        let (overshoots, sequence) = (own.exponent > right, Direction::letters(best));
        let sentence = match self {
            Self::Slide(..) => {
                let mut sequences = [best, &own.path];
                sequences.rotate_left(overshoots.into());
                let single_moves = EVERY.iter().map(std::slice::from_ref);
                let mut sequences = sequences.into_iter().chain(single_moves);
                return sequences.find_map(|sequence| scene.wrong_line(sequence));
            }
            Self::TooFewMoves(limit) => {
                let next = limit + 1;
                say!(language, divergence_too_few_moves, next, sequence)
            }
            Self::TooManyMoves(_) => {
                let (count, own) = (own.path.len(), Direction::letters(&own.path));
                say!(language, divergence_too_many_moves, moves, count, own)
            }
            Self::CountsRealMovesOnly(_) => say!(language, divergence_no_real_move),
            Self::CountsMergesOnly(_) => say!(language, divergence_no_merge),
            Self::NotRestored(_, order) if overshoots => {
                let [first, second, ..] = order;
                say!(language, divergence_moves_pile_up, first, second, moves)
            }
            Self::NotRestored(Leak::SharedBoard | Leak::SharedBackup, order) => {
                let step = scene.step(best, best.iter().position(|&way| way != order[0])?);
                say!(language, divergence_changed_board, step)
            }
            Self::NotRestored(..) | Self::LeftRotated(_) | Self::Missing(_) => scene.untried()?,
            Self::LeavesOut { .. } => scene.untried()?,
            Self::Prunes(Pruning::Bound { .. }, _) => scene.growth(own.exponent),
            Self::Prunes(pruning @ Pruning::Visited { .. }, order @ Order::Fixed(_)) => {
                scene.revisit(pruning, order, moves)?
            }
            Self::Prunes(Pruning::IdleEndsLoop, Order::Fixed(order)) => scene.idle_move(order)?,
            Self::Prunes(_, Order::Turning { .. }) | Self::WrongTurn { .. } => return None,
        };
        Some(Parting {
            sentence,
            lines: None,
            moves: Vec::new(),
        })
    }
}

impl Scene<'_> {
    /// The first best move whose result the program does not reach.
    fn untried(&self) -> Option<String> {
        let mut position = Position::start(self.grid);
        let index = self.best.iter().position(|&direction| {
            let (after, _) = slide(&position.grid, direction, None);
            let mut steps = position.steps(self.model);
            steps.sort_by_key(|step| step.direction != direction);
            let step = steps.into_iter().find(|step| step.to.grid == after);
            step.map(|step| position = step.to).is_none()
        })?;
        let step = self.step(self.best, index);
        Some(say!(self.language, divergence_untried, step))
    }

    /// How the best sequence lags, which is why a bound cuts it.
    fn growth(&self, found: u8) -> String {
        let largest = |done| value(play(self.grid, &self.best[..done]).largest()).to_string();
        let tiles = Vec::from_iter((1..=self.best.len()).map(largest)).join(", ");
        let (sequence, found) = (Direction::letters(self.best), value(found));
        say!(self.language, divergence_bound, sequence, tiles, found)
    }

    /// The first board of the best sequence that the program has already met by a longer way.
    fn revisit(&self, pruning: Pruning, order: Order, moves: usize) -> Option<String> {
        let boards = (1..self.best.len()).map(|done| play(self.grid, &self.best[..done]));
        let start = Found {
            exponent: self.grid.largest(),
            path: Vec::new(),
        };
        let effort = &mut Effort::millions(1000);
        let search = PrunedSearch::new(self.model, pruning, order, moves, start, effort);
        let mut routes = (1..).zip(search.routes(self.grid, boards.collect()));
        let is_longer = |(done, route): (usize, Option<Vec<_>>)| {
            Some((done, route.filter(|route| route.len() > done)?))
        };
        let (done, route) = routes.find_map(is_longer)?;
        let [short, long, all] = [&self.best[..done], &route, self.best].map(Direction::letters);
        Some(say!(self.language, divergence_revisit, short, long, all))
    }

    /// The first best move that comes after an idle one in the program's loop.
    fn idle_move(&self, order: [Direction; 4]) -> Option<String> {
        self.best.iter().enumerate().find_map(|(index, best)| {
            let board = play(self.grid, &self.best[..index]);
            let mut earlier = order.iter().take_while(|&way| way != best);
            let idle = earlier.find(|&&way| slide(&board, way, None).0 == board)?;
            let (idle, step) = (*idle, self.step(self.best, index));
            Some(say!(self.language, divergence_idle_move, step, idle))
        })
    }

    /// The first line that slides wrongly in the course of `sequence`.
    fn wrong_line(&self, sequence: &[Direction]) -> Option<Parting> {
        sequence.iter().enumerate().find_map(|(index, &direction)| {
            let before = play(self.grid, &sequence[..index]);
            let (right, _) = slide(&before, direction, None);
            let (wrong, _) = self.model.slide(&before, direction);
            let differs = (0..before.cells.len()).find(|&at| right.cells[at] != wrong.cells[at])?;
            let cell = Cell {
                row: differs / before.side,
                col: differs % before.side,
            };
            let line = |grid: &Grid| {
                let at = |step| match direction.is_vertical() {
                    true => grid.at(step, cell.col),
                    false => grid.at(cell.row, step),
                };
                (0..grid.side).map(at).map(value).collect()
            };
            let order = match direction.is_vertical() {
                true => say!(self.language, divergence_top_to_bottom),
                false => String::new(),
            };
            let step = self.step(sequence, index);
            let lane = Lane::through(cell, direction);
            Some(Parting {
                sentence: say!(self.language, divergence_wrong_line, step, lane, order),
                lines: Some([&before, &right, &wrong].map(line)),
                moves: sequence[..=index].to_vec(),
            })
        })
    }

    fn step(&self, sequence: &[Direction], index: usize) -> String {
        let (number, toward) = (index + 1, sequence[index]);
        let sequence = Direction::letters(sequence);
        say!(self.language, divergence_move, number, toward, sequence)
    }
}

fn play(start: &Grid, sequence: &[Direction]) -> Grid {
    sequence.iter().fold(start.clone(), |grid, &direction| {
        slide(&grid, direction, None).0
    })
}
