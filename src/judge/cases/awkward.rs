//! Cases for faults that random grids seldom show: wrong pruning, and slides that fail only on
//! long lines or at one edge.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::fixed;
use super::forced::Pattern;
use super::generator::{Generator, Purpose};
use crate::Direction;
use crate::judge::grid::{Case, Grid, MAX_EXPONENT, MAX_SIDE};
use crate::judge::mistakes::{Bound, Budget, Mistake, Model, Order, Pruning, catalogue};

/// With fewer moves there is nothing to prune, and with more no fair chain of tiles is as long.
const MOVES: RangeInclusive<usize> = 2..=10;
/// The steps backward that may go into one grid of a pattern.
const TRIES: usize = 60_000;
/// The grids of a pattern that are held against a bound.
const GRIDS_FOR_A_BOUND: usize = 400;

enum Job {
    /// Each direction forced on full lines of this length.
    Edges(usize),
    Patterned(Pattern),
    /// A grid of this pattern that the bound cuts short, in all its symmetries: whatever the order of a
    /// search, in some of them it takes the misleading branch first.
    Misleads(Bound, Pattern),
    /// A grid that a mistake gets wrong, unless an earlier one does.
    Catches(Mistake),
}

pub struct Awkward {
    generator: Generator,
    jobs: VecDeque<Job>,
    ready: VecDeque<Grid>,
    /// The patterned and catching cases so far, which may already catch the next mistake.
    known: Vec<Case>,
    /// The cases that were found for a mistake.
    catches: Vec<Case>,
    patterns: Vec<Pattern>,
    patterned: usize,
}

impl Awkward {
    pub fn new(seed: u64, moves: usize) -> Option<Self> {
        if !MOVES.contains(&moves) {
            return None;
        }
        let patterns = patterns(moves);
        let trails = |last: usize| Pattern::Trails {
            moves: last.min(moves - 1),
        };
        // These bounds cut the least, so a grid that misleads them misleads most others.
        let mut jobs = VecDeque::from([Job::Edges(MAX_SIDE)]);
        jobs.push_back(Job::Misleads(Bound::BehindNextDepth, trails(3)));
        jobs.push_back(Job::Misleads(Bound::BehindDepth(2), trails(3)));
        jobs.push_back(Job::Misleads(Bound::Linear, trails(4)));
        jobs.extend(patterns.iter().copied().map(Job::Patterned));
        jobs.extend(catalogue::further().into_iter().map(Job::Catches));
        jobs.extend((2..MAX_SIDE).rev().map(Job::Edges));
        Some(Self {
            generator: Generator::new(seed, Purpose::Awkward, moves),
            jobs,
            ready: VecDeque::new(),
            known: Vec::new(),
            catches: Vec::new(),
            patterns,
            patterned: 0,
        })
    }

    /// The next of the cases that every run has.
    pub fn planned(&mut self) -> Option<Grid> {
        while self.ready.is_empty() {
            match self.jobs.pop_front()? {
                Job::Edges(side) => self.ready = self.edges(side),
                Job::Patterned(pattern) => {
                    if let Some(grid) = self.patterned(pattern) {
                        self.known.push(self.generator.case(grid.clone()));
                        return Some(grid);
                    }
                }
                Job::Misleads(bound, pattern) => self.ready = self.misleading(bound, pattern),
                Job::Catches(mistake) => {
                    self.ready = self.catching(mistake.into()).into_iter().collect()
                }
            }
        }
        self.ready.pop_front()
    }

    /// A grid of each pattern in turn, every other one spread over a larger side.
    pub fn another(&mut self) -> Option<Grid> {
        let grid = self.patterned(self.patterns[self.patterned % self.patterns.len()])?;
        let rng = &mut self.generator.rng;
        let side = match rng.below(2) {
            0 => grid.side,
            _ => rng.within(grid.side..=MAX_SIDE),
        };
        Some(rng.spread(&grid, side))
    }

    fn edges(&mut self, side: usize) -> VecDeque<Grid> {
        let grid = fixed::two_rows(side, self.generator.moves, MAX_EXPONENT + 1);
        // Symmetries that differ by a mirror across the rows force the same direction.
        let edge = self.generator.rng.below(2);
        let is_wanted = |way: &usize| side == MAX_SIDE || way % 2 == edge;
        let ways = (0..8).filter(is_wanted);
        ways.map(|way| grid.symmetry(way)).collect()
    }

    fn patterned(&mut self, pattern: Pattern) -> Option<Grid> {
        self.patterned += 1;
        let grid = self.generator.forced(pattern, TRIES)?;
        Some(grid.with_smallest(self.generator.rng.within(1..=grid.smallest().into()) as u8))
    }

    fn misleading(&mut self, bound: Bound, pattern: Pattern) -> VecDeque<Grid> {
        let skips_idle = true;
        let pruning = Pruning::Bound { bound, skips_idle };
        let model = Model::from(Mistake::Prunes(pruning, Order::Fixed(Direction::ALL)));
        for _ in 0..GRIDS_FOR_A_BOUND {
            let Some(grid) = self.generator.forced(pattern, TRIES) else {
                break;
            };
            let symmetries = self.generator.case(grid.with_smallest(1)).symmetries();
            let mut budget = Budget::millions(20);
            let is_misled = |case| model.fails(case, self.generator.moves, &mut budget);
            if symmetries.iter().any(is_misled) {
                return symmetries.map(|case| case.grid).into();
            }
        }
        VecDeque::new()
    }

    fn catching(&mut self, model: Model) -> Option<Grid> {
        let (moves, mut budget) = (self.generator.moves, Budget::millions(20));
        let catches = |case: &Case, budget: &mut Budget| model.fails(case, moves, budget);
        self.known.sort_by_key(|case| case.grid.side);
        if self.known.iter().any(|case| catches(case, &mut budget)) {
            return None;
        }
        // A variant often differs from an earlier one only in its direction.
        let mut budget = Budget::millions(100);
        let mut symmetries = self.catches.iter().flat_map(Case::symmetries);
        let turned = symmetries.find(|case| catches(case, &mut budget));
        let case = turned.or_else(|| self.generator.find(None, &mut budget, catches))?;
        self.known.push(case.clone());
        self.catches.push(case.clone());
        Some(case.grid)
    }
}

/// Each awkward pattern, at each place in the sequence where it can be forced.
fn patterns(moves: usize) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for place in 0..moves - 1 {
        let (after, run) = (place, place + 1);
        if run <= 4 {
            let (moves, after) = (run, 0);
            patterns.push(Pattern::Quiet { moves, after });
        }
        if (2..=4).contains(&run) {
            patterns.push(Pattern::Trails { moves: run });
        }
        if after + 2 < moves {
            patterns.extend([Pattern::Repeats { after }, Pattern::TurnsBack { after }]);
        }
        if after > 0 {
            let moves = (moves - 1 - after).min(2);
            patterns.push(Pattern::Quiet { moves, after });
        }
    }
    patterns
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
    fn a_grid_of_a_pattern_has_one_best_sequence_and_it_is_of_that_pattern() {
        let mut generator = Generator::new(0, Purpose::Awkward, 5);
        for pattern in patterns(5) {
            let grid = generator.forced(pattern, 20 * TRIES).expect("a grid");
            let Case { grid, expected } = generator.case(grid);
            assert!(grid.is_fair() && generator.answer_in(&grid, 4) < expected);
            let all = best_sequences(&grid, 5, expected);
            let forced = match pattern {
                Pattern::Trails { moves } => 5 - moves,
                _ => 4,
            };
            assert!(all.iter().all(|one| one[..forced] == all[0][..forced]));
            let best = &all[0];
            let has_pattern = match pattern {
                Pattern::Quiet { moves, after } => best[after..][..moves].iter().all(|m| m.1 == 0),
                Pattern::Repeats { after } => best[after].0 == best[after + 1].0,
                Pattern::TurnsBack { after } => best[after].0 == best[after + 1].0.opposite(),
                Pattern::Trails { moves } => value(best[forced - 1].2) << moves == expected,
            };
            assert!(has_pattern, "{pattern:?}: {best:?}");
        }
    }
}
