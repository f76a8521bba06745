//! The binary end to end: `solve`, the AI commands, help, and the manual.

mod architecture;
#[cfg(target_os = "linux")]
mod arena;
mod coach;
mod compare;
mod engine;
#[cfg(target_os = "linux")]
#[path = "../support/eventually.rs"]
mod eventually;
mod help;
#[cfg(target_os = "linux")]
mod limited_memory;
mod manual;
mod read_back;
mod replays;
mod screenshots;
#[cfg(unix)]
mod signals;
mod solve;
#[cfg(unix)]
mod suggestions;
mod train;
#[cfg(windows)]
mod windows;

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use assert_cmd::Command;
use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_2048");
const ENDLESS_TRAINING: &str =
    "train --out a.net --learn score --tuples 0 --no-restarts --games 99999999 --json";

/// The games in the checkpoint that [`ENDLESS_TRAINING`] left, as a run that resumes it counts them.
fn games_trained(folder: &Folder) -> u64 {
    let resumed = folder.run("train --out a.net --games 0", "");
    let (_, rest) = resumed
        .stderr
        .split_once("a.net.checkpoint from game ")
        .unwrap();
    let (games, _) = rest.split_once(", ").unwrap();
    games.replace(',', "").parse().unwrap()
}

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn of(command: std::process::Command, stdin: &str) -> Self {
        let output = Command::from_std(command)
            .write_stdin(stdin)
            .output()
            .unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// A scratch folder to run the binary in, which also holds its data.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn program(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command
            .current_dir(&self.0)
            .env("TILT2048_HOME", self.path("home"))
            .env("TILT2048_ASCII", "0")
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    fn command(&self, args: &str) -> std::process::Command {
        let mut command = self.program(BINARY);
        command.args(args.split_whitespace());
        command
    }

    fn run(&self, args: &str, stdin: &str) -> Run {
        Run::of(self.command(args), stdin)
    }

    /// The command as a shell starts it after `preamble`.
    #[cfg(unix)]
    fn command_after(&self, preamble: &str, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &format!("{preamble}; exec \"$0\" {args}"), BINARY]);
        command
            .current_dir(&self.0)
            .env("TILT2048_HOME", self.path("home"));
        command
    }
}

fn run(args: &str, stdin: &str) -> Run {
    Folder::new().run(args, stdin)
}

/// A command under way. Dropping it kills it.
struct Running(Child, Lines<BufReader<ChildStdout>>);

impl Running {
    fn start(mut command: std::process::Command) -> Self {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn next_line(&mut self) -> String {
        self.1.next().unwrap().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
