//! The full-screen game, replay, lessons, drill, endgames and puzzle.
//!
//! `runtime` passes whatever happens to a screen: `play`, `replay`, `learn`, `drill`, `practice` or `puzzle`.
//! The screen updates its state and describes itself as a scene, which `view` draws.

mod animation;
mod drill;
mod input;
mod keys;
mod learn;
mod play;
mod practice;
mod puzzle;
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
use learn::Learn;
use play::Play;
use practice::{EndingPicker, PracticeScreen};
use puzzle::PuzzleScreen;
use replay::Replay;
use runtime::Runtime;
use screen::Exit;
pub use settings::Settings;
use theme::Theme;

use crate::cli::input::engine_flags::usual_coach;
use crate::cli::input::flags;
use crate::cli::play_run::PlayRun;
use crate::cli::term::interrupt::Interrupted;
use crate::cli::term::output;
use crate::coach::{Coach, Ending, Practice, Topic};
use crate::host::store::{Database, SavedDrill, SavedPuzzle, SavedSitting, Storage, TrackedGame};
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

pub fn play(run: PlayRun, settings: Settings, coach: Coach) -> Result<()> {
    let runtime = Runtime::start(settings, run.saved.storage.database(), coach)?;
    play_in(runtime, run)
}

pub fn replay(game: Game, settings: Settings, coach: Coach) -> Result<()> {
    let mut runtime = Runtime::start(settings, Database::read().ok().as_ref(), coach)?;
    let mut replay = Replay::new(game);
    match runtime.run(&mut replay)? {
        Exit::PlayOn => {
            let tracked = TrackedGame::new(Sitting::branch(replay.into_game()));
            let saved = SavedSitting::new(tracked, Storage::open(folders::database()));
            play_in(runtime, PlayRun::new(saved, None))
        }
        Exit::Learn(topic) => learn_in(runtime, topic, flags::random_seed()?),
        _ => runtime
            .close()
            .map_or(Ok(()), |signal| Err(Interrupted(signal).into())),
    }
}

pub fn learn(topic: Option<Topic>, seed: u64, settings: Settings) -> Result<()> {
    let runtime = Runtime::start(settings, Database::read().ok().as_ref(), usual_coach())?;
    learn_in(runtime, topic, seed)
}

fn learn_in(mut runtime: Runtime, topic: Option<Topic>, seed: u64) -> Result<()> {
    let mut storage = Storage::open(folders::database());
    storage.on_news(runtime.waker());
    let mut screen = Learn::new(&mut storage, runtime.stage(), topic, seed);
    let ran = runtime.run(&mut screen);
    let closed = close(runtime);
    storage
        .finish("your progress")
        .into_iter()
        .for_each(output::note);
    closed.and(ran.map(drop))
}

/// `source` says where the boards are from, unless they are the player's own.
pub fn drill(saved: SavedDrill, source: &str, settings: Settings, coach: Coach) -> Result<()> {
    let mut runtime = Runtime::start(settings, Database::read().ok().as_ref(), coach)?;
    saved.storage.on_news(runtime.waker());
    let mut screen = DrillScreen::new(saved, source)
        .context("a stored exercise has a board that no game has")?;
    let ran = runtime.run(&mut screen);
    let (closed, saved) = (close(runtime), screen.saved);
    saved.finish().into_iter().for_each(output::note);
    closed.and(ran)?;
    output::line(output::paragraph(&saved.summary()))
}

/// `None` if the player quits instead.
pub fn pick_ending(settings: Settings) -> Result<Option<Ending>> {
    let mut runtime = Runtime::start(settings, Database::read().ok().as_ref(), usual_coach())?;
    let mut picker = EndingPicker::new().context("no game has this formation")?;
    let exit = runtime.run(&mut picker);
    close(runtime)?;
    Ok((exit? == Exit::PlayOn).then(|| picker.chosen()))
}

pub fn practice(
    practice: &mut Practice,
    storage: &mut Storage,
    settings: Settings,
    coach: Coach,
) -> Result<()> {
    let mut runtime = Runtime::start(settings, storage.database(), coach)?;
    storage.on_news(runtime.waker());
    let ran = runtime.run(&mut PracticeScreen::new(practice, storage));
    close(runtime).and(ran.map(drop))
}

pub fn puzzle(saved: &mut SavedPuzzle, settings: Settings) -> Result<()> {
    let mut runtime = Runtime::start(settings, saved.storage.database(), usual_coach())?;
    saved.storage.on_news(runtime.waker());
    let ran = runtime.run(&mut PuzzleScreen::new(saved));
    close(runtime).and(ran.map(drop))
}

/// Gives the terminal back. Ctrl+C is a way to quit, and any other signal is an error.
fn close(runtime: Runtime) -> Result<()> {
    let signal = runtime.close().filter(|&signal| signal != signals::CTRL_C);
    signal.map_or(Ok(()), |signal| Err(Interrupted(signal).into()))
}

/// Goes between the game, its review and the lessons until the player quits.
fn play_and_review(runtime: &mut Runtime, play: &mut Play) -> Result<()> {
    let mut exit = Exit::Back;
    loop {
        exit = match exit {
            Exit::Quit => return Ok(()),
            Exit::Back | Exit::PlayOn => runtime.run(play)?,
            Exit::Review => {
                let mut replay = Replay::reviewing(play.game().clone());
                let exit = runtime.run(&mut replay)?;
                if exit == Exit::PlayOn {
                    play.switch_to(TrackedGame::new(Sitting::branch(replay.into_game())));
                }
                exit
            }
            Exit::Learn(topic) => {
                let (storage, seed) = (&mut play.run.saved.storage, flags::random_seed()?);
                let mut screen = Learn::new(storage, runtime.stage(), topic, seed);
                runtime.run(&mut screen)?
            }
        };
    }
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
