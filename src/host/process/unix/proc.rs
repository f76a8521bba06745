//! What Linux shows of processes, in `/proc`.

use std::ffi::OsStr;
use std::time::Duration;

use procfs::ProcResult;
use procfs::process::{Process, all_processes};

/// What a program and all that it started are doing.
pub struct Meter(u32);

impl Meter {
    pub(super) fn of(pid: u32) -> Self {
        Self(pid)
    }

    /// `None` where the system does not tell.
    pub fn processor_time(&self) -> Option<Duration> {
        let ticks = Activity::of(self.0).ok()?.ticks;
        Some(Duration::from_millis(
            1000 * ticks / procfs::ticks_per_second(),
        ))
    }

    pub fn is_asleep(&mut self) -> bool {
        Activity::of(self.0).is_ok_and(|activity| !activity.is_busy)
    }
}

struct Activity {
    ticks: u64,
    /// Whether some thread computes, or waits for a processor or the disk.
    is_busy: bool,
}

impl Activity {
    fn of(pid: u32) -> ProcResult<Self> {
        let process = Process::new(pid.cast_signed())?;
        let stat = process.stat()?;
        // Its own time, and that of its finished children.
        let mut ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        let mut is_busy = false;
        for thread in process.tasks()?.flatten() {
            is_busy |= thread
                .stat()
                .is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
            for child in thread.children().unwrap_or_default() {
                let child = Self::of(child).ok();
                ticks += child.as_ref().map_or(0, |child| child.ticks);
                // One that has just gone was busy a moment ago.
                is_busy |= child.is_none_or(|child| child.is_busy);
            }
        }
        Ok(Self { ticks, is_busy })
    }
}

/// The children of our main thread, which is the one that adopts orphans.
pub fn children() -> Vec<i32> {
    let children = Process::myself().and_then(|ourselves| ourselves.task_main_thread()?.children());
    let children = children.unwrap_or_default();
    children.into_iter().map(u32::cast_signed).collect()
}

/// The processes whose environment gives the variable this value.
pub fn with_variable(name: &str, value: &str) -> Vec<i32> {
    let has_it = |process: &Process| {
        let variables = process.environ().unwrap_or_default();
        variables
            .get(OsStr::new(name))
            .is_some_and(|own| own == value)
    };
    let processes = all_processes().into_iter().flatten().flatten();
    processes
        .filter(has_it)
        .map(|process| process.pid)
        .collect()
}
