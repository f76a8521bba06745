//! Collecting a program's output in bounded memory.

use std::io::{self, Read, Write};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

/// The bytes of standard output at which a program is stopped.
pub const MAX_OUTPUT: usize = 1 << 20;
/// The bytes kept from each end of a long output.
const KEPT: usize = 4096;
/// How long to wait for a pipe that some stray process still holds open. On a busy machine our own
/// reader may be seconds behind.
const LINGER: Duration = Duration::from_secs(10);

/// The start and the end of an output.
#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

#[derive(Clone, Default)]
struct SharedOutput(Arc<Mutex<Kept>>);

impl Write for SharedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let kept = &mut *self.0.lock();
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - kept.head.len()));
        kept.head.extend(head);
        kept.tail.extend(tail);
        kept.tail.drain(..kept.tail.len().saturating_sub(KEPT));
        kept.total = kept.total.saturating_add(bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Capture {
    kept: SharedOutput,
    closed: mpsc::Receiver<()>,
}

impl Capture {
    pub fn start(pipe: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let kept = SharedOutput::default();
        let (close, closed) = mpsc::channel();
        let mut sink = kept.clone();
        thread::Builder::new().spawn(move || {
            // A pipe that fails has ended.
            let _ = pipe.map(|mut pipe| io::copy(&mut pipe, &mut sink));
            drop(close);
        })?;
        Ok(Self { kept, closed })
    }

    pub fn is_flooded(&self) -> bool {
        self.kept.0.lock().total > MAX_OUTPUT
    }

    /// The text, and whether it was a flood.
    pub fn finish(self) -> (String, bool) {
        let _ = self.closed.recv_timeout(LINGER);
        let flooded = self.is_flooded();
        let kept = self.kept.0.lock();
        let gap = if kept.total > 2 * KEPT { "\n…\n" } else { "" };
        let bytes = [&kept.head, gap.as_bytes(), &kept.tail].concat();
        (super::system::text_of(&bytes), flooded)
    }
}
