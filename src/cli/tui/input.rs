//! Keys, mouse, resizes and signals, gathered into one queue.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};

use super::thinker::{Request, Thought};
use crate::Direction;
use crate::host::signals::{self, Signal};

/// A drag of this many columns, or half as many rows, is a swipe.
const SWIPE_COLUMNS: i32 = 4;

pub enum Input {
    Key(KeyCode),
    Swipe(Direction),
    Paste,
    /// The window changed size, or needs drawing afresh.
    Redraw,
    /// The store has something to tell, which the next frame shows.
    News,
    Quit,
    Signal(Signal),
    Thought(Request, Thought),
    Failed(io::Error),
}

pub fn watch_signals(queue: Sender<Input>) -> Result<()> {
    let watched = [signals::ENDING, signals::STOPPING, signals::CONTINUING].concat();
    let send = move |signal| drop(queue.send(Input::Signal(signal)));
    signals::watch(&watched, send)
}

/// `first` runs on the thread that reads the terminal, before any key is read.
pub fn watch_terminal(
    queue: Sender<Input>,
    first: impl FnOnce() + Send + 'static,
) -> io::Result<()> {
    // Crossterm listens for resizes from its first use, which must not wait for the thread.
    event::poll(Duration::ZERO)?;
    #[cfg(unix)]
    watch_for_hang_up(queue.clone())?;
    thread::Builder::new().spawn(move || {
        first();
        let mut drag = Drag::default();
        loop {
            let input = match event::read() {
                Ok(event::Event::Key(key)) if !key.is_release() => {
                    // Esc with another key close behind it reads as that key with Alt.
                    if key.modifiers == KeyModifiers::ALT {
                        drop(queue.send(Input::Key(KeyCode::Esc)));
                    }
                    keystroke(key)
                }
                Ok(event::Event::Mouse(mouse)) => drag.follow(mouse).map(Input::Swipe),
                Ok(event::Event::Paste(_)) => Some(Input::Paste),
                Ok(event::Event::Resize(..)) => Some(Input::Redraw),
                Ok(_) => None,
                Err(error) => return drop(queue.send(Input::Failed(error))),
            };
            if input.is_some_and(|input| queue.send(input).is_err()) {
                return;
            }
        }
    })?;
    Ok(())
}

/// A terminal can go away with no SIGHUP, and crossterm then reads its end again for ever.
#[cfg(unix)]
fn watch_for_hang_up(queue: Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    let watch = move || {
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
        let gone = PollFlags::HUP | PollFlags::ERR;
        while !watched[0].revents().intersects(gone) {
            // A key ends the poll too. The pause gives the other thread time to read it.
            thread::sleep(Duration::from_millis(100));
            if poll(&mut watched, None).is_ok() && watched[0].revents().contains(PollFlags::NVAL) {
                return;
            }
        }
        drop(queue.send(Input::Signal(signal_hook::consts::SIGHUP)));
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn keystroke(key: KeyEvent) -> Option<Input> {
    // Windows reports AltGr as Ctrl and Alt together.
    let is_control =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Char(letter) if is_control => match letter {
            'c' => Some(Input::Signal(signals::CTRL_C)),
            // Ctrl-\ arrives as Ctrl-4.
            '4' => Some(Input::Quit),
            'l' => Some(Input::Redraw),
            'j' => Some(Input::Key(KeyCode::Enter)),
            'h' => Some(Input::Key(KeyCode::Backspace)),
            'z' => {
                signals::stop_job();
                None
            }
            _ => None,
        },
        code => Some(Input::Key(code)),
    }
}

/// Where the button went down, until the drag has made its one swipe.
#[derive(Default)]
struct Drag(Option<(i32, i32)>);

impl Drag {
    fn follow(&mut self, mouse: MouseEvent) -> Option<Direction> {
        let (x, y) = (i32::from(mouse.column), 2 * i32::from(mouse.row));
        match mouse.kind {
            MouseEventKind::Down(_) => self.0 = Some((x, y)),
            MouseEventKind::Drag(_) | MouseEventKind::Up(_) => {
                let (across, down) = self.0.map(|(left, top)| (x - left, y - top))?;
                if across.abs().max(down.abs()) >= SWIPE_COLUMNS {
                    self.0 = None;
                    return Some(match (across.abs() > down.abs(), across > 0, down > 0) {
                        (true, true, _) => Direction::Right,
                        (true, false, _) => Direction::Left,
                        (false, _, true) => Direction::Down,
                        (false, _, false) => Direction::Up,
                    });
                }
            }
            _ => {}
        }
        None
    }
}
