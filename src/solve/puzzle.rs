//! One board from start to finish: climb to the largest tile, then find the shortest way to it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};

use super::beam::{self, Beam, Best};
use super::bound::Masses;
use super::kernel::Kernel;
use super::node::Node;
use super::path::Path;
use super::query::{Query, SharedProgress, Wanted};
use super::stack::Stack;
use super::table::Table;
use crate::board::Board;

/// How far a search has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The largest tile found so far.
    pub max_tile: u64,
    /// No larger tile can be made.
    pub upper_bound: u64,
    /// The boards visited.
    pub nodes: u64,
    pub(super) path: Path,
}

/// The exact search visits this many boards for each one that the beam keeps.
const NODES_PER_BEAM_NODE: u64 = 64;
/// This many boards of the sweep cost about as much as one other.
const SWEPT_PER_NODE: u64 = 3;
/// With up to this many moves the exact search seldom needs the beam, so the beam gets less time.
const MOVES_SOON_SEARCHED: usize = 16;
const FIRST_WIDTH: usize = 4;

/// Why a search ended without its answer.
#[derive(Debug, Clone, Copy)]
pub(super) enum Stop {
    Cancelled,
    /// A beam found the target first.
    Guessed,
}

#[derive(Clone, Copy)]
pub(super) struct Resources<'a> {
    pub kernel: Kernel,
    pub table: Option<&'a Table>,
    pub threads: NonZeroUsize,
    pub beam_bytes: usize,
}

pub(super) struct Puzzle<'a> {
    resources: Resources<'a>,
    masses: Masses,
    root: &'a Node,
    moves: usize,
    pub best: Best,
    pub upper_bound: u8,
    nodes: u64,
    /// How many of the nodes the sweep made.
    swept: u64,
    beam_width: usize,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Puzzle<'a> {
    pub(super) fn new(
        resources: Resources<'a>,
        board: &Board,
        root: &'a Node,
        moves: usize,
        report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        let masses = Masses::of(board);
        Self {
            resources,
            root,
            moves,
            best: Best {
                exponent: masses.largest(),
                path: Path::default(),
            },
            upper_bound: masses.upper_bound(moves),
            masses,
            nodes: 0,
            swept: 0,
            beam_width: FIRST_WIDTH,
            report,
        }
    }

    pub(super) fn progress(&self) -> Progress {
        Progress::new(
            self.best.exponent,
            self.best.path,
            self.upper_bound,
            self.nodes,
        )
    }

    /// Asks for ever larger tiles until one is out of reach. Every larger one is then out of reach too.
    pub(super) fn climb(&mut self, stack: &mut Stack) -> ControlFlow<Stop> {
        let moves = self.moves.min(Path::MAX_LEN);
        while self.best.exponent < self.upper_bound {
            let target = self.best.exponent + 1;
            match self.ask(stack, target, moves, Wanted::Any) {
                Break(Stop::Cancelled) => return Break(Stop::Cancelled),
                Break(Stop::Guessed) => {}
                Continue(Some(path)) => {
                    self.best = Best {
                        exponent: target,
                        path: match self.swept {
                            0 => path,
                            _ => stack.cut_at(target, self.resources.kernel, self.root, path),
                        },
                    }
                }
                Continue(None) if moves < self.moves => break,
                Continue(None) => self.upper_bound = self.best.exponent,
            }
        }
        Continue(())
    }

    /// Allows one move more at a time, so the first sequence found is the shortest.
    pub(super) fn shorten(&mut self, stack: &mut Stack) -> ControlFlow<Stop> {
        for moves in 1..=self.best.path.len {
            if let Some(path) = self.ask(stack, self.best.exponent, moves, Wanted::First)? {
                self.best.path = path;
                break;
            }
        }
        Continue(())
    }

    fn ask(
        &mut self,
        stack: &mut Stack,
        target: u8,
        moves: usize,
        wanted: Wanted,
    ) -> ControlFlow<Stop, Option<Path>> {
        let Some(slack) = self.masses.slack(target, moves) else {
            return Continue(None);
        };
        let Resources {
            kernel,
            table,
            threads,
            ..
        } = self.resources;
        let query = Query {
            kernel,
            table,
            root: self.root,
            target,
            moves,
            slack,
            wanted,
            shared: SharedProgress::default(),
        };
        let (earlier_nodes, earlier_swept) = (self.nodes, self.swept);
        let answer = query.answer(stack, threads, |nodes| {
            (self.nodes, self.swept) = (earlier_nodes + nodes, earlier_swept + query.swept());
            let progress = self.progress();
            (self.report)(progress).map_break(|()| Stop::Cancelled)?;
            if wanted == Wanted::Any {
                self.guess_if_due(moves).map_break(|()| Stop::Cancelled)?;
                if self.best.exponent >= target {
                    return Break(Stop::Guessed);
                }
            }
            Continue(())
        });
        (self.nodes, self.swept) = (earlier_nodes + query.nodes(), earlier_swept + query.swept());
        answer
    }

    /// Runs an ever wider beam as the exact search drags on, at a fixed share of its cost.
    fn guess_if_due(&mut self, moves: usize) -> ControlFlow<()> {
        let width = self.beam_width;
        let swept_per_node = match moves {
            ..=MOVES_SOON_SEARCHED => 2 * SWEPT_PER_NODE,
            _ => SWEPT_PER_NODE,
        };
        let effort = self.nodes.saturating_sub(self.swept) + self.swept / swept_per_node;
        let is_due =
            width == FIRST_WIDTH || effort >= (width / 4 * moves) as u64 * NODES_PER_BEAM_NODE;
        if !is_due || width * beam::BYTES_PER_WIDTH > self.resources.beam_bytes {
            return Continue(());
        }
        self.beam_width *= 4;
        let beam = Beam {
            kernel: self.resources.kernel,
            root: self.root,
            moves,
            width,
        };
        let Self {
            upper_bound, nodes, ..
        } = *self;
        beam.run(&mut self.best, upper_bound, |best| {
            (self.report)(Progress::new(best.exponent, best.path, upper_bound, nodes))
        })
    }
}
