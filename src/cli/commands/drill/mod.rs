mod endgames;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use endgames::EndgameFlags;
use jiff::Timestamp;

use super::Status;
use crate::Game;
use crate::ai::Engines;
use crate::cli::input::engine_flags::CoachFlags;
use crate::cli::input::flags::{self, ThreadsFlag};
use crate::cli::input::records;
use crate::cli::lines::{self, Format};
use crate::cli::term::name::PROGRAM;
use crate::cli::term::progress::TableProgress;
use crate::cli::term::{output, progress};
use crate::cli::tui::{self, LookFlags, Settings};
use crate::coach::{Coach, DrillPlan, Exercise};
use crate::host::store::{Course, Database, SavedDrill, Storage, games_that_count};
use crate::host::{Reviewer, TableCache, folders};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} drill
  {PROGRAM} drill 12 game.txt --count 5
  {PROGRAM} drill --endgames --formation snake8"))]
pub struct Args {
    /// Record files, folders of them, or IDs from `scores` [default: your latest games]
    #[arg(value_name = "RECORD")]
    records: Vec<PathBuf>,
    /// The most boards in a round
    #[arg(long, value_name = "N", default_value_t = DrillPlan::USUAL_LENGTH, value_parser = flags::within(1..=100_usize))]
    count: usize,
    /// Decides how boards are turned, and any simulated ones or starts [default: random]
    #[arg(long, value_name = "S", value_parser = flags::within(0..=u64::MAX))]
    seed: Option<u64>,
    /// A line at a time and in words, for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    endgame: EndgameFlags,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    coach: CoachFlags,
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
    let (threads, format) = (args.threads.count(), Format::new(false, args.plain));
    let has_screen = !args.plain && tui::is_possible();
    if args.endgame.endgames {
        let screen = has_screen.then(|| args.look.apply(settings));
        args.endgame
            .run(seed, screen, format, args.coach.patient_coach(threads)?)?;
        return Ok(Status::Done);
    }
    let coach = args.coach.coach()?;
    let named = named_games(&args.records)?;
    let storage = Storage::open(folders::database());
    let exercises = storage.database().map(Database::exercises).transpose()?;
    let (answered, damaged) = exercises.unwrap_or_default();
    if damaged > 0 {
        output::warning(format_args!(
            "{damaged} of the stored exercises cannot be read, and must be left out"
        ));
    }

    let only_these_games = !named.is_empty();
    let games = if only_these_games {
        named
    } else {
        latest_games(&storage, &coach.engines)?
    };
    let mistakes = mistakes_in(&games, &coach, threads)?;
    let why_not_own = match (games.is_empty(), mistakes.is_empty()) {
        (true, _) => "You have no games yet, so these are simulated boards at your level.",
        (_, true) => "Your games have no mistake, so these are simulated boards at your level.",
        _ => "None of your mistakes is due, so these are simulated boards at your level.",
    };
    let plan = DrillPlan {
        answered,
        mistakes,
        only_these_games,
        rules: settings.setup.rules,
        ladder: Course::of(storage.database()).ladder,
        length: args.count,
    };
    let (drill, is_from_engine) = plan.start(&coach.engines, Timestamp::now().as_second(), seed)?;
    let source = if is_from_engine { why_not_own } else { "" };
    ensure!(drill.length() > 0, "this engine finds no board to set");

    let drill = SavedDrill::new(drill, storage);
    if has_screen {
        tui::drill(drill, source, args.look.apply(settings), coach)?;
    } else {
        lines::drill(drill, source, format, coach)?;
    }
    Ok(Status::Done)
}

/// It waits for a table to be built only where nothing else can judge a game.
fn mistakes_in(games: &[Game], coach: &Coach, threads: NonZeroUsize) -> Result<Vec<Exercise>> {
    let tables = TableCache::building(threads, TableProgress);
    let patient = Coach {
        engines: Engines::new(coach.engines.options().clone(), tables),
        view: coach.view,
    };
    let mut mistakes = Vec::new();
    for game in games {
        let coach = if coach.engines.can_judge(game.setup()) {
            coach
        } else {
            &patient
        };
        if coach.engines.can_judge(game.setup()) {
            let review = progress::review(Reviewer { coach, threads }, game)?;
            mistakes.extend(Exercise::from_mistakes(game, &review));
        }
    }
    Ok(mistakes)
}

/// The games that the arguments name. A bad one is left out with a warning, unless that leaves none.
fn named_games(arguments: &[PathBuf]) -> Result<Vec<Game>> {
    let (mut games, mut errors) = (Vec::new(), Vec::new());
    for path in records::expand_folders(arguments)? {
        match records::load(Some(&path)) {
            Ok(game) => games.push(game),
            Err(error) => errors.push(error),
        }
    }
    let fatal = errors.pop_if(|_| games.is_empty());
    for error in errors {
        output::warning(format_args!("{error:#}"));
    }
    fatal.map_or(Ok(games), Err)
}

/// The stored games to take mistakes from, the latest first.
fn latest_games(storage: &Storage, engines: &Engines) -> Result<Vec<Game>> {
    let Some(database) = storage.database() else {
        return Ok(Vec::new());
    };
    let ids = games_that_count(&database.listings()?.sound, engines);
    let warn = |error: &_| output::warning(format_args!("{error:#}"));
    let load = |id| database.game(id).inspect_err(warn).ok();
    Ok(ids.into_iter().rev().filter_map(load).collect())
}
