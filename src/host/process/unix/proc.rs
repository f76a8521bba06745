//! What a program and all that it started are doing, as Linux shows it.

use std::fs;
use std::path::Path;
use std::time::Duration;

/// Linux counts processor time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

pub struct Meter {
    pub(super) pid: u32,
}

impl Meter {
    /// `None` where the system does not tell.
    pub fn processor_time(&self) -> Option<Duration> {
        Activity::of(self.pid).map(|activity| activity.processor_time)
    }

    pub fn is_asleep(&mut self) -> bool {
        Activity::of(self.pid).is_some_and(|activity| !activity.is_busy)
    }
}

struct Activity {
    processor_time: Duration,
    /// Whether some thread computes, or waits for a processor or the disk.
    is_busy: bool,
}

impl Activity {
    fn of(pid: u32) -> Option<Self> {
        let folder = Path::new("/proc").join(pid.to_string());
        // Its own time, and that of its finished children.
        let status = status(&folder)?;
        let ticks = status.split(' ').skip(11).take(4);
        let ticks: Option<u32> = ticks.map(|field| field.parse::<u32>().ok()).sum();
        let mut all = Self {
            processor_time: TICK * ticks?,
            is_busy: false,
        };
        for thread in fs::read_dir(folder.join("task")).ok()?.flatten() {
            let thread = thread.path();
            all.is_busy |= self::status(&thread).is_some_and(|text| text.starts_with(['R', 'D']));
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            for child in children.split(' ').filter_map(|pid| pid.parse().ok()) {
                // One that has just gone was busy a moment ago.
                let child = Self::of(child).unwrap_or(Self {
                    processor_time: Duration::ZERO,
                    is_busy: true,
                });
                all.processor_time += child.processor_time;
                all.is_busy |= child.is_busy;
            }
        }
        Some(all)
    }
}

/// The fields after the name, which may hold anything.
fn status(folder: &Path) -> Option<String> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    Some(text.rsplit_once(") ")?.1.to_owned())
}
