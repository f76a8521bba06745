use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::cli::input::records;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} export > last.2048
  {PROGRAM} export 12 --out best.2048"))]
pub struct Args {
    /// A stored game's ID, as `scores` lists it, or a 2048verse replay [default: the game last played]
    #[arg(value_name = "RECORD")]
    record: Option<PathBuf>,
    /// Write to FILE [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let game = records::load(args.record.as_deref())?;
    match args.out.filter(|path| path != "-") {
        Some(path) => {
            records::check_destination(&path).and_then(|()| records::write(&path, &game))?
        }
        None => output::line(game.to_record().trim_end())?,
    }
    Ok(Status::Done)
}
