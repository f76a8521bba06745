//! Play without a full screen: a command a line in, a state out.

mod drill;
mod instruction;
mod state;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::Continue;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
pub use drill::drill;
use instruction::Instruction;
use parking_lot::Mutex;
use state::Occasion;
pub use state::{Format, print_course};

use crate::ai::Engines;
use crate::cli::play_run::PlayRun;
use crate::cli::term::hint::show_hint;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::host::signals;
use crate::host::store::TrackedGame;
use crate::text::Utf8Reader;
use crate::{Board, Game, Sitting, Turn};

pub fn play(run: PlayRun, format: Format, engines: Engines) -> Result<()> {
    let run = Arc::new(Mutex::new(run));
    let interrupted = Arc::clone(&run);
    signals::watch(signals::ENDING, move |signal| {
        let mut run = interrupted.lock();
        match run.finish() {
            Ok(()) if signal == signals::CTRL_C && run.is_kept() => std::process::exit(0),
            Ok(()) => {}
            Err(error) => output::error(format_args!("{error:#}")),
        }
        signals::obey(signal);
    })?;
    let news = Arc::new(News {
        run: Arc::clone(&run),
        told_trouble: Mutex::new(None),
    });
    if io::stdin().is_terminal() {
        signals::watch_stops()?;
        Arc::clone(&news).tell_as_they_come()?;
    }
    let mut player = Player {
        run: &run,
        format,
        engines,
        news: &news,
    };
    let played = player.follow_input();
    let finished = run.lock().finish();
    finished.and(played)?;
    let result = run.lock().daily_result();
    result
        .filter(|_| format != Format::Json)
        .map_or(Ok(()), output::line)
}

/// What the store has to tell, which it may find out only after a move was shown.
struct News {
    run: Arc<Mutex<PlayRun>>,
    /// The reason for not saving that the player was last told.
    told_trouble: Mutex<Option<String>>,
}

impl News {
    fn tell_as_they_come(self: Arc<Self>) -> Result<()> {
        let (wake, wakes) = mpsc::channel();
        self.run
            .lock()
            .saved
            .storage
            .on_news(move || _ = wake.send(()));
        let teller = thread::Builder::new().spawn(move || wakes.iter().for_each(|()| self.tell()));
        teller.map(drop).context("cannot start a thread")
    }

    fn tell(&self) {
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
}

struct Player<'a> {
    /// The lock is never held while reading or printing, so a signal can always take it.
    run: &'a Mutex<PlayRun>,
    format: Format,
    engines: Engines,
    news: &'a News,
}

impl Player<'_> {
    fn follow_input(&mut self) -> Result<()> {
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

    fn obey(&mut self, instruction: Instruction) -> Result<()> {
        match instruction {
            Instruction::Moves(moves) => moves.into_iter().try_for_each(|direction| {
                self.change(|run| {
                    let before = run.saved.game().board().clone();
                    moved(before, run.saved.play(direction, Instant::now()))
                        .unwrap_or(Occasion::Idle(direction))
                })
            }),
            Instruction::Undo => self.change(|run| match run.undo() {
                true => Occasion::Undone,
                false => Occasion::NothingToUndo,
            }),
            Instruction::Redo => self.change(|run| {
                let before = run.saved.game().board().clone();
                moved(before, run.saved.redo(Instant::now())).unwrap_or(Occasion::NothingToRedo)
            }),
            Instruction::Hint => self.hint(),
            Instruction::Reset(seed) => self.reset(seed),
            Instruction::Quit => Ok(()),
        }
    }

    fn reset(&mut self, seed: Option<u64>) -> Result<()> {
        let run = self.run.lock();
        let seed = seed.unwrap_or_else(|| Game::seed_after(run.saved.game().seed()));
        let game = Game::new(run.saved.game().setup(), seed)?;
        drop(run);
        self.change(|run| {
            run.switch_to(TrackedGame::new(Sitting::new(game)));
            Occasion::Start
        })
    }

    fn hint(&mut self) -> Result<()> {
        let run = self.run.lock();
        let (board, odds) = (
            run.saved.game().board().clone(),
            run.saved.game().setup().odds,
        );
        drop(run);
        let hint = match self.engines.hint(&board, odds, None, || Continue(())) {
            Ok(hint) => hint,
            Err(error) => return self.refuse(&error.to_string()),
        };
        let mut run = self.run.lock();
        run.saved.use_hint();
        run.saved.save();
        drop(run);
        show_hint(&hint, self.format == Format::Json)
    }

    /// The game goes on, and a bot gets its answer.
    fn refuse(&self, cause: &str) -> Result<()> {
        if self.format == Format::Json {
            return output::json(&serde_json::json!({ "error": cause }));
        }
        output::error(cause);
        Ok(())
    }

    /// Changes the game, stores it, and only then shows it.
    fn change(&mut self, change: impl FnOnce(&mut PlayRun) -> Occasion) -> Result<()> {
        let mut run = self.run.lock();
        let occasion = change(&mut run);
        run.saved.save();
        let text = self.format.describe(run.saved.game(), &occasion)?;
        let can_be_reviewed = matches!(occasion, Occasion::Moved { .. })
            && run.saved.game().is_over()
            && run.saved.storage.is_saving();
        drop(run);
        self.news.tell();
        output::line(text)?;
        if can_be_reviewed {
            output::note(format_args!(
                "`{PROGRAM} review` tells where this game turned, and why"
            ));
        }
        Ok(())
    }
}

fn moved(before: Board, turn: Option<Turn>) -> Option<Occasion> {
    turn.map(|turn| Occasion::Moved { before, turn })
}
