//! Running other people's programs, each on an input and against the clock.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::toolchain::Toolchain;
use crate::cli::term::interrupt::Interrupt;
use crate::host::process::{Capture, PeakMemory, ProcessGroups, Stopwatch};
use crate::text::printable;

/// The judge limits the stack only by its limit on memory.
pub const STACK_BYTES: u32 = 256 << 20;
/// These make Node and others print numbers in colour. The judge has none of them.
const COLOUR_VARIABLES: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    /// Stopped for printing too much.
    Flooded,
}

pub struct Run {
    pub end: End,
    /// The output, or its start and its end.
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub memory: Option<PeakMemory>,
}

pub struct Runner {
    interrupt: Interrupt,
    groups: ProcessGroups,
}

impl Runner {
    pub fn new() -> Result<Self> {
        #[cfg(unix)]
        crate::host::process::allow_stack(STACK_BYTES.into());
        Ok(Self {
            interrupt: Interrupt::watch()?,
            groups: ProcessGroups::new(),
        })
    }

    pub fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    /// A folder that is removed when dropped, or by the guard if we are killed.
    pub fn temporary_folder(&self) -> io::Result<TempDir> {
        let folder = tempfile::Builder::new().prefix("2048-stress-").tempdir()?;
        self.groups.remove_if_killed(folder.path());
        Ok(folder)
    }

    /// Runs a command on `input`; `None` if it was cancelled first.
    pub fn run(
        &self,
        command: Command,
        input: &str,
        limit: Duration,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<Run>> {
        let stdin = input_file(input).context("cannot write a temporary file")?;
        self.run_on(command, stdin.into(), limit, is_cancelled)
    }

    /// Whether a command reads any of a short `input`. What is left in a pipe shows that,
    /// however the program opens its input.
    pub fn reads(&self, command: Command, input: &str, limit: Duration) -> Result<bool> {
        let filled = io::pipe().and_then(|(reader, mut writer)| {
            writer.write_all(input.as_bytes())?;
            Ok((reader.try_clone()?, reader))
        });
        let (theirs, mut ours) = filled.context("cannot make a pipe")?;
        self.run_on(command, theirs.into(), limit, || false)?;
        let left = ours.read_to_end(&mut Vec::new());
        Ok(left.context("cannot read a pipe")? < input.len())
    }

    fn run_on(
        &self,
        mut command: Command,
        stdin: Stdio,
        limit: Duration,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<Run>> {
        for name in COLOUR_VARIABLES {
            command.env_remove(name);
        }
        command
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let spawned = self.groups.spawn(&mut command);
        let mut group = spawned.with_context(|| cannot_run(command.get_program().as_ref()))?;
        let stdout = Capture::start(group.leader.stdout.take()).context("cannot start a thread")?;
        let stderr = Capture::start(group.leader.stderr.take()).context("cannot start a thread")?;
        let mut stopwatch = Stopwatch::start(&group);
        let cut_short = loop {
            if group.has_exited() || is_cancelled() || self.interrupt.is_requested() {
                break None;
            } else if stdout.is_flooded() {
                break Some(End::Flooded);
            } else if stopwatch.is_past(limit) {
                break Some(End::TimedOut);
            }
            thread::sleep(stopwatch.pause());
        };
        let time = stopwatch.used();
        let ended = self.groups.end(&mut group);
        let ended = ended.context("cannot wait for the program")?;
        self.interrupt.check()?;
        if is_cancelled() {
            return Ok(None);
        }
        let ((stdout, flooded), (stderr, _)) = (stdout.finish(), stderr.finish());
        let end = cut_short.or(flooded.then_some(End::Flooded));
        Ok(Some(Run {
            end: end.unwrap_or(End::Exited(ended.status)),
            stdout,
            stderr,
            time,
            memory: ended.memory,
        }))
    }
}

fn cannot_run(program: &Path) -> String {
    let extension = program.extension().unwrap_or_default().to_string_lossy();
    let is_misnamed = program.components().count() == 1 || Toolchain::of(&extension).is_some();
    let advice = if is_misnamed && program.is_file() {
        " (give a source file without --, and a program as ./NAME)"
    } else {
        ""
    };
    format!("cannot run {}{advice}", printable(program.display()))
}

/// The judge gives the input as a file. Unlike a pipe, it does not wait for the program to read it.
fn input_file(input: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
