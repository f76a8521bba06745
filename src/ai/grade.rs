use crate::language::{Language, Localized, display_in_english, say};

/// How a move compares with the engine's best. It is an estimate, as the values are.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// What the move gave up against the best one, from 0 to 1, on one scale all through a game.
    /// Where the [`Basis`](super::Basis) is a rule of thumb, only the exact risk of losing soon counts.
    pub loss: f64,
    /// The loss in a word.
    pub verdict: Verdict,
}

/// A loss in a word, from best to worst. Where one ends and the next begins may be retuned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The engine's choice, or as good.
    Best,
    /// Hardly any loss.
    Good,
    /// A small one.
    Inaccuracy,
    /// A large one.
    Mistake,
    /// One that puts the game at risk.
    Blunder,
}

impl Grade {
    pub(super) fn new(loss: f64, is_best: bool) -> Self {
        let verdict = match loss {
            _ if is_best => Verdict::Best,
            ..0.01 => Verdict::Good,
            ..0.03 => Verdict::Inaccuracy,
            ..0.1 => Verdict::Mistake,
            _ => Verdict::Blunder,
        };
        Self { loss, verdict }
    }
}

/// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
impl Localized for Verdict {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Best => say!(language, verdict_best),
            Self::Good => say!(language, verdict_good),
            Self::Inaccuracy => say!(language, verdict_inaccuracy),
            Self::Mistake => say!(language, verdict_mistake),
            Self::Blunder => say!(language, verdict_blunder),
        }
    }
}

display_in_english!(Verdict);
