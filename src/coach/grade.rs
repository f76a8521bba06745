use crate::language::{Language, Localized, display_in_english, say};

/// The least loss of each grade.
pub(super) const INACCURACY: f64 = 0.01;
pub(super) const MISTAKE: f64 = 0.03;
const BLUNDER: f64 = 0.1;

/// A move's loss in a word, from best to worst. Where one ends and the next begins may be retuned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// The advised move, or one just as good.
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
    /// From best to worst.
    pub const ALL: [Self; 5] = [
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// The grade of a move that is not the best.
    pub(super) fn of_loss(loss: f64) -> Self {
        match loss {
            ..INACCURACY => Self::Good,
            ..MISTAKE => Self::Inaccuracy,
            ..BLUNDER => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

/// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
impl Localized for Grade {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::Best => say!(language, grade_best),
            Self::Good => say!(language, grade_good),
            Self::Inaccuracy => say!(language, grade_inaccuracy),
            Self::Mistake => say!(language, grade_mistake),
            Self::Blunder => say!(language, grade_blunder),
        }
    }
}

display_in_english!(Grade);
