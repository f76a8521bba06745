//! Play without a full screen: a command a line in, a state out.

mod drill;
mod instruction;
mod lesson;
mod practice;
mod puzzle;
mod state;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::Continue;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
pub use drill::drill;
use instruction::Instruction;
pub use lesson::lesson;
use parking_lot::Mutex;
pub use practice::practice;
pub use puzzle::puzzle;
use state::Occasion;
pub use state::{Format, print_course};

use crate::cli::play_run::PlayRun;
use crate::cli::term::hint::show_hint;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::{coaching, output};
use crate::coach::Coach;
use crate::host::signals;
use crate::host::store::TrackedGame;
use crate::text::Utf8Reader;
use crate::{Direction, Game, Sitting};

pub fn play(run: PlayRun, format: Format, coach: Coach) -> Result<()> {
    let player = Arc::new(Player {
        run: Mutex::new(run),
        told_trouble: Mutex::new(None),
        format,
        coach,
    });
    let interrupted = Arc::clone(&player);
    signals::watch(signals::ENDING, move |signal| {
        let mut run = interrupted.run.lock();
        match run.finish() {
            Ok(()) if signal == signals::CTRL_C && run.is_kept() => std::process::exit(0),
            Ok(()) => {}
            Err(error) => output::error(format_args!("{error:#}")),
        }
        signals::obey(signal);
    })?;
    if io::stdin().is_terminal() {
        signals::watch_stops()?;
        Arc::clone(&player).tell_news_as_it_comes()?;
    }
    let played = player.follow_input();
    let finished = player.run.lock().finish();
    finished.and(played)?;
    let result = player.run.lock().daily_result();
    match result {
        Some(result) if format != Format::Json => output::line(result),
        _ => Ok(()),
    }
}

struct Player {
    /// The lock is never held while reading or printing, so a signal can always take it.
    run: Mutex<PlayRun>,
    /// The reason for not saving that the player was last told.
    told_trouble: Mutex<Option<String>>,
    format: Format,
    coach: Coach,
}

impl Player {
    /// The store may find out only after a move was shown that it could not save it.
    fn tell_news_as_it_comes(self: Arc<Self>) -> Result<()> {
        let (wake, wakes) = mpsc::channel();
        let wake = move || _ = wake.send(());
        self.run.lock().saved.storage.on_news(wake);
        let tell = move || wakes.iter().for_each(|()| self.tell_news());
        let teller = thread::Builder::new().spawn(tell);
        teller.map(drop).context("cannot start a thread")
    }

    fn tell_news(&self) {
        let (mut told, mut run) = (self.told_trouble.lock(), self.run.lock());
        let (notice, trouble) = (run.take_notice(), run.saved.storage.trouble());
        drop(run);
        if let Some(notice) = notice {
            output::note(notice);
        }
        if trouble != *told {
            match &trouble {
                Some(cause) => output::note(format_args!("not saving: {cause}")),
                None => output::note("saving again"),
            }
            *told = trouble;
        }
    }

    fn follow_input(&self) -> Result<()> {
        let mut input = Utf8Reader::new(io::stdin().lock());
        if io::stdin().is_terminal() && self.format != Format::Json {
            output::note(format_args!("type {}, then Enter", instruction::SUMMARY));
        }
        self.change(|_| Occasion::Start)?;
        let mut previous = String::new();
        for number in 1_u64.. {
            let line = instruction::read_line(&mut input);
            if let (Err(cause), Format::Json) = (&line, self.format) {
                self.refuse(&cause.to_string())?;
            }
            let Some(line) = line.context("cannot read standard input")? else {
                break;
            };
            match instruction::parse(&line) {
                Ok(Instruction::Quit) => break,
                Ok(instruction) => {
                    self.obey(instruction)?;
                    if number == 2 && instruction::begin_a_board(&previous, &line) {
                        output::note(instruction::pointer_to_solve());
                    }
                }
                Err(cause) if self.format == Format::Json => self.refuse(&cause)?,
                Err(_) if line.is_empty() => {}
                Err(cause) => output::error(format_args!("line {number}: {cause}")),
            }
            previous = line;
        }
        Ok(())
    }

    fn obey(&self, instruction: Instruction) -> Result<()> {
        match instruction {
            Instruction::Moves(moves) => self.play(moves),
            Instruction::Undo => self.change(|run| {
                if run.undo() {
                    Occasion::Undone
                } else {
                    Occasion::NothingToUndo
                }
            }),
            Instruction::Redo => self.change(|run| {
                let before = run.saved.game().board().clone();
                let turn = run.saved.redo(Instant::now());
                turn.map_or(Occasion::NothingToRedo, |it| Occasion::Moved(before, it))
            }),
            Instruction::Hint => self.hint(),
            Instruction::Coach => self.toggle_coach(),
            Instruction::Reset(seed) => self.reset(seed),
            Instruction::Quit => Ok(()),
        }
    }

    /// The moves after one that the live coach stops are dropped, since they were meant to follow it.
    fn play(&self, moves: Vec<Direction>) -> Result<()> {
        let mut is_stopped = false;
        for direction in moves {
            self.change(|run| {
                if let Some((_, warning)) = run.objection(direction, &self.coach) {
                    is_stopped = true;
                    return Occasion::Stopped(warning);
                }
                let before = run.saved.game().board().clone();
                let turn = run.saved.play(direction, Instant::now());
                turn.map_or(Occasion::Idle(direction), |it| Occasion::Moved(before, it))
            })?;
            if is_stopped {
                break;
            }
        }
        Ok(())
    }

    fn toggle_coach(&self) -> Result<()> {
        if self.format == Format::Json {
            return self.refuse("the live coach is for people, and does not work with --json");
        }
        let mut run = self.run.lock();
        let is_on = !run.is_coached;
        run.set_coached(is_on);
        drop(run);
        output::line(coaching::live_coach_notice(is_on))
    }

    fn reset(&self, seed: Option<u64>) -> Result<()> {
        let run = self.run.lock();
        let seed = seed.unwrap_or_else(|| Game::seed_after(run.saved.game().seed()));
        let game = Game::new(run.saved.game().setup(), seed)?;
        drop(run);
        self.change(|run| {
            run.switch_to(TrackedGame::new(Sitting::new(game)));
            Occasion::Start
        })
    }

    fn hint(&self) -> Result<()> {
        let run = self.run.lock();
        let game = run.saved.game();
        let (board, odds) = (game.board().clone(), game.setup().odds);
        drop(run);
        let advice = match self.coach.advise(&board, odds, None, || Continue(())) {
            Ok(advice) => advice,
            Err(error) => return self.refuse(&error.to_string()),
        };
        let mut run = self.run.lock();
        run.saved.use_hint();
        run.saved.save();
        drop(run);
        show_hint(&advice, self.format == Format::Json)
    }

    /// Reports a command that cannot be obeyed. A bot gets a line of JSON, since it waits for one.
    fn refuse(&self, cause: &str) -> Result<()> {
        if self.format == Format::Json {
            return output::json(&serde_json::json!({ "error": cause }));
        }
        output::error(cause);
        Ok(())
    }

    /// Changes the game, stores it, and only then shows it.
    fn change(&self, change: impl FnOnce(&mut PlayRun) -> Occasion) -> Result<()> {
        let mut run = self.run.lock();
        let occasion = change(&mut run);
        run.saved.save();
        let text = self.format.describe(run.saved.game(), &occasion)?;
        let can_be_reviewed = matches!(occasion, Occasion::Moved(..))
            && run.saved.game().is_over()
            && run.saved.storage.is_saving();
        drop(run);
        self.tell_news();
        output::line(text)?;
        if can_be_reviewed {
            output::note(format_args!(
                "`{PROGRAM} review` tells what decided this game"
            ));
        }
        Ok(())
    }
}
