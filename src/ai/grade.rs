use std::fmt;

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

impl Grade {
    pub(super) fn of_loss(loss: f64) -> Self {
        let verdict = match loss {
            ..=0.0 => Verdict::Best,
            ..0.01 => Verdict::Good,
            ..0.03 => Verdict::Inaccuracy,
            ..0.1 => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        Self { loss, verdict }
    }
}

/// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["best", "good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}
