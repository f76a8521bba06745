use tilt2048::{Direction, Sitting, Turn};

use super::GameId;

/// Where a game is stored, and the state in which this copy of the program last saw it there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub id: GameId,
    pub revision: i64,
}

/// A game, and how much of it the database has.
pub struct TrackedGame {
    pub sitting: Sitting,
    pub(super) slot: Option<Slot>,
    /// The database has this many turns of the history right.
    pub(super) kept_turns: usize,
    pub(super) is_saved: bool,
}

impl TrackedGame {
    /// A game that is not stored yet.
    pub fn new(sitting: Sitting) -> Self {
        Self {
            sitting,
            slot: None,
            kept_turns: 0,
            is_saved: false,
        }
    }

    pub(super) fn play(&mut self, direction: Direction) -> Option<Turn> {
        let game = self.sitting.game();
        let (turns, undone) = (game.turns(), game.history().get(game.turns()).copied());
        let turn = self.sitting.play(direction)?;
        if undone != Some(turn) {
            self.kept_turns = self.kept_turns.min(turns);
        }
        self.is_saved = false;
        Some(turn)
    }

    /// Makes a change that leaves the history as it is.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Sitting) -> T) -> T {
        let before = self.sitting.standing();
        let result = change(&mut self.sitting);
        self.is_saved &= self.sitting.standing() == before;
        result
    }
}
