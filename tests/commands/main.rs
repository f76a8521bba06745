//! The binary end to end: `solve`, the AI commands, help, and the README.

mod coach;
mod help;
mod readme;
mod solve;

use assert_cmd::Command;
use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_2048");

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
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

    fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command.args(args.split_whitespace()).current_dir(&self.0);
        command
            .env("TILT2048_HOME", self.path("home"))
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, args: &str, stdin: &str) -> Run {
        let output = Command::from_std(self.command(args))
            .write_stdin(stdin)
            .output()
            .unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn run(args: &str, stdin: &str) -> Run {
    Folder::new().run(args, stdin)
}

#[cfg(unix)]
fn press_ctrl_c(child: &std::process::Child) {
    use nix::sys::signal::{Signal, kill};
    kill(
        nix::unistd::Pid::from_raw(child.id() as i32),
        Signal::SIGINT,
    )
    .unwrap();
}
