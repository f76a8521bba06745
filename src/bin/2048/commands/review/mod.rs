mod report;

use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use tilt2048::coach::PlayedMove;

use super::Status;
use crate::io::flags::{self, ThreadsFlag};
use crate::store::records;
use crate::term::{glyphs, output, progress};
use crate::work::engines::EngineFlags;
use crate::work::parallel;
use report::Report;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 review
  2048 review game.txt --worst 10")]
pub struct Args {
    /// A record file, or an ID from `2048 scores` [default: the game last played]
    record: Option<PathBuf>,
    /// How many of the costliest moves to draw
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = flags::within(0..=usize::MAX))]
    worst: usize,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Print a JSON object for each move
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let game = records::load(args.record.as_deref())?;
    ensure!(game.turns() > 0, "this game has no move to review yet");
    let mut engines = args.engine.load()?;
    engines.prepare(game.setup().size, game.setup().odds, args.threads.count())?;
    args.engine.note_unused_network(game.setup().size);
    let bar = progress::bar(game.turns() as u64, "moves");
    let grader = || {
        let mut engine = engines.make(game.setup().odds);
        move |played: PlayedMove| played.grade(&mut engine, || Continue(()))
    };
    let mut moves = Vec::new();
    parallel::in_order(
        PlayedMove::all(&game),
        args.threads.count(),
        grader,
        |graded| {
            let graded = graded?;
            bar.inc(1);
            if args.json {
                return bar.suspend(|| output::json(&graded));
            }
            moves.push(graded);
            Ok(())
        },
    )?;
    bar.finish_and_clear();
    if !args.json {
        output::line(glyphs::fit(Report {
            game: &game,
            review: moves.into_iter().collect(),
            most_drawn: args.worst,
        }))?;
    }
    Ok(Status::Done)
}
