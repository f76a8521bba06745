use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Setup, Standing};

/// Games that can fairly be compared, the best first: they have one setup, and all were unaided,
/// or all assisted, or all played elsewhere. `Id` is whatever tells the caller's games apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranking<Id> {
    /// There is at least one game.
    games: Vec<(Id, Standing)>,
}

/// What the games of a [`Ranking`] add up to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How many are over.
    pub finished: usize,
    /// How many are won.
    pub won: usize,
    /// The mean score, rounded down.
    pub mean_score: u64,
    /// For each tile, how many games got that far and no further.
    pub games_by_max_tile: BTreeMap<u64, usize>,
}

impl<Id: Ord> Ranking<Id> {
    /// Sorts games into rankings. These keep the order in which setups first appear, with the
    /// unaided games of each before the rest. Of equal scores, the lesser `Id` ranks higher.
    pub fn all(games: impl IntoIterator<Item = (Id, Standing)>) -> Vec<Self> {
        let mut order: HashMap<Setup, usize> = HashMap::new();
        let mut groups: BTreeMap<(usize, bool, bool), Vec<(Id, Standing)>> = BTreeMap::new();
        for (id, standing) in games {
            let next = order.len();
            let place = *order.entry(standing.setup).or_insert(next);
            let marks = standing.marks;
            let group = groups.entry((place, marks.has_elsewhere(), !marks.is_empty()));
            group.or_default().push((id, standing));
        }
        let rank = |mut games: Vec<(Id, Standing)>| {
            games.sort_by(|a, b| (Reverse(a.1.score), &a.0).cmp(&(Reverse(b.1.score), &b.0)));
            Self { games }
        };
        groups.into_values().map(rank).collect()
    }

    /// The games, the best first. There is at least one.
    pub fn games(&self) -> &[(Id, Standing)] {
        &self.games
    }

    /// The setup that they share.
    pub fn setup(&self) -> Setup {
        self.games[0].1.setup
    }

    /// Whether they have marks.
    pub fn is_assisted(&self) -> bool {
        !self.games[0].1.marks.is_empty()
    }

    /// The totals.
    pub fn statistics(&self) -> Statistics {
        let games = || self.games.iter().map(|(_, standing)| standing);
        let total: u128 = games().map(|game| u128::from(game.score)).sum();
        let mut games_by_max_tile = BTreeMap::new();
        for game in games() {
            *games_by_max_tile.entry(game.max_tile).or_default() += 1;
        }
        Statistics {
            finished: games().filter(|game| game.over).count(),
            won: games().filter(|game| game.won).count(),
            mean_score: (total / self.games.len() as u128) as u64,
            games_by_max_tile,
        }
    }
}
