//! How long a program has run. Time spent waiting for a processor is not counted, so a busy machine
//! is no timeout; time spent asleep is.

use std::time::{Duration, Instant};

use super::system::{Group, Meter};

const LOOK_EVERY: Duration = Duration::from_millis(40);

pub struct Stopwatch {
    meter: Meter,
    started: Instant,
    /// The processor time that the program had used before.
    earlier: Duration,
    asleep: Duration,
    last_look: Instant,
}

impl Stopwatch {
    pub fn start(group: &Group) -> Self {
        Self {
            meter: group.meter(),
            started: Instant::now(),
            earlier: Duration::ZERO,
            asleep: Duration::ZERO,
            last_look: Instant::now(),
        }
    }

    /// Counts from now.
    pub fn restart(&mut self) {
        self.earlier = self.meter.processor_time().unwrap_or_default();
        self.asleep = Duration::ZERO;
        (self.started, self.last_look) = (Instant::now(), Instant::now());
    }

    /// The time that the program has used. It is never more than has passed, since the threads of a
    /// virtual machine are not the solution's doing.
    pub fn used(&self) -> Duration {
        let (time, passed) = (self.meter.processor_time(), self.started.elapsed());
        time.map_or(passed, |time| {
            (time.saturating_sub(self.earlier) + self.asleep).min(passed)
        })
    }

    /// Call this often: time spent asleep is counted only when a call finds the program asleep.
    pub fn is_past(&mut self, limit: Duration) -> bool {
        let unseen = self.last_look.elapsed();
        if unseen < LOOK_EVERY.min(limit / 4) {
            return false;
        }
        self.last_look = Instant::now();
        if self.meter.is_asleep() {
            // If we were held up ourselves, one look says little about all that time.
            self.asleep += unseen.min(2 * LOOK_EVERY);
        }
        self.used() >= limit
    }

    /// How long to sleep before the next look: short runs are noticed soon, long ones cheaply.
    pub fn pause(&self) -> Duration {
        (self.started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(10))
    }
}
