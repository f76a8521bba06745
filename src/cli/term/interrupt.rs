//! Ctrl-C, SIGTERM and a hang-up as a request to stop.
//!
//! A command that then reports or saves what it has done ends with its usual status. Any other
//! returns [`Interrupted`], and so ends by the signal once it has tidied up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use anyhow::Result;

use crate::host::signals::{self, Signal};

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted(pub Signal);

/// Becomes requested on the first of those signals.
#[derive(Clone, Default)]
pub struct Interrupt {
    requested: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
    idle: Arc<AtomicBool>,
}

impl Interrupt {
    /// From here on the first signal only asks to stop. A second Ctrl-C ends the program at once.
    #[cfg(unix)]
    pub fn watch() -> Result<Self> {
        use anyhow::Context;
        use signal_hook::consts::{SIGINT, SIGTERM};
        use signal_hook::flag;

        let interrupt = Self::default();
        let register = |signal| {
            flag::register_conditional_default(signal, Arc::clone(&interrupt.idle))?;
            flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize)?;
            flag::register(signal, Arc::clone(&interrupt.requested)).map(drop)
        };
        let mut watched = [SIGINT, SIGTERM].into_iter().chain(signals::hang_up());
        flag::register_conditional_default(SIGINT, Arc::clone(&interrupt.requested))
            .and_then(|_| watched.try_for_each(register))
            .context("cannot watch for Ctrl-C")?;
        Ok(interrupt)
    }

    #[cfg(windows)]
    pub fn watch() -> Result<Self> {
        let interrupt = Self::default();
        let shared = interrupt.clone();
        signals::watch(signals::ENDING, move |signal| {
            let is_repeat = shared.requested.swap(true, Ordering::Relaxed);
            if shared.idle.load(Ordering::Relaxed) || (is_repeat && signal == signals::CTRL_C) {
                signals::obey(signal);
            }
            shared.signal.store(signal as usize, Ordering::Relaxed);
        })?;
        Ok(interrupt)
    }

    pub fn is_requested(&self) -> bool {
        self.check().is_err()
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => Err(Interrupted(signal as Signal)),
        }
    }

    /// While idle there is nothing to wind down, and a signal ends the program at once.
    pub fn set_idle(&self, idle: bool) {
        self.idle.store(idle, Ordering::Relaxed);
    }
}
