//! Whether the engine's chances and values are true: what it says of a board, beside what it then
//! does. `docs/ai.md` has the current figures. With `--fit`, it prints the constants for
//! `src/ai/calibration.rs` that suit these games best; check those on other seeds.

mod fit;
mod samples;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Parser;
use samples::{Sample, Sampler};
use tilt2048::Rules;
use tilt2048::ai::{EngineOptions, Engines, Network};
use tilt2048::coach::Formation;
use tilt2048::host::{BuildReporter, TableCache};

#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "classic")]
    rules: Rules,
    /// Whole games of the engine
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// Boards from poor players' games, which the engine plays on from
    #[arg(long, default_value_t = 3000)]
    poor: u64,
    /// Boards of its own games in each fifth of the scale, which the engine plays on from again
    #[arg(long, default_value_t = 500)]
    replays: usize,
    /// Boards from each locked endgame, which the engine plays on from
    #[arg(long, default_value_t = 300)]
    endgames: u64,
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
    /// A network of the risk, in place of the embedded one
    #[arg(long)]
    net: Option<PathBuf>,
    #[arg(long)]
    fit: bool,
    /// Only give the scores of a player who follows the hints
    #[arg(long)]
    follow_hints: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let read = |path| anyhow::Ok(Arc::new(Network::read(std::fs::File::open(path)?)?));
    let sampler = Sampler {
        rules: args.rules,
        network: args.net.map(read).transpose()?,
    };
    if args.follow_hints {
        print_strength(&sampler.games_by_hints(args.seed..args.seed + args.games)?);
        return Ok(());
    }
    let strong = endgames(&sampler, args.seed..args.seed + args.endgames)?;
    let own = sampler.own_games(args.seed..args.seed + args.games)?;
    let poor = sampler.poor_games(args.seed..args.seed + args.poor)?;
    let replays = sampler.replays(&own, args.replays)?;
    let outcome = |game: &Vec<Sample>| (game[0].score_made, game[0].tile_made);
    print_strength(&own.iter().map(outcome).collect::<Vec<_>>());
    print_values(&own);
    print_chances("its own games", &own);
    print_chances("its own endgames, played again", &replays);
    print_chances("poor players' games", &poor);
    print_chances("strong players' endgames", &strong);
    if args.fit {
        let tidy: Vec<_> = strong.into_iter().chain(replays).collect();
        println!("{:?}", fit::best(args.rules.odds(), &own, &poor, &tidy));
    }
    Ok(())
}

/// Prints a line for each endgame, and returns its boards, each as a game of its own.
fn endgames(sampler: &Sampler, seeds: Range<u64>) -> Result<Vec<Vec<Sample>>> {
    let tables = TableCache::building(std::thread::available_parallelism()?, Notes);
    let (engines, mut all) = (Engines::new(EngineOptions::default(), tables), Vec::new());
    println!("endgame: exact with its lock, said, made");
    for ending in Formation::ALL
        .into_iter()
        .flat_map(Formation::endings)
        .filter(|_| !seeds.is_empty())
    {
        let samples = sampler.endgames(ending, seeds.clone(), &engines)?;
        println!(
            "  {:24} {:5.1}% {:5.1}% {:5.1}%",
            ending.to_string(),
            100.0 * mean(samples.iter().map(|it| it.0)),
            100.0 * mean(samples.iter().map(|it| it.1.chance)),
            100.0 * mean(samples.iter().map(|it| f64::from(it.1.is_success()))),
        );
        all.extend(samples.into_iter().map(|(_, sample)| vec![sample]));
    }
    Ok(all)
}

struct Notes;

impl BuildReporter for Notes {
    fn note(&self, text: &str) {
        eprintln!("{text}");
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// Takes each game's score and largest tile.
fn print_strength(games: &[(f64, u64)]) {
    let score = mean(games.iter().map(|game| game.0));
    let variance = mean(games.iter().map(|game| (game.0 - score).powi(2)));
    let margin = 1.96 * (variance / (games.len() - 1) as f64).sqrt();
    print!(
        "{} games: mean score {score:.0} +/- {margin:.0}",
        games.len()
    );
    for tile in [2048, 8192, 16_384, 32_768, 65_536] {
        let share = mean(games.iter().map(|game| f64::from(game.1 >= tile)));
        print!(", {tile} in {:.1}%", 100.0 * share);
    }
    println!();
}

fn print_values(games: &[Vec<Sample>]) {
    for (name, tiles) in [
        ("early", 0..=1024),
        ("middle", 2048..=8192),
        ("late", 16_384..=u64::MAX),
    ] {
        let samples = || {
            games
                .iter()
                .flatten()
                .filter(|sample| sample.is_regular() && tiles.contains(&sample.board.max_value()))
        };
        let (said, made) = (
            mean(samples().map(|sample| sample.value)),
            mean(samples().map(|sample| sample.score_made)),
        );
        println!(
            "{name:7} boards: said {said:.0}, made {made:.0} ({:+.1}%)",
            100.0 * (said / made - 1.0)
        );
    }
}

/// Boards of one game share its luck, so the number of games says how certain a row is.
fn print_chances(source: &str, games: &[Vec<Sample>]) {
    println!("{source}: fifth, said, made, boards, games");
    for fifth in 0..5 {
        let is_in = |sample: &&Sample| sample.fifth() == fifth;
        let samples = || games.iter().flatten().filter(is_in);
        println!(
            "  {fifth} {:5.1}% {:5.1}% {:6} {:5}",
            100.0 * mean(samples().map(|sample| sample.chance)),
            100.0 * mean(samples().map(|sample| f64::from(sample.is_success()))),
            samples().count(),
            games
                .iter()
                .filter(|game| game.iter().any(|sample| is_in(&sample)))
                .count(),
        );
    }
}
