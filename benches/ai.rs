//! Training and depth-1 play beside moporgic/TDL2048, on one thread, with the same network (four
//! 6-tuples) and method (TC learning with λ = 0.5). `docs/ai-method.md` has the current figures.

use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tilt2048::Rules;
use tilt2048::ai::internal::{Autoplay, Method, Trainer};
use tilt2048::ai::{Engine, Network};

#[derive(Parser)]
struct Args {
    /// A build of TDL2048
    #[arg(long)]
    peer: Option<PathBuf>,
    /// Games to time, for training and for play. As many more warm the network up first.
    #[arg(long, default_value_t = 4000)]
    games: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let ours = our_speeds(args.games)?;
    let theirs = args
        .peer
        .map(|peer| peer_speeds(&peer, args.games))
        .transpose()?;
    for (index, work) in ["training", "depth-1 play"].into_iter().enumerate() {
        print!("{work:14}{:>10.0} moves a second", ours[index]);
        if let Some(theirs) = theirs {
            print!(
                ", peer {:.0}, ratio {:.2}",
                theirs[index],
                ours[index] / theirs[index]
            );
        }
        println!();
    }
    Ok(())
}

fn our_speeds(games: u64) -> Result<[f64; 2]> {
    let rules = Rules::Classic;
    let trainer = Trainer::new("012345,456789,012456,45689a".parse()?, rules, rules.odds())?;
    let mut method = Method::default();
    method.restarts = false;
    trainer.train(method, games, |_| Continue(()))?;
    let (started, mut moves) = (Instant::now(), 0);
    trainer.train(method, games, |lesson| {
        moves += lesson.moves;
        Continue(())
    })?;
    let training = moves as f64 / started.elapsed().as_secs_f64();

    let mut file = Vec::new();
    trainer.write_network(&mut file, None)?;
    let engine = Engine::new(rules.odds()).with_network(Arc::new(Network::read(&file[..])?));
    let mut autoplay = Autoplay::new(engine.with_depth(1), trainer.setup())?;
    let started = Instant::now();
    let outcomes = (0..games).filter_map(|game| autoplay.play(!game, || Continue(())));
    let moves: usize = outcomes.map(|outcome| outcome.moves.len()).sum();
    Ok([training, moves as f64 / started.elapsed().as_secs_f64()])
}

/// The peer prints a line such as `001/002 42ms 263238.10ops` for each block of games.
fn peer_speeds(peer: &Path, games: u64) -> Result<[f64; 2]> {
    let args = format!("-n 4x6patt -a 1.0 coherence -l 0.5 -t 2x{games} -e 1x{games} -s 1");
    let output = Command::new(peer)
        .args(args.split(' '))
        .output()
        .context("cannot run the peer")?;
    let text = String::from_utf8(output.stdout)?;
    let speeds = text
        .split_whitespace()
        .filter_map(|word| word.strip_suffix("ops")?.parse().ok());
    let speeds: Vec<f64> = speeds.collect();
    ensure!(speeds.len() >= 3, "the peer printed no speeds:\n{text}");
    Ok([speeds[1], speeds[2]])
}
