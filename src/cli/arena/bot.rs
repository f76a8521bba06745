//! A bot's process. One thread talks with the bot, and blocks until it answers. Another watches the
//! clock, and ends a bot that takes too long, which also wakes the first thread.

use std::process::{Command, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::fault::{Fault, FaultReport};
use super::pipes::Pipes;
use crate::Game;
use crate::ai::Until;
use crate::host::process::{Capture, Group, ProcessGroups, Stopwatch};

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// The first answer may take this many time limits, for loading a model.
const LIMITS_FOR_START: u32 = 3;
/// How long a bot has to end by itself, and to save what it has learnt, once its input has ended.
const TIME_TO_EXIT: Duration = Duration::from_secs(2);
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
    Forfeited(FaultReport),
    Abandoned,
}

/// Why the watch over a game ended.
enum WatchEnd {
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
        until: Until,
        limit: Duration,
        is_stopping: impl Fn() -> bool,
    ) -> Result<End<'a>> {
        let (turns, pipes) = (&AtomicUsize::new(0), &mut self.pipes);
        let (report, reports) = mpsc::channel();
        let talk = move || {
            let mut talked = Ok(());
            while talked.is_ok()
                && !until.is_met(game.turns(), || game.board().max_tile())
                && !game.is_over()
            {
                talked = pipes.play_move(game);
                turns.store(game.turns(), Relaxed);
            }
            let _ = report.send(talked);
        };
        let first_limit = if self.has_answered {
            limit
        } else {
            limit.saturating_mul(LIMITS_FOR_START)
        };
        let group = &mut self.group;
        let (watch_end, status) = thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, talk)?;
            let watch_end = watch(group, &reports, turns, [first_limit, limit], is_stopping);
            let is_sound = matches!(watch_end, WatchEnd::Talked(Ok(())));
            let ended = (!is_sound).then(|| self.groups.end(group)).transpose()?;
            std::io::Result::Ok((watch_end, ended.map(|ended| ended.status)))
        })
        .context("cannot watch the bot")?;
        let Some(status) = status else {
            self.has_answered = true;
            return Ok(End::Finished(Some(self)));
        };
        let fault = match watch_end {
            WatchEnd::Abandoned => return Ok(End::Abandoned),
            WatchEnd::Silent(limit) => match reports.try_recv() {
                Ok(Err(unended @ Fault::UnendedLine(_))) => unended,
                _ => Fault::Silent(limit),
            },
            WatchEnd::Talked(Err(fault)) => fault,
            // What it wrote before it ended still counts.
            WatchEnd::Talked(Ok(())) | WatchEnd::Exited => match reports.try_recv() {
                Ok(Ok(())) => return Ok(End::Finished(None)),
                Ok(Err(Fault::ClosedOutput)) | Err(_) => Fault::Ended(status),
                Ok(Err(fault)) => fault,
            },
        };
        let stderr = last_lines(&self.stderr.finish().0);
        Ok(End::Forfeited(FaultReport { fault, stderr }))
    }

    /// Closes its input, and returns what went wrong after that.
    pub fn dismiss(mut self, is_stopping: impl Fn() -> bool) -> Option<FaultReport> {
        drop(self.pipes);
        let has_exited = await_exit(&mut self.group, &is_stopping);
        let status = self.groups.end(&mut self.group).ok()?.status;
        if status.success() || is_stopping() {
            return None;
        }
        let fault = if has_exited {
            Fault::FailedAtEnd(status)
        } else {
            Fault::Lingered(TIME_TO_EXIT)
        };
        let stderr = last_lines(&self.stderr.finish().0);
        Some(FaultReport { fault, stderr })
    }
}

/// `limits` are for the game's first move, and for each other.
fn watch(
    group: &mut Group,
    reports: &Receiver<Result<(), Fault>>,
    turns: &AtomicUsize,
    limits: [Duration; 2],
    is_stopping: impl Fn() -> bool,
) -> WatchEnd {
    let (mut clock, mut turn) = (Stopwatch::start(group), 0);
    clock.restart();
    loop {
        match reports.recv_timeout(LOOK_EVERY) {
            // A crash closes the output a little before the process ends.
            Ok(Err(Fault::ClosedOutput)) if await_exit(group, &is_stopping) => {
                return WatchEnd::Exited;
            }
            Ok(talked) => return WatchEnd::Talked(talked),
            Err(RecvTimeoutError::Disconnected) => return WatchEnd::Abandoned,
            Err(RecvTimeoutError::Timeout) => {}
        }
        let (now, limit) = (turns.load(Relaxed), limits[turn.min(1)]);
        if is_stopping() {
            return WatchEnd::Abandoned;
        } else if group.has_exited() {
            return WatchEnd::Exited;
        } else if now != turn {
            turn = now;
            clock.restart();
        } else if clock.is_past(limit) {
            return WatchEnd::Silent(limit);
        }
    }
}

/// Whether it ended by itself in time.
fn await_exit(group: &mut Group, is_stopping: impl Fn() -> bool) -> bool {
    let (started, clock) = (Instant::now(), Stopwatch::start(group));
    while !group.has_exited() {
        if started.elapsed() > TIME_TO_EXIT || is_stopping() {
            return false;
        }
        thread::sleep(clock.pause());
    }
    true
}

fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
}
