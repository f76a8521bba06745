//! `slide`, `stress` and `gen`, end to end. They need a C compiler.

mod code;
#[path = "../support/eventually.rs"]
mod eventually;
mod generate;
mod languages;
#[cfg(unix)]
mod misbehaviour;
mod mistakes;
mod slide;
#[cfg(windows)]
mod windows;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

fn tilt() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_2048"));
    command
        .env_remove("COLUMNS")
        .env_remove("LANGUAGE")
        .env("LC_ALL", "C")
        .env("NO_COLOR", "1")
        .env("TILT2048_ASCII", "0");
    command
}

fn stdout(output: &Output) -> &str {
    str::from_utf8(&output.stdout).unwrap()
}

fn stderr(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
}

/// Runs `stress --json`, whose status must agree with its verdict.
#[track_caller]
fn finding(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    let line: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(
        output.status.code(),
        Some(i32::from(line["verdict"] != "pass"))
    );
    line
}

fn stress() -> Command {
    let mut command = tilt();
    command.args(["stress", "--json"]);
    command
}

/// Wine forgets the memory of a program that has ended.
fn is_memory_known() -> bool {
    std::env::var_os("WINECONFIGDIR").is_none()
}

/// Writes the C solution with these macros defined, under a name that would trip a shell.
fn solution(folder: &Path, macros: &[&str]) -> PathBuf {
    let defines: String = macros
        .iter()
        .map(|text| format!("#define {text}\n"))
        .collect();
    let path = folder.join("2048 (Easy) [풀이] $x.c");
    fs::write(&path, defines + include_str!("programs/solution.c")).unwrap();
    path
}
