//! Grids with a single best sequence of a chosen pattern, grown backward from their answer.
//!
//! Each step undoes one move: it splits some tiles and spreads them along their lines. A step is
//! kept only if the solver finds that no other move from there still makes the answer in time.

use super::generator::Generator;
use crate::Direction;
use crate::judge::grid::{Grid, MAX_EXPONENT, value};
use crate::judge::mistakes::slide;

/// The answer's exponent while a grid grows, which leaves every fair tile below it.
const TARGET: u8 = MAX_EXPONENT + 1;
/// The largest side that a grid may grow to.
const ROOM: usize = 12;

/// What is awkward about a best sequence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// This many moves in a row merge nothing, after so many others.
    Quiet { moves: usize, after: usize },
    /// A move is made twice in a row, after so many others.
    Repeats { after: usize },
    /// A move is followed by its opposite, after so many others.
    TurnsBack { after: usize },
    /// The largest tile stays small, and then doubles in each of this many last moves.
    Trails { moves: usize },
}

/// What one move of the sequence merges.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Merges {
    Nothing,
    Few,
    /// Every one of the largest tiles is new.
    Largest,
}

impl Pattern {
    fn merges(self, done: usize, left: usize) -> Merges {
        match self {
            Self::Quiet { moves, after } if (after..after + moves).contains(&done) => {
                Merges::Nothing
            }
            Self::Trails { moves } if left <= moves => Merges::Largest,
            _ if left == 1 => Merges::Largest,
            _ => Merges::Few,
        }
    }

    /// The most merges in one move. Quiet moves allow few, since on a crowded grid something always
    /// merges.
    fn most_merges(self) -> usize {
        match self {
            Self::Quiet { .. } => 2,
            Self::Repeats { .. } | Self::TurnsBack { .. } => 6,
            Self::Trails { .. } => usize::MAX,
        }
    }

    /// The move that must come before `direction`, which follows `done` others.
    fn before(self, direction: Direction, done: usize) -> Option<Direction> {
        match self {
            Self::Repeats { after } if done == after + 1 => Some(direction),
            Self::TurnsBack { after } if done == after + 1 => Some(direction.opposite()),
            _ => None,
        }
    }

    /// Opposite moves merge alike, so the last move is never forced; nor is a run of moves that
    /// merge nearly everything.
    fn is_forced(self, left: usize) -> bool {
        match self {
            Self::Trails { moves } => left > moves,
            _ => left > 1,
        }
    }
}

/// A grid part of the way back, and the move that is to lead to it.
#[derive(Clone)]
struct Predecessor {
    grid: Grid,
    reached_by: Direction,
    /// The grid's lines along that move.
    lines: Vec<Vec<u8>>,
    tiles: usize,
    largest: u8,
}

impl Predecessor {
    fn new(grid: Grid, reached_by: Direction) -> Self {
        Self {
            lines: grid.lines(reached_by),
            tiles: grid.tiles(),
            largest: grid.largest(),
            grid,
            reached_by,
        }
    }
}

struct Growth<'a> {
    generator: &'a mut Generator,
    pattern: Pattern,
}

impl Generator {
    /// A grid that needs every move, if one is found in so many tries at a step.
    pub fn forced(&mut self, pattern: Pattern, tries: usize) -> Option<Grid> {
        // Most predecessors lead nowhere, so many are kept for each number of moves left.
        let mut predecessors = vec![Vec::new(); self.moves];
        let mut growth = Growth {
            generator: self,
            pattern,
        };
        for left in (0..predecessors.len()).cycle().take(tries) {
            if left == 0 {
                predecessors[0].push(growth.end());
            }
            let kept = &predecessors[left];
            // Take one of the newest few, since they have been tried least.
            let back = growth.generator.rng.below(kept.len().clamp(1, 4));
            let after = kept.iter().nth_back(back);
            let Some(before) = after.and_then(|after| growth.step_back(after, left + 1)) else {
                continue;
            };
            match predecessors.get_mut(left + 1) {
                Some(next) => next.push(before),
                None => return Some(before.grid),
            }
        }
        None
    }
}

impl Growth<'_> {
    /// The answer, with a few small tiles that stand in the way and cannot add up to another.
    fn end(&mut self) -> Predecessor {
        let rng = &mut self.generator.rng;
        let largest = match self.pattern {
            Pattern::Trails { moves } => TARGET - 1 - moves as u8,
            _ => TARGET - 3,
        };
        let mut grid = Grid::from_fn(3, |_, _| 0);
        let others = (largest - 2..=largest).rev().take(rng.within(1..=3));
        for exponent in others.chain([TARGET]) {
            grid.cells[rng.below(6)] = exponent;
        }
        Predecessor::new(grid, self.any_direction())
    }

    fn any_direction(&mut self) -> Direction {
        Direction::ALL[self.generator.rng.below(4)]
    }

    /// One try at undoing the move that led to `after`, the first of the last `left` moves.
    fn step_back(&mut self, after: &Predecessor, left: usize) -> Option<Predecessor> {
        let (done, direction) = (self.generator.moves - left, after.reached_by);
        let reached_by = self.pattern.before(direction, done);
        let reached_by = reached_by.unwrap_or_else(|| self.any_direction());
        let earlier = (done > 0).then_some(reached_by);
        let grid = self.undo(after, earlier, self.pattern.merges(done, left))?;
        let is_tight = self.is_tight(&grid, direction, left);
        is_tight.then(|| Predecessor::new(grid, reached_by))
    }

    /// Whether the answer takes all the moves left, and, where the pattern asks, this one first.
    fn is_tight(&mut self, grid: &Grid, direction: Direction, left: usize) -> bool {
        let is_forced = self.pattern.is_forced(left);
        let mut makes_target = |grid: &Grid| {
            grid.might_make(TARGET, left - 1)
                && self.generator.answer_in(grid, left - 1) == value(TARGET)
        };
        // The opposite move is the likeliest to do as well.
        let others = [1, 2, 3].map(|other| Direction::ALL[direction as usize ^ other]);
        let mut others = others.iter().filter(|_| is_forced);
        !others.any(|&other| makes_target(&slide(grid, other, None).0)) && !makes_target(grid)
    }

    /// A grid that slides to `after`, and lies against the wall of the `earlier` move.
    fn undo(
        &mut self,
        after: &Predecessor,
        earlier: Option<Direction>,
        merges: Merges,
    ) -> Option<Grid> {
        let direction = after.reached_by;
        let across = earlier.filter(|earlier| earlier.is_vertical() != direction.is_vertical());
        let from_far_edge = matches!(across, Some(Direction::Down | Direction::Right));
        // Against a wall across, no line has more tiles than the one between it and that wall.
        let (mut lines, mut merged) = (Vec::<Vec<u8>>::new(), 0);
        let mut in_order: Vec<&Vec<u8>> = after.lines.iter().collect();
        if !from_far_edge {
            in_order.reverse();
        }
        for line in in_order {
            let neighbour = lines.last().filter(|_| across.is_some());
            let fewest = neighbour.map_or(0, Vec::len);
            let pieces = self.split(line, merges, after, fewest)?;
            merged += pieces.len() - line.len();
            if merged > self.pattern.most_merges() || pieces.len() > ROOM {
                return None;
            }
            lines.push(pieces);
        }
        lines.reverse();
        let longest = lines.iter().map(Vec::len).max()?;
        let (side, rng) = (lines.len().max(longest), &mut self.generator.rng);
        let mut grid = Grid::from_fn(side, |_, _| 0);
        let (mut steps, tidy): (Vec<usize>, _) = ((0..longest).collect(), rng.below(3));
        for (index, line) in lines.iter().enumerate() {
            match earlier {
                None => steps = (0..longest).collect(),
                Some(same) if same == direction => steps = (0..line.len()).collect(),
                Some(_) if across.is_none() => steps = (side - line.len()..side).collect(),
                Some(_) => {}
            }
            while steps.len() > line.len() {
                // A staircase is the easiest to undo further.
                steps.remove([0, steps.len() - 1, rng.below(steps.len())][tidy]);
            }
            let index = if from_far_edge {
                side - 1 - index
            } else {
                index
            };
            for (&step, &tile) in steps.iter().zip(line) {
                let cell = grid.index(direction, index, step);
                grid.cells[cell] = tile;
            }
        }
        Some(grid)
    }

    /// At least `fewest` tiles that merge to `line`.
    fn split(
        &mut self,
        line: &[u8],
        merges: Merges,
        all: &Predecessor,
        fewest: usize,
    ) -> Option<Vec<u8>> {
        let (rng, largest, tiles) = (&mut self.generator.rng, all.largest, all.tiles);
        let is_new = |&tile: &u8| match merges {
            Merges::Nothing => false,
            Merges::Few => rng.below(tiles) == 0,
            Merges::Largest => tile == largest,
        };
        let mut is_new: Vec<_> = line.iter().map(is_new).collect();
        loop {
            // Start at the far end, since a tile that would merge with the next must be split.
            let mut pieces: Vec<u8> = Vec::new();
            for (&tile, is_new) in line.iter().zip(&mut is_new).rev() {
                *is_new |= pieces.last() == Some(&tile);
                if !*is_new {
                    pieces.push(tile);
                } else if tile == 1 || merges == Merges::Nothing {
                    return None;
                } else {
                    pieces.extend([tile - 1; 2]);
                }
            }
            if pieces.len() >= fewest {
                pieces.reverse();
                return Some(pieces);
            }
            let old: Vec<_> = (0..line.len()).filter(|&index| !is_new[index]).collect();
            is_new[*old.get(rng.below(old.len().max(1)))?] = true;
        }
    }
}
