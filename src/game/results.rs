//! The scores of many independent games, and whether two players' differ.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::language::grouped;

/// The scores and the largest tiles of one player's games, kept in constant memory.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Results {
    games: u64,
    mean: f64,
    /// The sum of squared distances from the mean, by Welford's method.
    spread: f64,
    games_by_largest_tile: BTreeMap<u64, u64>,
}

impl Results {
    /// Counts a game.
    pub fn add(&mut self, score: u64, max_tile: u64) {
        self.games += 1;
        let distance = score as f64 - self.mean;
        self.mean += distance / self.games as f64;
        self.spread += distance * (score as f64 - self.mean);
        *self.games_by_largest_tile.entry(max_tile).or_default() += 1;
    }

    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// Half the width of the mean's 95% interval, by Student's t; `None` with fewer than two games.
    pub fn margin(&self) -> Option<f64> {
        let (variance, games) = (self.variance()?, self.games as f64);
        Some(student_t(games - 1.0) * (variance / games).sqrt())
    }

    /// The largest tile of any game; 0 if there is none.
    pub fn largest_tile(&self) -> u64 {
        self.games_by_largest_tile
            .keys()
            .next_back()
            .map_or(0, |&it| it)
    }

    /// The share of the games that made this tile or a larger one.
    pub fn rate(&self, tile: u64) -> f64 {
        let games: u64 = self
            .games_by_largest_tile
            .range(tile..)
            .map(|(_, games)| games)
            .sum();
        games as f64 / self.games.max(1) as f64
    }

    /// The smallest tile whose rate is worth showing: one that every game made, or a 64th of the largest.
    pub fn lowest_tile(&self) -> u64 {
        let made_by_all = self.games_by_largest_tile.keys().next().map_or(0, |&it| it);
        made_by_all.max(self.largest_tile() >> 6).max(2)
    }

    fn variance(&self) -> Option<f64> {
        (self.games > 1).then(|| self.spread / (self.games - 1) as f64)
    }
}

impl FromIterator<(u64, u64)> for Results {
    /// Takes each game's score and largest tile.
    fn from_iter<T: IntoIterator<Item = (u64, u64)>>(games: T) -> Self {
        let mut results = Self::default();
        games
            .into_iter()
            .for_each(|(score, tile)| results.add(score, tile));
        results
    }
}

/// The 97.5% point of Student's t. Few degrees of freedom are rounded down, which is the safe side.
fn student_t(freedom: f64) -> f64 {
    match freedom as usize {
        few @ ..5 => [12.706, 4.303, 3.182, 2.776][few.max(1) - 1],
        // This series in 1/freedom gives t to three decimals.
        _ => 1.96 + (2.372 + (2.823 + 2.9 / freedom) / freedom) / freedom,
    }
}

/// How a second player's results differ from a first one's, as `2048 compare` prints it.
///
/// The games count as independent, even where they share seeds, since two players' games part
/// within a few moves.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The second mean score less the first.
    pub difference: f64,
    /// The difference's 95% interval, by Welch's method.
    pub interval: [f64; 2],
    /// The number of games of each.
    pub games: [u64; 2],
    /// The mean score of each.
    pub means: [f64; 2],
    /// For each large tile, the share of each one's games that made it.
    pub rates: BTreeMap<u64, [f64; 2]>,
    /// The further games of each with which a true difference of this size would show four times in
    /// five. They are 0 if the interval leaves out 0 already, and `None` if the means are equal.
    pub more_games: Option<[u64; 2]>,
}

impl Comparison {
    /// `None` unless each has two games or more.
    pub fn new(first: &Results, second: &Results) -> Option<Self> {
        /// The normal distribution's points for an error of 5% on two sides, and a power of 80%.
        const DEVIATIONS: f64 = 1.96 + 0.842;

        let (both, variances) = ([first, second], [first.variance()?, second.variance()?]);
        let games = both.map(Results::games);
        let errors = [0, 1].map(|side| variances[side] / games[side] as f64);
        let shares = [0, 1].map(|side| errors[side].powi(2) / (games[side] - 1) as f64);
        let error = errors[0] + errors[1];
        let margin = student_t(error.powi(2) / (shares[0] + shares[1])) * error.sqrt();

        let difference = second.mean - first.mean;
        let needed = (variances[0] + variances[1]) * (DEVIATIONS / difference).powi(2);
        // Very few games leave it open even where the normal distribution would not.
        let more = |played: u64| {
            (needed.ceil() as u64)
                .max(2 * games[0].min(games[1]))
                .saturating_sub(played)
        };
        let more_games = match difference.abs() {
            0.0 => None,
            gap if gap > margin => Some([0, 0]),
            _ => Some(games.map(more)),
        };

        let largest = first.largest_tile().max(second.largest_tile());
        let lowest = first.lowest_tile().min(second.lowest_tile());
        let tiles = std::iter::successors(Some(largest), |tile| Some(tile / 2));
        let tiles = tiles.take_while(|&tile| tile >= lowest);
        Some(Self {
            difference,
            interval: [difference - margin, difference + margin],
            games,
            means: both.map(Results::mean),
            rates: tiles
                .map(|tile| (tile, both.map(|it| it.rate(tile))))
                .collect(),
            more_games,
        })
    }

    /// Half the width of the 95% interval for the difference of two rates, by Agresti and Caffo.
    fn margin_of(&self, rates: [f64; 2]) -> f64 {
        let variance = |side: usize| {
            let games = self.games[side] as f64;
            let rate = (rates[side] * games + 1.0) / (games + 2.0);
            rate * (1.0 - rate) / (games + 2.0)
        };
        1.96 * (variance(0) + variance(1)).sqrt()
    }
}

/// A table of the two players, A and B, and the verdict.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |name: &str, [a, b]: [String; 2], gap: &str| {
            writeln!(
                f,
                "{}",
                format!("{name:<14}{a:>12}{b:>12}{gap:>18}").trim_end()
            )
        };
        let whole = |points: f64| grouped(points.abs().round() as u64);
        row("", ["A", "B"].map(String::from), "B less A")?;
        row("Games", self.games.map(grouped), "")?;
        row("Mean score", self.means.map(whole), "")?;
        for (tile, &rates) in self.rates.iter().rev() {
            let (gap, margin) = (100.0 * (rates[1] - rates[0]), 100.0 * self.margin_of(rates));
            let rates = rates.map(|it| format!("{:.1}%", 100.0 * it));
            row(
                &format!("Made {tile}"),
                rates,
                &format!("{gap:+.1} ± {margin:4.1}"),
            )?;
        }
        let signed =
            |points: f64| format!("{}{}", if points < 0.0 { '-' } else { '+' }, whole(points));
        let (difference, [low, high]) = (signed(self.difference), self.interval.map(signed));
        writeln!(
            f,
            "\nMean score, B less A: {difference} (95% interval: {low} to {high})"
        )?;
        match self.more_games.map(|more| (more, more.map(grouped))) {
            None => write!(f, "The mean scores are equal."),
            Some(([0, 0], _)) if self.difference > 0.0 => write!(f, "B scores more."),
            Some(([0, 0], _)) => write!(f, "A scores more."),
            Some((_, [a, b])) => write!(
                f,
                "That could be luck. If the difference is real, about {a} more games of A\nand {b} of B would settle it."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(scores: impl IntoIterator<Item = u64>) -> Results {
        scores
            .into_iter()
            .map(|score| (score, 2 << (score % 3)))
            .collect()
    }

    #[test]
    fn the_interval_follows_students_t() {
        // The scores 1..=n have a variance of n(n + 1)/12.
        for (games, t) in [
            (2, 12.706),
            (5, 2.776),
            (6, 2.571),
            (10, 2.262),
            (101, 1.984),
        ] {
            let standard_error = ((games + 1) as f64 / 12.0).sqrt();
            let margin = of(1..=games).margin().unwrap();
            assert!((margin / standard_error - t).abs() < 0.002, "{games}");
        }
    }

    #[test]
    fn a_difference_has_welchs_interval_and_the_games_that_would_settle_it() {
        // The variances are 55/6 and 35, which gives 27.98 degrees of freedom and a t of 2.048.
        let close = Comparison::new(&of(1..=10), &of(0..20)).unwrap();
        assert_eq!((close.difference, close.games), (4.0, [10, 20]));
        assert!((close.interval[1] - 4.0 - 2.048 * (8.0_f64 / 3.0).sqrt()).abs() < 0.002);
        assert_eq!(close.more_games, Some([0, 0]));
        assert_eq!(close.rates[&8], [0.3, 0.3]);
        assert!(close.to_string().contains("+0.0 ± 33.0"), "{close}");

        let open = Comparison::new(&of(0..20), &of(1..21)).unwrap();
        assert_eq!(open.more_games, Some([530, 530]));
        assert!(
            open.to_string()
                .ends_with("530 more games of A\nand 530 of B would settle it.")
        );
    }

    #[test]
    fn scores_that_never_vary_and_single_games_give_no_nonsense() {
        let steady = Comparison::new(&of([4, 4]), &of([8, 8])).unwrap();
        assert_eq!(
            (steady.interval, steady.more_games),
            ([4.0, 4.0], Some([0, 0]))
        );
        assert_eq!(
            Comparison::new(&of([4, 8]), &of([8, 4]))
                .unwrap()
                .more_games,
            None
        );
        assert_eq!(Comparison::new(&of([4]), &of([8, 4])), None);
    }
}
