//! One thread's depth-first search for a target tile.
//!
//! Call the shortest sequence that makes the target, first in the order U, D, L, R, *the* solution.
//! Each rule that skips a board says why it never skips a board on that sequence.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bound;
use super::kernel::Kernel;
use super::node::{Axis, Children, Node};
use super::path::Path;
use super::query::Query;
use crate::board::{ByDirection, Direction};

/// Boards visited between looks at the outside world.
const POLL_INTERVAL: u64 = 1024;
/// Nearer the end, looking a board up costs more than searching it again.
const MOVES_LEFT_FOR_TABLE: usize = 5;

/// The boards on the way down, kept from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Stack {
    /// The children of the board at each depth.
    frames: Vec<Children>,
    /// Room to replay a path from the table.
    replay: Vec<Children>,
}

pub(super) struct Search<'a> {
    query: &'a Query<'a>,
    stack: &'a mut Stack,
    poll: &'a mut dyn FnMut() -> ControlFlow<()>,
    nodes: u64,
    added_to_table: usize,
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
        let mut search = Self {
            query,
            stack,
            poll,
            nodes: 0,
            added_to_table: 0,
        };
        let _ = search.visit(Path::default(), query.slack);
        query.count(search.nodes, search.added_to_table);
    }

    fn visit(&mut self, path: Path, slack: u64) -> ControlFlow<()> {
        let query = self.query;
        self.nodes += 1;
        if self.nodes == POLL_INTERVAL {
            query.count(
                std::mem::take(&mut self.nodes),
                std::mem::take(&mut self.added_to_table),
            );
            query.is_worth_going_on(path)?;
            (self.poll)()?;
        }
        let (slacks, mut open) = self.expand(path, slack);
        if open != 0 && query.moves - path.len > MOVES_LEFT_FOR_TABLE {
            open = self.without_repeats(path, open);
        }
        for direction in directions(open) {
            let slack = slacks[direction as usize / 2];
            let path = path.then(direction);
            // With no move left, only the target itself counts toward the slack. So a child that
            // the bound lets through has the target, or has a move left.
            if self.stack.frames[path.len - 1].nodes[direction]
                .slid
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

    /// Makes the children that the mass bound allows. Returns them, and the slack after a vertical
    /// and after a horizontal move.
    #[inline(always)]
    fn expand(&mut self, path: Path, slack: u64) -> ([u64; 2], Directions) {
        let Query {
            kernel,
            root,
            target,
            moves,
            ..
        } = *self.query;
        let (above, below) = self.stack.frames.split_at_mut(path.len);
        let (node, children) = (node_at(root, above, path, path.len), &mut below[0]);
        children.turn(kernel, node);
        let threshold = bound::threshold(target, moves - path.len);
        let unmerged = match threshold {
            0 => [0, 0],
            _ => children.unmerged(kernel, node, threshold),
        };
        let (mut slacks, mut open) = ([0; 2], 0);
        let along = node.first_row as usize / 2;
        for (axis, index, unmerged) in [
            (Axis::Along, along, unmerged[0]),
            (Axis::Across, 1 - along, unmerged[1]),
        ] {
            if let Some(slack) = slack.checked_sub(u64::from(unmerged) << threshold) {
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
            if let Some(better) = table.offer(hashes[direction], path, &mut self.added_to_table)
                && self.stack.lead_to_same_board(kernel, root, path, better)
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

impl Stack {
    /// Replays `other` from where it leaves `current`, whose boards are on the stack.
    fn lead_to_same_board(
        &mut self,
        kernel: Kernel,
        root: &Node,
        current: Path,
        other: Path,
    ) -> bool {
        let fork = current.shared_with(other);
        if self.replay.len() < other.len - fork {
            self.replay.resize_with(other.len - fork, Children::default);
        }
        let mut node = node_at(root, &self.frames, current, fork);
        for (depth, children) in (fork..other.len).zip(&mut self.replay) {
            node = children.make(kernel, node, other.get(depth));
        }
        node.vectors
            .same_as(&node_at(root, &self.frames, current, current.len).vectors)
    }
}

/// The board after the first `depth` moves of the current path.
fn node_at<'a>(root: &'a Node, frames: &'a [Children], path: Path, depth: usize) -> &'a Node {
    match depth.checked_sub(1) {
        None => root,
        Some(last) => &frames[last].nodes[path.get(last)],
    }
}
