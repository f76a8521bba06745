use std::path::PathBuf;

use anyhow::{Result, ensure};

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
    let names = (1..=count).map(|number| format!("gen-{number:0digits$}"));
    for file in names
        .clone()
        .flat_map(|name| [format!("{name}.in"), format!("{name}.out")])
    {
        let path = args.dir.join(file);
        ensure!(
            args.force || path.symlink_metadata().is_err(),
            "{} exists, so nothing was written; give another folder, or --force",
            printable(path.display())
        );
    }
    let interrupt = Interrupt::watch()?;
    let bar = progress::bar(count.into(), "cases");
    for (name, case) in bar.wrap_iter(names.zip(args.flags.suite())) {
        // A signal waits for the case, so that no input is left without its answer.
        case.save(&args.dir, &name)?;
        interrupt.check()?;
    }
    let noun = if count == 1 { "case" } else { "cases" };
    let folder = printable(args.dir.display());
    output::note(format_args!("wrote {count} {noun} to {folder}"));
    Ok(Status::Done)
}
