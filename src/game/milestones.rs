use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::board::Tile;

/// When a game first made a large tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Milestone {
    /// The number on the tile.
    pub tile: u64,
    /// The turns that it took.
    pub turns: usize,
    /// The playing time until then, if that is known.
    pub milliseconds: Option<u64>,
}

/// A game's [`Milestone`] for each tile from 256 to 131072 that it has made. A game that began from
/// more than an opening has none, since it had a head start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Milestone>", into = "Vec<Milestone>")]
pub struct Milestones([Option<Milestone>; 10]);

impl Milestones {
    pub(super) const FIRST_TILE: u64 = 256;

    /// The milestone of a tile.
    pub fn get(&self, tile: u64) -> Option<Milestone> {
        self.0[Self::index(tile)?]
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn index(tile: u64) -> Option<usize> {
        (0..10).find(|index| Self::FIRST_TILE << index == tile)
    }

    /// Finds them by replaying a game. A time comes from `stored`, or else from the thinking times.
    pub(super) fn of(game: &Game, stored: &Self) -> Self {
        let mut found = Self::default();
        if game.board().max_value() < Self::FIRST_TILE {
            return found;
        }
        let (mut replay, mut thought) = (game.clone(), Some(Duration::ZERO));
        for turn in 1..=game.turns() {
            replay.seek(turn);
            thought = thought
                .zip(game.thinking_time(turn))
                .map(|(sum, time)| sum.saturating_add(time));
            let stored = stored.get(replay.board().max_value());
            let stored = stored.and_then(|it| it.milliseconds.map(Duration::from_millis));
            found.note(&replay, stored.or(thought));
        }
        found
    }

    /// Brings them up to date after a turn or an undo, at this playing time.
    pub(super) fn note(&mut self, game: &Game, time: Option<Duration>) {
        let (tile, turns) = (game.board().max_value(), game.turns());
        for milestone in &mut self.0 {
            milestone.take_if(|it| it.turns > turns);
        }
        let had_head_start = game.custom_start().is_some_and(|(board, _)| {
            board.tiles().count() > 2 || board.max_tile() > Some(Tile::FOUR)
        });
        if let Some(index) = Self::index(tile).filter(|_| !had_head_start) {
            let milliseconds = time.map(|time| time.as_millis() as u64);
            self.0[index].get_or_insert(Milestone {
                tile,
                turns,
                milliseconds,
            });
        }
    }
}

impl From<Vec<Milestone>> for Milestones {
    fn from(list: Vec<Milestone>) -> Self {
        let of_tile = |index| list.iter().find(|it| Self::index(it.tile) == Some(index));
        Self(std::array::from_fn(|index| of_tile(index).copied()))
    }
}

impl From<Milestones> for Vec<Milestone> {
    fn from(milestones: Milestones) -> Self {
        milestones.0.into_iter().flatten().collect()
    }
}
