//! A model's answer. Most mistakes only decide which moves are tried from a position, and one
//! search serves them all.

use rustc_hash::FxHashMap;

use super::mistake::{Leak, LeftOut, Lost, Mistake, Order, Part, Rotation};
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
        let mut search = UnprunedSearch {
            model: self,
            budget,
            best,
            path: Vec::new(),
            seen: FxHashMap::default(),
            left_behind: FxHashMap::default(),
        };
        match (self.in_part(Part::Counting), self.in_part(Part::Branching)) {
            (Some(Mistake::NeverUpdates(_)), _) => {}
            (Some(Mistake::CountsAtFullDepth(Lost::SeenBoards)), _) => {
                search.breadth_first(grid, limit)?
            }
            (_, Some(Mistake::Prunes(pruning, order))) => {
                return PrunedSearch::new(self, pruning, order, limit, search.best, search.budget)
                    .run(grid);
            }
            (_, Some(Mistake::NotRestored(leak, order))) => {
                _ = search.on_one_board(grid.clone(), limit, leak, order)?
            }
            (_, Some(Mistake::NeverCopied { order, is_queue })) => {
                search.in_one_loop(grid.clone(), limit, order, is_queue)?
            }
            _ => search.branch(Position::new(grid.clone()), limit)?,
        }
        Some(search.best)
    }
}

/// A board in a wrong program's search.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    grid: Grid,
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
struct Child {
    direction: Direction,
    to: Position,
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
    fn new(grid: Grid) -> Self {
        let history = History::default();
        Self { grid, history }
    }

    /// The moves that a program tries from here.
    fn children(&self, model: Model) -> Vec<Child> {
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
        let turned = |symmetries: [u8; 4], slide| {
            Vec::from(symmetries.map(|way| child(&self.grid.symmetry(way.into()), slide)))
        };
        match model
            .in_part(Part::Branching)
            .or(model.in_part(Part::Counting))
        {
            Some(Mistake::LeftRotated(rotation)) => rotation.children(self, from_here),
            Some(Mistake::WrongTurn { slide, symmetries }) => turned(symmetries, slide),
            Some(Mistake::KeepsOneBranch(slide, way)) => {
                vec![child(&self.grid.symmetry(way.into()), slide)]
            }
            Some(Mistake::CountsPart(.., Some(slide))) => turned(Grid::TURNS, slide),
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
            Self::Earlier(order) => {
                let place = |direction| order.iter().position(|&other| other == direction);
                unless_after(&|last| place(next) < place(last))
            }
            Self::Quiet(allowed) => {
                if child.made == 0 {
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
        // Where only the last board counts, more moves may give less.
        let covers = |&before: &usize| before == moves || (before > moves && !model.looks_late());
        if self.seen.get(&from).is_some_and(covers) {
            return Some(());
        }
        self.budget.spend(&from.grid)?;
        let children = from.children(model);
        self.seen.insert(from, moves);
        for child in children {
            self.path.push(child.direction);
            let exponent = model.counted(&child.to.grid, child.made, moves - 1);
            if exponent > self.best.exponent {
                let path = self.path.clone();
                self.best = Best { exponent, path };
            }
            self.branch(child.to, moves - 1)?;
            self.path.pop();
        }
        Some(())
    }

    fn breadth_first(&mut self, start: &Grid, moves: usize) -> Option<()> {
        let mut layer = vec![Position::new(start.clone())];
        self.seen.insert(layer[0].clone(), moves);
        for left in (0..moves).rev() {
            layer
                .iter()
                .try_for_each(|it| self.budget.spend(&it.grid))?;
            let children = layer
                .iter()
                .flat_map(|it| it.children(self.model))
                .map(|it| it.to);
            layer = children
                .filter(|it| self.seen.insert(it.clone(), left).is_none())
                .collect();
        }
        self.best.exponent = layer.iter().map(|it| it.grid.largest()).fold(0, u8::max);
        Some(())
    }

    fn in_one_loop(
        &mut self,
        mut grid: Grid,
        moves: usize,
        order: [Direction; 4],
        is_queue: bool,
    ) -> Option<()> {
        // Past 7 moves, the board has long stopped changing in any way that counts.
        let (moves, length) = (moves.min(7), if is_queue { 1 } else { moves.min(7) });
        for sequence in 0..1_usize << (2 * moves) {
            for place in (0..length).rev() {
                self.budget.spend(&grid)?;
                (grid, _) = self
                    .model
                    .slide(&grid, order[(sequence >> (2 * place)) & 3]);
            }
        }
        self.best.exponent = grid.largest();
        Some(())
    }

    /// Returns the board that the call leaves behind.
    fn on_one_board(&mut self, grid: Grid, moves: usize, leak: Leak, order: Order) -> Option<Grid> {
        let call = (grid, moves);
        if moves == 0 || call.0.sum_from(1) < value(self.best.exponent + 1) {
            return Some(call.0);
        }
        if let Some(known) = self.left_behind.get(&call) {
            return Some(known.clone());
        }
        self.budget.spend(&call.0)?;
        // Once a turn has made new rows, the caller's board changes no more.
        let (mut grid, mut callers) = (call.0.clone(), None);
        for attempt in 0..=4 {
            if let Some(turned) = order.turned(&grid, attempt) {
                let before = std::mem::replace(&mut grid, turned);
                callers = callers.or((leak != Leak::SharedBoard).then_some(before));
            }
            if attempt == 4 {
                break;
            }
            let direction = order.direction(attempt);
            let (after, made) = self.model.slide(&grid, direction);
            self.best.exponent = self.best.exponent.max(made);
            let left_behind = self.on_one_board(after.clone(), moves - 1, leak, order)?;
            grid = match leak {
                Leak::SharedRows(written) if !written.contains(&direction) => grid,
                // No deeper call overwrites the backup after a last move.
                Leak::SharedBackup if moves == 1 => grid,
                Leak::CopyPerCall => after,
                _ => left_behind,
            };
        }
        let grid = callers.unwrap_or(grid);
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
