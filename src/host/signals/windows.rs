//! The console's events stand for signals.

use std::{io, thread};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::Signal;

/// This also stands for Ctrl-Break.
pub const CTRL_C: Signal = 2;
/// The window is closing, or the user is signing out.
const HANG_UP: Signal = 1;

pub const ENDING: &[Signal] = &[HANG_UP, CTRL_C];
pub const STOPPING: &[Signal] = &[];
pub const CONTINUING: &[Signal] = &[];

struct Watcher {
    signals: Vec<Signal>,
    handle: Box<dyn FnMut(Signal) + Send>,
}

static WATCHERS: Mutex<Vec<Watcher>> = Mutex::new(Vec::new());

/// Calls `handle` for each of these signals, on another thread.
pub fn watch(signals: &[Signal], handle: impl FnMut(Signal) + Send + 'static) -> Result<()> {
    let mut watchers = WATCHERS.lock();
    // SAFETY: the handler may run on any thread, at any time.
    if watchers.is_empty() && unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } == 0 {
        return Err(io::Error::last_os_error()).context("cannot watch for Ctrl-C");
    }
    watchers.push(Watcher {
        signals: signals.to_vec(),
        handle: Box::new(handle),
    });
    Ok(())
}

/// Returns whether the event was dealt with. If not, Windows ends the program.
extern "system" fn on_event(event: u32) -> BOOL {
    let signal = match event {
        CTRL_C_EVENT | CTRL_BREAK_EVENT => CTRL_C,
        _ => HANG_UP,
    };
    let is_watched = tell_watchers(signal);
    if is_watched && signal == HANG_UP {
        // Windows ends the program as soon as this returns, and otherwise gives it five seconds.
        loop {
            thread::park();
        }
    }
    is_watched.into()
}

fn tell_watchers(signal: Signal) -> bool {
    let mut is_watched = false;
    for watcher in &mut *WATCHERS.lock() {
        if watcher.signals.contains(&signal) {
            (watcher.handle)(signal);
            is_watched = true;
        }
    }
    is_watched
}

pub fn survive_file_size_limit() {}

/// Ends the program as the event would have, so that the shell sees why.
pub fn obey(_: Signal) {
    std::process::exit(STATUS_CONTROL_C_EXIT);
}

pub fn stop_job() {}

pub fn watch_stops() -> Result<()> {
    Ok(())
}
