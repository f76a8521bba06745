use super::{Reason, Review, review};
use crate::ai::Engines;
use crate::game::Standing;
use crate::language::{Language, Localized, display_in_english, say};

/// Progress and drills look back over this many games.
const MOST_GAMES: usize = 20;
/// A game that was left before this move says little.
const LEAST_TURNS: usize = 50;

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
    /// The latest games that show how someone plays, the earliest first. `Id` sorts them by the time
    /// of play. A game with autoplay or a set start may hold another's moves, so it is left out,
    /// and so is one that the engines [cannot judge](Engines::can_judge).
    pub fn games_that_count<Id: Ord>(
        games: impl IntoIterator<Item = (Id, Standing)>,
        engines: &Engines,
    ) -> Vec<Id> {
        let counts = |game: &Standing| {
            !game.marks.has_autoplay()
                && !game.marks.has_set_start()
                && game.turns >= if game.over { 1 } else { LEAST_TURNS }
                && engines.can_judge(game.setup)
        };
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by(|(a, _), (b, _)| b.cmp(a));
        let counted = games.into_iter().filter(|(_, game)| counts(game));
        let mut latest: Vec<Id> = counted.map(|(id, _)| id).take(MOST_GAMES).collect();
        latest.reverse();
        latest
    }

    /// The progress over these reviews, given in the order of play; `None` if there is none.
    pub fn new(reviews: &[Review]) -> Option<Self> {
        (!reviews.is_empty()).then(|| Self {
            accuracies: reviews.iter().map(Review::accuracy).collect(),
            habits: review::habits(reviews.iter().flat_map(Review::moves)),
            mistakes: reviews.iter().map(Review::mistakes).sum(),
        })
    }

    /// The commonest reason and what to do about it, in two sentences.
    pub fn advice(&self, language: Language) -> Option<String> {
        let (reason, count) = self.habits.first()?;
        let (all, advice) = (self.mistakes, reason.advice(language));

        Some(say!(language, progress_advice, reason, count, all, advice))
    }
}

/// The mean accuracy in a sentence. With enough games, it sets the later half beside the earlier.
impl Localized for Progress {
    fn localized(&self, language: Language) -> String {
        let mean = |games: &[f64]| {
            let mean = games.iter().sum::<f64>() / games.len().max(1) as f64;
            format!("{mean:.1}")
        };
        let (all, count) = (mean(&self.accuracies), self.accuracies.len());
        let (earlier, later) = self.accuracies.split_at(count / 2);
        let [(before, earlier), (now, later)] =
            [earlier, later].map(|half| (mean(half), half.len()));
        match count {
            ..=1 => say!(language, progress_one_game, all),
            2..=3 => say!(language, progress_few_games, all, count),
            _ => say!(language, progress_many_games, now, later, before, earlier),
        }
    }
}

display_in_english!(Progress);
