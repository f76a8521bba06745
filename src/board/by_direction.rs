use std::ops::{Index, IndexMut};

use super::Direction;

/// A value for each direction.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ByDirection<T>(pub [T; 4]);

impl<T> ByDirection<T> {
    #[inline]
    pub(crate) fn from_fn(value: impl FnMut(Direction) -> T) -> Self {
        Self(Direction::ALL.map(value))
    }

    #[inline]
    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> ByDirection<U> {
        ByDirection(self.0.map(change))
    }

    /// In the order U, D, L, R.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Direction, &T)> {
        let pair = |(index, value)| (Direction::ALL[index], value);
        self.0.iter().enumerate().map(pair)
    }
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    #[inline]
    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    #[inline]
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}

impl<T: PartialOrd> ByDirection<Option<T>> {
    /// The direction of the largest value, the first among equals; `None` if there is no value.
    pub(crate) fn best(&self) -> Option<Direction> {
        let better = |best, other| {
            if self[other] > self[best] {
                other
            } else {
                best
            }
        };
        let best = Direction::ALL.into_iter().reduce(better)?;
        self[best].is_some().then_some(best)
    }
}
