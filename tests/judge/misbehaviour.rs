//! Programs that crash, hang, flood or leave children behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::eventually::eventually;
use crate::{finding, stdout, stress, tilt};

fn script(code: &str) -> Value {
    finding(stress().args(["--count=1", "--", "sh", "-c", code]))
}

#[test]
fn white_space_and_standard_error_are_ignored() {
    assert_eq!(
        script(r"printf '\n 2 \r\n\n'; echo debug >&2")["verdict"],
        "pass"
    );
}

#[test]
fn a_crash_comes_with_its_status_and_the_end_of_its_standard_error() {
    let found = script("seq 100000 >&2; echo 2; exit 3");
    assert_eq!(
        (&found["verdict"], &found["status"]),
        (&json!("crash"), &json!("exit status 3"))
    );
    assert!(found["stderr"].as_str().unwrap().ends_with("99999\n100000"));
    assert!(
        script("kill -TERM $$")["status"]
            .as_str()
            .unwrap()
            .contains("SIGTERM")
    );
}

#[test]
fn stray_output_is_a_wrong_answer_and_cannot_steer_the_terminal() {
    let code = r"printf 'depth \033[2J\n2\n'";
    let found = script(code);
    assert_eq!(
        (&found["verdict"], &found["got"]),
        (&json!("wrong-answer"), &json!("depth \u{1b}[2J\n2"))
    );
    let output = tilt()
        .args(["stress", "--", "sh", "-c", code])
        .output()
        .unwrap();
    assert!(stdout(&output).starts_with("Stray output") && stdout(&output).contains(r"\u{1b}[2J"));
}

#[test]
fn a_flood_is_cut_off() {
    let found = script("yes");
    assert_eq!(found["verdict"], "wrong-answer");
    assert!(found["got"].as_str().unwrap().len() <= 1000);
}

#[test]
fn a_program_that_spins_or_sleeps_times_out() {
    for code in ["while :; do :; done", "sleep 60", "yes >&2"] {
        let found = finding(stress().args(["--time-limit=0.2", "--", "sh", "-c", code]));
        assert_eq!(
            (&found["verdict"], &found["board"]),
            (&json!("timeout"), &json!([[2]]))
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_is_no_timeout() {
    // On one processor beside forty others, the work gets a fortieth of the time, and in a child.
    let cpus = fs::read_to_string("/proc/self/status").unwrap();
    let (_, cpus) = cpus.split_once("Cpus_allowed_list:\t").unwrap();
    let cpu = cpus.split(['-', ',', '\n']).next().unwrap();
    let spin = |_| {
        Command::new("taskset")
            .args(["-c", cpu, "sh", "-c", "while :; do :; done"])
            .spawn()
    };
    let others = Vec::from_iter((0..40).map(spin));
    let work = "(i=0; while [ $i -lt 20000 ]; do i=$((i + 1)); done); echo 2";
    let flags = [
        "--count=1",
        "--time-limit=0.5",
        "--",
        "taskset",
        "-c",
        cpu,
        "sh",
        "-c",
        work,
    ];
    let output = stress().args(flags).output();
    for other in others {
        let mut other = other.unwrap();
        other.kill().and_then(|()| other.wait()).unwrap();
    }
    assert!(stdout(&output.unwrap()).contains(r#""verdict":"pass""#));
}

#[test]
fn a_long_trace_keeps_the_line_that_names_the_cause() {
    let code =
        "read n; (echo debug; echo 'Exception in thread main: Overflow'; seq 5000) >&2; exit 1";
    let errors = script(code)["stderr"].as_str().unwrap().to_owned();
    assert!(errors.starts_with("Exception in thread main: Overflow\n1\n"));
    assert!(errors.ends_with("5000") && errors.lines().count() < 20);
}

#[test]
fn input_counts_as_read_by_any_path() {
    assert_eq!(script("echo 4")["fault"], "input");
    for reader in ["read n", "cat /dev/stdin >&2"] {
        assert_ne!(script(&format!("{reader}; echo 4"))["fault"], "input");
    }
}

/// A command whose program starts a child, which writes its number to the file `pid`.
fn parent(folder: &Path, launcher: &str, then: &str) -> Command {
    let code = format!(
        "{launcher} sh -c 'echo $$ > new; mv new pid; exec sleep 60' & until [ -e pid ]; do sleep 0.01; done; {then}"
    );
    let mut command = stress();
    command
        .args(["--count=1", "--", "sh", "-c", &code])
        .current_dir(folder);
    command
}

fn child_is_gone(folder: &Path) -> bool {
    let pid = fs::read_to_string(folder.join("pid")).unwrap();
    let state = Command::new("ps")
        .args(["-o", "stat=", "-p", pid.trim()])
        .output();
    let state = match state {
        Ok(output) => stdout(&output).trim().to_owned(),
        Err(_) => {
            let stat = fs::read_to_string(format!("/proc/{}/stat", pid.trim())).unwrap_or_default();
            stat.rsplit(") ").next().unwrap().to_owned()
        }
    };
    state.is_empty() || state.starts_with('Z')
}

#[test]
fn children_end_with_their_run() {
    let launchers: &[&str] = if cfg!(target_os = "linux") {
        &["", "setsid"]
    } else {
        &[""]
    };
    for launcher in launchers {
        let folder = tempdir().unwrap();
        assert_eq!(
            finding(&mut parent(folder.path(), launcher, "echo 2"))["verdict"],
            "pass"
        );
        eventually(|| child_is_gone(folder.path()));
    }
}

#[test]
fn nothing_outlives_us_however_we_end() {
    for (signal, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let folder = tempdir().unwrap();
        let mut us = parent(folder.path(), "", "wait")
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        eventually(|| folder.path().join("pid").exists());
        assert!(!child_is_gone(folder.path()));
        let kill = format!("kill -{signal} {}", us.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(us.wait().unwrap().signal(), Some(number));
        eventually(|| child_is_gone(folder.path()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_guard_also_ends_a_process_that_it_was_never_told_of() {
    let folder = tempdir().unwrap();
    let mut us = parent(folder.path(), "setsid", "wait").spawn().unwrap();
    eventually(|| folder.path().join("pid").exists());
    us.kill().and_then(|()| us.wait()).unwrap();
    eventually(|| child_is_gone(folder.path()));
}

#[test]
fn a_run_that_is_killed_as_it_starts_leaves_no_program_and_no_temporary_folder() {
    let (folder, scratch) = (tempdir().unwrap(), tempdir().unwrap());
    let source = folder.path().join("main.c");
    let (new, started) = (folder.path().join("new"), folder.path().join("pid"));
    let code = format!(
        "#include <stdio.h>\n#include <unistd.h>\nint main() {{ FILE *f = fopen({new:?}, \"w\");
            fprintf(f, \"%d\", getpid()); fclose(f); rename({new:?}, {started:?}); for (;;); }}"
    );
    fs::write(&source, code).unwrap();
    let mut us = stress()
        .arg(source)
        .arg("--threads=1")
        .env("TMPDIR", scratch.path())
        .spawn()
        .unwrap();
    eventually(|| started.exists());
    let files = || scratch.path().read_dir().unwrap().count();
    assert!(files() > 0);
    us.kill().and_then(|()| us.wait()).unwrap();
    eventually(|| files() == 0 && child_is_gone(folder.path()));
}
