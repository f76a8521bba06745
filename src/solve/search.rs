//! One thread's depth-first search for a target tile.
//!
//! ```text
//! visit(board):
//!     work out the slack after a vertical and after a horizontal move, and drop an axis with none
//!     if few moves are left: hand the board to the sweep, and return
//!     make the children, but for one that is the board itself
//!     drop each child that the table knows a better path to
//!     for each child, in the order U, D, L, R:
//!         if it has the target: report its path, and stop
//!         if no other thread has taken it: visit(child)
//! ```
//!
//! Of the shortest sequences that make the target, call the first in the order U, D, L, R *the*
//! solution. Each rule that skips a board says why it never skips a board on that sequence.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bound;
use super::node::{Axis, Children, Slacks};
use super::path::Path;
use super::query::{NodeCounter, Query};
use super::stack::{Stack, node_and_children};
use super::sweep::{self, Branch};
use crate::board::{ByDirection, Direction};

/// With this many moves left or fewer, looking a board up costs more than searching it again.
const MOVES_LEFT_FOR_TABLE: usize = 5;
/// The sweep starts after this many boards, because a smaller search would not fill a bundle.
const NODES_BEFORE_SWEEP: u64 = 128;

pub(super) struct Search<'a> {
    query: &'a Query<'a>,
    stack: &'a mut Stack,
    counter: NodeCounter<'a>,
}

impl<'a> Search<'a> {
    /// Searches whatever no other thread has taken, and leaves any result in `query`.
    pub(super) fn run(
        query: &'a Query<'a>,
        stack: &'a mut Stack,
        poll: &'a mut dyn FnMut() -> ControlFlow<()>,
    ) {
        if stack.frames.len() < query.moves {
            stack.frames.resize_with(query.moves, Children::default);
        }
        stack.sweep.reset();
        let mut search = Self {
            query,
            stack,
            counter: NodeCounter::new(query, poll),
        };
        let _ = search.visit(Path::default(), query.slack);
        // A board that still waits in the sweep may lead to an earlier sequence than one found.
        if query.is_worth_going_on(Path::default()).is_continue() {
            let _ = search.stack.sweep.flush(&mut search.counter);
        }
        search.counter.hand_in();
    }

    fn visit(&mut self, path: Path, slack: u64) -> ControlFlow<()> {
        let query = self.query;
        self.counter.count(1, path)?;
        let after = self.slacks(path, slack);
        if after == [None; 2] {
            return Continue(());
        }
        if self.counter.total() >= NODES_BEFORE_SWEEP && self.is_for_sweep(path, slack, after) {
            return self.hand_over(path, after);
        }
        let (slacks, mut open) = self.expand(path, after);
        if open != 0 && query.moves - path.len > MOVES_LEFT_FOR_TABLE {
            open = self.without_repeats(path, open);
        }
        for direction in directions(open) {
            let slack = slacks[direction as usize / 2];
            let path = path.then(direction);
            // With no move left, only the target itself counts toward the slack. So a child that
            // the bound lets through has the target, or has a move left.
            if self.stack.frames[path.len - 1].nodes[direction]
                .last_slide
                .max_exponent
                >= query.target
            {
                query.report(path);
                return Break(());
            }
            if query.claim(path) {
                self.visit(path, slack)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn slacks(&mut self, path: Path, slack: u64) -> Slacks {
        let query = self.query;
        let (node, children) = node_and_children(query.root, &mut self.stack.frames, path);
        children.turn(query.kernel, node);
        let threshold = bound::threshold(query.target, query.moves - path.len);
        children.slacks(query.kernel, node, slack, threshold)
    }

    /// Whether to hand this board to the sweep, which is faster but cannot use the table.
    fn is_for_sweep(&mut self, path: Path, slack: u64, after: Slacks) -> bool {
        let (query, left) = (self.query, self.query.moves - path.len);
        // Higher up, this thread has not claimed all that lies below.
        if path.len < query.split_depth() || !sweep::can_take(query.target, left, slack) {
            return false;
        }
        let (node, _) = node_and_children(query.root, &mut self.stack.frames, path);
        // The more tiles there are, the less often two paths meet, so the less the table saves. A
        // crowded board therefore goes to the sweep some moves sooner, if the bound will soon end its
        // branch. That is a guess, from the slack that a move loses, which tends to double each move.
        let (tiles, loss) = (
            node.last_slide.tiles.max(2),
            slack - after[0].max(after[1]).unwrap_or(0),
        );
        let is_near_end = slack / u64::from(tiles / 2) < loss;
        left <= MOVES_LEFT_FOR_TABLE
            + if is_near_end {
                tiles.ilog2() as usize
            } else {
                0
            }
    }

    fn hand_over(&mut self, path: Path, after: Slacks) -> ControlFlow<()> {
        let Stack { frames, sweep, .. } = self.stack;
        let (node, children) = node_and_children(self.query.root, frames, path);
        for axis in [Axis::Along, Axis::Across] {
            if let Some(slack) = after[axis as usize] {
                let (board, toward, side) = node.facing(axis, &children.turned);
                sweep.add(
                    &mut self.counter,
                    board,
                    Branch {
                        path,
                        slack,
                        toward,
                        side,
                    },
                )?;
            }
        }
        Continue(())
    }

    /// Makes the children that the mass bound allows. Returns them, and the slack after a vertical
    /// and after a horizontal move.
    #[inline(always)]
    fn expand(&mut self, path: Path, after: Slacks) -> ([u64; 2], Directions) {
        let Query { kernel, root, .. } = *self.query;
        let (node, children) = node_and_children(root, &mut self.stack.frames, path);
        let (mut slacks, mut open) = ([0; 2], 0);
        let along = node.first_row as usize / 2;
        for (axis, index) in [(Axis::Along, along), (Axis::Across, 1 - along)] {
            if let Some(slack) = after[axis as usize] {
                children.slide(kernel, node, axis);
                slacks[index] = slack;
                open |= 0b11 << (2 * index);
            }
        }
        // The solution has no idle move, or it would be shorter without it.
        let again = node.first_row;
        let idle = node.is_unchanged_in(&children.nodes[again]);
        (slacks, open & !(u8::from(idle) << again as u8))
    }

    /// Drops each child that a better path also reaches: a shorter one, or an earlier one of the
    /// same length. Were such a child on the solution, that path and the remaining moves, turned
    /// to suit, would be a better solution.
    fn without_repeats(&mut self, path: Path, mut open: Directions) -> Directions {
        let Query {
            kernel,
            root,
            table: Some(table),
            ..
        } = *self.query
        else {
            return open;
        };
        let mut hashes = ByDirection::default();
        for direction in directions(open) {
            let hash = self.stack.frames[path.len].nodes[direction].vectors.hash();
            table.prefetch(hash);
            hashes[direction] = hash;
        }
        for direction in directions(open) {
            let path = path.then(direction);
            if let Some(better) = table.offer(
                hashes[direction],
                path,
                &mut self.counter.work.added_to_table,
            ) && self.stack.lead_to_same_board(kernel, root, path, better)
            {
                open &= !(1 << direction as u8);
            }
        }
        open
    }
}

/// A set, with a bit for each direction.
type Directions = u8;

fn directions(mut set: Directions) -> impl Iterator<Item = Direction> {
    std::iter::from_fn(move || {
        let first = *Direction::ALL.get(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}
