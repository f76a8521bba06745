//! Where a mistake first shows on one board.

use super::mistake::{EVERY, Leak, Mistake, Order, Pruning};
use super::model::{Best, Budget, Model};
use super::pruned::PrunedSearch;
use super::search::Position;
use super::slide::slide;
use crate::judge::grid::{Grid, value};
use crate::language::say;
use crate::solve::Lane;
use crate::{Cell, Direction, Language};

/// Where a mistake first matters.
pub struct Divergence {
    pub sentence: String,
    /// A line of cells before the move, after it, and after it as the mistake has it.
    pub lines: Option<[Vec<u64>; 3]>,
    /// The moves up to and including the one that slides that line.
    pub moves: Vec<Direction>,
}

/// A mistake on a grid whose true best sequence is `best`.
struct WrongRun<'a> {
    model: Model,
    grid: &'a Grid,
    best: &'a [Direction],
    language: Language,
}

impl Mistake {
    /// Where this mistake first shows on a grid; `None` unless it alone gets the grid wrong. `best`
    /// is the true best sequence.
    pub fn divergence(
        self,
        grid: &Grid,
        moves: usize,
        best: &[Direction],
        language: Language,
    ) -> Option<Divergence> {
        let model = Model::from(self);
        let own = model.search(grid, moves, &mut Budget::millions(1000))?;
        let right = play(grid, best).largest();
        if own.exponent == right {
            return None;
        }
        let run = WrongRun {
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
                return sequences.find_map(|sequence| run.wrong_line(sequence));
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
                let step = run.step(best, best.iter().position(|&way| way != order[0])?);
                say!(language, divergence_changed_board, step)
            }
            Self::NotRestored(..) | Self::LeftRotated(_) | Self::Missing(_) => run.untried()?,
            Self::LeavesOut { .. } => run.untried()?,
            Self::Prunes(Pruning::Bound { .. }, _) => run.growth(own.exponent),
            Self::Prunes(pruning @ Pruning::Visited { .. }, order @ Order::Fixed(_)) => {
                run.revisit(pruning, order, moves)?
            }
            Self::Prunes(Pruning::IdleEndsLoop, Order::Fixed(order)) => run.idle_move(order)?,
            Self::Prunes(_, Order::Turning { .. }) | Self::WrongTurn { .. } => return None,
        };
        Some(Divergence {
            sentence,
            lines: None,
            moves: Vec::new(),
        })
    }
}

impl WrongRun<'_> {
    /// The first best move whose result the program does not reach.
    fn untried(&self) -> Option<String> {
        let mut position = Position::new(self.grid.clone());
        let index = self.best.iter().position(|&direction| {
            let (after, _) = slide(&position.grid, direction, None);
            let mut children = position.children(self.model);
            children.sort_by_key(|child| child.direction != direction);
            let child = children.into_iter().find(|child| child.to.grid == after);
            child.map(|child| position = child.to).is_none()
        })?;
        let step = self.step(self.best, index);
        Some(say!(self.language, divergence_untried, step))
    }

    /// How the best sequence lags, which is why a bound cuts it.
    fn growth(&self, found: u8) -> String {
        let largest = |done| value(play(self.grid, &self.best[..done]).largest()).to_string();
        let tiles: Vec<String> = (1..=self.best.len()).map(largest).collect();
        let tiles = tiles.join(", ");
        let (sequence, found) = (Direction::letters(self.best), value(found));
        say!(self.language, divergence_bound, sequence, tiles, found)
    }

    /// The first board of the best sequence that the program has already met by a longer way.
    fn revisit(&self, pruning: Pruning, order: Order, moves: usize) -> Option<String> {
        let boards = (1..self.best.len()).map(|done| play(self.grid, &self.best[..done]));
        let start = Best::at_start(self.grid.largest());
        let budget = &mut Budget::millions(1000);
        let search = PrunedSearch::new(self.model, pruning, order, moves, start, budget);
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
    fn wrong_line(&self, sequence: &[Direction]) -> Option<Divergence> {
        sequence.iter().enumerate().find_map(|(index, &direction)| {
            let before = play(self.grid, &sequence[..index]);
            let (right, _) = slide(&before, direction, None);
            let (wrong, _) = self.model.slide(&before, direction);
            let differs = (0..before.cells.len()).find(|&at| right.cells[at] != wrong.cells[at])?;
            let cell = Cell {
                row: differs / before.side,
                col: differs % before.side,
            };
            let (toward_start, number, order) = if direction.is_vertical() {
                let order = say!(self.language, divergence_top_to_bottom);
                (Direction::Up, cell.col, order)
            } else {
                (Direction::Left, cell.row, String::new())
            };
            let line = |grid: &Grid| grid.line(toward_start, number).map(value).collect();
            let step = self.step(sequence, index);
            let lane = Lane::through(cell, direction);
            Some(Divergence {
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
    let step = |grid: Grid, &direction| slide(&grid, direction, None).0;
    sequence.iter().fold(start.clone(), step)
}
