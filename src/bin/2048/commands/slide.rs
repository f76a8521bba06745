use std::path::PathBuf;

use anyhow::Result;
use tilt2048::Direction;

use super::Status;
use crate::io::board_input;
use crate::term::{explain, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 slide LLUR board.txt
  echo 2 2 4 8 | 2048 slide left --explain
  2048 slide up board.txt | 2048 solve --moves 4")]
pub struct Args {
    /// Letters (LLUR), words (left,up) or digits (0 up, 1 down, 2 left, 3 right)
    moves: String,
    /// Files of boards [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Draw each move, and say where a merge rule decided it
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let moves = Direction::parse_moves(&args.moves)?;
    for (index, entry) in board_input::boards(&args.files).enumerate() {
        let start = entry?.board;
        if args.json {
            output::json(&start.slide_all(&moves))?;
        } else if args.explain {
            let gap = if index == 0 { "" } else { "\n" };
            output::line(format_args!("{gap}{}", explain::moves(&start, &moves)))?;
        } else {
            output::line(start.slide_all(&moves).board)?;
        }
    }
    Ok(Status::Done)
}
