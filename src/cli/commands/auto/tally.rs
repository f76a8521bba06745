//! The statistics that `auto` prints, kept in constant memory.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Instant;

use super::finished::Finished;
use super::series::Series;
use crate::Setup;
use crate::ai::Basis;
use crate::cli::term::output::{self, STRONG, grouped};

pub struct Tally {
    setup: Setup,
    first_seed: u64,
    started: Instant,
    games: u64,
    moves: u64,
    longest: usize,
    forfeits: u64,
    /// `None` unless the engine played.
    basis: Option<Basis>,
    best: u64,
    mean: f64,
    /// The sum of squared distances from the mean, by Welford's method.
    spread: f64,
    games_by_largest_tile: BTreeMap<u64, u64>,
}

impl Tally {
    pub fn new(series: &Series<'_>) -> Self {
        Self::of(series.setup, series.first_seed)
    }

    fn of(setup: Setup, first_seed: u64) -> Self {
        Self {
            setup,
            first_seed,
            started: Instant::now(),
            games: 0,
            moves: 0,
            longest: 0,
            forfeits: 0,
            basis: None,
            best: 0,
            mean: 0.0,
            spread: 0.0,
            games_by_largest_tile: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, finished: &Finished) {
        self.add_score(finished.game.score());
        self.moves += finished.game.turns() as u64;
        self.longest = self.longest.max(finished.game.turns());
        self.forfeits += u64::from(finished.forfeit.is_some());
        self.basis = self.basis.max(finished.basis);
        let largest = finished.max_tile();
        *self.games_by_largest_tile.entry(largest).or_default() += 1;
    }

    fn add_score(&mut self, score: u64) {
        self.games += 1;
        self.best = self.best.max(score);
        let distance = score as f64 - self.mean;
        self.mean += distance / self.games as f64;
        self.spread += distance * (score as f64 - self.mean);
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The turns of the longest game.
    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn largest_tile(&self) -> u64 {
        let tiles = &self.games_by_largest_tile;
        tiles.keys().next_back().copied().unwrap_or(0)
    }

    pub fn mean_with_margin(&self) -> String {
        let margin = self
            .margin()
            .map(|margin| format!(" ± {}", self.points(margin)));
        self.points(self.mean) + &margin.unwrap_or_default()
    }

    /// With one decimal where scores are small, and as a whole number otherwise.
    fn points(&self, points: f64) -> String {
        match self.mean.max(points) {
            ..1000.0 => format!("{points:.1}"),
            _ => grouped(points.round() as u64),
        }
    }

    /// Half the width of the mean's 95% interval, by Student's t.
    fn margin(&self) -> Option<f64> {
        let freedom = self.games.checked_sub(1).filter(|&freedom| freedom > 0)? as f64;
        let t = match self.games {
            2..=5 => [12.706, 4.303, 3.182, 2.776][self.games as usize - 2],
            // From six games on, this series in 1/freedom gives t to three decimals.
            _ => 1.96 + (2.372 + (2.823 + 2.9 / freedom) / freedom) / freedom,
        };
        Some(t * (self.spread / freedom / self.games as f64).sqrt())
    }

    /// Tiles from the largest down, each with the games that reached it.
    fn reached(&self) -> impl Iterator<Item = (u64, u64)> {
        let tiles = &self.games_by_largest_tile;
        let largest = self.largest_tile();
        let lowest = tiles
            .keys()
            .next()
            .copied()
            .unwrap_or(0)
            .max(largest >> 6)
            .min(self.setup.target.value())
            .max(2);
        let descending = std::iter::successors(Some(largest), |tile| Some(tile / 2));
        descending
            .take_while(move |&tile| tile >= lowest)
            .map(|tile| (tile, tiles.range(tile..).map(|(_, games)| games).sum()))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup {
            size, rules, odds, ..
        } = self.setup;
        writeln!(
            f,
            "Games       {} from seed {}, {size}, {rules} rules, odds {odds}",
            grouped(self.games),
            self.first_seed
        )?;
        let player = match self.basis {
            None => "your bot",
            Some(Basis::Exact) => "perfect",
            Some(Basis::Network | Basis::Room) => "the network",
            Some(_) => "a rule of thumb, where no network applies",
        };
        writeln!(f, "Player      {player}")?;
        if self.forfeits > 0 {
            let forfeits = grouped(self.forfeits);
            writeln!(
                f,
                "Errors      {forfeits}; each such game counts with the score it had"
            )?;
        }
        write!(
            f,
            "Mean score  {STRONG}{}{STRONG:#}",
            self.points(self.mean)
        )?;
        if let Some(margin) = self.margin() {
            write!(f, " ± {} (95% interval)", self.points(margin))?;
        }
        writeln!(f, "\nBest score  {}", grouped(self.best))?;
        let speed = self.moves as f64 / self.started.elapsed().as_secs_f64();
        write!(
            f,
            "Speed       {} moves a second\n\nGames that reached",
            grouped(speed as u64)
        )?;
        for (tile, games) in self.reached() {
            let share = games as f64 / self.games as f64;
            write!(
                f,
                "\n{tile:>10}  {} {:6.2}%",
                output::bar(share, 30),
                100.0 * share
            )?;
            if tile == self.setup.target.value() {
                write!(f, "  won")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            let mut tally = Tally::of(Setup::default(), 0);
            (1..=games).for_each(|score| tally.add_score(score));
            let standard_error = ((games + 1) as f64 / 12.0).sqrt();
            assert!(
                (tally.margin().unwrap() / standard_error - t).abs() < 0.002,
                "{games}"
            );
        }
    }
}
