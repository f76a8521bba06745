//! A bot's process. One thread talks with it, and another ends it when it must, which frees the first.

use std::process::{Command, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::pipes::Pipes;
use super::{Fault, Mishap};
use crate::Game;
use crate::host::process::{Capture, Clock, Group, ProcessGroups};

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// The first answer may take this many time limits, for loading a model.
const LIMITS_FOR_START: u32 = 3;
/// How long a bot has to end by itself, and to save what it has learnt, once its input has ended.
const FAREWELL: Duration = Duration::from_secs(2);
const SHOWN_LINES: usize = 10;

pub struct Bot<'a> {
    groups: &'a ProcessGroups,
    group: Group,
    pipes: Pipes,
    stderr: Capture,
    has_answered: bool,
}

/// How a bot's part in a game ended.
pub enum End<'a> {
    /// It can play another, unless its process has ended.
    Finished(Option<Bot<'a>>),
    Forfeited(Mishap),
    Abandoned,
}

/// Why the watch over a game ended.
enum Sight {
    Talked(Result<(), Fault>),
    Exited,
    Silent(Duration),
    Abandoned,
}

impl<'a> Bot<'a> {
    pub fn start(groups: &'a ProcessGroups, mut command: Command) -> Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut group = groups.spawn(&mut command)?;
        let pipes = group.leader.stdin.take().zip(group.leader.stdout.take());
        let (input, output) = pipes.context("it has no pipes")?;
        Ok(Self {
            groups,
            pipes: Pipes::new(input, output),
            stderr: Capture::start(group.leader.stderr.take())?,
            group,
            has_answered: false,
        })
    }

    pub fn play(
        mut self,
        game: &mut Game,
        max_turns: usize,
        limit: Duration,
        is_moot: impl Fn() -> bool,
    ) -> Result<End<'a>> {
        let (turns, pipes) = (&AtomicUsize::new(0), &mut self.pipes);
        let (report, reports) = mpsc::channel();
        let talk = move || {
            let mut talked = Ok(());
            while talked.is_ok() && game.turns() < max_turns && !game.is_over() {
                talked = pipes.play_move(game);
                turns.store(game.turns(), Relaxed);
            }
            let _ = report.send(talked);
        };
        let first_limit = match self.has_answered {
            true => limit,
            false => limit.saturating_mul(LIMITS_FOR_START),
        };
        let group = &mut self.group;
        let (sight, status) = thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, talk)?;
            let sight = watch(group, &reports, turns, [first_limit, limit], is_moot);
            let is_sound = matches!(sight, Sight::Talked(Ok(())));
            let ended = (!is_sound).then(|| self.groups.end(group)).transpose()?;
            std::io::Result::Ok((sight, ended.map(|ended| ended.status)))
        })
        .context("cannot watch the bot")?;
        let Some(status) = status else {
            self.has_answered = true;
            return Ok(End::Finished(Some(self)));
        };
        let fault = match sight {
            Sight::Abandoned => return Ok(End::Abandoned),
            Sight::Silent(limit) => match reports.try_recv() {
                Ok(Err(unended @ Fault::UnendedLine(_))) => unended,
                _ => Fault::Silent(limit),
            },
            Sight::Talked(Err(fault)) => fault,
            // What it wrote before it ended still counts.
            Sight::Talked(Ok(())) | Sight::Exited => match reports.try_recv() {
                Ok(Ok(())) => return Ok(End::Finished(None)),
                Ok(Err(Fault::ClosedOutput)) | Err(_) => Fault::Ended(status),
                Ok(Err(fault)) => fault,
            },
        };
        let stderr = last_lines(&self.stderr.finish().0);
        Ok(End::Forfeited(Mishap { fault, stderr }))
    }

    /// Closes its input, and returns what went wrong after that.
    pub fn dismiss(mut self, is_urgent: impl Fn() -> bool) -> Option<Mishap> {
        drop(self.pipes);
        let has_exited = await_exit(&mut self.group, &is_urgent);
        let status = self.groups.end(&mut self.group).ok()?.status;
        if status.success() || is_urgent() {
            return None;
        }
        let fault = match has_exited {
            true => Fault::FailedAtEnd(status),
            false => Fault::Lingered(FAREWELL),
        };
        let stderr = last_lines(&self.stderr.finish().0);
        Some(Mishap { fault, stderr })
    }
}

/// `limits` are for the game's first move, and for each other.
fn watch(
    group: &mut Group,
    reports: &Receiver<Result<(), Fault>>,
    turns: &AtomicUsize,
    limits: [Duration; 2],
    is_moot: impl Fn() -> bool,
) -> Sight {
    let (mut clock, mut turn) = (Clock::start(group), 0);
    clock.restart();
    loop {
        match reports.recv_timeout(LOOK_EVERY) {
            // A crash closes the output a little before the process ends.
            Ok(Err(Fault::ClosedOutput)) if await_exit(group, &is_moot) => return Sight::Exited,
            Ok(talked) => return Sight::Talked(talked),
            Err(RecvTimeoutError::Disconnected) => return Sight::Abandoned,
            Err(RecvTimeoutError::Timeout) => {}
        }
        let (now, limit) = (turns.load(Relaxed), limits[turn.min(1)]);
        if is_moot() {
            return Sight::Abandoned;
        } else if group.has_exited() {
            return Sight::Exited;
        } else if now != turn {
            turn = now;
            clock.restart();
        } else if clock.is_past(limit) {
            return Sight::Silent(limit);
        }
    }
}

/// Whether it ended by itself in time.
fn await_exit(group: &mut Group, is_urgent: impl Fn() -> bool) -> bool {
    let (started, clock) = (Instant::now(), Clock::start(group));
    while !group.has_exited() {
        if started.elapsed() > FAREWELL || is_urgent() {
            return false;
        }
        thread::sleep(clock.pause());
    }
    true
}

fn last_lines(text: &str) -> String {
    let lines = Vec::from_iter(text.trim_end().lines());
    lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
}
