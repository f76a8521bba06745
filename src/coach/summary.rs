//! A whole review in a few phrases.

use super::Review;
use crate::ai::{Basis, CERTAIN_TILES};
use crate::language::{Language, grouped, say};

impl Review {
    /// `Accuracy 61.2%`, and over how many moves where those are few.
    pub fn headline_in(&self, language: Language) -> String {
        let (accuracy, count) = (self.accuracy(), self.choices());
        let moves = if count == 1 { "move" } else { "moves" };
        match (self.basis(), count) {
            (_, 0) => say!(
                language,
                "No move could have gone wrong",
                "잘못될 수 있는 수가 없었습니다"
            ),
            (Basis::Heuristic, _) => say!(
                language,
                "Accuracy {accuracy:.1}% on {count} critical {moves}",
                "고비가 된 {count}수의 정확도 {accuracy:.1}%",
            ),
            _ => say!(language, "Accuracy {accuracy:.1}%", "정확도 {accuracy:.1}%"),
        }
    }

    /// What the grades rest on, in a sentence.
    pub fn basis_in(&self, language: Language) -> String {
        match self.basis() {
            Basis::Exact => say!(
                language,
                "Grades compare each move with perfect play.",
                "각 수를 완벽한 플레이와 비교한 평가입니다.",
            ),
            Basis::Network => say!(
                language,
                "Grades are the network's estimates, not proof.",
                "평가는 학습한 모델의 추정이며, 증명은 아닙니다.",
            ),
            Basis::Heuristic => say!(
                language,
                "Here the engine has only a rule of thumb, so grades count just the exact risk of losing within {CERTAIN_TILES} moves.",
                "이 보드에서는 엔진에 어림 규칙밖에 없어, {CERTAIN_TILES}수 안에 질 정확한 확률만 평가에 넣습니다.",
            ),
        }
    }

    /// What skill and luck each did to the game's health, in a sentence.
    pub fn skill_and_luck_in(&self, language: Language) -> String {
        let [loss, luck] =
            [self.loss(), self.luck()].map(|health| grouped((100.0 * health.abs()).round() as u64));
        let luck = match self.luck() {
            0.005.. => say!(language, "luck gave {luck}", "운으로 {luck}만큼 얻었습니다"),
            ..=-0.005 => say!(language, "luck took {luck}", "운으로 {luck}만큼 잃었습니다"),
            _ => say!(language, "luck was even", "운은 평균이었습니다"),
        };
        say!(
            language,
            "Added up over the game, moves cost {loss} health, and {luck}.",
            "게임 전체를 합하면, 둔 수로 안정도를 {loss}만큼 잃었고 {luck}.",
        )
    }
}
