//! Ctrl-C and SIGTERM as a request to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Becomes requested on the first Ctrl-C or SIGTERM.
#[derive(Clone)]
pub struct Interrupt {
    requested: Arc<AtomicBool>,
    idle: Arc<AtomicBool>,
}

impl Interrupt {
    /// From here on the first signal only asks to stop. A second Ctrl-C ends the program at once.
    pub fn watch() -> Result<Self> {
        let [requested, idle] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
        let register = |signal| {
            flag::register_conditional_default(signal, Arc::clone(&idle))?;
            flag::register(signal, Arc::clone(&requested))
        };
        flag::register_conditional_default(SIGINT, Arc::clone(&requested))
            .and_then(|_| register(SIGINT))
            .and_then(|_| register(SIGTERM))
            .context("cannot watch for Ctrl-C")?;
        Ok(Self { requested, idle })
    }

    pub fn is_requested(&self) -> bool {
        self.requested.load(Ordering::Relaxed)
    }

    /// While idle there is nothing to wind down, and a signal ends the program at once.
    pub fn set_idle(&self, idle: bool) {
        self.idle.store(idle, Ordering::Relaxed);
    }
}
