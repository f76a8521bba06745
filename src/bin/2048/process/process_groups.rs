//! Ending a program together with everything that it started.
//!
//! Each run leads a process group, which is killed as one. On Linux we also adopt the processes
//! that leave their group. A guard process kills the groups if we ourselves are killed.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::{env, fs};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::Ended;
use super::resources::collect;

/// The variable that names a run's guard. By it the guard finds a run that we were killed too soon to
/// tell it of.
const MARK: &str = "TILT2048_GUARD";

pub struct ProcessGroups(Mutex<Members>);

struct Members {
    /// The children that are no orphans: the runs, the guard, and any that a shell left us.
    known: HashSet<Pid>,
    guard: Option<Child>,
}

impl ProcessGroups {
    pub fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let guard = env::current_exe().and_then(|program| {
            let mut guard = Command::new(program);
            guard.args(super::GUARD_ARGUMENTS).process_group(0);
            guard
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
        });
        Self(Mutex::new(Members {
            known: children().collect(),
            guard: guard.ok(),
        }))
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut members = self.lock();
        if let Some(guard) = &members.guard {
            command.env(MARK, guard.id().to_string());
        }
        let child = command.process_group(0).spawn()?;
        members.known.insert(Pid::from_child(&child));
        members.tell_guard('+', child.id());
        Ok(child)
    }

    pub fn remove_if_killed(&self, folder: &Path) {
        if let Some(folder) = folder.to_str().filter(|path| !path.contains('\n')) {
            self.lock().tell_guard('=', folder);
        }
    }

    /// Kills whatever is left of a run.
    pub fn end(&self, child: &mut Child) -> io::Result<Ended> {
        // The child has not been waited for, so its number cannot have passed to a stranger.
        let group = Pid::from_child(child);
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = child.kill();
        let mut members = self.lock();
        members.tell_guard('-', child.id());
        let ended = collect(child);
        members.known.remove(&group);
        members.kill_orphans();
        ended
    }

    fn lock(&self) -> MutexGuard<'_, Members> {
        crate::work::parallel::lock(&self.0)
    }
}

impl Members {
    fn tell_guard(&mut self, sign: char, what: impl Display) {
        if let Some(pipe) = self.guard.as_mut().and_then(|guard| guard.stdin.as_mut()) {
            // Without its guard a run is still ended on every orderly way out.
            let _ = pipe.write_all(format!("{sign}{what}\n").as_bytes());
        }
    }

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

impl Drop for Members {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.guard.as_mut().map(Child::wait);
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

/// Looks without collecting the child, which keeps its number and its times.
pub fn has_exited(child: &mut Child) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(
        process::waitid(WaitId::Pid(Pid::from_child(child)), options),
        Ok(None)
    )
}

/// The guard: hears `+GROUP`, `-GROUP` and `=FOLDER`. When its input ends, it kills the groups
/// still open and whatever bears its mark, and removes the folders.
pub fn guard() {
    let (mut groups, mut folders) = (HashSet::new(), Vec::new());
    for line in io::stdin().lines().map_while(Result::ok) {
        if let Some(group) = line.strip_prefix('+').and_then(parse_pid) {
            groups.insert(group);
        } else if let Some(group) = line.strip_prefix('-').and_then(parse_pid) {
            groups.remove(&group);
        } else if let Some(folder) = line.strip_prefix('=') {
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
