//! The event loop: the one place where a screen meets the real terminal, clock and engine.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::input::{self, Input};
use super::screen::{Exit, Screen};
use super::settings::Settings;
use super::stage::{FRAME, Stage, last_theme};
use super::terminal::{self, Terminal};
use super::theme::ColourDepth;
use super::thinker::Thinker;
use crate::cli::term::glyphs::Glyphs;
use crate::coach::Coach;
use crate::host::signals::{self, Signal};
use crate::host::store::Database;

const LOST: &str = "cannot use the terminal";
/// How long the first frame waits for the terminal to say how wide its glyphs are.
const MEASURING_TIME: Duration = Duration::from_millis(300);

pub struct Runtime {
    terminal: Terminal,
    stage: Stage,
    queue: Sender<Input>,
    inputs: Receiver<Input>,
    /// One works on the screen's `request`, and the other on its `long_request`.
    thinkers: [Thinker; 2],
    ending: Option<Signal>,
}

impl Runtime {
    /// Unless the settings name a theme, it takes the one that `database` has as last chosen.
    pub fn start(
        mut settings: Settings,
        database: Option<&Database>,
        coach: Coach,
    ) -> Result<Self> {
        settings.theme = settings.theme.or_else(|| last_theme(database?));
        let (queue, inputs) = mpsc::channel();
        // This comes first, so that no signal can end the program while it has the terminal.
        input::watch_signals(queue.clone())?;
        let depth = ColourDepth::detect();
        let terminal = Terminal::open(depth, settings.mouse).context(LOST)?;
        let (measured, measurement) = mpsc::channel();
        let find_glyphs = move || {
            let _ = measured.send(Glyphs::detect().unwrap_or_else(terminal::measure_glyphs));
        };
        input::watch_terminal(queue.clone(), find_glyphs).context(LOST)?;
        let glyphs = Glyphs::detect().or_else(|| measurement.recv_timeout(MEASURING_TIME).ok());
        let coach = Arc::new(coach);
        let thinker = || {
            let queue = queue.clone();
            let deliver =
                move |request, thought| drop(queue.send(Input::Thought(request, thought)));
            Thinker::start(Arc::clone(&coach), deliver).context("cannot start a thread")
        };
        let mut stage = Stage::new(settings, depth, Arc::clone(&coach), Instant::now());
        stage.window = window();
        stage.glyphs = glyphs.unwrap_or(Glyphs::Ascii);
        Ok(Self {
            terminal,
            stage,
            inputs,
            thinkers: [thinker()?, thinker()?],
            ending: None,
            queue,
        })
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// What another thread calls to get a frame drawn.
    pub fn waker(&self) -> impl Fn() + Send + use<> {
        let queue = self.queue.clone();
        move || drop(queue.send(Input::News))
    }

    pub fn run(&mut self, screen: &mut impl Screen) -> Result<Exit> {
        loop {
            self.stage.advance(Instant::now());
            screen.tick(&mut self.stage);
            self.thinkers[0].focus(screen.request());
            self.thinkers[1].focus(screen.long_request());
            let (columns, rows) = self.stage.window;
            let frame = screen.scene(&self.stage).render(columns, rows);
            self.terminal.show(frame).context(LOST)?;

            let alarms = [self.stage.next_frame(), screen.alarm()];
            let mut next = match alarms.into_iter().flatten().min() {
                Some(alarm) => {
                    let wait = alarm.saturating_duration_since(Instant::now());
                    self.inputs.recv_timeout(wait).ok()
                }
                None => Some(self.inputs.recv()?),
            };
            // Everything that is waiting is handled before the next frame, so keys never queue
            // behind drawing.
            self.stage.advance(Instant::now());
            while let Some(input) = next.take() {
                if let Some(exit) = self.handle(screen, input)? {
                    return Ok(exit);
                }
                if self.stage.now.elapsed() < FRAME {
                    next = self.inputs.try_recv().ok();
                }
            }
        }
    }

    /// Gives the terminal back. Returns the signal that ended the program, if one did.
    pub fn close(self) -> Option<Signal> {
        self.ending
    }

    fn handle(&mut self, screen: &mut impl Screen, input: Input) -> Result<Option<Exit>> {
        let stage = &mut self.stage;
        match input {
            Input::Key(sent) => return Ok(screen.press_sent(stage, sent)),
            Input::Swipe(direction) => screen.swipe(stage, direction),
            Input::Paste => screen.paste(),
            Input::Thought(request, thought) => {
                for thinker in &mut self.thinkers {
                    thinker.answered(&request, &thought);
                }
                screen.hear(request, thought);
            }
            Input::Redraw => {
                stage.window = window();
                self.terminal.forget_screen();
            }
            Input::Signal(signal) if signals::STOPPING.contains(&signal) => {
                screen.tick(stage);
                terminal::give_back();
                signals::obey(signal);
            }
            Input::Signal(signal) if signals::CONTINUING.contains(&signal) => {
                self.terminal.take().context(LOST)?;
                stage.window = window();
            }
            Input::Signal(signal) => {
                self.ending = Some(signal);
                return Ok(Some(Exit::Quit));
            }
            Input::News => {}
            Input::Quit => return Ok(Some(Exit::Quit)),
            Input::Failed(error) => return Err(error).context(LOST),
        }
        Ok(None)
    }
}

/// A serial line or a bare pseudo-terminal may not know its size.
fn window() -> (u16, u16) {
    let size = crossterm::terminal::size().ok();
    size.filter(|&(columns, rows)| columns > 0 && rows > 0)
        .unwrap_or((80, 24))
}
