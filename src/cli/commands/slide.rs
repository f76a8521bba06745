use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Status;
use crate::cli::input::board_input::{self, NotationFlag};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::{explain, output};
use crate::{Board, Direction, Language, Slide};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} slide LLUR board.txt
  echo 2 2 4 8 | {PROGRAM} slide left --explain
  {PROGRAM} slide up board.txt | {PROGRAM} solve --moves 4"))]
pub struct Args {
    /// Letters (LLUR), words (left,up) or digits (0 up, 1 down, 2 left, 3 right)
    moves: String,
    /// Files of boards [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    notation: NotationFlag,
    /// Draw each move, and say where a merge rule decided it
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    /// Print each board as a code of a digit a cell; for 4x4, 3x3, 3x4 and 2x4
    #[arg(long, conflicts_with_all = ["json", "explain"])]
    code: bool,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct SlideLine {
    #[serde(flatten)]
    slide: Slide,
    /// A board that brought its game's odds keeps them.
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let moves = Direction::parse_moves(&args.moves)?;
    for (index, entry) in board_input::boards(&args.files, args.notation).enumerate() {
        let entry = entry?;
        let odds = entry.odds().map(|odds| odds.to_string());
        let start = entry.board;
        if args.json {
            let slide = start.slide_all(&moves);
            output::json(&SlideLine { slide, odds })?;
        } else if args.explain {
            let gap = if index == 0 { "" } else { "\n" };
            let drawing = explain::moves(&start, &moves, Language::English);
            output::line(format_args!("{gap}{drawing}"))?;
        } else if args.code {
            output::line(code(&start.slide_all(&moves).board)?)?;
        } else {
            output::line(start.slide_all(&moves).board)?;
        }
    }
    Ok(Status::Done)
}

fn code(board: &Board) -> Result<String> {
    board.to_code().with_context(|| {
        let (size, tile) = (board.size(), board.max_value());
        format!("a code needs a board of 4x4, 3x3, 3x4 or 2x4, with tiles up to 2^35 and at most two 32768s, and this is {size} with a {tile}")
    })
}
