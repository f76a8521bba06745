use std::fmt;

use crate::board::{ByDirection, Direction};

/// What the engine thinks of each move from one board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    pub(super) values: ByDirection<Option<f64>>,
}

/// How a move compares with the engine's best. It is an estimate, as the values are.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The share of the best move's value that the move gave up, from 0 to 1.
    pub loss: f64,
    /// The loss in a word.
    pub verdict: Verdict,
}

/// A loss in a word, from best to worst. Where one ends and the next begins may be retuned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No loss.
    Best,
    /// Hardly any.
    Good,
    /// A small one.
    Inaccuracy,
    /// A large one.
    Mistake,
    /// One that puts the game at risk.
    Blunder,
}

impl Hint {
    /// The move of the highest value, the first of U, D, L, R among equals; `None` if stuck.
    pub fn best(&self) -> Option<Direction> {
        let better = |best, other| {
            if self.value(other) > self.value(best) {
                other
            } else {
                best
            }
        };
        let best = Direction::ALL.into_iter().reduce(better)?;
        self.value(best).map(|_| best)
    }

    /// A move's value; `None` if it changes nothing. Values compare only within one hint.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.values[direction]
    }

    /// How good a move is; `None` if it changes nothing.
    pub fn grade(&self, played: Direction) -> Option<Grade> {
        let best = self.value(self.best()?)?;
        let loss = ((best - self.value(played)?) / best.max(1.0)).min(1.0);
        let verdict = match loss {
            ..=0.0 => Verdict::Best,
            ..0.01 => Verdict::Good,
            ..0.03 => Verdict::Inaccuracy,
            ..0.1 => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        Some(Grade { loss, verdict })
    }
}

/// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["best", "good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}
