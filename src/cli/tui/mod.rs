//! The full-screen game, replay and drill.
//!
//! `runtime` turns what happens into events; a screen (`play`, `replay` or `drill`) updates its state
//! with them and describes itself as a scene; `view` draws the scene.

mod animation;
mod drill;
mod input;
mod keys;
mod last_theme;
mod play;
mod replay;
mod runtime;
mod screen;
mod settings;
mod stage;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod thinker;
mod view;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use drill::DrillScreen;
use play::Play;
use replay::Replay;
use runtime::Runtime;
use screen::Exit;
pub use settings::Settings;
use theme::Theme;

use crate::ai::Engines;
use crate::cli::play_run::PlayRun;
use crate::cli::term::interrupt::Interrupted;
use crate::cli::term::{explain, output};
use crate::host::store::{Database, SavedDrill, SavedSitting, Storage, TrackedGame};
use crate::host::{folders, signals};
use crate::{Game, Sitting};

// The flags that decide how the full screen looks.
#[derive(clap::Args)]
pub struct LookFlags {
    /// original, dark, colourblind or mono [default: the one last chosen]
    #[arg(long)]
    theme: Option<Theme>,
    /// Show each move at once
    #[arg(long)]
    no_animation: bool,
}

impl LookFlags {
    pub fn apply(&self, mut settings: Settings) -> Settings {
        settings.theme = self.theme.or(settings.theme);
        settings.animation &= !self.no_animation;
        settings
    }
}

/// Whether standard output is a terminal that can move its cursor.
pub fn is_possible() -> bool {
    // On Windows this fails for an old console, and for a terminal that is really a pipe, as Git
    // Bash's may be. It also fails for a redirected standard error, which does no harm.
    if anstyle_query::windows::enable_ansi_colors() == Some(false) && io::stderr().is_terminal() {
        return false;
    }
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn play(run: PlayRun, settings: Settings, engines: Engines) -> Result<()> {
    let runtime = Runtime::start(
        last_theme::recall(settings, run.saved.storage.database()),
        engines,
    )?;
    play_in(runtime, run)
}

pub fn replay(game: Game, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = start_without_a_game(settings, engines)?;
    let mut replay = Replay::new(game);
    if runtime.run(&mut replay)? == Exit::PlayOn {
        let storage = Storage::open(folders::database());
        let tracked = TrackedGame::new(Sitting::branch(replay.into_game()));
        return play_in(
            runtime,
            PlayRun::new(SavedSitting::new(tracked, storage), None),
        );
    }
    runtime
        .close()
        .map_or(Ok(()), |signal| Err(Interrupted(signal).into()))
}

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(saved: SavedDrill, source: &str, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = start_without_a_game(settings, engines)?;
    saved.storage.on_news(runtime.waker());
    let mut drill = DrillScreen::new(saved, source)
        .context("a stored exercise has a board that no game has")?;
    let ran = runtime.run(&mut drill);
    let (signal, saved) = (runtime.close(), drill.into_saved());
    saved.finish().into_iter().for_each(output::note);
    if let Some(signal) = signal.filter(|&signal| signal != signals::CTRL_C) {
        return Err(Interrupted(signal).into());
    }
    ran?;
    output::line(explain::paragraph(&saved.drill().to_string(), ""))
}

/// The database is only read, for the theme last chosen.
fn start_without_a_game(settings: Settings, engines: Engines) -> Result<Runtime> {
    let settings = last_theme::recall(settings, Database::read().ok().as_ref());
    Runtime::start(settings, engines)
}

/// Goes between the game and its review until the player quits.
fn play_and_review(runtime: &mut Runtime, play: &mut Play) -> Result<()> {
    while runtime.run(play)? == Exit::Review {
        let mut replay = Replay::reviewing(play.game().clone());
        match runtime.run(&mut replay)? {
            Exit::PlayOn => play.switch_to(Sitting::branch(replay.into_game())),
            Exit::Quit => break,
            Exit::Back | Exit::Review => {}
        }
    }
    Ok(())
}

fn play_in(mut runtime: Runtime, run: PlayRun) -> Result<()> {
    run.saved.storage.on_news(runtime.waker());
    let mut play = Play::new(run);
    let played = play_and_review(&mut runtime, &mut play);
    let signal = runtime.close();
    let mut run = play.into_run();
    run.finish()?;
    match signal {
        Some(signal) if signal != signals::CTRL_C || !run.is_kept() => {
            Err(Interrupted(signal).into())
        }
        _ => played.and_then(|()| run.daily_result().map_or(Ok(()), output::line)),
    }
}
