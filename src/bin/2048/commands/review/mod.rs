mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use tilt2048::{Board, Direction, Game};

use super::Status;
use crate::io::flags::ThreadsFlag;
use crate::store::records;
use crate::term::hint::HintLine;
use crate::term::{output, progress};
use crate::work::engines::EngineFlags;
use crate::work::parallel;
use report::GradedMove;
use report::Report;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 review
  2048 review game.txt --worst 10")]
pub struct Args {
    /// A record file, or an ID from `2048 scores` [default: the game last played]
    record: Option<PathBuf>,
    /// How many of the costliest moves to draw
    #[arg(long, value_name = "N", default_value_t = 3)]
    worst: usize,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print a JSON object for each move
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    turn: usize,
    board: Vec<Vec<u64>>,
    played: char,
    #[serde(flatten)]
    hint: HintLine,
    loss: f64,
    grade: String,
}

pub fn run(args: Args) -> Result<Status> {
    let game = records::load(args.record.as_deref())?;
    ensure!(game.turns() > 0, "this game has no move to review yet");
    let engines = args.engine.load()?;
    args.engine.note_unused_network(game.setup().size);
    let bar = progress::bar(game.turns() as u64, "moves");
    let mut report = Report::new(&game, args.worst);
    let grader = || {
        let mut engine = engines.make(game.setup().odds);
        move |(turn, board, played)| GradedMove::new(turn, board, played, &mut engine)
    };
    parallel::in_order(
        moves(game.clone()),
        args.threads.count(),
        grader,
        |graded| {
            bar.inc(1);
            match graded {
                Some(graded) if args.json => return bar.suspend(|| print_json(&graded)),
                Some(graded) => report.add(graded),
                None => {}
            }
            Ok(())
        },
    )?;
    bar.finish_and_clear();
    if !args.json {
        output::line(report)?;
    }
    Ok(Status::Done)
}

/// Each move with its number from 1 and the board that it was made on.
fn moves(mut game: Game) -> impl Iterator<Item = (usize, Board, Direction)> {
    (0..game.turns()).map(move |turn| {
        game.seek(turn);
        (
            turn + 1,
            game.board().clone(),
            game.history()[turn].direction,
        )
    })
}

fn print_json(graded: &GradedMove) -> Result<()> {
    output::json(&Line {
        turn: graded.turn,
        board: graded.board.to_rows(),
        played: graded.played.letter(),
        hint: HintLine::from(&graded.hint),
        loss: graded.grade.loss,
        grade: graded.grade.verdict.to_string(),
    })
}
