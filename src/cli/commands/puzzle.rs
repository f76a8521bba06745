use std::io::{self, IsTerminal};

use anyhow::{Context, Result};

use super::Status;
use crate::Daily;
use crate::cli::lines::{self, Format};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::cli::tui::{self, LookFlags, Settings};
use crate::host::folders;
use crate::host::store::{SavedPuzzle, Storage, daily};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} puzzle
  {PROGRAM} puzzle 2027-01-31"))]
pub struct Args {
    /// The day whose puzzle to play [default: today in UTC]
    date: Option<Daily>,
    /// A line at a time and in words, for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    look: LookFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let day = args
        .date
        .or_else(daily::today)
        .context("the clock is wrong, so give a date")?;
    // As with games, a script leaves the player's own results alone.
    let storage = if io::stdin().is_terminal() {
        Storage::open(folders::database())
    } else {
        Storage::default()
    };
    let mut saved = SavedPuzzle::new(day, storage)?;
    let played = if !args.plain && tui::is_possible() {
        tui::puzzle(&mut saved, args.look.apply(Settings::load()?))
    } else {
        lines::puzzle(&mut saved, Format::new(false, args.plain))
    };
    saved
        .storage
        .finish("the puzzle")
        .into_iter()
        .for_each(output::note);
    played?;
    saved.result().map_or(Ok(()), output::line)?;
    Ok(Status::Done)
}
