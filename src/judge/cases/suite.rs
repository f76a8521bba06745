//! The test cases, in the order in which they are tried.

use std::collections::{HashSet, VecDeque};

use super::awkward::Awkward;
use super::fixed;
use super::generator::{Generator, Purpose};
use crate::judge::grid::{Case, Grid, MAX_SIDE};
use crate::judge::mistakes::{Budget, Mistake, Model, catalogue};

/// Distinct cases for one seed: edge cases, then a witness for every basic mistake, then
/// awkward, fragile and random grids, and last the slow ones. Each is made when it is asked for.
pub struct Suite {
    generator: Generator,
    left: usize,
    ready: VecDeque<Grid>,
    uncaught: std::vec::IntoIter<Mistake>,
    /// The small cases so far, which may already catch the next mistake.
    witnesses: Vec<Case>,
    /// How many more searches for a witness may fail. With very few or very many moves, most would.
    misses_left: usize,
    large_edges: Vec<Grid>,
    awkward: Option<Awkward>,
    slow: Vec<Grid>,
    seen: HashSet<Grid>,
}

impl Suite {
    pub fn new(seed: u64, moves: usize, count: usize) -> Self {
        let mut generator = Generator::new(seed, Purpose::Suite, moves);
        let mut slow = fixed::slow(&mut generator.rng);
        slow.retain(|grid| grid.side <= generator.max_side());
        slow.truncate(count / 10);
        let mut large_edges = fixed::large_edges();
        if generator.max_side() == MAX_SIDE {
            large_edges.extend(fixed::uniform());
        }
        Self {
            generator,
            left: count,
            ready: fixed::small_edges().into(),
            uncaught: catalogue::basic(moves).into_iter(),
            witnesses: Vec::new(),
            misses_left: 8,
            large_edges,
            awkward: Awkward::new(seed, moves),
            slow,
            seen: HashSet::new(),
        }
    }

    fn draw(&mut self) -> Case {
        if self.left <= self.slow.len() {
            return self.generator.case(self.slow.remove(0));
        }
        if let Some(grid) = self.ready.pop_front() {
            let case = self.generator.case(grid);
            self.witnesses.push(case.clone());
            return case;
        }
        if let Some(case) = self.next_witness() {
            return case;
        }
        match self.large_edges.pop().or_else(|| self.next_awkward()) {
            Some(grid) => self.generator.case(grid),
            None => self.open_ended(),
        }
    }

    /// The planned awkward grids come first. After them, about every second case is one.
    fn next_awkward(&mut self) -> Option<Grid> {
        let awkward = self.awkward.as_mut()?;
        let has_turn = self.generator.rng.below(2) == 0;
        awkward
            .planned()
            .or_else(|| if has_turn { awkward.another() } else { None })
    }

    fn next_witness(&mut self) -> Option<Case> {
        let moves = self.generator.moves;
        while self.misses_left > 0 {
            let model = Model::from(self.uncaught.next()?);
            // Beyond the two problems' limits, many mistakes change no small grid's answer.
            let mut budget = Budget::millions(if moves <= 10 { 100 } else { 4 });
            let catches = |case: &Case, budget: &mut Budget| model.fails(case, moves, budget);
            if self.witnesses.iter().any(|case| catches(case, &mut budget)) {
                continue;
            }
            if let Some(case) = self.generator.find(None, &mut budget, catches) {
                self.witnesses.push(case.clone());
                return Some(case);
            }
            self.misses_left -= 1;
        }
        None
    }

    /// Cases for the mistakes that no catalogue has.
    fn open_ended(&mut self) -> Case {
        let generator = &mut self.generator;
        let (side, moves) = (generator.usual_side(), generator.moves);
        let roomy = generator.rng.within(side..=generator.max_side().min(8));
        let grid = match generator.rng.below(16) {
            0..=8 => return generator.fragile(side),
            9 | 10 => generator.needing(moves + 1, side),
            11 | 12 => generator.needing(moves, roomy),
            13 => generator.rng.any(side - 1),
            14 => generator.rng.any(roomy),
            _ => {
                let any_side = generator.rng.within(side..=generator.max_side());
                generator.rng.any(any_side)
            }
        };
        generator.case(grid)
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
    fn first_failures(suite: Suite, variants: Vec<Mistake>) -> Vec<(Option<usize>, Mistake)> {
        let moves = suite.generator.moves;
        let cases: Vec<Case> = suite.collect();
        assert!(cases.iter().all(|case| case.grid.is_fair()));
        let first = |mistake: Mistake| {
            let fails = |case| Model::from(mistake).fails(case, moves, &mut Budget::millions(10));
            (cases.iter().position(fails).map(|index| index + 1), mistake)
        };
        variants.into_iter().map(first).collect()
    }

    #[test]
    fn the_default_run_catches_every_variant() {
        let suite = Suite::new(0, 5, 300);
        for (number, mistake) in first_failures(suite, catalogue::all(5)) {
            assert!(number.is_some(), "{mistake:?}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn every_seed_catches_every_variant_in_both_problems() {
        for (moves, seed) in [5, 10]
            .into_iter()
            .flat_map(|moves| (0..5).map(move |seed| (moves, seed)))
        {
            let suite = Suite::new(seed, moves, 300);
            let (caught, missed): (Vec<_>, Vec<_>) = first_failures(suite, catalogue::all(moves))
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
