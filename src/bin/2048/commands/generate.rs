use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Status;
use crate::io::flags;
use crate::judge::CaseFlags;
use crate::term::interrupt::Interrupt;
use crate::term::output::{self, printable};
use crate::term::progress;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 gen test && oj test -c 'python3 main.py'
  2048 gen hard --moves 10 --seed 7 --count 300")]
pub struct Args {
    /// The folder to write into
    dir: PathBuf,
    #[command(flatten)]
    flags: CaseFlags,
    /// Cases to write, 1 to 100000
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = flags::within(1..=100_000u32))]
    count: u32,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let digits = args.count.to_string().len().max(3);
    let names: Vec<String> = (1..=args.count)
        .map(|number| format!("gen-{number:0digits$}"))
        .collect();
    let files = names
        .iter()
        .flat_map(|name| [format!("{name}.in"), format!("{name}.out")]);
    let taken = files
        .map(|file| args.dir.join(file))
        .find(|path| path.symlink_metadata().is_ok());
    if let Some(path) = taken.filter(|_| !args.force) {
        bail!(
            "{} exists, so nothing was written; give another folder, or --force",
            printable(path.display())
        );
    }
    let interrupt = Interrupt::watch()?;
    let bar = progress::bar(args.count.into(), "cases");
    for (name, case) in bar.wrap_iter(names.iter().zip(args.flags.suite(args.count))) {
        // A signal waits for the case, so that no input is left without its answer.
        case.save(&args.dir, name)?;
        interrupt.check()?;
    }
    let noun = if args.count == 1 { "case" } else { "cases" };
    output::note(format_args!(
        "wrote {} {noun} to {}",
        args.count,
        printable(args.dir.display())
    ));
    Ok(Status::Done)
}
