//! A model's answer. Most mistakes only decide which moves are tried from a position, and one
//! search serves them all.

use rustc_hash::FxHashMap;

use super::mistake::{Leak, LeftOut, Mistake, Part, Rotation};
use super::model::{Best, Budget, Model};
use super::pruned::PrunedSearch;
use super::slide::slide;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::judge::grid::{Case, Grid, value};

impl Model {
    /// Its answer; `None` where that takes more than the budget.
    pub fn answer(self, grid: &Grid, moves: usize, budget: &mut Budget) -> Option<u64> {
        Some(value(self.search(grid, moves, budget)?.exponent))
    }

    /// Whether it surely gets the case wrong.
    pub fn fails(self, case: &Case, moves: usize, budget: &mut Budget) -> bool {
        self.answer(&case.grid, moves, budget)
            .is_some_and(|answer| answer != case.expected)
    }

    pub(super) fn search(self, grid: &Grid, moves: usize, budget: &mut Budget) -> Option<Best> {
        budget.spend(grid)?;
        let limit = match self.in_part(Part::Depth) {
            Some(Mistake::TooFewMoves(limit) | Mistake::TooManyMoves(limit)) => limit,
            _ => moves,
        };
        let best = Best::at_start(self.first_answer(grid, limit));
        let branching = self.in_part(Part::Branching);
        if let Some(Mistake::Prunes(pruning, order)) = branching {
            return PrunedSearch::new(self, pruning, order, limit, best, budget).run(grid);
        }
        let mut search = UnprunedSearch {
            model: self,
            budget,
            best,
            path: Vec::new(),
            seen: FxHashMap::default(),
            left_behind: FxHashMap::default(),
        };
        match branching {
            Some(Mistake::NotRestored(leak @ (Leak::SharedBoard | Leak::SharedBackup), order)) => {
                search.on_one_board(grid.clone(), limit, leak, order)?;
            }
            _ => search.branch(Position::new(grid.clone()), limit)?,
        }
        Some(search.best)
    }
}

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
    /// How many of the last moves in a row achieved nothing.
    fruitless: u8,
}

/// A move that a program tries, and the position that it leads to.
pub(super) struct Child {
    pub direction: Direction,
    pub to: Position,
    /// The largest exponent that a merge made.
    made: u8,
}

struct UnprunedSearch<'a> {
    model: Model,
    budget: &'a mut Budget,
    best: Best,
    path: Vec<Direction>,
    /// The most moves that were left when a position was searched.
    seen: FxHashMap<Position, usize>,
    /// The board that a call leaves behind, by the board that it got and the moves left.
    left_behind: FxHashMap<(Grid, usize), Grid>,
}

impl Position {
    /// A position with no history.
    pub(super) fn new(grid: Grid) -> Self {
        let history = History::default();
        Self { grid, history }
    }

    /// The moves that a program tries from here.
    pub(super) fn children(&self, model: Model) -> Vec<Child> {
        let child = |grid: &Grid, direction| {
            let (grid, made) = model.slide(grid, direction);
            let to = Self::new(grid);
            Child {
                direction,
                to,
                made,
            }
        };
        let each = Direction::ALL.into_iter();
        let from_here = |direction| child(&self.grid, direction);
        match model.in_part(Part::Branching) {
            Some(Mistake::NotRestored(_, order)) => {
                let mut children: Vec<Child> = Vec::with_capacity(4);
                for direction in order {
                    let grid = children.last().map_or(&self.grid, |last| &last.to.grid);
                    children.push(child(grid, direction));
                }
                children
            }
            Some(Mistake::LeftRotated(rotation)) => rotation.children(self, from_here),
            Some(Mistake::WrongTurn { slide, symmetries }) => {
                Vec::from(symmetries.map(|way| child(&self.grid.symmetry(way.into()), slide)))
            }
            Some(Mistake::Missing(some)) => {
                let tried = each.filter(|direction| !some.contains(direction));
                tried.map(from_here).collect()
            }
            Some(Mistake::LeavesOut { moves, skips_idle }) => each
                .map(from_here)
                .filter(|child| !skips_idle || child.to.grid != self.grid)
                .filter_map(|child| moves.let_through(self, child))
                .collect(),
            _ => each.map(from_here).collect(),
        }
    }
}

impl Rotation {
    fn children(self, from: &Position, child: impl Fn(Direction) -> Child) -> Vec<Child> {
        let (mut children, mut held) = (Vec::with_capacity(4), from.history.turns);
        for attempt in 0..4 {
            let turns = (held + attempt) % 4;
            let mut next = child(self.direction(turns));
            if next.to.grid == from.grid {
                held = turns;
                continue;
            }
            next.to.history.turns = if self.passes_turned { turns } else { held };
            if self.restores_copy {
                held = from.history.turns;
            }
            children.push(next);
        }
        children
    }

    fn direction(self, turns: u8) -> Direction {
        let turns = if self.clockwise { 4 - turns } else { turns };
        [Up, Right, Down, Left][usize::from((self.base + turns) % 4)]
    }
}

impl LeftOut {
    fn let_through(self, from: &Position, mut child: Child) -> Option<Child> {
        let (history, next) = (&mut child.to.history, child.direction);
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
                if child.made <= enough {
                    history.fruitless = from.history.fruitless + 1;
                }
                history.fruitless <= allowed
            }
        };
        is_tried.then_some(child)
    }
}

impl UnprunedSearch<'_> {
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
        self.budget.spend(&from.grid)?;
        let children = from.children(model);
        self.seen.insert(from, moves);
        for child in children {
            self.path.push(child.direction);
            let exponent = model.counted(&child.to.grid, child.made);
            if exponent > self.best.exponent && !(loses_tiles && moves > 1) {
                let path = self.path.clone();
                self.best = Best { exponent, path };
            }
            self.branch(child.to, moves - 1)?;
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
        self.budget.spend(&call.0)?;
        let mut grid = call.0.clone();
        for direction in order {
            let (after, made) = self.model.slide(&grid, direction);
            self.best.exponent = self.best.exponent.max(made);
            // A shared backup does restore the board after a last move, since no deeper call has
            // overwritten it.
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
    let mut layer = FxHashMap::default();
    layer.insert(grid.clone(), 1_u64);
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
