//! Whether the coach is fair: how it grades players of known skill, how many of their mistakes it can
//! explain, and whether luck comes to nothing. `docs/coach.md` has the current figures.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tilt2048::ai::Engine;
use tilt2048::coach::{Reason, Review};
use tilt2048::{Direction, Game, Rules, Setup, Size};

/// The engine's own games are cut short here.
const MOST_TURNS: usize = 2000;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "thirds")]
    rules: Rules,
    #[arg(long, default_value = "4")]
    size: Size,
    /// Games of each player
    #[arg(long, default_value_t = 20)]
    games: u64,
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Debug, Clone, Copy)]
enum Player {
    Random,
    /// Down, else left, else right, else up.
    FixedOrder,
    /// The engine, but for this percentage of random moves.
    Engine(u32),
}

fn play(player: Player, setup: Setup, seed: u64) -> Result<Game> {
    let (mut game, mut engine) = (Game::new(setup, seed)?, Engine::new(setup.odds));
    let mut random = SplitMix64::seed_from_u64(seed);
    while !game.is_over() && game.turns() < MOST_TURNS {
        let legal = game.board().legal_moves();
        let direction = match player {
            Player::FixedOrder => [
                Direction::Down,
                Direction::Left,
                Direction::Right,
                Direction::Up,
            ]
            .into_iter()
            .find(|direction| legal.contains(direction)),
            Player::Engine(slips) if random.next_u32() % 100 >= slips => {
                engine.hint(game.board()).best()
            }
            _ => Some(legal[random.next_u32() as usize % legal.len()]),
        };
        game.play(direction.context("no move")?);
    }
    Ok(game)
}

/// The mean, and half its 95% interval.
fn mean(figures: impl Iterator<Item = f64>) -> (f64, f64) {
    let figures: Vec<_> = figures.collect();
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let variance = figures
        .iter()
        .map(|figure| (figure - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut setup = Setup::new(args.rules);
    setup.size = args.size;
    let (mut engine, mut time) = (Engine::new(setup.odds), Duration::ZERO);
    let mut all: Vec<Review> = Vec::new();
    println!("player, accuracy, mistakes in 100 moves, mean loss, mean luck");
    for player in [
        Player::Random,
        Player::FixedOrder,
        Player::Engine(40),
        Player::Engine(10),
        Player::Engine(0),
    ] {
        let mut reviews = Vec::new();
        for seed in args.seed..args.seed + args.games {
            let (game, start) = (play(player, setup, seed)?, Instant::now());
            reviews.push(Review::new(&game, &mut engine)?);
            time += start.elapsed();
        }
        let of = |figure: fn(&Review) -> f64| mean(reviews.iter().map(figure));
        let moves = reviews.iter().flat_map(Review::moves);
        println!(
            "{:12} {:5.1?} {:5.1} {:5.2?} {:+5.2?}",
            format!("{player:?}"),
            of(Review::accuracy),
            100.0 * mean(moves.map(|assessed| f64::from(assessed.is_mistake()))).0,
            of(Review::loss),
            of(Review::luck),
        );
        all.extend(reviews);
    }
    let moves = || all.iter().flat_map(Review::moves);
    let mut reasons: BTreeMap<Option<Reason>, usize> = BTreeMap::new();
    for mistake in moves().filter(|assessed| assessed.is_mistake()) {
        *reasons.entry(mistake.reasons().next()).or_default() += 1;
    }
    let mistakes: usize = reasons.values().sum();
    let explained = 1.0 - *reasons.get(&None).unwrap_or(&0) as f64 / mistakes as f64;
    println!(
        "{mistakes} mistakes, {:.1}% with a reason: {reasons:?}",
        100.0 * explained
    );
    println!("luck a game: {:+.3?}", mean(all.iter().map(Review::luck)));
    println!(
        "1,000 moves on one thread: {:.0?}",
        time * 1000 / moves().count() as u32
    );
    Ok(())
}
