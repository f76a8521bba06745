//! What the search knows of each board in a bundle, bit-sliced like the boards.

use crate::board::Direction;
use crate::solve::bundle::{Lanes, SlicedCount};
use crate::solve::path::Path;

/// A board that the bound lets make the two moves on one axis.
#[derive(Debug, Clone, Copy)]
pub(in crate::solve) struct Branch {
    pub path: Path,
    /// The slack after either move.
    pub slack: u64,
    /// The real board's walls that the start of each line, and the first line, lie against.
    pub toward: Direction,
    pub side: Direction,
}

/// A direction for each board, in two bits. `far` is set for down and for right.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Walls {
    pub horizontal: Lanes,
    pub far: Lanes,
}

/// Up to 64 branches of one depth.
#[derive(Debug, Clone, Default)]
pub(super) struct Branches {
    pub lanes: Lanes,
    pub path: Vec<Walls>,
    /// The slack after either move, in units of the threshold tile after that move.
    pub slack: SlicedCount,
    pub toward: Walls,
    pub side: Walls,
    /// The lanes whose last move was on this axis, and made the same lines toward either wall.
    pub from_either_wall: Lanes,
}

impl Walls {
    fn of(direction: Direction) -> Self {
        Self {
            horizontal: direction as u64 >> 1,
            far: direction as u64 & 1,
        }
    }

    pub(super) fn opposite(self) -> Self {
        Self {
            far: !self.far,
            ..self
        }
    }

    /// The same, but up or left in these lanes.
    pub(super) fn earlier_in(self, lanes: Lanes) -> Self {
        Self {
            far: self.far & !lanes,
            ..self
        }
    }

    fn at(self, lane: u32) -> Direction {
        Direction::ALL[(2 * (self.horizontal >> lane & 1) + (self.far >> lane & 1)) as usize]
    }
}

impl Branches {
    /// Becomes one branch, in the first lane.
    pub(super) fn set_to(&mut self, branch: Branch, threshold: u8) {
        self.lanes = 1;
        self.path.clear();
        self.path
            .extend((0..branch.path.len).map(|index| Walls::of(branch.path.get(index))));
        self.slack = SlicedCount::of(branch.slack >> threshold);
        (self.toward, self.side) = (Walls::of(branch.toward), Walls::of(branch.side));
    }

    /// Copies some `lanes` of `source` into empty ones, each `shift` lanes further on in a circle.
    pub(super) fn take_from(&mut self, source: &Self, lanes: Lanes, shift: u32) {
        let kept = self.lanes;
        let take = |word: &mut Lanes, from: Lanes| {
            *word = (*word & kept) | (from & lanes).rotate_left(shift)
        };
        let take_walls = |walls: &mut Walls, from: Walls| {
            take(&mut walls.horizontal, from.horizontal);
            take(&mut walls.far, from.far);
        };
        take(&mut self.lanes, lanes);
        take(&mut self.from_either_wall, source.from_either_wall);
        self.path.resize(source.path.len(), Walls::default());
        for (walls, &from) in self.path.iter_mut().zip(&source.path) {
            take_walls(walls, from);
        }
        for (bit, from) in self.slack.0.iter_mut().zip(source.slack.0) {
            take(bit, from);
        }
        take_walls(&mut self.toward, source.toward);
        take_walls(&mut self.side, source.side);
    }

    /// The lanes whose next move is on the axis of their last.
    pub(super) fn along(&self) -> Lanes {
        self.path
            .last()
            .map_or(0, |last| !(last.horizontal ^ self.toward.horizontal))
    }

    /// The lanes whose path comes after the start of `path`, in the order U, D, L, R.
    pub(super) fn after(&self, path: Path) -> Lanes {
        let (mut after, mut tied) = (0, Lanes::MAX);
        for (index, own) in self.path.iter().enumerate() {
            let other = Walls::of(path.get(index));
            for (own, other) in [(own.horizontal, other.horizontal), (own.far, other.far)] {
                let differs = own ^ other.wrapping_neg();
                after |= tied & differs & own;
                tied &= !differs;
            }
        }
        after
    }

    /// Of the branches' paths, each with one more move on its axis, the first in the order U, D, L, R.
    pub(super) fn first_path(&self) -> Option<Path> {
        let next = Walls {
            far: 0,
            ..self.toward
        };
        let path = |lane| {
            let moves = self.path.iter().chain([&next]).map(|walls| walls.at(lane));
            moves.fold(Path::default(), Path::then)
        };
        let end = Lanes::BITS - self.lanes.leading_zeros();
        (0..end)
            .filter(|lane| self.lanes >> lane & 1 == 1)
            .map(path)
            .min()
    }
}
