//! Training and depth-1 play beside moporgic/TDL2048, on one thread, with the same network (four
//! 6-tuples) and method (TC learning with λ = 0.5). `docs/ai-method.md` has the current figures.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use serde_json::Value;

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
    let folder = tempfile::tempdir()?;
    // Returns the JSON lines, and the seconds that the whole process took.
    let run = |args: String| {
        let started = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_2048"))
            .args(args.split(' '))
            .args("--rules classic --threads 1 --json".split(' '))
            .current_dir(&folder)
            .output()?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Ok((lines.collect::<Result<Vec<Value>, _>>()?, seconds))
    };
    let sum = |lines: &[Value], field| {
        lines
            .iter()
            .filter_map(|line| line[field].as_f64())
            .sum::<f64>()
    };

    let train = "train --out a.net --learn score --tuples 012345,456789,012456,45689a --no-restarts --seed 0";
    run(format!("{train} --games {games}"))?;
    let (steps, _) = run(format!("{train} --games {}", 2 * games))?;
    let seconds = steps.last().and_then(|step| step["seconds"].as_f64());
    let training = sum(&steps, "moves") / seconds.context("no game was played")?;

    // A run with no turns shows how long the network takes to load.
    let play = format!("auto --net a.net --depth 1 --seed 1000000 --games {games}");
    let (_, loading) = run(format!("{play} --max-turns 0"))?;
    let (played, seconds) = run(play)?;
    Ok([training, sum(&played, "turns") / (seconds - loading)])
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
