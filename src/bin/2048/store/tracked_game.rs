use tilt2048::Game;

use super::database::{Slot, Stored};
use super::{Mark, Marks};

/// A game, and how much of it the store has.
pub struct TrackedGame {
    pub game: Game,
    pub(super) marks: Marks,
    pub(super) slot: Option<Slot>,
    /// The store has this many turns of the history right.
    pub(super) kept_turns: usize,
    pub(super) is_saved: bool,
}

impl TrackedGame {
    pub fn new(game: Game) -> Self {
        let mut marks = Marks::default();
        if game.custom_start().is_some() {
            marks = marks.with(Mark::SetStart);
        }
        Self {
            game,
            marks,
            slot: None,
            kept_turns: 0,
            is_saved: false,
        }
    }

    /// A game that goes on from the middle of another, whose future the player has seen.
    pub fn branch(mut game: Game) -> Self {
        game.clear_redo();
        Self::new(game).marked(Mark::SetStart)
    }

    pub(super) fn marked(mut self, mark: Mark) -> Self {
        self.marks = self.marks.with(mark);
        self
    }
}

impl From<Stored> for TrackedGame {
    fn from(Stored { game, marks, slot }: Stored) -> Self {
        Self {
            kept_turns: game.history().len(),
            game,
            marks,
            slot: Some(slot),
            is_saved: true,
        }
    }
}
