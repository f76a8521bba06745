//! Running a program on some input, and timing it.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tilt2048::Board;

/// Milliseconds.
#[derive(Clone, Copy, Default)]
pub struct Time {
    pub cpu: f64,
    pub wall: f64,
}

impl std::ops::AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        self.cpu += other.cpu;
        self.wall += other.wall;
    }
}

/// Gives the boards to one process, and returns its time and answers.
pub fn run(
    program: impl AsRef<OsStr>,
    args: &[&str],
    boards: &[Board],
) -> Result<(Time, Vec<u64>)> {
    let (time, printed) = output(program, args, boards)?;
    let answers = printed.split_whitespace().map(str::parse);
    Ok((time, answers.collect::<Result<_, _>>()?))
}

/// The same, with all that it printed.
pub fn output(
    program: impl AsRef<OsStr>,
    args: &[&str],
    boards: &[Board],
) -> Result<(Time, String)> {
    let mut input = tempfile::tempfile()?;
    input.write_all(
        boards
            .iter()
            .map(|board| format!("{board}\n"))
            .collect::<String>()
            .as_bytes(),
    )?;
    input.rewind()?;
    let name = program.as_ref().display();
    let (started, cpu_before) = (Instant::now(), children_cpu());
    let output = Command::new(&program).args(args).stdin(input).output();
    let wall = started.elapsed().as_secs_f64() * 1000.0;
    let cpu = children_cpu()
        .zip(cpu_before)
        .map_or(wall, |(after, before)| after - before);
    let output = output.with_context(|| format!("cannot run {name}"))?;
    let out_of_time = args.contains(&"--time-limit") && output.status.code() == Some(3);
    ensure!(
        output.status.success() || out_of_time,
        "{name} failed: {}",
        output.status
    );
    Ok((Time { cpu, wall }, String::from_utf8(output.stdout)?))
}

#[cfg(unix)]
fn children_cpu() -> Option<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    Some((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1000.0)
}

#[cfg(not(unix))]
fn children_cpu() -> Option<f64> {
    None
}
