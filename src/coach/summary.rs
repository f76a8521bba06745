//! A whole review in a few phrases.

use super::Review;
use crate::ai::{Basis, CERTAIN_TILES};
use crate::language::{Language, grouped, say};

impl Review {
    /// `Accuracy 61.2%`, and over how many moves where those are few.
    pub fn headline(&self, language: Language) -> String {
        let (accuracy, count) = (format!("{:.1}", self.accuracy()), self.choices());

        match (self.basis(), count) {
            (_, 0) => say!(language, review_no_choices),
            (Basis::Heuristic, _) => say!(language, review_critical_accuracy, accuracy, count),
            _ => say!(language, review_accuracy, accuracy),
        }
    }

    /// What the grades rest on, in a sentence.
    pub fn basis_sentence(&self, language: Language) -> String {
        match self.basis() {
            Basis::Exact => say!(language, review_basis_exact),
            Basis::Network => say!(language, review_basis_network),
            Basis::Heuristic => say!(
                language,
                review_basis_heuristic,
                certain_tiles = CERTAIN_TILES
            ),
        }
    }

    /// What skill and luck each did to the game's health, in a sentence.
    pub fn skill_and_luck(&self, language: Language) -> String {
        let [loss, luck] =
            [self.loss(), self.luck()].map(|health| grouped((100.0 * health.abs()).round() as u64));
        let luck = match self.luck() {
            0.005.. => say!(language, review_luck_gave, luck),
            ..=-0.005 => say!(language, review_luck_took, luck),
            _ => say!(language, review_luck_even),
        };
        say!(language, review_skill_and_luck, loss, luck)
    }
}
