use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use crate::Rules;
use crate::ai::study::Plan;
use crate::ai::{Book, BuiltIn};
use crate::cli::input::engine_flags::read_network;
use crate::cli::input::flags::{self, RulesFlags, ThreadsFlag};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output::{self, grouped};
use crate::cli::term::progress::{self, TableProgress};
use crate::cli::term::shell;
use crate::host::{TableCache, whole_file};
use crate::text::printable;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.help("classic or thirds [default: classic]")))]
#[command(after_help = format!("Examples:
  {PROGRAM} study --out large.book
  {PROGRAM} auto --rules classic --book large.book --effort 2000"))]
pub struct Args {
    /// The book to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    rules: RulesFlags,
    /// How many boards to follow for each sum of the tiles; time and memory grow in proportion
    #[arg(long, value_name = "N", default_value_t = 30_000, value_parser = flags::within(1..=1_000_000_usize))]
    room: usize,
    /// Write only the N boards that matter most; each takes a byte or two [default: all]
    #[arg(long, value_name = "N", value_parser = flags::within(0..=u32::MAX as usize))]
    keep: Option<usize>,
    /// A network of the risk from `train`, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: Args) -> Result<Status> {
    let name = printable(args.out.display());
    let is_other = std::fs::File::open(&args.out).is_ok_and(|file| Book::read(file).is_err());
    ensure!(!is_other, "{name} is not a book, so it is not overwritten");
    let network = match &args.net {
        Some(path) => read_network(path)?.into(),
        None => BuiltIn::Standard.embedded()?,
    };
    let plan = Plan {
        network: &network,
        odds: args.rules.odds().unwrap_or(Rules::ASSUMED.odds()),
        room: args.room,
        keep: args.keep.unwrap_or(usize::MAX / 2),
        threads: args.threads.count(),
    };
    let (tables, mut boards) = (TableCache::building(plan.threads, TableProgress), 0);
    // The file is opened first, so that a bad path is told before the work.
    whole_file::write_whole(&args.out, |file| {
        let bar = progress::percent("studying");
        let book = plan.book(&tables, |share| {
            bar(share);
            Continue(())
        })?;
        boards = book.boards() as u64;
        book.write(file)
    })?;
    output::note(format_args!(
        "saved {name} with {} boards; try it with: {PROGRAM} auto --book {} --odds {}",
        grouped(boards),
        shell::argument(&args.out, "FILE"),
        plan.odds,
    ));
    Ok(Status::Done)
}
