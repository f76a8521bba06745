//! How long a program has run. Judges count processor time, so a busy machine is no timeout.

use std::fs;
use std::time::{Duration, Instant};

pub struct Clock {
    pid: u32,
    started: Instant,
    /// The processor time that the program had used before.
    earlier: Duration,
}

impl Clock {
    pub fn start(pid: u32) -> Self {
        Self {
            pid,
            started: Instant::now(),
            earlier: Duration::ZERO,
        }
    }

    /// Counts from now.
    pub fn restart(&mut self) {
        self.earlier = self.processor_time().unwrap_or_default();
        self.started = Instant::now();
    }

    /// Processor time where the system tells it, but never more than has passed: the threads of
    /// a virtual machine are not the solution's doing.
    pub fn used(&self) -> Duration {
        let passed = self.started.elapsed();
        self.processor_time()
            .map_or(passed, |time| time.saturating_sub(self.earlier).min(passed))
    }

    pub fn is_past(&self, limit: Duration) -> bool {
        let passed = self.started.elapsed();
        // One that hardly computes is asleep, or has a child do its work.
        let is_over = |used: Duration| used >= limit || used < passed / 10;
        passed >= limit && is_over(self.used())
    }

    /// How long to sleep before the next look: short runs are noticed soon, long ones cheaply.
    pub fn pause(&self) -> Duration {
        (self.started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(10))
    }

    /// Linux counts it, with that of finished children, in hundredths of a second.
    fn processor_time(&self) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.pid)).ok()?;
        let (_, after_name) = stat.rsplit_once(") ")?;
        let ticks = after_name
            .split(' ')
            .skip(11)
            .take(4)
            .map(|field| field.parse::<u64>().ok());
        Some(Duration::from_millis(10 * ticks.sum::<Option<u64>>()?))
    }
}
