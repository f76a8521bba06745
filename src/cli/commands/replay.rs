use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::cli::input::engine_flags::{CoachFlags, note_unused_files};
use crate::cli::input::records;
use crate::cli::lines::{self, Format};
use crate::cli::term::name::PROGRAM;
use crate::cli::tui::{self, LookFlags, Settings};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} replay
  {PROGRAM} replay 12
  {PROGRAM} replay game.2048 --json"))]
pub struct Args {
    /// A record file, or the ID of a stored game [default: the game last played]
    record: Option<PathBuf>,
    /// Print every move and its grade in words, for a screen reader
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// Print each state as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    coach: CoachFlags,
}

pub fn run(args: Args) -> Result<Status> {
    let game = records::load(args.record.as_deref())?;
    let coach = args.coach.coach()?;
    note_unused_files(&coach.engines, game.setup().size, game.setup().odds);
    if args.json || args.plain || !tui::is_possible() {
        lines::print_course(game, Format::new(args.json, args.plain), coach)?;
    } else {
        tui::replay(game, args.look.apply(Settings::load()?), coach)?;
    }
    Ok(Status::Done)
}
