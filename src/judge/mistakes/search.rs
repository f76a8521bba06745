//! The search of a wrong program whose moves from a position depend on nothing else it has seen.

use rustc_hash::FxHashMap;

use super::model::{Found, Model};
use super::slide::slide;
use super::{Effort, Leak, LeftOut, Mistake, Part, Rotation};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::judge::grid::{Grid, value};

/// A board in a wrong program's search.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub grid: Grid,
    history: History,
}

/// What the earlier moves have left behind, besides the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct History {
    /// The quarter turns by which the program holds the board turned.
    turns: u8,
    last: Option<Direction>,
    /// The last moves in a row that achieved nothing.
    fruitless: u8,
}

pub(super) struct Step {
    pub direction: Direction,
    pub to: Position,
    /// The largest exponent that a merge made.
    made: u8,
}

pub(super) struct PlainSearch<'a> {
    model: Model,
    effort: &'a mut Effort,
    best: Found,
    path: Vec<Direction>,
    /// The most moves that were left when a position was searched.
    seen: FxHashMap<Position, usize>,
    /// The board that a call leaves behind, by the board that it got and the moves left.
    left_behind: FxHashMap<(Grid, usize), Grid>,
}

impl Position {
    pub(super) fn start(grid: &Grid) -> Self {
        Self {
            grid: grid.clone(),
            history: History::default(),
        }
    }

    /// The moves that a program tries from here.
    pub(super) fn steps(&self, model: Model) -> Vec<Step> {
        let step = |grid: &Grid, direction| {
            let (grid, made) = model.slide(grid, direction);
            let history = History::default();
            Step {
                direction,
                to: Self { grid, history },
                made,
            }
        };
        let each = Direction::ALL.into_iter();
        let from_here = |direction| step(&self.grid, direction);
        match model.in_part(Part::Branching) {
            Some(Mistake::NotRestored(_, order)) => {
                let mut steps: Vec<Step> = Vec::with_capacity(4);
                for direction in order {
                    let grid = steps.last().map_or(&self.grid, |last| &last.to.grid);
                    steps.push(step(grid, direction));
                }
                steps
            }
            Some(Mistake::LeftRotated(rotation)) => rotation.steps(self, from_here),
            Some(Mistake::WrongTurn { slide, images }) => {
                Vec::from(images.map(|way| step(&self.grid.image(way.into()), slide)))
            }
            Some(Mistake::Missing(some)) => {
                let tried = each.filter(|direction| !some.contains(direction));
                tried.map(from_here).collect()
            }
            Some(Mistake::LeavesOut { moves, skips_idle }) => each
                .map(from_here)
                .filter(|step| !skips_idle || step.to.grid != self.grid)
                .filter_map(|step| moves.let_through(self, step))
                .collect(),
            _ => each.map(from_here).collect(),
        }
    }
}

impl Rotation {
    fn steps(self, from: &Position, step: impl Fn(Direction) -> Step) -> Vec<Step> {
        let (mut steps, mut held) = (Vec::with_capacity(4), from.history.turns);
        for attempt in 0..4 {
            let turns = (held + attempt) % 4;
            let mut next = step(self.direction(turns));
            if next.to.grid == from.grid {
                held = turns;
                continue;
            }
            next.to.history.turns = if self.passes_turned { turns } else { held };
            if self.restores_copy {
                held = from.history.turns;
            }
            steps.push(next);
        }
        steps
    }

    fn direction(self, turns: u8) -> Direction {
        let turns = if self.clockwise { 4 - turns } else { turns };
        [Up, Right, Down, Left][usize::from((self.base + turns) % 4)]
    }
}

impl LeftOut {
    fn let_through(self, from: &Position, mut step: Step) -> Option<Step> {
        let (history, next) = (&mut step.to.history, step.direction);
        let mut unless_after = |is_left_out: &dyn Fn(Direction) -> bool| {
            history.last = Some(next);
            !from.history.last.is_some_and(is_left_out)
        };
        let is_tried = match self {
            Self::Repeat => unless_after(&|last| next == last),
            Self::Opposite => unless_after(&|last| next == last.opposite()),
            Self::RepeatAndOpposite => {
                unless_after(&|last| next.is_vertical() == last.is_vertical())
            }
            Self::Change => unless_after(&|last| next != last),
            Self::Earlier(order) => {
                let place = |direction| order.iter().position(|&other| other == direction);
                unless_after(&|last| place(next) < place(last))
            }
            Self::Quiet(allowed) | Self::NoGrowth(allowed) => {
                let enough = match self {
                    Self::Quiet(_) => 0,
                    _ => from.grid.largest(),
                };
                if step.made <= enough {
                    history.fruitless = from.history.fruitless + 1;
                }
                history.fruitless <= allowed
            }
        };
        is_tried.then_some(step)
    }
}

impl<'a> PlainSearch<'a> {
    pub(super) fn new(model: Model, best: Found, effort: &'a mut Effort) -> Self {
        Self {
            model,
            effort,
            best,
            path: Vec::new(),
            seen: FxHashMap::default(),
            left_behind: FxHashMap::default(),
        }
    }

    pub(super) fn run(mut self, grid: &Grid, moves: usize) -> Option<Found> {
        self.branch(Position::start(grid), moves)?;
        Some(self.best)
    }

    pub(super) fn run_on_one_board(
        mut self,
        grid: &Grid,
        moves: usize,
        leak: Leak,
        order: [Direction; 4],
    ) -> Option<Found> {
        self.on_one_board(grid.clone(), moves, leak, order)?;
        Some(self.best)
    }

    fn branch(&mut self, from: Position, moves: usize) -> Option<()> {
        let model = self.model;
        if moves == 0 || !model.might_beat(self.best.exponent, &from.grid, moves) {
            return Some(());
        }
        let loses_tiles = model.loses_tiles();
        // Where tiles get lost, more moves may give less.
        let covers = |&before: &usize| before == moves || (before > moves && !loses_tiles);
        if self.seen.get(&from).is_some_and(covers) {
            return Some(());
        }
        self.effort.spend(&from.grid)?;
        let steps = from.steps(model);
        self.seen.insert(from, moves);
        for step in steps {
            self.path.push(step.direction);
            let exponent = model.counted(&step.to.grid, step.made);
            if exponent > self.best.exponent && !(loses_tiles && moves > 1) {
                let path = self.path.clone();
                self.best = Found { exponent, path };
            }
            self.branch(step.to, moves - 1)?;
            self.path.pop();
        }
        Some(())
    }

    /// Returns the board that the call leaves behind.
    fn on_one_board(
        &mut self,
        grid: Grid,
        moves: usize,
        leak: Leak,
        order: [Direction; 4],
    ) -> Option<Grid> {
        let call = (grid, moves);
        if moves == 0 || call.0.sum_from(1) < value(self.best.exponent + 1) {
            return Some(call.0);
        }
        if let Some(known) = self.left_behind.get(&call) {
            return Some(known.clone());
        }
        self.effort.spend(&call.0)?;
        let mut grid = call.0.clone();
        for direction in order {
            let (after, made) = self.model.slide(&grid, direction);
            self.best.exponent = self.best.exponent.max(made);
            // One backup serves the deepest calls, which nothing overwrites it under.
            if leak == Leak::SharedBoard || moves > 1 {
                grid = self.on_one_board(after, moves - 1, leak, order)?;
            }
        }
        self.left_behind.insert(call, grid.clone());
        Some(grid)
    }
}

/// How many sequences of `moves` real moves make the tile of `exponent` by the true rules.
pub fn best_sequences(grid: &Grid, moves: usize, exponent: u8) -> u64 {
    let mut layer = FxHashMap::from_iter([(grid.clone(), 1u64)]);
    for left in (0..moves).rev() {
        let mut next = FxHashMap::default();
        for (grid, &ways) in &layer {
            for (after, _) in Direction::ALL.map(|direction| slide(grid, direction, None)) {
                if after != *grid && after.might_make(exponent, left) {
                    let count: &mut u64 = next.entry(after).or_default();
                    *count = count.saturating_add(ways);
                }
            }
        }
        layer = next;
    }
    layer.into_values().fold(0, u64::saturating_add)
}
