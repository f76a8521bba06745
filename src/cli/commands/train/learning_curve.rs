//! The learning curve of `train`.

use std::fmt::Display;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;

use crate::ai::train::TrainingGame;
use crate::cli::term::output::{self, grouped};
use crate::cli::term::{chart, glyphs, progress};
use crate::coach::downsample;

const GAMES_PER_STEP: u64 = 1000;
/// Where games are slow, a step ends sooner: after half as long as the run has taken, within these limits.
const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct LearningCurve {
    games: u64,
    step: Interval,
    means: Vec<f64>,
    started: Instant,
    bar: ProgressBar,
    json: bool,
}

struct Interval {
    started: Instant,
    games: Vec<TrainingGame>,
}

impl Interval {
    fn new() -> Self {
        Self {
            started: Instant::now(),
            games: Vec::new(),
        }
    }

    fn mean(&self, of: impl Fn(&TrainingGame) -> u64) -> f64 {
        self.games.iter().map(of).sum::<u64>() as f64 / self.games.len() as f64
    }
}

impl LearningCurve {
    pub fn new(games: u64, goal: Option<u64>, json: bool) -> Self {
        Self {
            games,
            step: Interval::new(),
            means: Vec::new(),
            started: Instant::now(),
            bar: goal.map_or_else(progress::spinner, |goal| progress::bar(goal, "games")),
            json,
        }
    }

    pub fn add(&mut self, game: TrainingGame) -> Result<()> {
        self.games += 1;
        self.step.games.push(game);
        self.bar.set_position(self.games);
        let wait = ((self.step.started - self.started) / 2).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        if self.games.is_multiple_of(GAMES_PER_STEP) || self.step.started.elapsed() >= wait {
            self.end_step()?;
        }
        Ok(())
    }

    pub fn note(&self, text: impl Display) {
        self.bar.suspend(|| output::note(text));
    }

    pub fn finish(mut self) -> Result<()> {
        if !self.step.games.is_empty() {
            self.end_step()?;
        }
        self.bar.finish_and_clear();
        if self.json || self.means.len() < 3 {
            return Ok(());
        }
        let plot = glyphs::fit(chart::plot(&downsample(&self.means, 60), 8));
        output::line(format_args!("\nMean score as training went on\n{plot}"))
    }

    fn end_step(&mut self) -> Result<()> {
        let step = std::mem::replace(&mut self.step, Interval::new());
        let mean_score = step.mean(|game| game.score);
        let reached_2048 = step.mean(|game| (game.max_tile >= 2048).into());
        let moves: u64 = step.games.iter().map(|game| game.moves).sum();
        let speed = (moves as f64 / step.started.elapsed().as_secs_f64()) as u64;
        self.means.push(mean_score);
        let curve = chart::bars(&downsample(&self.means, 24), 1);
        self.bar
            .set_message(format!("mean score {}", glyphs::fit(curve.concat())));
        self.bar.suspend(|| {
            if self.json {
                return output::json(&json!({
                    "games": self.games,
                    "mean_score": mean_score,
                    "reached_2048": reached_2048,
                    "moves": moves,
                    "seconds": self.started.elapsed().as_secs_f64(),
                }));
            }
            output::line(format_args!(
                "{:>9} games   mean score {:>7}   2048 in {:5.1}%   {:>9} moves/s",
                grouped(self.games),
                grouped(mean_score as u64),
                100.0 * reached_2048,
                grouped(speed),
            ))
        })
    }
}
