use std::path::PathBuf;

use anyhow::Result;
use tilt2048::ai::Engine;
use tilt2048::{Odds, Rules, Setup};

use super::Status;
use crate::coach::{EngineFlags, show_hint};
use crate::flags::RulesFlags;
use crate::input;

/// The best move on a board, and the value of each move
#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 hint board.txt --rules classic
  echo '[[2,0,0,0],[0,0,0,0],[4,2,0,0],[64,32,8,8]]' | 2048 hint --json")]
pub struct Args {
    /// Files of boards [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    engine: EngineFlags,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let new_engine = args.engine.load()?;
    let mut current: Option<(Odds, Engine)> = None;
    for entry in input::boards(&args.files) {
        let entry = entry?;
        let implied = if entry.is_web_original() {
            Rules::Classic
        } else {
            Rules::default()
        };
        let odds = args.rules.setup(Setup::new(implied)).odds;
        args.engine.note_unused_network(entry.board.size());
        current.take_if(|(engine_odds, _)| *engine_odds != odds);
        let (_, engine) = current.get_or_insert_with(|| (odds, new_engine(odds)));
        show_hint(&engine.hint(&entry.board), args.json)?;
    }
    Ok(Status::Done)
}
