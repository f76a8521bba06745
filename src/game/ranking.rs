use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::iter::successors;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Milestones, Setup, Standing};

/// Statistics list every tile that can be a milestone, but keep within this many tiles.
const TILES_LISTED: RangeInclusive<usize> = 4..=10;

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
    /// The largest tiles that were reached, from the top.
    pub tiles: Vec<Reached>,
}

/// How often the games of a [`Ranking`] reached a tile, and how quickly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// The number on the tile.
    pub tile: u64,
    /// How many games had it, or a larger one.
    pub games: usize,
    /// The fewest turns among their [milestones](crate::Milestones).
    pub fewest_turns: Option<usize>,
    /// The shortest playing time among them.
    pub best_time: Option<Duration>,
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

    /// The scores of the finished games, in the order of their `time`.
    pub fn scores_over_time<T: Ord>(&self, time: impl Fn(&Id) -> T) -> Vec<u64> {
        let mut finished: Vec<_> = self.games.iter().filter(|(_, game)| game.over).collect();
        finished.sort_by_key(|(id, _)| time(id));
        finished.iter().map(|(_, game)| game.score).collect()
    }

    /// The totals.
    pub fn statistics(&self) -> Statistics {
        let games = || self.games.iter().map(|(_, standing)| standing);
        let total: u128 = games().map(|game| u128::from(game.score)).sum();
        let reached = |tile: u64| {
            // A game that branched from another did not make that one's milestones.
            let own = || games().filter(|game| !game.marks.has_set_start());
            let milestones = || own().filter_map(|game| game.milestones.get(tile));
            let times = milestones().filter_map(|it| it.milliseconds);
            Reached {
                tile,
                games: games().filter(|game| game.max_tile >= tile).count(),
                fewest_turns: milestones().map(|it| it.turns).min(),
                best_time: times.min().map(Duration::from_millis),
            }
        };
        let largest = games().map(|game| game.max_tile).max();
        let tiles = successors(largest, |&tile| (tile > 4).then_some(tile / 2));
        let large = tiles
            .clone()
            .filter(|&tile| tile >= Milestones::FIRST_TILE)
            .count();
        let listed = large.clamp(*TILES_LISTED.start(), *TILES_LISTED.end());
        Statistics {
            finished: games().filter(|game| game.over).count(),
            won: games().filter(|game| game.won).count(),
            mean_score: (total / self.games.len() as u128) as u64,
            tiles: tiles.take(listed).map(reached).collect(),
        }
    }
}
