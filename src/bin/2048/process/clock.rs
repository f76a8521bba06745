//! How long a program has run. Time spent waiting for a processor is not counted, so a busy machine
//! is no timeout; time spent asleep is.

use std::time::{Duration, Instant};

use super::activity::Activity;

const LOOK_EVERY: Duration = Duration::from_millis(40);

pub struct Clock {
    pid: u32,
    started: Instant,
    /// The processor time that the program had used before.
    earlier: Duration,
    asleep: Duration,
    last_look: Instant,
}

impl Clock {
    pub fn start(pid: u32) -> Self {
        Self {
            pid,
            started: Instant::now(),
            earlier: Duration::ZERO,
            asleep: Duration::ZERO,
            last_look: Instant::now(),
        }
    }

    /// Counts from now.
    pub fn restart(&mut self) {
        let earlier = Activity::of(self.pid).map(|activity| activity.processor_time);
        *self = Self::start(self.pid);
        self.earlier = earlier.unwrap_or_default();
    }

    pub fn used(&self) -> Duration {
        self.used_by(Activity::of(self.pid).as_ref())
    }

    /// Call it often: it sees sleep only by looking.
    pub fn is_past(&mut self, limit: Duration) -> bool {
        let unseen = self.last_look.elapsed();
        if unseen < LOOK_EVERY.min(limit / 4) {
            return false;
        }
        self.last_look = Instant::now();
        let activity = Activity::of(self.pid);
        if activity.as_ref().is_some_and(|activity| !activity.is_busy) {
            // If we were held up ourselves, one look says little about all that time.
            self.asleep += unseen.min(2 * LOOK_EVERY);
        }
        self.used_by(activity.as_ref()) >= limit
    }

    /// How long to sleep before the next look: short runs are noticed soon, long ones cheaply.
    pub fn pause(&self) -> Duration {
        (self.started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(10))
    }

    /// Never more than has passed: the threads of a virtual machine are not the solution's doing.
    fn used_by(&self, activity: Option<&Activity>) -> Duration {
        let passed = self.started.elapsed();
        activity.map_or(passed, |activity| {
            (activity.processor_time.saturating_sub(self.earlier) + self.asleep).min(passed)
        })
    }
}
