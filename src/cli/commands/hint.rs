use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::ai::Basis;
use crate::cli::input::board_input::{self, NotationFlag};
use crate::cli::input::engine_flags::{CoachFlags, note_unused_files};
use crate::cli::input::flags::{self, RulesFlags, ThreadsFlag};
use crate::cli::term::hint::show_hint;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::{Rules, Tile};

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.help(
    "classic (the web original: a tenth of new tiles are 4s) or thirds (a third) [default: the board's own, or else classic]"
)))]
#[command(after_help = format!("Examples:
  {PROGRAM} hint screenshot.png
  {PROGRAM} hint board.txt --rules thirds
  echo eda0cb9087211111 | {PROGRAM} hint --lock 128
  echo '[[2,0,0,0],[0,0,0,0],[4,2,0,0],[64,32,8,8]]' | {PROGRAM} hint --json"))]
pub struct Args {
    /// Files of boards, or screenshots in PNG, JPEG or WebP [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    notation: NotationFlag,
    #[command(flatten)]
    rules: RulesFlags,
    /// The tile to give the chances for [default: twice the largest; on 4x4 at least 2048]
    #[arg(long, value_name = "TILE", value_parser = flags::tile)]
    goal: Option<Tile>,
    /// Give the exact chance to merge this tile, while it and all larger ones stay where they are
    #[arg(long, value_name = "TILE", value_parser = flags::tile, conflicts_with_all = ["goal", "depth", "effort", "net", "book"])]
    lock: Option<Tile>,
    #[command(flatten)]
    coach: CoachFlags,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let threads = ThreadsFlag::default().count();
    let coach = args.coach.patient_coach(threads)?;
    let mut is_noted = false;
    for entry in board_input::boards(&args.files, args.notation.expecting_small_boards()) {
        let entry = entry?;
        let odds = args.rules.odds().unwrap_or(entry.odds_or_assumed());
        note_unused_files(&coach.engines, entry.board.size(), odds);
        let advice = match args.lock {
            Some(tile) => coach.advise_locked(&entry.board, odds, tile, || Continue(()))?,
            None => coach.advise(&entry.board, odds, args.goal, || Continue(()))?,
        };
        let is_fitted = Rules::ALL.map(Rules::odds).contains(&odds);
        if advice.hint().basis() == Basis::Network
            && !is_fitted
            && !std::mem::replace(&mut is_noted, true)
        {
            output::note(format_args!(
                "at odds of {odds}, the network's figures are only a rough estimate"
            ));
        }
        show_hint(&advice, args.json)?;
    }
    Ok(Status::Done)
}
