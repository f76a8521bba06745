//! Ctrl-C and SIGTERM as a request to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Becomes requested on the first Ctrl-C or SIGTERM.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From here on the first signal only asks to stop. A second Ctrl-C ends the program at once.
    pub fn watch() -> Result<Self> {
        let requested = Arc::new(AtomicBool::new(false));
        flag::register_conditional_default(SIGINT, Arc::clone(&requested))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&requested)))
            .and_then(|_| flag::register(SIGTERM, Arc::clone(&requested)))
            .context("cannot watch for Ctrl-C")?;
        Ok(Self(requested))
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
