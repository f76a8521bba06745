//! The full-screen game, replay and drill.
//!
//! `runtime` passes whatever happens to a screen: `play`, `replay` or `drill`. The screen updates
//! its state and describes itself as a scene, which `view` draws.

mod animation;
mod drill;
mod input;
mod keys;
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
use crate::cli::term::output;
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

/// Whether a person is typing, at a terminal that can move its cursor.
pub fn is_possible() -> bool {
    if !io::stdin().is_terminal() {
        return false;
    }
    // On Windows this fails for an old console, and for a terminal that is really a pipe, as Git
    // Bash's may be. It also fails for a redirected standard error, which does no harm.
    if anstyle_query::windows::enable_ansi_colors() == Some(false) && io::stderr().is_terminal() {
        return false;
    }
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn play(run: PlayRun, settings: Settings, engines: Engines) -> Result<()> {
    let runtime = Runtime::start(settings, run.saved.storage.database(), engines)?;
    play_in(runtime, run)
}

pub fn replay(game: Game, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = Runtime::start(settings, Database::read().ok().as_ref(), engines)?;
    let mut replay = Replay::new(game);
    if runtime.run(&mut replay)? == Exit::PlayOn {
        let tracked = TrackedGame::new(Sitting::branch(replay.into_game()));
        let saved = SavedSitting::new(tracked, Storage::open(folders::database()));
        return play_in(runtime, PlayRun::new(saved, None));
    }
    runtime
        .close()
        .map_or(Ok(()), |signal| Err(Interrupted(signal).into()))
}

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(saved: SavedDrill, source: &str, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = Runtime::start(settings, Database::read().ok().as_ref(), engines)?;
    saved.storage.on_news(runtime.waker());
    let mut screen = DrillScreen::new(saved, source)
        .context("a stored exercise has a board that no game has")?;
    let ran = runtime.run(&mut screen);
    let (signal, saved) = (runtime.close(), screen.saved);
    saved.finish().into_iter().for_each(output::note);
    if let Some(signal) = signal.filter(|&signal| signal != signals::CTRL_C) {
        return Err(Interrupted(signal).into());
    }
    ran?;
    output::line(output::paragraph(&saved.drill().to_string()))
}

/// Goes between the game and its review until the player quits.
fn play_and_review(runtime: &mut Runtime, play: &mut Play) -> Result<()> {
    while runtime.run(play)? == Exit::Review {
        let mut replay = Replay::reviewing(play.game().clone());
        match runtime.run(&mut replay)? {
            Exit::PlayOn => play.switch_to(TrackedGame::new(Sitting::branch(replay.into_game()))),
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
    let mut run = play.run;
    run.finish()?;
    match signal {
        Some(signal) if signal != signals::CTRL_C || !run.is_kept() => {
            Err(Interrupted(signal).into())
        }
        _ => played.and_then(|()| run.daily_result().map_or(Ok(()), output::line)),
    }
}
