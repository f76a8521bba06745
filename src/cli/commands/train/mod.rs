mod files;
mod learning_curve;
mod memory;

use std::num::NonZeroUsize;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use files::{TrainingFiles, Wanted};
use learning_curve::LearningCurve;

use super::Status;
use crate::ai::train::{Method, Objective, Sizes, Trainer, TupleChoice};
use crate::ai::{ExactTable, TableKind, TableSource};
use crate::cli::input::flags::{self, RulesFlags, ThreadsFlag};
use crate::cli::term::interrupt::Interrupt;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, grouped};
use crate::cli::term::progress::TableProgress;
use crate::cli::term::shell;
use crate::host::TableCache;
use crate::host::parallel;
use crate::text::printable;
use crate::{Odds, Rules, Size};

const DEFAULT_GAMES: u64 = 20_000;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(300);
/// Files are saved between rounds, while no thread learns, so that the two agree.
const GAMES_PER_ROUND: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} train --out my.net --rules classic --time-limit 60
  {PROGRAM} auto --net my.net --rules classic
  {PROGRAM} train --out five.net --size 5x5 --games 500"))]
pub struct Args {
    /// The network to write, or to train further
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Board size, 3 to 8 a side. One network can learn several with a side over 4, as in 5x5,6x6 [default: 4]
    #[arg(long, value_name = "N|RxC", value_delimiter = ',')]
    size: Vec<Size>,
    /// risk (the default): the risk of losing; or on 4x4, score: the score still to come
    #[arg(long, value_name = "WHAT")]
    learn: Option<Objective>,
    /// tiny, small, large (the default), huge, or cells 0 to f such as 0123,0145
    #[arg(long)]
    tuples: Option<TupleChoice>,
    #[command(flatten)]
    rules: RulesFlags,
    /// Play this share of the games, 0 to 1, under the other rules; not with --learn score
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = fraction)]
    mix: f32,
    /// After each game, play this many short ones from a 2x3 block of large tiles; on 4x4, not with --learn score
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = flags::within(0..=10_000_u32))]
    blocks: u32,
    /// Game i has the seed S+i; one thread repeats a run exactly [default: random]
    #[arg(long, value_name = "S", value_parser = flags::within(0..=u64::MAX))]
    seed: Option<u64>,
    /// Stop at this many games, counting the checkpoint's [default: 20000 without a time limit]
    #[arg(long, value_name = "N", value_parser = flags::within(0..=u64::MAX))]
    games: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,
    /// The λ of TD(λ), 0 to 1 [default: 0.3 to 0.6, by size]
    #[arg(long, value_parser = fraction)]
    lambda: Option<f32>,
    /// The learning rate, 0 to 1 [default: 1 at first, and less as the games go on]
    #[arg(long, value_parser = fraction)]
    rate: Option<f32>,
    /// The share of past errors forgotten at each update; train with 0 before pruning [default: at most 0.0005]
    #[arg(long, value_name = "SHARE", value_parser = fraction)]
    forget: Option<f32>,
    /// Do not take up a lost game again from an earlier board
    #[arg(long)]
    no_restarts: bool,
    /// Write only the N weights that matter most to FILE; each takes a byte or two. The risk keeps all of its tuples of up to 4 cells
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX))]
    keep: Option<usize>,
    /// As --keep, but drop the other weights first, so that these learn to do without them
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX), conflicts_with = "keep")]
    prune: Option<usize>,
    /// On 3x3: also learn from the table of perfect play, which makes grades truer
    #[arg(long)]
    teacher: bool,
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
    let sizes = (!args.size.is_empty()).then(|| Sizes::new(&args.size));
    let wanted = Wanted {
        sizes: sizes.transpose()?,
        tuples: args.tuples.clone(),
        objective: args.learn,
    };
    let mut trainer = files.open(&wanted, &args.rules)?;
    let mut all_odds = vec![trainer.setup().odds];
    if args.mix > 0.0 {
        let other = match trainer.setup().rules {
            Rules::Classic => Rules::Thirds,
            _ => Rules::Classic,
        };
        ensure!(
            trainer.mix_in(other.odds()),
            "--mix needs a network made with --learn risk"
        );
        all_odds.push(other.odds());
    }
    let shape = trainer.shape();
    ensure!(
        args.blocks == 0
            || shape.sizes.all() == [Size::STANDARD] && shape.objective == Objective::Risk,
        "--blocks needs a network for 4x4 made with --learn risk"
    );
    let threads = args.threads.count();
    if args.teacher {
        trainer.teachers = teachers(&trainer, &all_odds, threads)?;
    }
    if let Some(keep) = args.prune {
        trainer.prune(keep);
    }
    let keep = args.keep.or(args.prune);
    let method = |games| {
        let usual = Method::usual(&shape, games);
        Method {
            lambda: args.lambda.unwrap_or(usual.lambda),
            rate: args.rate.unwrap_or(usual.rate),
            // Which weights are kept depends on their past errors.
            forget: args
                .forget
                .unwrap_or(if keep.is_some() { 0.0 } else { usual.forget }),
            restarts: !args.no_restarts,
            mix: args.mix,
            blocks: args.blocks,
        }
    };
    let first_seed = args.seed.map_or_else(flags::random_seed, Ok)?;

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
            || |number| trainer.play(method(number), first_seed.wrapping_add(number)),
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
        "saved {} after {} games; try it with: {PROGRAM} auto --net {} --size {} --odds {}",
        printable(args.out.display()),
        grouped(trainer.games()),
        shell::argument(&args.out, "FILE"),
        shape.sizes.all()[0],
        trainer.setup().odds,
    ));
    printed.map(|()| Status::Done)
}

/// The tables of perfect play for the trainer's size, which are built if they are not in the cache.
fn teachers(
    trainer: &Trainer,
    all_odds: &[Odds],
    threads: NonZeroUsize,
) -> Result<Vec<ExactTable>> {
    let (size, cache) = (
        trainer.shape().sizes.all()[0],
        TableCache::building(threads, TableProgress),
    );
    ensure!(
        ExactTable::can_solve(size),
        "--teacher needs a table of perfect play, and {size} is too large for one"
    );
    let table = |&odds| {
        let kind = TableKind::SmallBoard(size, odds);
        let kept = cache
            .kept(kind)
            .and_then(|file| ExactTable::open(size, odds, file).ok());
        match kept.filter(|table| table.load().is_ok()) {
            Some(table) => Ok(table),
            None => Ok(ExactTable::open(
                size,
                odds,
                cache.build(kind, &mut || Continue(()))?,
            )?),
        }
    };
    all_odds.iter().map(table).collect()
}
