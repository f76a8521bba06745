//! Other systems have no `/proc`, so a process that leaves its group is not found. macOS tells what
//! the program itself is doing. Elsewhere a run is timed by the wall clock.

use std::time::Duration;

pub struct Meter(#[cfg_attr(not(target_os = "macos"), allow(dead_code))] u32);

impl Meter {
    pub(super) fn of(pid: u32) -> Self {
        Self(pid)
    }

    /// `None` where the system does not tell.
    pub fn processor_time(&self) -> Option<Duration> {
        self.activity().map(|(time, _)| time)
    }

    pub fn is_asleep(&mut self) -> bool {
        self.activity().is_some_and(|(_, is_busy)| !is_busy)
    }

    /// Its processor time, and whether a thread computes or waits for a processor.
    #[cfg(target_os = "macos")]
    #[allow(deprecated)] // libc would rather leave the time base to another crate.
    fn activity(&self) -> Option<(Duration, bool)> {
        let size = size_of::<libc::proc_taskinfo>() as i32;
        // SAFETY: both structures are all numbers, and each call writes no more than its size.
        let (written, task, base) = unsafe {
            let (mut task, mut base): (libc::proc_taskinfo, _) = std::mem::zeroed();
            libc::mach_timebase_info(&mut base);
            let place = (&raw mut task).cast();
            (
                libc::proc_pidinfo(self.0.cast_signed(), libc::PROC_PIDTASKINFO, 0, place, size),
                task,
                base,
            )
        };
        let ticks = task.pti_total_user + task.pti_total_system;
        let nanoseconds = (ticks * u64::from(base.numer)).checked_div(base.denom.into())?;
        (written == size).then_some((Duration::from_nanos(nanoseconds), task.pti_numrunning > 0))
    }

    #[cfg(not(target_os = "macos"))]
    fn activity(&self) -> Option<(Duration, bool)> {
        None
    }
}

pub fn children() -> Vec<i32> {
    Vec::new()
}

pub fn with_variable(_name: &str, _value: &str) -> Vec<i32> {
    Vec::new()
}
