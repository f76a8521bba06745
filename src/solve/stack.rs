//! One thread's memory: the boards along the path that it is on, and room to replay another path.

use super::kernel::Kernel;
use super::node::{Children, Node};
use super::path::Path;
use super::sweep::Sweep;

/// One thread's memory, kept from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Stack {
    /// The children of the board at each depth.
    pub frames: Vec<Children>,
    /// Room to replay a path from the table.
    replay: Vec<Children>,
    pub sweep: Sweep,
}

impl Stack {
    /// The moves of `path` up to the one that makes the tile of `exponent`.
    pub(super) fn cut_at(&mut self, exponent: u8, kernel: Kernel, root: &Node, path: Path) -> Path {
        let (mut node, mut cut) = (root, Path::default());
        for (depth, children) in (0..path.len).zip(&mut self.frames) {
            if node.last_slide.max_exponent >= exponent {
                break;
            }
            node = children.make(kernel, node, path.get(depth));
            cut = cut.then(path.get(depth));
        }
        cut
    }

    /// Whether two paths end at equal boards. Those of `current` are on the stack, so `other` is
    /// replayed only from where the two part.
    pub(super) fn lead_to_same_board(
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

/// The board at the end of the current path, and the room for its children.
#[inline(always)]
pub(super) fn node_and_children<'a>(
    root: &'a Node,
    frames: &'a mut [Children],
    path: Path,
) -> (&'a Node, &'a mut Children) {
    let (above, below) = frames.split_at_mut(path.len);
    (node_at(root, above, path, path.len), &mut below[0])
}
