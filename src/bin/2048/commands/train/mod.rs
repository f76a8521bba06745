mod learning_curve;
mod memory;

use std::ffi::OsString;
use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tilt2048::Setup;
use tilt2048::ai::internal::{Method, Trainer, Tuples};
use tilt2048::ai::{Network, NetworkError};

use super::Status;
use crate::io::flags::{self, RulesFlags, ThreadsFlag};
use crate::io::whole_file::{check_writable, write_whole};
use crate::term::interrupt::Interrupt;
use crate::term::output::{self, grouped, printable};
use learning_curve::LearningCurve;

const DEFAULT_TUPLES: &str = "large";
const DEFAULT_GAMES: u64 = 20_000;
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(300);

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
    #[arg(long, value_name = "N")]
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
    #[arg(long, value_name = "N")]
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
    let trainer = open(&args)?;
    let mut method = Method::default();
    (method.lambda, method.rate, method.restarts) = (args.lambda, args.rate, !args.no_restarts);
    method.seed = args.seed.map_or_else(flags::random_seed, Ok)?;
    method.threads = args.threads.count();

    let goal = args
        .games
        .or(args.time_limit.is_none().then_some(DEFAULT_GAMES));
    let games = goal.map_or(u64::MAX, |goal| goal.saturating_sub(trainer.games()));
    if games == 0 {
        output::note("there is no game left to play: raise --games to train further");
    }
    let interrupt = Interrupt::watch()?;
    let mut curve = LearningCurve::new(trainer.games(), goal, args.json);
    let started = Instant::now();
    let mut saved = started;
    let mut printed = Ok(());
    trainer
        .train(method, games, |lesson| {
            printed = curve.add(lesson);
            if saved.elapsed() > CHECKPOINT_INTERVAL {
                // The disk may have room again later, and stopping would lose the work for certain.
                if let Err(error) = save(&trainer, &args) {
                    curve.note(format_args!("{error:#}; training goes on"));
                }
                saved = Instant::now();
            }
            let out_of_time = args
                .time_limit
                .is_some_and(|limit| started.elapsed() >= limit);
            if out_of_time || interrupt.is_requested() || printed.is_err() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })
        .context("cannot start a thread")?;
    let printed = printed.and_then(|()| curve.finish());
    save(&trainer, &args)?;
    output::note(format_args!(
        "saved {0} after {1} games; try it with: 2048 auto --net {0} --odds {2}",
        printable(args.out.display()),
        grouped(trainer.games()),
        trainer.setup().odds,
    ));
    printed.map(|()| Status::Done)
}

/// The checkpoint if there is one, else the network at `--out`, else a new one.
fn open(args: &Args) -> Result<Trainer> {
    let checkpoint = checkpoint_path(&args.out);
    check_writable(&args.out)?;
    let of_network = read_if_there(&args.out, Tuples::of_network)
        .context("--out must be new, or a network to train further")?;
    let of_checkpoint = read_if_there(&checkpoint, Tuples::of_checkpoint)?;
    let source = printable(if of_checkpoint.is_some() {
        checkpoint.display()
    } else {
        args.out.display()
    });

    let mut named = [of_checkpoint, of_network, args.tuples.clone()]
        .into_iter()
        .flatten();
    let tuples = named.next().map_or_else(|| DEFAULT_TUPLES.parse(), Ok)?;
    if let Some(other) = named.find(|other| *other != tuples) {
        bail!("{source} was trained with the tuples {tuples}, not {other}: give another --out");
    }
    announce_memory(&tuples)?;

    let stored = match read_if_there(&checkpoint, Trainer::read_checkpoint)? {
        Some(trainer) => Some(trainer),
        None => read_if_there(&args.out, |file| {
            Ok(Trainer::from_network(Network::read(file)?)?)
        })?,
    };
    let Some(trainer) = stored else {
        let setup = args.rules.setup(Setup::default());
        return Trainer::new(tuples, setup.rules, setup.odds).context("not enough memory");
    };
    let setup = args.rules.setup(trainer.setup());
    output::note(format_args!(
        "resuming {source} from game {}, at odds of {}",
        grouped(trainer.games()),
        setup.odds
    ));
    Ok(trainer.with_rules(setup.rules, setup.odds))
}

fn read_if_there<T>(
    path: &Path,
    read: impl FnOnce(File) -> Result<T, NetworkError>,
) -> Result<Option<T>> {
    let value = path.exists().then(|| read(File::open(path)?)).transpose();
    value.with_context(|| format!("cannot read {}", printable(path.display())))
}

fn announce_memory(tuples: &Tuples) -> Result<()> {
    let megabytes = |bytes: u64| grouped(bytes.div_ceil(1_000_000));
    let need = tuples.weights() as u64 * Trainer::BYTES_PER_WEIGHT as u64;
    let statement = format!(
        "{} weights need {} MB of memory",
        grouped(tuples.weights() as u64),
        megabytes(need)
    );
    if let Some(available) = memory::available_memory() {
        ensure!(
            need <= available,
            "{statement}, and {} MB is available: choose smaller --tuples",
            megabytes(available)
        );
    }
    output::note(statement);
    Ok(())
}

fn save(trainer: &Trainer, args: &Args) -> Result<()> {
    write_whole(&checkpoint_path(&args.out), |file| {
        trainer.write_checkpoint(file)
    })?;
    write_whole(&args.out, |file| trainer.write_network(file, args.keep))
}

fn checkpoint_path(out: &Path) -> PathBuf {
    let mut name = OsString::from(out);
    name.push(".checkpoint");
    name.into()
}
