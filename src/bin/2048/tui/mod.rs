//! The full-screen game and replay.
//!
//! `runtime` turns what happens into events; a screen (`play` or `replay`) updates its state
//! with them and describes itself as a scene; `view` draws the scene.

mod animation;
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

use anyhow::Result;
use tilt2048::{Game, Sitting};

use crate::io::{folders, text_file};
use crate::store::{Database, SavedSitting, Storage, TrackedGame};
use crate::term::interrupt::Interrupted;
use crate::term::{output, signals};
use crate::work::engines::Engines;
use play::Play;
use replay::Replay;
use runtime::Runtime;
use screen::Exit;
pub use settings::Settings;
use theme::Theme;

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
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn play(sitting: SavedSitting, settings: Settings, engines: Engines) -> Result<()> {
    let runtime = Runtime::start(last_theme::recall(settings, sitting.database()), engines)?;
    play_in(runtime, sitting)
}

pub fn replay(game: Game, settings: Settings, engines: Engines) -> Result<()> {
    let mut runtime = Runtime::start(
        last_theme::recall(settings, Database::read().ok().as_ref()),
        engines,
    )?;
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

fn play_in(mut runtime: Runtime, sitting: SavedSitting) -> Result<()> {
    let mut play = Play::new(sitting);
    let played = runtime.run(&mut play);
    let signal = runtime.close();
    let mut sitting = play.into_sitting();
    let finished = sitting.finish();
    if let Some(cause) = sitting.trouble() {
        let place = folders::database().map(|path| text_file::name(&path) + ": ");
        output::note(format_args!(
            "the game was not saved: {}{cause}",
            place.unwrap_or_default()
        ));
    }
    finished?;
    match signal {
        Some(signal) if signal != signals::CTRL_C || !sitting.is_kept() => {
            Err(Interrupted(signal).into())
        }
        _ => played.map(drop),
    }
}
