use anyhow::{Context, Result};
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

use super::Signal;

pub const CTRL_C: Signal = SIGINT;

pub const ENDING: &[Signal] = &[SIGHUP, SIGINT, SIGQUIT, SIGTERM];
pub const STOPPING: &[Signal] = &[SIGTSTP];
pub const CONTINUING: &[Signal] = &[SIGCONT];

/// Calls `handle` for each of these signals, on a thread of its own.
pub fn watch(signals: &[Signal], handle: impl FnMut(Signal) + Send + 'static) -> Result<()> {
    let mut signals =
        signal_hook::iterator::Signals::new(signals).context("cannot watch for signals")?;
    let watcher = std::thread::Builder::new().spawn(move || signals.forever().for_each(handle));
    watcher.map(drop).context("cannot start a thread")
}

/// The hang-up signal, unless the program was started to outlive its terminal, as by `nohup`.
pub fn hang_up() -> Option<Signal> {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action this only reads the old.
    let action = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action);
        action
    };
    (action.sa_sigaction != libc::SIG_IGN).then_some(SIGHUP)
}

/// Makes a write past `ulimit -f` fail as on a full disk, where it would end the program.
pub fn survive_file_size_limit() {
    // Should this fail, only that limit is fatal, as it is for most programs.
    let _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());
}

/// Ends or stops the program as the signal would have, so that the shell sees why.
pub fn obey(signal: Signal) {
    let _at_rest = STOPPING.contains(&signal).then(|| super::RUNNING.write());
    // This fails only for an unknown signal.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// What Ctrl-Z does in a terminal that is not raw: it stops the whole job.
pub fn stop_job() {
    if can_be_brought_back() {
        let _ = process::kill_current_process_group(process::Signal::TSTP);
    }
}

/// Makes Ctrl-Z go through [`obey`], so that it can be put off.
pub fn watch_stops() -> Result<()> {
    watch(STOPPING, |signal| {
        if can_be_brought_back() {
            obey(signal);
        }
    })
}

/// Whether a shell runs the program as a job.
fn can_be_brought_back() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}
