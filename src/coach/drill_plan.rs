//! Which boards a drill sets.

use std::ops::ControlFlow::Continue;

use super::{Drill, Exercise};
use crate::ai::{Engines, HintError};
use crate::game::{Rules, Setup};

/// All that a round of exercises is chosen from.
#[derive(Debug, Clone)]
pub struct DrillPlan {
    /// Every exercise that has been answered, as it was stored.
    pub answered: Vec<Exercise>,
    /// From [`Exercise::from_mistakes`], those of the latest game first.
    pub mistakes: Vec<Exercise>,
    /// Whether the player asked for these games. Then no board of another game is set.
    pub only_these_games: bool,
    /// Those of the engine's own game, where no board of the player's is due.
    pub rules: Rules,
    /// The most boards in the round.
    pub length: usize,
}

impl DrillPlan {
    /// The boards in a round, unless the player asks for another number.
    pub const USUAL_LENGTH: usize = 10;

    /// The round, and whether its boards are from the engine's own play. A mistake that has been
    /// answered is set again only when it is due. `now` and `seed` are as in [`Drill::new`].
    pub fn start(self, engines: &Engines, now: i64, seed: u64) -> Result<(Drill, bool), HintError> {
        let is_asked_for = |answered: &Exercise| {
            let is_it = |own: &Exercise| own.board == answered.board && own.odds == answered.odds;
            !self.only_these_games || self.mistakes.iter().any(is_it)
        };
        let answered = self.answered.into_iter().filter(is_asked_for);
        let exercises = answered.chain(self.mistakes.iter().cloned());
        let own = Drill::new(exercises, self.length, now, seed);
        if own.length() > 0 {
            return Ok((own, false));
        }
        let setup = Setup::new(self.rules);
        let to_the_end = || Continue(());
        let exercises = engines.ask(setup.size, setup.odds, to_the_end, |engine| {
            Exercise::from_engine(engine, setup, seed, self.length)
        })?;
        Ok((Drill::new(exercises, self.length, now, seed), true))
    }
}
