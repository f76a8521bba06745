//! Other systems have no `/proc`. There a run is timed by the wall clock, and a process that leaves
//! its group is not found.

use std::time::Duration;

pub struct Meter;

impl Meter {
    pub(super) fn of(_pid: u32) -> Self {
        Self
    }

    pub fn processor_time(&self) -> Option<Duration> {
        None
    }

    pub fn is_asleep(&mut self) -> bool {
        false
    }
}

pub fn children() -> Vec<i32> {
    Vec::new()
}

pub fn with_variable(_name: &str, _value: &str) -> Vec<i32> {
    Vec::new()
}
