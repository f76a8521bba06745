//! The test cases, in the order in which they are tried.

mod awkward;
mod edges;
mod fixed;
mod forced;
mod generator;
mod grid_rng;
mod probes;

use std::collections::{HashSet, VecDeque};

use awkward::Awkward;
pub use fixed::{likely_to_crash, sample};
pub use generator::Hunter;
pub use grid_rng::GridRng;
pub use probes::Probes;

use super::grid::{Case, Grid, MAX_SIDE};
use super::mistakes::{Effort, Mistake, Model, catalogue};

/// Which kinds of case a suite has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kinds {
    /// What `gen` writes for a seed in every release.
    Basic,
    /// The awkward ones too.
    All,
}

impl Kinds {
    pub const fn usual_count(self) -> u32 {
        match self {
            Self::Basic => 100,
            Self::All => 300,
        }
    }
}

/// Distinct cases for one seed: edge cases, then a witness for every basic mistake, then
/// awkward, fragile and random grids, and last the slow ones. Each is made when it is asked for.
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
    awkward: Option<Awkward>,
    slow: Vec<Grid>,
    seen: HashSet<Grid>,
}

impl Suite {
    pub fn new(seed: u64, moves: usize, count: usize, kinds: Kinds) -> Self {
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
            uncaught: catalogue::basic(moves).into_iter(),
            witnesses: Vec::new(),
            misses_left: 8,
            large_edges,
            awkward: (kinds == Kinds::All && awkward::MOVES.contains(&moves))
                .then(|| Awkward::new(seed, moves)),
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
        match self.large_edges.pop().or_else(|| self.next_awkward()) {
            Some(grid) => self.hunter.case(grid),
            None => self.open_ended(),
        }
    }

    /// The planned ones, and after them half of the cases.
    fn next_awkward(&mut self) -> Option<Grid> {
        let awkward = self.awkward.as_mut()?;
        let has_turn = self.hunter.rng.below(2) == 0;
        awkward
            .planned()
            .or_else(|| has_turn.then(|| awkward.another())?)
    }

    fn next_witness(&mut self) -> Option<Case> {
        let moves = self.hunter.moves;
        while self.misses_left > 0 {
            let model = Model::from(self.uncaught.next()?);
            // Beyond the two problems' limits, many mistakes change no small grid's answer.
            let mut effort = Effort::millions(if moves <= 10 { 100 } else { 4 });
            let catches = |case: &Case, effort: &mut Effort| model.fails(case, moves, effort);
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
mod tests;
