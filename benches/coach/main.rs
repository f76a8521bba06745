//! Whether the coach helps simulated players, and tells them the truth. `docs/coach.md` has the
//! current figures.

mod fit;
mod players;
mod reviews;

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use clap::Parser;
use players::{Player, unit};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;
use tilt2048::ai::{Engine, QuickBoard};
use tilt2048::coach::{Advice, View};
use tilt2048::host::parallel;
use tilt2048::{Game, Rules, Setup};

#[derive(Parser)]
struct Args {
    measure: Option<Measure>,
    #[arg(long, default_value = "classic")]
    rules: Rules,
    /// Games of each player; in reviews, those with short games play several times as many
    #[arg(long, default_value_t = 30)]
    games: u64,
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Measure {
    /// What help on one move in five adds to the score
    Advice,
    /// Accuracy, reasons, stories and the truth of the outlook (the default)
    Reviews,
    /// Fit the outlook under both rules, and print its constants
    Fit,
}

/// A player who takes help in this view on a share of the moves, at random.
#[derive(Debug, Clone, Copy)]
struct Pupil(Player, f64, View);

impl Pupil {
    fn alone(player: Player) -> Self {
        Self(player, 0.0, View::Person)
    }

    fn play(self, engine: &mut Engine, mut game: Game, most_turns: usize) -> Result<Game> {
        let Self(player, share, view) = self;
        let mut random = SplitMix64::seed_from_u64(!game.seed());
        while !game.is_over() && game.turns() < most_turns {
            let board = game.board().clone();
            let direction = if unit(&mut random) < share {
                let hint = engine.hint(&board);
                Advice::new(board, hint, view)
                    .direction()
                    .context("no move")?
            } else {
                player.choose(&QuickBoard::new(board), &mut random)
            };
            game.play(direction);
        }
        Ok(game)
    }
}

impl Args {
    /// Does some work with an engine for each new game, on all cores.
    fn each_game<T: Send>(
        &self,
        rules: Rules,
        games: u64,
        work: impl Fn(&mut Engine, Game) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let (setup, mut results) = (Setup::new(rules), Vec::new());
        let worker = || {
            let (mut engine, work) = (Engine::new(setup.odds), &work);
            move |seed| work(&mut engine, Game::new(setup, seed)?)
        };
        let threads = available_parallelism().unwrap_or(NonZeroUsize::MIN);
        parallel::in_order(self.seed..self.seed + games, threads, worker, |result| {
            results.push(result?);
            Ok(())
        })?;
        Ok(results)
    }
}

/// The mean, and half its 95% interval.
fn mean(figures: impl Iterator<Item = f64>) -> (f64, f64) {
    let figures: Vec<_> = figures.collect();
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let squares: f64 = figures.iter().map(|figure| (figure - mean).powi(2)).sum();
    (mean, 1.96 * (squares / (count - 1.0) / count).sqrt())
}

fn measure_advice(args: &Args) -> Result<()> {
    println!("mean score: alone, with the engine's move, and with the advice");
    for player in Player::PEOPLE {
        let score = |share, view| {
            let play = |engine: &mut _, game| {
                Ok(Pupil(player, share, view)
                    .play(engine, game, usize::MAX)?
                    .score())
            };
            let scores = args.each_game(args.rules, args.games, play)?;
            anyhow::Ok(mean(scores.into_iter().map(|score| score as f64)))
        };
        let scores = [
            score(0.0, View::Person)?,
            score(0.2, View::Engine)?,
            score(0.2, View::Person)?,
        ];
        let gain = 100.0 * (scores[2].0 / scores[0].0 - 1.0);
        println!("{:8} {scores:6.0?} {gain:+.0}%", format!("{player:?}"));
    }
    Ok(())
}

fn main() -> Result<()> {
    let args = Args::parse();
    match args.measure.unwrap_or(Measure::Reviews) {
        Measure::Advice => measure_advice(&args),
        Measure::Reviews => reviews::measure(&args),
        Measure::Fit => fit::print(&args),
    }
}
