use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Status;
use crate::cli::stress::CaseFlags;
use crate::cli::term::interrupt::Interrupt;
use crate::cli::term::name::{PROGRAM, PYTHON};
use crate::cli::term::{output, progress};
use crate::text::printable;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} gen test && oj test -c '{PYTHON} main.py'
  {PROGRAM} gen hard --moves 10 --seed 7"))]
pub struct Args {
    /// The folder to write into
    dir: PathBuf,
    #[command(flatten)]
    flags: CaseFlags,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let count = args.flags.count;
    let digits = count.to_string().len().max(3);
    let names: Vec<String> = (1..=count)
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
    let bar = progress::bar(count.into(), "cases");
    for (name, case) in bar.wrap_iter(names.iter().zip(args.flags.suite())) {
        // A signal waits for the case, so that no input is left without its answer.
        case.save(&args.dir, name)?;
        interrupt.check()?;
    }
    let noun = if count == 1 { "case" } else { "cases" };
    output::note(format_args!(
        "wrote {count} {noun} to {}",
        printable(args.dir.display())
    ));
    Ok(Status::Done)
}
