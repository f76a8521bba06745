use std::mem;
use std::time::Duration;

use jiff::Timestamp;

use super::change::GameChange;
use super::game_row::{GameRow, Revision};
use crate::{Direction, Sitting, Turn};

/// A game, and how much of it the store has.
pub struct TrackedGame {
    pub sitting: Sitting,
    /// The state in which the game was last saved or loaded.
    pub(super) revision: Option<Revision>,
    /// How many turns, from the first, have not changed since then.
    pub(super) kept_turns: usize,
    pub(super) has_changed: bool,
    /// When its first move was made, in Unix seconds.
    pub(super) started_at: Option<i64>,
}

impl TrackedGame {
    /// A game that is not stored yet.
    pub fn new(sitting: Sitting) -> Self {
        Self {
            sitting,
            revision: None,
            kept_turns: 0,
            has_changed: true,
            started_at: None,
        }
    }

    /// Another game, which began when this one did.
    pub(super) fn copy_with(&self, sitting: Sitting) -> Self {
        Self {
            started_at: self.started_at,
            ..Self::new(sitting)
        }
    }

    pub(super) fn play(&mut self, direction: Direction, now: Duration) -> Option<Turn> {
        let game = self.sitting.game();
        let (turns, undone) = (game.turns(), game.history().get(game.turns()).copied());
        let turn = self.sitting.play_at(direction, now)?;
        self.started_at
            .get_or_insert_with(|| Timestamp::now().as_second());
        if undone != Some(turn) {
            self.kept_turns = self.kept_turns.min(turns);
        }
        self.has_changed = true;
        Some(turn)
    }

    /// Makes a change that leaves the history as it is.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Sitting) -> T) -> T {
        let before = self.sitting.standing();
        let result = change(&mut self.sitting);
        self.has_changed |= self.sitting.standing() != before;
        result
    }

    /// All that has happened to it since the last call.
    pub(super) fn take_change(&mut self) -> GameChange {
        let (game, revision) = (self.sitting.game(), Revision::random());
        let history = game.history();
        let time = |turn| Some((turn, game.thinking_time(turn)?.as_millis() as u64));
        let pack = |turn: &Turn| u16::from_be_bytes(turn.to_bytes());
        self.has_changed = false;
        GameChange {
            base: self.revision.replace(revision),
            passed: Vec::new(),
            revision,
            columns: GameRow::of(&self.sitting).into_columns(self.started_at),
            kept: mem::replace(&mut self.kept_turns, history.len()),
            turns: history.iter().map(pack).collect(),
            times: (1..=history.len()).filter_map(time).collect(),
        }
    }
}
