use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Status, start};
use crate::cli::input::board_input::NotationFlag;
use crate::cli::input::engine_flags::{CoachFlags, note_unused_files};
use crate::cli::input::flags::{self, GameFlags};
use crate::cli::input::records;
use crate::cli::lines::{self, Format};
use crate::cli::play_run::PlayRun;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::cli::tui::{self, LookFlags, Settings};
use crate::host::folders;
use crate::host::store::{GameId, SavedSitting, Storage, TrackedGame, daily};
use crate::{Daily, Game, Sitting};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM}
  {PROGRAM} play --size 5 --rules classic --theme dark
  {PROGRAM} play --daily
  {PROGRAM} play --from board.txt
  echo LLUR | {PROGRAM} play --seed 7 --json"))]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Play the day's game, which is the same for everyone, or resume it [default DATE: today in UTC]
    #[arg(long, value_name = "DATE", num_args = 0..=1)]
    #[arg(conflicts_with_all = ["size", "rules", "odds", "target", "seed", "from", "resume"])]
    daily: Option<Option<Daily>>,
    /// Start from a board in any form that `solve` reads, or play on from the end of a record
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationFlag,
    /// Start a new game, and keep the current one
    #[arg(long)]
    new: bool,
    /// Pick up a stored game, by the ID that `scores` lists
    #[arg(long, value_name = "ID", value_parser = flags::within(0..=GameId::MAX))]
    #[arg(conflicts_with_all = ["size", "rules", "odds", "target", "seed", "from", "new"])]
    resume: Option<GameId>,
    /// Play a line at a time, with every move told in words, for a screen reader
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// Play a line at a time, and print each state as a JSON object, for a bot
    #[arg(long)]
    json: bool,
    /// Write the game to FILE as a record, for `replay` and `review`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Turn on the live coach, which stops you before a real mistake
    #[arg(long = "coach", conflicts_with = "json")]
    live_coach: bool,
    #[command(flatten)]
    look: LookFlags,
    #[command(flatten)]
    coach: CoachFlags,
}

pub fn run(args: Args) -> Result<Status> {
    // A script plays the same game whoever runs it, and leaves their games alone.
    let is_person = io::stdin().is_terminal();
    ensure!(
        is_person || args.resume.is_none(),
        "--resume needs a terminal: piped play leaves stored games alone"
    );
    ensure!(
        args.record.as_ref().is_none_or(|path| path != "-"),
        "--record needs a file, since the game is on standard output"
    );
    if !is_person && args.from.as_ref().is_some_and(|path| path == "-") {
        output::note(
            "the board takes up standard input, so no move can follow: give --from a file",
        );
    }
    let coach = args.coach.coach()?;
    let settings = if is_person {
        Settings::load()?
    } else {
        Settings::default()
    };
    let daily = match args.daily {
        Some(None) => Some(daily::today().context("the clock is wrong, so give --daily a date")?),
        given => given.flatten(),
    };
    let new_game = match (daily, &args.from) {
        (Some(daily), _) => Sitting::new(daily.game()),
        (_, Some(path)) => start::from_file(path, &args.game, args.notation, settings.setup)?,
        _ => Sitting::new(Game::new(
            args.game.setup(settings.setup),
            args.game.seed()?,
        )?),
    };
    let storage = if is_person {
        Storage::open(folders::database())
    } else {
        Storage::default()
    };

    let wants_new_game = args.new || args.from.is_some() || args.game != GameFlags::default();
    let tracked = match (args.resume, daily) {
        (Some(id), _) => Ok(Some(storage.load(id).map_err(records::with_advice)?)),
        _ if wants_new_game => Ok(None),
        (_, Some(daily)) => storage.latest_try(daily),
        _ => storage.current(),
    };
    // A stored game that cannot be read must not keep anyone from playing.
    let (tracked, notice) = match tracked {
        Ok(tracked) => (tracked, None),
        Err(error) => (None, Some(format!("This is a new game: {error}."))),
    };
    let tracked = tracked.unwrap_or_else(|| TrackedGame::new(new_game));
    if let Some(path) = &args.record {
        records::check_destination(path)?;
    }
    let mut run = PlayRun::new(SavedSitting::new(tracked, storage), args.record);
    run.notice = notice;
    // A bot expects each of its moves to be made.
    if args.json {
        run.is_coached = false;
    } else if args.live_coach {
        run.set_coached(true);
    }
    note_unused_files(
        &coach.engines,
        run.saved.game().setup().size,
        run.saved.game().setup().odds,
    );
    if !args.json && !args.plain && tui::is_possible() {
        tui::play(run, args.look.apply(settings), coach)?;
    } else {
        lines::play(run, Format::new(args.json, args.plain), coach)?;
    }
    Ok(Status::Done)
}
