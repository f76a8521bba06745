mod files;
mod learning_curve;
mod memory;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use files::TrainingFiles;
use learning_curve::LearningCurve;

use super::Status;
use crate::Rules;
use crate::ai::train::{Method, Objective, Tuples};
use crate::cli::input::flags::{self, RulesFlags, ThreadsFlag};
use crate::cli::term::interrupt::Interrupt;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, grouped};
use crate::cli::term::shell;
use crate::host::parallel;
use crate::text::printable;

const DEFAULT_GAMES: u64 = 20_000;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(300);
/// Files are saved between rounds, while no thread learns, so that the two agree.
const GAMES_PER_ROUND: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} train --out quick.net --tuples small --games 2000
  {PROGRAM} train --out big.net --rules classic --time-limit 3600
  {PROGRAM} auto --net big.net --rules classic"))]
pub struct Args {
    /// The network to write, or to train further
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// score (the default), or risk: the risk of losing, which makes a stronger player
    #[arg(long, value_name = "WHAT")]
    learn: Option<Objective>,
    /// tiny, small, large (the default), huge, or cells 0 to f such as 0123,0145
    #[arg(long)]
    tuples: Option<Tuples>,
    #[command(flatten)]
    rules: RulesFlags,
    /// With --learn risk: play this share of the games, 0 to 1, under the other rules
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = fraction)]
    mix: f32,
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
    /// The share of past errors forgotten at each update, such as 0.0005; train without it before pruning
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = fraction)]
    forget: f32,
    /// Do not take up a lost game again from an earlier board
    #[arg(long)]
    no_restarts: bool,
    /// Write only the N weights that matter most to FILE; each takes a byte or two
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX))]
    keep: Option<usize>,
    /// As --keep, but drop the other weights first, so that these learn to do without them
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX), conflicts_with = "keep")]
    prune: Option<usize>,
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
    let mut trainer = files.open(args.tuples.as_ref(), args.learn, &args.rules)?;
    if args.mix > 0.0 {
        let other = match trainer.setup.rules {
            Rules::Classic => Rules::Thirds,
            _ => Rules::Classic,
        };
        ensure!(
            trainer.mix_in(other.odds()),
            "--mix needs a network made with --learn risk"
        );
    }
    if let Some(keep) = args.prune {
        trainer.prune(keep);
    }
    let keep = args.keep.or(args.prune);
    let method = Method {
        lambda: args.lambda,
        rate: args.rate,
        forget: args.forget,
        restarts: !args.no_restarts,
        mix: args.mix,
    };
    let first_seed = args.seed.map_or_else(flags::random_seed, Ok)?;
    let threads = args.threads.count();

    let goal = args
        .games
        .or(args.time_limit.is_none().then_some(DEFAULT_GAMES));
    let last = goal.unwrap_or(u64::MAX);
    if trainer.games() >= last {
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
    while trainer.games() < last && printed.is_ok() && !is_stopping() {
        if saved.elapsed() > CHECKPOINT_INTERVAL {
            // The disk may have room again later, and stopping would lose the work for certain.
            if let Err(error) = files.save(&trainer, keep) {
                curve.note(format_args!("{error:#}; training goes on"));
            }
            saved = Instant::now();
        }
        let round = (trainer.games()..last).take(GAMES_PER_ROUND);
        let mut played = Vec::new();
        printed = parallel::in_order(
            round.take_while(|_| !is_stopping()),
            threads,
            || |number| trainer.play(method, first_seed.wrapping_add(number)),
            |game| {
                played.push(game);
                curve.add(game)
            },
        );
        trainer.count(&played);
    }
    let printed = printed.and_then(|()| curve.finish());
    files.save(&trainer, keep)?;
    output::note(format_args!(
        "saved {} after {} games; try it with: {PROGRAM} auto --net {} --odds {}",
        printable(args.out.display()),
        grouped(trainer.games()),
        shell::argument(&args.out, "FILE"),
        trainer.setup.odds,
    ));
    printed.map(|()| Status::Done)
}
