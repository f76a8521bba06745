mod files;
mod learning_curve;
mod memory;

use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tilt2048::ai::internal::{Method, Tuples};

use super::Status;
use crate::io::flags::{self, RulesFlags, ThreadsFlag};
use crate::term::interrupt::Interrupt;
use crate::term::output::{self, grouped, printable};
use files::TrainingFiles;
use learning_curve::LearningCurve;

const DEFAULT_GAMES: u64 = 20_000;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(300);
/// Files are saved between rounds, while no thread learns, so that the two agree.
const GAMES_PER_ROUND: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 train --out quick.net --tuples small --games 2000
  2048 train --out big.net --rules classic --time-limit 3600
  2048 auto --net big.net --rules classic")]
pub struct Args {
    /// The network to write, or to train further
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// tiny, small, large (the default), huge, or cells 0 to f such as 0123,0145
    #[arg(long)]
    tuples: Option<Tuples>,
    #[command(flatten)]
    rules: RulesFlags,
    /// Game i has the seed S+i; one thread repeats a run exactly [default: random]
    #[arg(long, value_name = "S", value_parser = flags::within(0..=u64::MAX))]
    seed: Option<u64>,
    /// Stop at this many games, counting the checkpoint's [default: 20000 without a time limit]
    #[arg(long, value_name = "N", value_parser = flags::within(0..=u64::MAX))]
    games: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    /// The λ of TD(λ), 0 to 1
    #[arg(long, default_value_t = Method::default().lambda, value_parser = fraction)]
    lambda: f32,
    /// The learning rate, 0 to 1
    #[arg(long, default_value_t = Method::default().rate, value_parser = fraction)]
    rate: f32,
    /// Do not take up a lost game again from its middle
    #[arg(long)]
    no_restarts: bool,
    /// Write only the N weights that matter most to FILE; each takes a byte or two
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX))]
    keep: Option<usize>,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print a JSON object for each step of progress
    #[arg(long)]
    json: bool,
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (0.0..=1.0).contains(number));
    number.ok_or("expected a number from 0 to 1, such as 0.5")
}

pub fn run(args: Args) -> Result<Status> {
    let files = TrainingFiles::claim(&args.out)?;
    let trainer = files.open(args.tuples.as_ref(), &args.rules)?;
    let mut method = Method::default();
    (method.lambda, method.rate, method.restarts) = (args.lambda, args.rate, !args.no_restarts);
    method.seed = args.seed.map_or_else(flags::random_seed, Ok)?;
    method.threads = args.threads.count();

    let goal = args
        .games
        .or(args.time_limit.is_none().then_some(DEFAULT_GAMES));
    let games_left = || goal.map_or(u64::MAX, |goal| goal.saturating_sub(trainer.games()));
    if games_left() == 0 {
        output::note("there is no game left to play: raise --games to train further");
    }
    let interrupt = Interrupt::watch()?;
    let mut curve = LearningCurve::new(trainer.games(), goal, args.json);
    let started = Instant::now();
    let mut saved = started;
    let mut printed = Ok(());
    let is_stopping = || {
        let is_past = |limit| started.elapsed() >= limit;
        args.time_limit.is_some_and(is_past) || interrupt.is_requested()
    };
    let mut played = Ok(());
    while games_left() > 0 && printed.is_ok() && played.is_ok() && !is_stopping() {
        if saved.elapsed() > CHECKPOINT_INTERVAL {
            // The disk may have room again later, and stopping would lose the work for certain.
            if let Err(error) = files.save(&trainer, args.keep) {
                curve.note(format_args!("{error:#}; training goes on"));
            }
            saved = Instant::now();
        }
        played = trainer.train(method, games_left().min(GAMES_PER_ROUND), |game| {
            printed = curve.add(game);
            match printed.is_err() || is_stopping() {
                true => Break(()),
                false => Continue(()),
            }
        });
    }
    let printed = printed.and_then(|()| curve.finish());
    files.save(&trainer, args.keep)?;
    played.context("cannot start a thread")?;
    output::note(format_args!(
        "saved {0} after {1} games; try it with: 2048 auto --net {0} --odds {2}",
        printable(args.out.display()),
        grouped(trainer.games()),
        trainer.setup().odds,
    ));
    printed.map(|()| Status::Done)
}
