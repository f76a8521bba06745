//! The test cases, in the order in which they are tried.

mod fixed;
mod grid_rng;
mod hunt;

use std::collections::{HashSet, VecDeque};

pub use grid_rng::GridRng;
pub use hunt::Hunter;

use super::grid::{Case, Grid, MAX_SIDE};
use super::mistakes::{self, Effort, Mistake};

/// Distinct cases for one seed: edge cases, then a witness for every variant in the catalogue,
/// then fragile and random grids, and last the slow ones. Each is made when it is asked for.
pub struct Suite {
    hunter: Hunter,
    left: usize,
    ready: VecDeque<Grid>,
    uncaught: std::vec::IntoIter<Mistake>,
    /// The small cases so far, which may already catch the next mistake.
    witnesses: Vec<Case>,
    /// Hunts that may still come back empty. With very few or very many moves most would.
    misses_left: usize,
    large_edges: Vec<Grid>,
    slow: Vec<Grid>,
    seen: HashSet<Grid>,
}

impl Suite {
    pub fn new(seed: u64, moves: usize, count: usize) -> Self {
        let mut hunter = Hunter::new(GridRng::new(seed, 0), moves);
        let mut slow = fixed::slow(&mut hunter.rng);
        slow.retain(|grid| grid.side <= hunter.max_side());
        slow.truncate(count / 10);
        let mut large_edges = fixed::large_edges();
        if hunter.max_side() == MAX_SIDE {
            large_edges.extend(fixed::uniform());
        }
        Self {
            hunter,
            left: count,
            ready: fixed::small_edges().into(),
            uncaught: mistakes::catalogue(moves).into_iter(),
            witnesses: Vec::new(),
            misses_left: 8,
            large_edges,
            slow,
            seen: HashSet::new(),
        }
    }

    fn draw(&mut self) -> Case {
        if self.left <= self.slow.len() {
            return self.hunter.case(self.slow.remove(0));
        }
        if let Some(grid) = self.ready.pop_front() {
            let case = self.hunter.case(grid);
            self.witnesses.push(case.clone());
            return case;
        }
        if let Some(case) = self.next_witness() {
            return case;
        }
        match self.large_edges.pop() {
            Some(grid) => self.hunter.case(grid),
            None => self.open_ended(),
        }
    }

    fn next_witness(&mut self) -> Option<Case> {
        let moves = self.hunter.moves;
        while self.misses_left > 0 {
            let mistake = self.uncaught.next()?;
            // Beyond the two problems' limits, many mistakes change no small grid's answer.
            let mut effort = Effort::millions(if moves <= 10 { 100 } else { 4 });
            let catches = |case: &Case, effort: &mut Effort| mistake.fails(case, moves, effort);
            if self.witnesses.iter().any(|case| catches(case, &mut effort)) {
                continue;
            }
            if let Some(case) = self.hunter.find(None, &mut effort, catches) {
                self.witnesses.push(case.clone());
                return Some(case);
            }
            self.misses_left -= 1;
        }
        None
    }

    /// Cases for the mistakes that no catalogue has.
    fn open_ended(&mut self) -> Case {
        let hunter = &mut self.hunter;
        let (side, moves) = (hunter.usual_side(), hunter.moves);
        let roomy = hunter.rng.within(side..=hunter.max_side().min(8));
        let grid = match hunter.rng.below(16) {
            0..=8 => return hunter.fragile(side),
            9 | 10 => hunter.needing(moves + 1, side),
            11 | 12 => hunter.needing(moves, roomy),
            13 => hunter.rng.any(side - 1),
            14 => hunter.rng.any(roomy),
            _ => {
                let any_side = hunter.rng.within(side..=hunter.max_side());
                hunter.rng.any(any_side)
            }
        };
        hunter.case(grid)
    }
}

impl Iterator for Suite {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        while self.left > 0 {
            let case = self.draw();
            if self.seen.insert(case.grid.clone()) {
                self.left -= 1;
                return Some(case);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of the first case that each variant gets wrong.
    fn first_failures(seed: u64, moves: usize) -> Vec<(Option<usize>, Mistake)> {
        let cases: Vec<Case> = Suite::new(seed, moves, 100).collect();
        assert!(cases.iter().all(|case| case.grid.is_fair()));
        let first = |mistake: Mistake| {
            let fails = |case| mistake.fails(case, moves, &mut Effort::millions(10));
            (cases.iter().position(fails).map(|index| index + 1), mistake)
        };
        mistakes::catalogue(moves).into_iter().map(first).collect()
    }

    #[test]
    fn a_hundred_fair_cases_catch_every_variant() {
        for (number, mistake) in first_failures(0, 5) {
            assert!(number.is_some(), "{mistake:?}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn every_seed_catches_every_variant_in_both_problems() {
        for (moves, seed) in [5, 10]
            .into_iter()
            .flat_map(|moves| (0..10).map(move |seed| (moves, seed)))
        {
            let (caught, missed): (Vec<_>, Vec<_>) = first_failures(seed, moves)
                .into_iter()
                .partition(|(number, _)| number.is_some());
            let last = caught.iter().filter_map(|&(number, _)| number).max();
            println!(
                "{moves} moves, seed {seed}: {} variants caught by case {last:?}",
                caught.len()
            );
            assert_eq!(missed, []);
        }
    }
}
