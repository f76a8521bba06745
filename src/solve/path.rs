use crate::board::Direction;

/// Up to 64 moves, two bits each from the top. Paths sort by length, then in the order U, D, L, R.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Path {
    pub len: usize,
    pub bits: u128,
}

impl Path {
    pub(super) const MAX_LEN: usize = 64;

    pub(super) fn then(self, direction: Direction) -> Self {
        Self {
            len: self.len + 1,
            bits: self.bits | (direction as u128) << (126 - 2 * self.len),
        }
    }

    pub(super) fn get(self, index: usize) -> Direction {
        Direction::ALL[(self.bits >> (126 - 2 * index)) as usize & 3]
    }

    /// How many first moves the two have in common.
    pub(super) fn shared_with(self, other: Self) -> usize {
        let same = (self.bits ^ other.bits).leading_zeros() as usize / 2;
        same.min(self.len).min(other.len)
    }

    /// The first 32 moves as a number that grows in the order in which a search visits paths.
    pub(super) fn rank(self) -> u64 {
        (self.bits >> 64) as u64
    }

    pub(super) fn to_moves(self) -> Vec<Direction> {
        (0..self.len).map(|index| self.get(index)).collect()
    }
}
