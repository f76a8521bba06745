//! The full-screen game, replay and drill.
//!
//! `runtime` turns what happens into events; a screen (`play`, `replay` or `practice`) updates its state
//! with them and describes itself as a scene; `view` draws the scene.

mod animation;
mod input;
mod keys;
mod last_theme;
mod play;
mod practice;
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
use play::Play;
use practice::Practice;
use replay::Replay;
use runtime::Runtime;
use screen::Exit;
pub use settings::Settings;
use theme::Theme;

use crate::cli::term::interrupt::Interrupted;
use crate::cli::term::output;
use crate::cli::work::engines::Engines;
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
    #[cfg(windows)]
    if !crate::cli::term::console::obeys_escape_codes() {
        return false;
    }
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn play(sitting: SavedSitting, settings: Settings, engines: Engines) -> Result<()> {
    let runtime = Runtime::start(last_theme::recall(settings, sitting.database()), engines)?;
    play_in(runtime, sitting)
}

pub fn replay(game: Game, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = start_without_a_game(settings, engines)?;
    let mut replay = Replay::new(game);
    if runtime.run(&mut replay)? == Exit::PlayOn {
        let storage = Storage::open(folders::database());
        return play_in(
            runtime,
            SavedSitting::new(
                TrackedGame::new(Sitting::branch(replay.into_game())),
                storage,
                None,
            )?,
        );
    }
    runtime
        .close()
        .map_or(Ok(()), |signal| Err(Interrupted(signal).into()))
}

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(saved: SavedDrill, source: &str, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = start_without_a_game(settings, engines)?;
    saved.on_news(runtime.waker());
    let mut practice =
        Practice::new(saved, source).context("a stored exercise has a board that no game has")?;
    let ran = runtime.run(&mut practice);
    let (signal, saved) = (runtime.close(), practice.into_saved());
    saved.finish();
    if let Some(signal) = signal.filter(|&signal| signal != signals::CTRL_C) {
        return Err(Interrupted(signal).into());
    }
    ran?;
    saved.report()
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

fn play_in(mut runtime: Runtime, sitting: SavedSitting) -> Result<()> {
    sitting.on_news(runtime.waker());
    let mut play = Play::new(sitting);
    let played = play_and_review(&mut runtime, &mut play);
    let signal = runtime.close();
    let mut sitting = play.into_sitting();
    sitting.finish()?;
    match signal {
        Some(signal) if signal != signals::CTRL_C || !sitting.is_kept() => {
            Err(Interrupted(signal).into())
        }
        _ => played.and_then(|()| sitting.daily_result().map_or(Ok(()), output::line)),
    }
}
