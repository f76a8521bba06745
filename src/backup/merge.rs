//! Merging two histories. Games are matched by how they began and by their moves, since an ID
//! changes when two devices play one game on in different ways. No move is ever lost, and merging
//! the same games a second time changes nothing.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{Backup, Card, KeptGame, Origin, SavedGame};
use crate::game::Marks;
use crate::solve::Attempt;

/// Where an incoming game goes. A number is the index of a game that is here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "index", rename_all = "lowercase")]
pub enum Placement {
    /// That game has all its moves, and stays as it is.
    Known(usize),
    /// It goes on from that game, and takes its place.
    Replaces(usize),
    /// It is another game.
    New,
}

/// The placement of each incoming game. Where several games here would do, the first is taken.
pub fn merge(incoming: &[KeptGame], here: &[KeptGame]) -> Vec<Placement> {
    let mut by_origin: HashMap<&Origin, Vec<usize>> = HashMap::new();
    for (index, kept) in here.iter().enumerate() {
        by_origin.entry(&kept.game.origin).or_default().push(index);
    }
    let alike = |kept: &KeptGame| {
        by_origin
            .get(&kept.game.origin)
            .into_iter()
            .flatten()
            .copied()
    };
    // The games here, as they will be after the merge. One that is owned has been replaced.
    // Replacements are settled first, since a game that is replaced may no longer cover another.
    let mut merged: Vec<Cow<KeptGame>> = here.iter().map(Cow::Borrowed).collect();
    let mut placements = vec![Placement::New; incoming.len()];
    let mut latest_first: Vec<_> = incoming.iter().zip(&mut placements).collect();
    latest_first.sort_by_key(|(kept, _)| Reverse(kept.played_at));
    for (kept, placement) in &mut latest_first {
        let is_known = alike(kept).any(|index| merged[index].makes_needless(kept));
        let earlier = alike(kept).filter(|&index| {
            matches!(merged[index], Cow::Borrowed(_)) && kept.covers(&here[index])
        });
        let longest = earlier.min_by_key(|&index| Reverse(here[index].game.history.len()));
        if let Some(index) = longest.filter(|_| !is_known) {
            merged[index] = Cow::Owned(kept.replacing(&here[index]));
            **placement = Placement::Replaces(index);
        }
    }
    for (kept, placement) in latest_first {
        if *placement == Placement::New
            && let Some(index) = alike(kept).find(|&index| merged[index].makes_needless(kept))
        {
            *placement = Placement::Known(index);
        }
    }
    placements
}

/// Whether another device's current game becomes the current one here. It does if it can be played
/// on, unless the unfinished game here was played since.
pub fn takes_over(theirs: &KeptGame, own: Option<&KeptGame>) -> bool {
    let is_open = |kept: &KeptGame| !kept.game.tally.over && !kept.game.history.is_empty();
    is_open(theirs)
        && !theirs.game.is_from_elsewhere()
        && own.is_none_or(|own| !is_open(own) || own.played_at < theirs.played_at)
}

impl Backup {
    /// Whether nothing would be lost if this took the place of `other`.
    pub fn holds_all_of(&self, other: &Self) -> bool {
        let is_known = |placement| matches!(placement, Placement::Known(_));
        let cards: HashSet<_> = self.cards.iter().map(Card::key).collect();
        let puzzles = || self.puzzles.iter().cloned();
        merge(&other.games, &self.games).into_iter().all(is_known)
            && other.cards.iter().all(|card| cards.contains(&card.key()))
            && Attempt::merge(puzzles().chain(other.puzzles.clone())) == Attempt::merge(puzzles())
            && other
                .settings
                .keys()
                .all(|name| self.settings.contains_key(name))
    }
}

impl SavedGame {
    /// Whether this can take the place of an earlier state of its game, with no move and no rank lost.
    pub fn can_replace(&self, earlier: &Self) -> bool {
        let loses_rank = earlier.tally.over && earlier.tally.marks == 0 && self.tally.marks != 0;
        !loses_rank && self.history.starts_with(&earlier.history)
    }

    fn is_from_elsewhere(&self) -> bool {
        Marks::from_bits(self.tally.marks).has_elsewhere()
    }
}

// Times are compared in whole seconds, which is all that the terminal keeps.
impl KeptGame {
    /// This game as it takes the place of `earlier`, whose start and thinking times fill in any
    /// that it lacks.
    #[must_use]
    pub fn replacing(&self, earlier: &Self) -> Self {
        let mut merged = self.clone();
        merged.started_at = self.started_at.or(earlier.started_at);
        merged.game.times = merged.game.times.or_else(|| earlier.game.times.clone());
        merged
    }

    /// Whether this is a state of the same game as `other`, and can take its place.
    fn covers(&self, other: &Self) -> bool {
        let (own, their) = (&self.game, &other.game);
        let is_same_game = if their.is_from_elsewhere() {
            // Dates are not compared, since each device dates a record by when it was opened.
            // This game must have made all of the record's moves, with none undone, and be no branch.
            let is_branch =
                Marks::from_bits(own.tally.marks).has_set_start() && !own.is_from_elsewhere();
            own.tally.turns >= their.tally.turns && !is_branch
        } else {
            let starts = self.started_at.zip(other.started_at);
            !own.is_from_elsewhere() && starts.is_none_or(|(a, b)| a / 1000 == b / 1000)
        };
        is_same_game && own.can_replace(their)
    }

    /// Whether `incoming` brings nothing new. With the same moves, it may bring a later undo or
    /// hint, or thinking times.
    fn makes_needless(&self, incoming: &Self) -> bool {
        let (own, their) = (&self.game, &incoming.game);
        let has_changed =
            (own.tally.turns, own.tally.marks) != (their.tally.turns, their.tally.marks);
        let is_later = has_changed && incoming.played_at / 1000 > self.played_at / 1000;
        let brings_times = own.times.is_none() && their.times.is_some();
        self.covers(incoming) && !(incoming.covers(self) && (is_later || brings_times))
    }
}

impl Card {
    /// Those of the `incoming` cards that should be stored: the new ones, and those that are due later.
    pub fn merge<'a>(incoming: &'a [Self], here: &[Self]) -> Vec<&'a Self> {
        let dues: HashMap<_, _> = here.iter().map(|card| (card.key(), card.due())).collect();
        let is_later = |card: &&Self| card.due() > dues.get(&card.key()).copied().flatten();
        let mut later: Vec<&Self> = incoming.iter().filter(is_later).collect();
        // If a board comes twice, the one that is stored last stays.
        later.sort_by_key(|card| card.due());
        later
    }
}
