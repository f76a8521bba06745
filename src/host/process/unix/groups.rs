//! Ending a program together with everything that it started.
//!
//! Each run leads a process group, which is killed as one. On Linux we also adopt the processes
//! that leave their group. A guard process kills the groups if we ourselves are killed.

use std::collections::HashSet;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard};
use std::{fs, io};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::Meter;
use super::resources::collect;
use crate::host::process::Ended;
use crate::host::process::guard::{FOLDER, Guard};

/// The variable that names a run's guard. By it the guard finds a run that we were killed too soon to
/// tell it of.
const MARK: &str = "TILT2048_GUARD";

pub struct ProcessGroups(Mutex<Members>);

struct Members {
    /// The children that are no orphans: the runs, the guard, and any that a shell left us.
    known: HashSet<Pid>,
    guard: Guard,
}

/// A program, and all that it starts.
pub struct Group {
    pub leader: Child,
}

impl ProcessGroups {
    pub fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let guard = Guard::start(|command| command.process_group(0));
        Self(Mutex::new(Members {
            known: children().collect(),
            guard,
        }))
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Group> {
        let mut members = self.lock();
        if let Some(guard) = &members.guard.0 {
            command.env(MARK, guard.id().to_string());
        }
        let leader = command.process_group(0).spawn()?;
        members.known.insert(Pid::from_child(&leader));
        members.guard.tell('+', leader.id());
        Ok(Group { leader })
    }

    pub fn remove_if_killed(&self, folder: &Path) {
        self.lock().guard.tell_of_folder(folder);
    }

    /// Kills whatever is left of a run.
    pub fn end(&self, group: &mut Group) -> io::Result<Ended> {
        let child = &mut group.leader;
        // The child has not been waited for, so its number cannot have passed to a stranger.
        let group = Pid::from_child(child);
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = child.kill();
        let mut members = self.lock();
        members.guard.tell('-', child.id());
        let ended = collect(child);
        members.known.remove(&group);
        members.kill_orphans();
        ended
    }

    fn lock(&self) -> MutexGuard<'_, Members> {
        crate::host::parallel::lock(&self.0)
    }
}

impl Group {
    /// Looks without collecting the leader, which keeps its number and its times.
    pub fn has_exited(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let leader = WaitId::Pid(Pid::from_child(&self.leader));
        !matches!(process::waitid(leader, options), Ok(None))
    }

    pub fn meter(&self) -> Meter {
        Meter {
            pid: self.leader.id(),
        }
    }
}

impl Members {
    /// Each death may hand us that process's own children.
    fn kill_orphans(&self) {
        let is_at_work =
            |pid: Pid| process::getpgid(Some(pid)).is_ok_and(|group| self.known.contains(&group));
        let is_orphan = |pid: &Pid| !self.known.contains(pid) && !is_at_work(*pid);
        while let Some(orphan) = children().find(is_orphan) {
            if process::kill_process(orphan, Signal::KILL).is_err()
                || process::waitpid(Some(orphan), WaitOptions::empty()).is_err()
            {
                break;
            }
        }
    }
}

/// The children of our main thread, which is the one that adopts. Only Linux lists them.
fn children() -> impl Iterator<Item = Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    let pids: Vec<Pid> = list
        .unwrap_or_default()
        .split(' ')
        .filter_map(parse_pid)
        .collect();
    pids.into_iter()
}

fn parse_pid(text: &str) -> Option<Pid> {
    text.parse()
        .ok()
        .filter(|&number| number > 1)
        .and_then(Pid::from_raw)
}

/// The guard's work: it hears `+GROUP`, `-GROUP` and `=FOLDER`. When its input ends, it kills the groups
/// still open and whatever bears its mark, and removes the folders.
pub fn guard() {
    let (mut groups, mut folders) = (HashSet::new(), Vec::new());
    for line in io::stdin().lines().map_while(Result::ok) {
        if let Some(group) = line.strip_prefix('+').and_then(parse_pid) {
            groups.insert(group);
        } else if let Some(group) = line.strip_prefix('-').and_then(parse_pid) {
            groups.remove(&group);
        } else if let Some(folder) = line.strip_prefix(FOLDER) {
            folders.push(folder.to_owned());
        }
    }
    for group in groups {
        let _ = process::kill_process_group(group, Signal::KILL);
    }
    for process in marked_processes() {
        let _ = process::kill_process(process, Signal::KILL);
    }
    for folder in folders {
        let _ = fs::remove_dir_all(folder);
    }
}

/// Only Linux shows them.
fn marked_processes() -> impl Iterator<Item = Pid> {
    let mark = format!("{MARK}={}", std::process::id());
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(move |entry| {
        let pid = parse_pid(entry.file_name().to_str()?)?;
        let variables = fs::read(entry.path().join("environ")).ok()?;
        let mut variables = variables.split(|&byte| byte == 0);
        variables
            .any(|variable| variable == mark.as_bytes())
            .then_some(pid)
    })
}
