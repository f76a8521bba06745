//! Playing, end to end: through a pipe, from records, and in a pseudo-terminal.

mod backups;
mod endgames;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[path = "../support/eventually.rs"]
mod eventually;
mod lines;
#[cfg(unix)]
mod pty;
mod puzzle;
mod records;
mod scores;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod syncs;
#[cfg(unix)]
mod terminal;

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_2048");

/// A scratch `TILT2048_HOME`, which is also the working folder.
struct Home(TempDir);

struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Outcome {
        let output = Command::new(BINARY)
            .args(args.split_whitespace())
            .env("TILT2048_HOME", self.path())
            .env("TILT2048_ASCII", "0")
            .current_dir(self.path())
            .write_stdin(input)
            .output()
            .unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn json(&self, args: &str, input: impl Into<Vec<u8>>) -> Vec<Value> {
        let outcome = self.run(&format!("{args} --json"), input);
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        outcome
            .stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn assert_refuses(&self, args: &str, cause: &str) {
        let outcome = self.run(args, "");
        assert_eq!(
            (outcome.status, outcome.stdout.as_str()),
            (Some(2), ""),
            "{args}"
        );
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples")
        .join(name)
}

fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}
