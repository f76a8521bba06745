//! A beam search, which guesses a good sequence quickly.
//!
//! It makes every move from every board that it holds, and then keeps only the most promising of the
//! results. How many it keeps is its *width*. It can find an answer but never rule one out, so
//! nothing here needs to be exact.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};

use rustc_hash::FxHashSet;

use super::kernel::Kernel;
use super::node::{Axis, Children, Node};
use super::path::Path;
use crate::board::Direction;
use crate::memory::try_vec;

/// The memory that a beam needs for each unit of its width.
pub(super) const BYTES_PER_WIDTH: usize = 4096;
/// The boards met are forgotten when there are more than this for each unit of the width.
const SEEN_PER_WIDTH: usize = 32;

/// A tile's exponent and a way to make it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Best {
    pub exponent: u8,
    pub path: Path,
}

pub(super) struct Beam<'a> {
    pub kernel: Kernel,
    pub root: &'a Node,
    pub moves: usize,
    pub width: usize,
}

struct Candidate {
    promise: u64,
    parent: usize,
    direction: Direction,
}

/// All the memory of a beam, asked for before it starts.
struct Buffers {
    level: Vec<(Node, Path)>,
    next: Vec<(Node, Path)>,
    candidates: Vec<Candidate>,
    seen: FxHashSet<u64>,
}

impl Buffers {
    fn for_width(width: usize) -> Option<Self> {
        let mut seen = FxHashSet::default();
        seen.try_reserve((SEEN_PER_WIDTH + 4) * width).ok()?;
        Some(Self {
            seen,
            candidates: try_vec(4 * width)?,
            level: try_vec(width)?,
            next: try_vec(width)?,
        })
    }
}

impl Beam<'_> {
    /// Improves `best` where it can, and stops at `enough`. Without the memory, it does nothing.
    pub(super) fn run(
        &self,
        best: &mut Best,
        enough: u8,
        mut poll: impl FnMut(Best) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(Buffers {
            mut level,
            mut next,
            mut candidates,
            mut seen,
        }) = Buffers::for_width(self.width)
        else {
            return Continue(());
        };
        level.push((self.root.clone(), Path::default()));
        let mut children = Children::default();
        for _ in 0..self.moves {
            let weights = weights(best.exponent + 1);
            candidates.clear();
            if seen.len() > SEEN_PER_WIDTH * self.width {
                seen.clear();
            }
            for (parent, (node, path)) in level.iter().enumerate() {
                children.turn(self.kernel, node);
                children.slide(self.kernel, node, Axis::Along);
                children.slide(self.kernel, node, Axis::Across);
                let mut axis_promise = [None; 2];
                for (direction, child) in children.nodes.iter() {
                    if child.last_slide.max_exponent > best.exponent {
                        *best = Best {
                            exponent: child.last_slide.max_exponent,
                            path: path.then(direction),
                        };
                    }
                    if seen.insert(child.vectors.hash()) {
                        // Opposite moves make the same tiles.
                        let promise = *axis_promise[direction as usize / 2]
                            .get_or_insert_with(|| promise(child, &weights));
                        candidates.push(Candidate {
                            promise,
                            parent,
                            direction,
                        });
                    }
                }
                if best.exponent >= enough {
                    return Continue(());
                }
                if parent % 1024 == 1023 {
                    poll(*best)?;
                }
            }
            if candidates.len() > self.width {
                candidates
                    .select_nth_unstable_by_key(self.width, |candidate| Reverse(candidate.promise));
                candidates.truncate(self.width);
            }
            next.clear();
            next.extend(candidates.iter().map(
                |&Candidate {
                     parent, direction, ..
                 }| {
                    let (node, path) = &level[parent];
                    (
                        children.make(self.kernel, node, direction).clone(),
                        path.then(direction),
                    )
                },
            ));
            std::mem::swap(&mut level, &mut next);
        }
        Continue(())
    }
}

/// What each exponent adds to a board's promise. A tile counts three times as much as one of half
/// its value, so every merge raises the promise, and a large merge raises it most.
fn weights(top: u8) -> [u64; 256] {
    let mut weights = [0; 256];
    let mut weight = 1 << 50;
    for exponent in (1..=top + 1).rev() {
        weights[usize::from(exponent)] = weight;
        weight /= 3;
    }
    weights
}

fn promise(node: &Node, weights: &[u64; 256]) -> u64 {
    let line = |line: &[u8]| {
        line.iter()
            .map(|&exponent| weights[usize::from(exponent)])
            .sum::<u64>()
    };
    node.vectors.lines().map(line).sum()
}
