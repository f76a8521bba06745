use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use jiff::Timestamp;

use super::Status;
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::input::records;
use crate::cli::lines::{self, Format};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::cli::tui::{self, LookFlags, Settings};
use crate::cli::work::engines::EngineFlags;
use crate::cli::work::reviews::Reviewer;
use crate::coach::{Drill, Exercise};
use crate::host::folders;
use crate::host::store::{Database, SavedDrill, Storage, reviewed_games};
use crate::{Game, Setup};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} drill
  {PROGRAM} drill 12 game.txt --count 5"))]
pub struct Args {
    /// Record files, folders of them, or IDs from `scores` [default: your latest games]
    #[arg(value_name = "RECORD")]
    records: Vec<PathBuf>,
    /// The most boards in a round
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = flags::within(1..=100_usize))]
    count: usize,
    /// Decides how boards are turned, and the engine's own game [default: random]
    #[arg(long, value_name = "S", value_parser = flags::within(0..=u64::MAX))]
    seed: Option<u64>,
    /// A line at a time and in words, for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    engine: EngineFlags,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: Args) -> Result<Status> {
    ensure!(
        args.records.iter().all(|path| path != "-"),
        "a drill reads your moves from standard input, so give the record as a file"
    );
    let settings = Settings::load()?;
    let seed = args.seed.map_or_else(flags::random_seed, Ok)?;
    let mut reviewer = Reviewer {
        engines: args.engine.load()?,
        threads: args.threads.count(),
    };
    let named = named_games(&args.records)?;
    let storage = Storage::open(folders::database());
    let (known, damaged) = storage
        .database()
        .map(Database::exercises)
        .transpose()?
        .unwrap_or_default();
    if damaged > 0 {
        output::warning(format_args!(
            "{damaged} of the stored exercises cannot be read, and must be left out"
        ));
    }

    let games = if named.is_empty() {
        latest_games(&storage)?
    } else {
        named
    };
    let mistakes = mistakes(&games, &mut reviewer)?;
    let is_asked_for = |exercise: &Exercise| {
        args.records.is_empty()
            || mistakes
                .iter()
                .any(|own| (&own.board, own.odds) == (&exercise.board, exercise.odds))
    };
    let exercises = known
        .iter()
        .filter(|exercise| is_asked_for(exercise))
        .chain(&mistakes);
    let now = Timestamp::now().as_second();
    let mut drill = Drill::new(exercises.cloned(), args.count, now, seed);
    let mut source = "";
    if drill.length() == 0 {
        source = match (games.is_empty(), mistakes.is_empty()) {
            (true, _) => "You have no games yet, so these are from the engine's own play.",
            (_, true) => "Your games have no mistake, so these are from the engine's own play.",
            _ => "None of your mistakes is due, so these are from the engine's own play.",
        };
        let setup = Setup::new(settings.setup.rules);
        let fresh = reviewer.engines.ask(setup.size, setup.odds, |engine| {
            Exercise::from_engine(engine, setup, seed, args.count)
        });
        drill = Drill::new(fresh?, args.count, now, seed);
    }
    ensure!(drill.length() > 0, "this engine finds no board to set");

    let drill = SavedDrill::new(drill, storage);
    if io::stdin().is_terminal() && !args.plain && tui::is_possible() {
        tui::drill(drill, source, args.look.apply(settings), reviewer.engines)?;
    } else {
        lines::drill(
            drill,
            source,
            Format::new(false, args.plain),
            reviewer.engines,
        )?;
    }
    Ok(Status::Done)
}

/// A bad one is left out with a warning, unless that leaves none.
fn named_games(arguments: &[PathBuf]) -> Result<Vec<Game>> {
    let (mut games, mut errors) = (Vec::new(), Vec::new());
    for path in records::unfolded(arguments)? {
        match records::load(Some(&path)) {
            Ok(game) => games.push(game),
            Err(error) => errors.push(error),
        }
    }
    let fatal = errors.pop_if(|_| games.is_empty());
    errors
        .iter()
        .for_each(|error| output::warning(format_args!("{error:#}")));
    fatal.map_or(Ok(games), Err)
}

/// The latest first.
fn latest_games(storage: &Storage) -> Result<Vec<Game>> {
    let Some(database) = storage.database() else {
        return Ok(Vec::new());
    };
    let ids = reviewed_games::latest(&database.listings()?.sound);
    let load = |id| {
        database
            .game(id)
            .inspect_err(|error| output::warning(format_args!("{error:#}")))
            .ok()
    };
    Ok(ids.into_iter().rev().filter_map(load).collect())
}

fn mistakes(games: &[Game], reviewer: &mut Reviewer) -> Result<Vec<Exercise>> {
    let mut mistakes = Vec::new();
    for game in games {
        mistakes.extend(Exercise::from_mistakes(game, &reviewer.review(game)?));
    }
    Ok(mistakes)
}
