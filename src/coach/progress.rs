use std::fmt;

use super::{Reason, Review, review};

/// How someone's play has gone over several games.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The accuracy of each game, the earliest first. There is at least one.
    pub accuracies: Vec<f64>,
    /// As [`Review::habits`], over all the games.
    pub habits: Vec<(Reason, usize)>,
    /// The mistakes and blunders in all the games.
    pub mistakes: usize,
}

impl Progress {
    /// From reviews in the order in which the games were played; `None` if there is none.
    pub fn new(reviews: &[Review]) -> Option<Self> {
        (!reviews.is_empty()).then(|| Self {
            accuracies: reviews.iter().map(Review::accuracy).collect(),
            habits: review::habits(reviews.iter().flat_map(Review::moves)),
            mistakes: reviews.iter().map(Review::mistakes).sum(),
        })
    }

    /// The commonest reason and what to do about it, in two sentences.
    pub fn advice(&self) -> Option<String> {
        let (reason, count) = self.habits.first()?;
        let (all, advice) = (self.mistakes, reason.advice());
        Some(format!(
            "Commonest mistake: {reason} ({count} of {all}). {advice}"
        ))
    }
}

/// The mean accuracy in a sentence. With enough games, it sets the later half beside the earlier.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = |games: &[f64]| games.iter().sum::<f64>() / games.len().max(1) as f64;
        let (all, count) = (mean(&self.accuracies), self.accuracies.len());
        let (earlier, later) = self.accuracies.split_at(count / 2);
        match count {
            ..=1 => write!(f, "Accuracy {all:.1}% in 1 game."),
            2..=3 => write!(f, "Accuracy {all:.1}% over {count} games."),
            _ => write!(
                f,
                "Accuracy {:.1}% in the last {} games, and {:.1}% in the {} before.",
                mean(later),
                later.len(),
                mean(earlier),
                earlier.len(),
            ),
        }
    }
}
