use super::{GradedMove, Reason};
use crate::ai::{Basis, Verdict};
use crate::board::Direction;

/// The little that a review keeps of a [`GradedMove`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// How well the game stood before the move, from 0 (lost) to 1, in the unit of `loss`.
    pub health: f32,
    /// As in [`Grade`](crate::ai::Grade).
    pub loss: f32,
    /// As in [`Luck::gain`](super::Luck::gain).
    pub luck: f32,
    /// The loss in a word.
    pub verdict: Verdict,
    /// What the grade rests on.
    pub basis: Basis,
    /// Whether there was a worse move and a better one to tell apart.
    pub was_choice: bool,
    /// Whether the game was over after it.
    pub was_last: bool,
    /// A bit for each of [`Reason::ALL`].
    pub(crate) reasons: u16,
}

impl Assessment {
    /// What was wrong with the move, the most telling first.
    pub fn reasons(&self) -> impl Iterator<Item = Reason> + use<> {
        let set = self.reasons;
        Reason::ALL
            .into_iter()
            .filter(move |&reason| set >> reason as u8 & 1 == 1)
    }

    /// The health that the move left, or 0 if the game was then over.
    pub fn health_after(&self) -> f32 {
        if self.was_last {
            0.0
        } else {
            self.health - self.loss
        }
    }

    /// Whether it was a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.verdict >= Verdict::Mistake
    }
}

impl From<&GradedMove> for Assessment {
    fn from(graded: &GradedMove) -> Self {
        let (hint, reasons) = (&graded.hint, graded.findings.iter());
        let is_worse = |direction| hint.grade(direction).is_some_and(|grade| grade.loss > 0.0);
        Self {
            health: hint.health(graded.best).unwrap_or(0.0).clamp(0.0, 1.0) as f32,
            loss: graded.grade.loss as f32,
            luck: graded.luck.map_or(0.0, |luck| luck.gain as f32),
            verdict: graded.grade.verdict,
            basis: hint.basis(),
            was_choice: Direction::ALL.into_iter().any(is_worse),
            was_last: graded.luck.is_some_and(|luck| luck.is_fatal),
            reasons: reasons.map(|finding| 1 << finding.reason as u8).sum(),
        }
    }
}
