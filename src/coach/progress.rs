use super::{Reason, Review, review};
use crate::ai::Engines;
use crate::board::Size;
use crate::game::Standing;
use crate::language::{Language, Localized, display_in_english, say};

/// Progress and drills look back over this many games.
const MOST_GAMES: usize = 20;
/// A game that was left before this move says little.
const LEAST_TURNS: usize = 50;
/// A board larger than 4×4 allows games of any length, and nobody should wait unasked for their reviews.
const MOST_TURNS_ON_LARGE_BOARD: usize = 10_000;

/// How someone's play has gone over several games.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The accuracy of each game, the earliest first. There is at least one.
    pub accuracies: Vec<f64>,
    /// In how many of the games each reason was the [habit](super::Story::habit), the commonest first.
    pub habits: Vec<(Reason, usize)>,
    /// Whether the games followed one another, so that a trend means something. A bot's do not.
    pub is_in_order: bool,
}

impl Progress {
    /// The latest games that show how someone plays, the earliest first. `Id` sorts them by the time
    /// of play. A game with autoplay or a set start may hold another's moves, so it is left out,
    /// and so is one that the engines [cannot judge](Engines::can_judge), or a very long one on a large
    /// board.
    pub fn games_that_count<Id: Ord>(
        games: impl IntoIterator<Item = (Id, Standing)>,
        engines: &Engines,
    ) -> Vec<Id> {
        let counts = |game: &Standing| {
            !game.marks.has_autoplay()
                && !game.marks.has_set_start()
                && game.turns >= if game.over { 1 } else { LEAST_TURNS }
                && (game.setup.size.area() <= Size::STANDARD.area()
                    || game.turns <= MOST_TURNS_ON_LARGE_BOARD)
                && engines.can_judge(game.setup)
        };
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by(|(a, _), (b, _)| b.cmp(a));
        let counted = games.into_iter().filter(|(_, game)| counts(game));
        let mut latest: Vec<Id> = counted.map(|(id, _)| id).take(MOST_GAMES).collect();
        latest.reverse();
        latest
    }

    /// The progress over these reviews, given in the order of play; `None` if none has an accuracy.
    pub fn new(reviews: &[Review]) -> Option<Self> {
        let rated = reviews.iter().filter(|review| review.rating().is_some());
        let accuracies: Vec<f64> = rated.clone().map(Review::accuracy).collect();
        let habits = review::commonest(rated.filter_map(|review| review.story().habit));
        (!accuracies.is_empty()).then_some(Self {
            accuracies,
            habits,
            is_in_order: true,
        })
    }

    /// The commonest habit and what to do about it, in two sentences.
    pub fn remedy(&self, language: Language) -> Option<String> {
        let (habit, count) = self.habits.first()?;
        let (all, remedy) = (self.accuracies.len(), habit.remedy(language));
        Some(say!(language, progress_remedy, habit, count, all, remedy))
    }
}

/// The mean accuracy in a sentence. With enough games, it sets the later half beside the earlier.
impl Localized for Progress {
    fn localized(&self, language: Language) -> String {
        let mean = |games: &[f64]| {
            let mean = games.iter().sum::<f64>() / games.len().max(1) as f64;
            format!("{mean:.0}")
        };
        let (all, count) = (mean(&self.accuracies), self.accuracies.len());
        let (earlier, later) = self.accuracies.split_at(count / 2);
        let [(before, earlier), (now, later)] =
            [earlier, later].map(|half| (mean(half), half.len()));
        match count {
            ..=1 => say!(language, progress_one_game, all),
            _ if count <= 3 || !self.is_in_order => say!(language, progress_few_games, all, count),
            _ => say!(language, progress_many_games, now, later, before, earlier),
        }
    }
}

display_in_english!(Progress);
