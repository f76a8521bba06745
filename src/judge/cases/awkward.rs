//! Cases for faults that random grids seldom show: wrong pruning, and slides that fail only on
//! long lines or at one edge.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::edges;
use super::forced::Shape;
use super::generator::Hunter;
use super::grid_rng::GridRng;
use crate::Direction;
use crate::judge::grid::{Case, Grid, MAX_EXPONENT, MAX_SIDE};
use crate::judge::mistakes::{Bound, Effort, Mistake, Model, Order, Pruning, catalogue};

/// With fewer moves there is nothing to prune, and with more no fair chain of tiles is as long.
pub const MOVES: RangeInclusive<usize> = 2..=10;
/// The steps backward that may go into one grid of a shape.
const TRIES: usize = 60_000;
/// The grids of a shape that are held against a bound.
const GRIDS_FOR_A_BOUND: usize = 400;

enum Job {
    /// Each direction forced on full lines of this length.
    Edges(usize),
    Shaped(Shape),
    /// A grid of this shape that the bound cuts short, in all its images: whatever the order of a
    /// search, in some of them it takes the misleading branch first.
    Misleads(Bound, Shape),
    /// A grid that a mistake gets wrong, unless an earlier one does.
    Catches(Mistake),
}

pub struct Awkward {
    hunter: Hunter,
    jobs: VecDeque<Job>,
    ready: VecDeque<Grid>,
    /// The shaped and catching cases so far, which may already catch the next mistake.
    known: Vec<Case>,
    /// The cases that were found for a mistake.
    catches: Vec<Case>,
    shapes: Vec<Shape>,
    shaped: usize,
}

impl Awkward {
    pub fn new(seed: u64, moves: usize) -> Self {
        let shapes = shapes(moves);
        let trails = |last: usize| Shape::Trails {
            moves: last.min(moves - 1),
        };
        // These bounds cut the least, so a grid that misleads them misleads most others.
        let mut jobs = VecDeque::from([Job::Edges(MAX_SIDE)]);
        jobs.push_back(Job::Misleads(Bound::BehindNextDepth, trails(3)));
        jobs.push_back(Job::Misleads(Bound::BehindDepth(2), trails(3)));
        jobs.push_back(Job::Misleads(Bound::Linear, trails(4)));
        jobs.extend(shapes.iter().copied().map(Job::Shaped));
        jobs.extend(catalogue::further().into_iter().map(Job::Catches));
        jobs.extend((2..MAX_SIDE).rev().map(Job::Edges));
        Self {
            hunter: Hunter::new(GridRng::new(seed, 2), moves),
            jobs,
            ready: VecDeque::new(),
            known: Vec::new(),
            catches: Vec::new(),
            shapes,
            shaped: 0,
        }
    }

    /// The next of the cases that every run has.
    pub fn planned(&mut self) -> Option<Grid> {
        while self.ready.is_empty() {
            let grids = match self.jobs.pop_front()? {
                Job::Edges(side) => self.edges(side),
                Job::Shaped(shape) => {
                    let grid = self.shaped(shape);
                    self.known
                        .extend(grid.clone().map(|grid| self.hunter.case(grid)));
                    Vec::from_iter(grid)
                }
                Job::Misleads(bound, shape) => self.misleading(bound, shape),
                Job::Catches(mistake) => Vec::from_iter(self.catching(mistake.into())),
            };
            self.ready.extend(grids);
        }
        self.ready.pop_front()
    }

    /// A grid of each shape in turn, every other one spread over a larger side.
    pub fn another(&mut self) -> Option<Grid> {
        let grid = self.shaped(self.shapes[self.shaped % self.shapes.len()])?;
        let rng = &mut self.hunter.rng;
        let side = match rng.below(2) {
            0 => grid.side,
            _ => rng.within(grid.side..=MAX_SIDE),
        };
        Some(rng.spread(&grid, side))
    }

    fn edges(&mut self, side: usize) -> Vec<Grid> {
        let grid = edges::two_rows(side, self.hunter.moves, MAX_EXPONENT + 1);
        // Images that differ by a mirror across the rows force the same direction.
        let (images, edge) = (grid.images(), self.hunter.rng.below(2));
        let is_wanted = |way: &usize| side == MAX_SIDE || way % 2 == edge;
        let ways = (0..images.len()).filter(is_wanted);
        ways.map(|way| images[way].clone()).collect()
    }

    fn shaped(&mut self, shape: Shape) -> Option<Grid> {
        self.shaped += 1;
        let grid = self.hunter.forced(shape, TRIES)?;
        Some(grid.with_smallest(self.hunter.rng.within(1..=grid.smallest().into()) as u8))
    }

    fn misleading(&mut self, bound: Bound, shape: Shape) -> Vec<Grid> {
        let skips_idle = true;
        let pruning = Pruning::Bound { bound, skips_idle };
        let model = Model::from(Mistake::Prunes(pruning, Order::Fixed(Direction::ALL)));
        for _ in 0..GRIDS_FOR_A_BOUND {
            let Some(grid) = self.hunter.forced(shape, TRIES) else {
                break;
            };
            let images = self.hunter.case(grid.with_smallest(1)).images();
            let mut effort = Effort::millions(20);
            let is_misled = |case| model.fails(case, self.hunter.moves, &mut effort);
            if images.iter().any(is_misled) {
                return images.map(|case| case.grid).into();
            }
        }
        Vec::new()
    }

    fn catching(&mut self, model: Model) -> Option<Grid> {
        let (moves, mut effort) = (self.hunter.moves, Effort::millions(20));
        let catches = |case: &Case, effort: &mut Effort| model.fails(case, moves, effort);
        self.known.sort_by_key(|case| case.grid.side);
        if self.known.iter().any(|case| catches(case, &mut effort)) {
            return None;
        }
        // A variant often differs from an earlier one only in its direction.
        let mut effort = Effort::millions(100);
        let mut images = self.catches.iter().flat_map(Case::images);
        let turned = images.find(|case| catches(case, &mut effort));
        let case = turned.or_else(|| self.hunter.find(None, &mut effort, catches))?;
        self.known.push(case.clone());
        self.catches.push(case.clone());
        Some(case.grid)
    }
}

/// Each awkward shape, at each place in the sequence where it can be forced.
fn shapes(moves: usize) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for place in 0..moves - 1 {
        let (after, run) = (place, place + 1);
        if run <= 4 {
            shapes.push(Shape::Quiet {
                moves: run,
                after: 0,
            });
        }
        if (2..=4).contains(&run) {
            shapes.push(Shape::Trails { moves: run });
        }
        if after + 2 < moves {
            shapes.extend([Shape::Repeats { after }, Shape::TurnsBack { after }]);
        }
        if after > 0 {
            let moves = (moves - 1 - after).min(2);
            shapes.push(Shape::Quiet { moves, after });
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::grid::value;
    use crate::judge::mistakes::slide;

    /// Every sequence of exactly `moves` moves that makes `answer`, with the largest exponent that
    /// each move merged and left on the board.
    fn best_sequences(grid: &Grid, moves: usize, answer: u64) -> Vec<Vec<(Direction, u8, u8)>> {
        if moves == 0 {
            return Vec::from_iter((value(grid.largest()) == answer).then(Vec::new));
        }
        let after = |direction| {
            let (after, made) = slide(grid, direction, None);
            let first = (direction, made, after.largest());
            let rests = best_sequences(&after, moves - 1, answer).into_iter();
            rests.map(move |rest| [vec![first], rest].concat())
        };
        Direction::ALL.into_iter().flat_map(after).collect()
    }

    #[test]
    fn a_grid_of_a_shape_has_one_best_sequence_and_it_is_of_that_shape() {
        let mut hunter = Hunter::new(GridRng::new(0, 2), 5);
        for shape in shapes(5) {
            let grid = hunter.forced(shape, 20 * TRIES).expect("a grid");
            let Case { grid, expected } = hunter.case(grid);
            assert!(grid.is_fair() && hunter.answer_in(&grid, 4) < expected);
            let all = best_sequences(&grid, 5, expected);
            let forced = match shape {
                Shape::Trails { moves } => 5 - moves,
                _ => 4,
            };
            assert!(all.iter().all(|one| one[..forced] == all[0][..forced]));
            let best = &all[0];
            let has_shape = match shape {
                Shape::Quiet { moves, after } => best[after..][..moves].iter().all(|m| m.1 == 0),
                Shape::Repeats { after } => best[after].0 == best[after + 1].0,
                Shape::TurnsBack { after } => best[after].0 == best[after + 1].0.opposite(),
                Shape::Trails { moves } => value(best[forced - 1].2) << moves == expected,
            };
            assert!(has_shape, "{shape:?}: {best:?}");
        }
    }
}
