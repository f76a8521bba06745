mod comparison;
mod fault_log;
mod finished;
mod series;
mod tally;

use std::ffi::OsString;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use fault_log::FaultLog;
use series::{Player, Series};
use tally::Tally;

use super::{Status, start};
use crate::ai::Until;
use crate::cli::arena::Arena;
use crate::cli::input::board_input::NotationFlag;
use crate::cli::input::engine_flags::{EngineFlags, note_unused_files};
use crate::cli::input::flags::{self, GameFlags, ThreadsFlag};
use crate::cli::term::interrupt::Interrupt;
use crate::cli::term::name::{PROGRAM, PYTHON};
use crate::cli::term::output::{self, grouped};
use crate::cli::term::{glyphs, progress, shell};
use crate::host::whole_file;
use crate::text::printable;
use crate::{Game, Setup, Sitting, Tile};

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  {PROGRAM} auto
  {PROGRAM} auto --games 1000 --depth 1 --rules classic --seed 0
  {PROGRAM} auto --size 3 --games 5 --record games
  {PROGRAM} auto --games 100 --record games -- {PYTHON} bot.py"))]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    /// Start each game from a board in any form that `solve` reads, or from the end of a record
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationFlag,
    /// How many games; game i has the seed S+i
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = flags::within(1..=u64::MAX))]
    games: u64,
    /// End each game after this many turns
    #[arg(long, value_name = "N", value_parser = flags::within(0..=usize::MAX))]
    max_turns: Option<usize>,
    /// End each game when it makes this tile, and report how often it did
    #[arg(long, value_name = "TILE", value_parser = flags::tile)]
    stop_at: Option<Tile>,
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
    /// The time that a bot has for a move; for its first, three times as long
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = flags::positive_seconds, requires = "bot")]
    time_limit: Duration,
    /// The command that starts a bot, which then plays in place of the AI
    #[arg(last = true, value_name = "BOT")]
    bot: Vec<OsString>,
}

pub fn run(args: Args) -> Result<Status> {
    let read_start = |path| start::from_file(path, &args.game, args.notation, Setup::default());
    let from = args.from.as_deref().map(read_start).transpose()?;
    let from = from.as_ref().map(Sitting::game);
    let setup = from.map_or(args.game.setup(Setup::default()), Game::setup);
    let series = Series {
        setup,
        from,
        first_seed: args.game.seed()?,
        games: args.games,
        until: Until {
            turns: args.max_turns.unwrap_or(usize::MAX),
            tile: args.stop_at,
        },
        threads: args.threads.count(),
    };
    let engines = args.engine.patient_engines(series.threads)?;
    if args.bot.is_empty() {
        engines.prepare(setup.size, setup.odds, || Continue(()))?;
    }
    note_unused_files(&engines, setup.size, setup.odds);
    if let Some(folder) = &args.record {
        whole_file::create_folder(folder)
            .with_context(|| format!("cannot create {}", printable(folder.display())))?;
    }
    if setup.size.cells().count() > 20 && series.until == usize::MAX.into() {
        output::note("on a board this large a game can last for hours; --max-turns ends it sooner");
    }
    let interrupt = Interrupt::watch()?;
    let tally = match args.bot.split_first() {
        None => args.play(series, Player::Engine(&engines), &interrupt)?,
        Some((program, arguments)) => {
            let arena = Arena::new(program, arguments, args.time_limit);
            let tally = args.play(series, Player::Bot(&arena), &interrupt)?;
            if let Some(report) = arena.fault_at_exit() {
                fault_log::warn(report);
            }
            tally
        }
    };
    if tally.results.games() < args.games {
        output::note(format_args!(
            "stopped after {} of {} games",
            tally.results.games(),
            args.games
        ));
    }
    if args.json || tally.results.games() == 0 {
        return Ok(Status::Done);
    }
    output::line(glyphs::fit(&tally))?;
    if !args.bot.is_empty() && tally.longest() > 0 {
        if !interrupt.is_requested()
            && let Some(table) = comparison::table(&tally, series, engines, &interrupt)?
        {
            output::line(glyphs::fit(format_args!("\n{table}")))?;
        }
        output::line(format_args!("\n{}", args.pointer_to_review()))?;
    }
    Ok(Status::Done)
}

impl Args {
    fn play(&self, series: Series<'_>, player: Player<'_>, interrupt: &Interrupt) -> Result<Tally> {
        let bar = progress::bar(series.games, "games");
        bar.enable_steady_tick(Duration::from_millis(250));
        let (mut tally, mut fault_log) = (Tally::new(&series), FaultLog::default());
        series.play(player, interrupt, |finished| {
            tally.add(&finished);
            bar.inc(1);
            bar.set_message(format!(
                "mean score {}",
                grouped(tally.results.mean() as u64)
            ));
            let (seed, turns) = (finished.game.seed(), finished.game.turns());
            if let Some(report) = &finished.forfeit {
                bar.suspend(|| fault_log.add(seed, turns + 1, report));
            }
            if let Some(folder) = &self.record {
                finished.write_record(series.start(seed)?, folder)?;
            }
            if self.json {
                bar.suspend(|| finished.print_json())?;
            }
            Ok(())
        })?;
        bar.finish_and_clear();
        Ok(tally)
    }

    /// A command with a path has a line to itself, so that it can be pasted whole.
    fn pointer_to_review(&self) -> String {
        let Some(folder) = &self.record else {
            let advice = format!(
                "With --record DIR, `{PROGRAM} review DIR --engine-view` shows where the bot goes wrong."
            );
            return output::paragraph(&advice);
        };
        let folder = shell::argument(folder, "DIR");
        format!("To see where the bot goes wrong:\n  {PROGRAM} review {folder} --engine-view")
    }
}
