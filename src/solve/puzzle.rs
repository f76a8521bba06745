//! Answers the questions about one board, by the exact search with a beam beside it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};

use super::beam::{self, Beam, Best};
use super::inquiry::{Inquiry, Question, Share};
use super::kernel::Kernel;
use super::node::Node;
use super::path::Path;
use super::query::{Query, SharedProgress, Wanted};
use super::stack::Stack;
use super::table::Table;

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
const SWEPT_PER_NODE: u64 = 5;
/// With up to this many moves the exact search seldom needs the beam, so the beam gets less time.
const MOVES_SOON_SEARCHED: usize = 20;
const FIRST_WIDTH: usize = 4;

/// Why a search ended without its answer.
#[derive(Debug, Clone, Copy)]
enum Stop {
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
    pub share: Share,
}

pub(super) struct Puzzle<'a> {
    resources: Resources<'a>,
    root: &'a Node,
    pub inquiry: Inquiry,
    pub nodes: u64,
    /// How many of the nodes the sweep made.
    swept: u64,
    beam_width: usize,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Puzzle<'a> {
    pub(super) fn new(
        resources: Resources<'a>,
        root: &'a Node,
        inquiry: Inquiry,
        report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        Self {
            resources,
            root,
            inquiry,
            nodes: 0,
            swept: 0,
            beam_width: FIRST_WIDTH,
            report,
        }
    }

    /// Answers every question, unless `report` breaks.
    pub(super) fn solve(&mut self, stack: &mut Stack) {
        while let Some(question) = self.inquiry.question()
            && let Continue(found) = self.answer(stack, question)
        {
            self.inquiry.settle(question, found);
        }
    }

    pub(super) fn answer(
        &mut self,
        stack: &mut Stack,
        question: Question,
    ) -> ControlFlow<(), Option<Best>> {
        let exponent = question.target;
        match self.search(stack, question) {
            Break(Stop::Cancelled) => Break(()),
            Break(Stop::Guessed) => Continue(Some(self.inquiry.best)),
            Continue(found) => Continue(found.map(|mut path| {
                if self.swept > 0 {
                    path = stack.cut_at(exponent, self.resources.kernel, self.root, path);
                }
                Best { exponent, path }
            })),
        }
    }

    fn search(&mut self, stack: &mut Stack, question: Question) -> ControlFlow<Stop, Option<Path>> {
        let Question {
            target,
            moves,
            wanted,
        } = question;
        let Some(slack) = self.inquiry.masses.slack(target, moves) else {
            return Continue(None);
        };
        let Resources {
            kernel,
            table,
            threads,
            share,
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
            share,
            shared: SharedProgress::default(),
        };
        let (earlier_nodes, earlier_swept) = (self.nodes, self.swept);
        let answer = query.answer(stack, threads, |nodes| {
            (self.nodes, self.swept) = (earlier_nodes + nodes, earlier_swept + query.swept());
            let progress = Progress::new(self.inquiry.best, self.inquiry.upper_bound, self.nodes);
            (self.report)(progress).map_break(|()| Stop::Cancelled)?;
            if wanted == Wanted::Any {
                self.guess_if_due(moves).map_break(|()| Stop::Cancelled)?;
                if self.inquiry.best.exponent >= target {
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
        let (upper_bound, nodes) = (self.inquiry.upper_bound, self.nodes);
        beam.run(&mut self.inquiry.best, upper_bound, |best| {
            (self.report)(Progress::new(best, upper_bound, nodes))
        })
    }
}
