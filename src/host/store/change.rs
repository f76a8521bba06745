//! What a player did, in the form in which it waits for the database. `docs/formats.md` describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::drill_rows::DrillRow;
use super::game_row::{GameColumns, Revision};
use crate::solve::Attempt;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Game(Box<GameChange>),
    /// A game became the current one.
    PickUp(Revision),
    Exercise(DrillRow),
    Puzzle(Attempt),
    Preference {
        name: String,
        value: String,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GameChange {
    /// The state that was played on from; `None` for a new game.
    pub base: Option<Revision>,
    /// The states in between, where several changes were joined into this one. The database may
    /// hold the game in any of them.
    #[serde(skip)]
    pub passed: Vec<Revision>,
    pub revision: Revision,
    pub columns: GameColumns,
    /// How many turns, from the first, are the same in all those states.
    pub kept: usize,
    /// The history. A pending file leaves out the `kept` turns if it also holds the base.
    pub turns: Vec<u16>,
    /// The thinking times of those turns in milliseconds, by the turn's number from 1.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub times: BTreeMap<usize, u64>,
}

impl GameChange {
    pub fn leave_out_kept_turns(&mut self) {
        self.turns.drain(..self.kept);
        self.times.retain(|&turn, _| turn > self.kept);
    }

    fn followed_by(mut self, next: Self) -> Self {
        let left_out = next.columns.length.saturating_sub(next.turns.len());
        self.turns.truncate(left_out);
        self.turns.extend(next.turns);
        self.times.retain(|&turn, _| turn <= left_out);
        self.times.extend(next.times);
        self.passed.push(self.revision);
        self.passed.extend(next.passed);
        Self {
            revision: next.revision,
            columns: next.columns,
            kept: self.kept.min(next.kept),
            ..self
        }
    }
}

/// Changes in order. Those that follow on from each other in one game are joined.
#[derive(Clone, Default)]
pub struct Changes(Vec<Change>);

impl Changes {
    pub fn add(&mut self, change: Change) {
        let Change::Game(mut game) = change else {
            return self.0.push(change);
        };
        let is_base =
            |it: &Change| matches!(it, Change::Game(it) if Some(it.revision) == game.base);
        if let Some(index) = self.0.iter().position(is_base)
            && let Change::Game(base) = self.0.remove(index)
        {
            *game = base.followed_by(*game);
        }
        self.0.push(Change::Game(game));
    }

    pub fn append(&mut self, later: Self) {
        later.0.into_iter().for_each(|change| self.add(change));
    }

    pub fn as_slice(&self) -> &[Change] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
