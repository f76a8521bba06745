//! `process_groups` without process groups: the program itself is ended, but not what it started.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

pub struct ProcessGroups;

impl ProcessGroups {
    pub fn new() -> Self {
        Self
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn remove_if_killed(&self, _: &Path) {}

    pub fn end(&self, child: &mut Child) -> io::Result<super::Ended> {
        let _ = child.kill();
        Ok(super::Ended {
            status: child.wait()?,
            memory: None,
        })
    }
}

pub fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

pub fn guard() {}
