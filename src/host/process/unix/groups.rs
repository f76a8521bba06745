//! Ending a program together with everything that it started.
//!
//! Each run leads a process group, which is killed as one. On Linux we also adopt the processes
//! that leave their group. A guard process kills the groups if we ourselves are killed.

use std::collections::HashSet;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::{fs, io};

use parking_lot::Mutex;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::proc::{self, Meter};
use super::resources::collect;
use crate::host::process::Ended;
use crate::host::process::guard::{FOLDER, Guard};

/// The variable that holds the guard's number in each run. If we are killed before we can tell the
/// guard of a run, it finds the run by this.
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
        let mut members = self.0.lock();
        if let Some(guard) = &members.guard.0 {
            command.env(MARK, guard.id().to_string());
        }
        let leader = command.process_group(0).spawn()?;
        members.known.insert(Pid::from_child(&leader));
        members.guard.tell('+', leader.id());
        Ok(Group { leader })
    }

    pub fn remove_if_killed(&self, folder: &Path) {
        self.0.lock().guard.tell_of_folder(folder);
    }

    /// Kills whatever is left of a run.
    pub fn end(&self, group: &mut Group) -> io::Result<Ended> {
        let child = &mut group.leader;
        // The child has not been waited for, so its number cannot have passed to a stranger.
        let group = Pid::from_child(child);
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = child.kill();
        let mut members = self.0.lock();
        members.guard.tell('-', child.id());
        let ended = collect(child);
        members.known.remove(&group);
        members.kill_orphans();
        ended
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
        Meter::of(self.leader.id())
    }
}

impl Members {
    /// When an orphan dies, we adopt its children in turn.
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

fn children() -> impl Iterator<Item = Pid> {
    proc::children().into_iter().filter_map(Pid::from_raw)
}

/// To kill the group 1 would be to kill every process.
fn parse_group(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok().filter(|&number| number > 1)?)
}

/// The guard's work: it hears `+GROUP`, `-GROUP` and `=FOLDER`. When its input ends, it kills the groups
/// still open and whatever bears its mark, and removes the folders.
pub fn guard() {
    let (mut groups, mut folders) = (HashSet::new(), Vec::new());
    for line in io::stdin().lines().map_while(Result::ok) {
        if let Some(group) = line.strip_prefix('+').and_then(parse_group) {
            groups.insert(group);
        } else if let Some(group) = line.strip_prefix('-').and_then(parse_group) {
            groups.remove(&group);
        } else if let Some(folder) = line.strip_prefix(FOLDER) {
            folders.push(folder.to_owned());
        }
    }
    for group in groups {
        let _ = process::kill_process_group(group, Signal::KILL);
    }
    let marked = proc::with_variable(MARK, &std::process::id().to_string());
    for process in marked.into_iter().filter_map(Pid::from_raw) {
        let _ = process::kill_process(process, Signal::KILL);
    }
    for folder in folders {
        let _ = fs::remove_dir_all(folder);
    }
}
