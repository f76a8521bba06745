mod tally;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use tilt2048::ai::HintError;
use tilt2048::ai::internal::{Autoplay, Outcome};
use tilt2048::{Game, Setup, Sitting};

use super::{Status, start};
use crate::io::flags::{self, GameFlags, ThreadsFlag};
use crate::io::whole_file::write_whole;
use crate::term::interrupt::Interrupt;
use crate::term::output::{self, grouped, printable};
use crate::term::{glyphs, progress};
use crate::work::engines::EngineFlags;
use crate::work::parallel;
use tally::Tally;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  2048 auto
  2048 auto --games 1000 --depth 1 --rules classic --seed 0
  2048 auto --size 3 --games 5 --record games")]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Start each game from a board in any form that `solve` reads, or from the end of a record
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many games; game i has the seed S+i
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = flags::within(1..=u64::MAX))]
    games: u64,
    /// End each game after this many turns
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX))]
    max_turns: Option<usize>,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Write each game's record into this folder, as SEED.txt
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print a JSON object for each game, in the order of the seeds
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let read_start = |path| start::from_file(path, &args.game, Setup::default());
    let from = args.from.as_deref().map(read_start).transpose()?;
    let from = from.as_ref().map(Sitting::game);
    let setup = from.map_or(args.game.setup(Setup::default()), Game::setup);
    let first_seed = args.game.seed()?;
    let mut engines = args.engine.load()?;
    engines.prepare(setup.size, setup.odds, args.threads.count())?;
    args.engine.note_unused_network(setup.size);
    if let Some(folder) = &args.record {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", printable(folder.display())))?;
    }
    if setup.size.cells().count() > 20 && args.max_turns.is_none() {
        output::note("on a board this large a game can last for hours; --max-turns ends it sooner");
    }
    let (interrupt, failed) = (Interrupt::watch()?, AtomicBool::new(false));
    let stopping = || interrupt.is_requested() || failed.load(Relaxed);
    let bar = progress::bar(args.games, "games");
    bar.enable_steady_tick(std::time::Duration::from_millis(250));
    let mut tally = Tally::new(setup, first_seed);

    let seeds = (0..args.games).map(|number| first_seed.wrapping_add(number));
    let player = || {
        let max_turns = args.max_turns.unwrap_or(usize::MAX);
        let mut autoplay = Autoplay::new(engines.make(setup.odds), setup)
            .map(|autoplay| autoplay.with_max_turns(max_turns));
        if let Some(from) = from {
            autoplay = autoplay
                .and_then(|autoplay| autoplay.with_start(from.board().clone(), from.score()));
        }
        let keep_going = || {
            if stopping() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        move |seed| match &mut autoplay {
            Ok(autoplay) => match autoplay.try_play(seed, keep_going) {
                Err(HintError::Stopped) => Ok(None),
                played => anyhow::Ok(Some(played?)),
            },
            Err(error) => Err(error.clone().into()),
        }
    };
    // Games after an abandoned one are left out, or short games would be counted too often.
    let mut abandoned = false;
    parallel::in_order(
        seeds.take_while(|_| !stopping()),
        args.threads.count(),
        player,
        |played| {
            let outcome = played.inspect_err(|_| failed.store(true, Relaxed))?;
            abandoned |= outcome.is_none();
            let Some(outcome) = outcome.filter(|_| !abandoned) else {
                return Ok(());
            };
            tally.add(&outcome);
            bar.inc(1);
            bar.set_message(format!("mean score {}", grouped(tally.mean() as u64)));
            let report = || report(&args, setup, from, &outcome);
            let reported = if args.json {
                bar.suspend(report)
            } else {
                report()
            };
            reported.inspect_err(|_| failed.store(true, Relaxed))
        },
    )?;
    bar.finish_and_clear();
    if tally.games() < args.games {
        output::note(format_args!(
            "stopped after {} of {} games",
            tally.games(),
            args.games
        ));
    }
    if !args.json && tally.games() > 0 {
        output::line(glyphs::fit(tally))?;
    }
    Ok(Status::Done)
}

fn report(args: &Args, setup: Setup, from: Option<&Game>, outcome: &Outcome) -> Result<()> {
    let seed = outcome.seed;
    if let Some(folder) = &args.record {
        let mut game = match from {
            Some(from) => Game::from_board(setup, seed, from.board().clone(), from.score())?,
            None => Game::new(setup, seed)?,
        };
        for &direction in &outcome.moves {
            game.play(direction);
        }
        write_record(&folder.join(format!("{seed}.txt")), &game)?;
    }
    if !args.json {
        return Ok(());
    }
    output::json(outcome)
}

fn write_record(path: &Path, game: &Game) -> Result<()> {
    let record = game.to_record();
    let is_other = std::fs::read(path).is_ok_and(|old| old != record.as_bytes());
    ensure!(
        !is_other,
        "{} holds another game: remove it, or give --record another folder",
        printable(path.display())
    );
    write_whole(path, |file| file.write_all(record.as_bytes()))
}
