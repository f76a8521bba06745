//! The statistics that `auto` prints, kept in constant memory.

use std::fmt;
use std::time::Instant;

use super::finished::Finished;
use super::series::Series;
use crate::ai::Basis;
use crate::cli::term::output::{self, STRONG, grouped};
use crate::{Results, Setup, Tile};

pub struct Tally {
    pub results: Results,
    setup: Setup,
    first_seed: u64,
    stop_at: Option<Tile>,
    started: Instant,
    moves: u64,
    longest: usize,
    forfeits: u64,
    /// `None` unless the engine played.
    basis: Option<Basis>,
    best: u64,
}

impl Tally {
    pub fn new(series: &Series<'_>) -> Self {
        Self {
            results: Results::default(),
            setup: series.setup,
            first_seed: series.first_seed,
            stop_at: series.until.tile,
            started: Instant::now(),
            moves: 0,
            longest: 0,
            forfeits: 0,
            basis: None,
            best: 0,
        }
    }

    pub fn add(&mut self, finished: &Finished) {
        self.results.add(finished.game.score(), finished.max_tile());
        self.best = self.best.max(finished.game.score());
        self.moves += finished.game.turns() as u64;
        self.longest = self.longest.max(finished.game.turns());
        self.forfeits += u64::from(finished.forfeit.is_some());
        self.basis = self.basis.max(finished.basis);
    }

    /// The turns of the longest game.
    pub fn longest(&self) -> usize {
        self.longest
    }

    pub fn mean_with_margin(&self) -> String {
        let margin = self
            .results
            .margin()
            .map(|margin| format!(" ± {}", self.points(margin)));
        self.points(self.results.mean()) + &margin.unwrap_or_default()
    }

    /// With one decimal where scores are small, and as a whole number otherwise.
    fn points(&self, points: f64) -> String {
        match self.results.mean().max(points) {
            ..1000.0 => format!("{points:.1}"),
            _ => grouped(points.round() as u64),
        }
    }

    /// The tiles whose rates are shown, from the largest down.
    fn tiles(&self) -> impl Iterator<Item = u64> {
        let lowest = self.results.lowest_tile().min(self.setup.target.value());
        let descending =
            std::iter::successors(Some(self.results.largest_tile()), |tile| Some(tile / 2));
        descending.take_while(move |&tile| tile >= lowest)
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
            grouped(self.results.games()),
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
        if let Some(tile) = self.stop_at {
            let (games, rate) = (self.results.games(), self.results.rate(tile.value()));
            let made = grouped((rate * games as f64).round() as u64);
            let (name, games) = (format!("Made {tile}"), grouped(games));
            writeln!(
                f,
                "{name:11} {STRONG}{:.1}%{STRONG:#}, or {made} of {games} games, which ended there",
                100.0 * rate
            )?;
        }
        write!(
            f,
            "Mean score  {STRONG}{}{STRONG:#}",
            self.points(self.results.mean())
        )?;
        if let Some(margin) = self.results.margin() {
            write!(f, " ± {} (95% interval)", self.points(margin))?;
        }
        writeln!(f, "\nBest score  {}", grouped(self.best))?;
        let speed = self.moves as f64 / self.started.elapsed().as_secs_f64();
        write!(
            f,
            "Speed       {} moves a second\n\nGames that reached",
            grouped(speed as u64)
        )?;
        for tile in self.tiles() {
            let share = self.results.rate(tile);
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
