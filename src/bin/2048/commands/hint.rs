use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::Result;
use tilt2048::Setup;

use super::Status;
use crate::io::board_input;
use crate::io::flags::RulesFlags;
use crate::term::hint::show_hint;
use crate::work::engines::EngineFlags;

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
    let mut engines = args.engine.load()?;
    for entry in board_input::boards(&args.files) {
        let entry = entry?;
        let odds = args
            .rules
            .setup(Setup::new(entry.rules().unwrap_or_default()))
            .odds;
        args.engine.note_unused_network(entry.board.size());
        show_hint(
            &engines.hint(&entry.board, odds, || Continue(()))?,
            args.json,
        )?;
    }
    Ok(Status::Done)
}
