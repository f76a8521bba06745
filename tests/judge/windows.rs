//! What `misbehaviour` checks on Unix, with programs for Windows.

use std::fs;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::eventually::eventually;
use crate::{finding, stress};

/// Started again as `child`, the program keeps the file `held` to itself, and sleeps.
const PRELUDE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
void start_child(void) {
    char program[MAX_PATH], line[] = "main child";
    STARTUPINFOA start = {sizeof start};
    PROCESS_INFORMATION child;
    GetModuleFileNameA(0, program, sizeof program);
    CreateProcessA(program, line, 0, 0, 0, DETACHED_PROCESS, 0, 0, &start, &child);
    while (GetFileAttributesA("started") == INVALID_FILE_ATTRIBUTES) Sleep(10);
}
int deep(int n) { volatile char frame[1000] = {1}; return n ? deep(n - 1) * frame[0] : 2; }
int main(int count, char **words) {
    if (count == 2) {
        CreateFileA("held", GENERIC_WRITE, 0, 0, CREATE_ALWAYS, 0, 0);
        fclose(fopen("started", "w"));
        Sleep(60000);
    }
"#;

/// A folder with `main.c`, whose `main` has this body.
fn program(body: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("main.c"), format!("{PRELUDE}{body}\n}}")).unwrap();
    folder
}

/// The same, with `main.exe` too.
fn built(body: &str) -> TempDir {
    let folder = program(body);
    let mut gcc = Command::new("gcc");
    gcc.args(["main.c", "-o", "main.exe"]).current_dir(&folder);
    assert!(gcc.status().unwrap().success());
    folder
}

fn stress_in(folder: &TempDir, args: &str) -> Command {
    let mut command = stress();
    command
        .arg("--count=1")
        .args(args.split(' '))
        .current_dir(folder);
    command
}

fn judge(flags: &str, body: &str) -> Value {
    finding(&mut stress_in(&program(body), &format!("{flags} main.c")))
}

fn child_is_gone(folder: &Path) -> bool {
    let mut options = fs::File::options();
    options.write(true).share_mode(0);
    options.open(folder.join("held")).is_ok()
}

#[test]
fn a_pause_prints_nothing_as_on_the_judge() {
    assert_eq!(
        judge("--seed=0", r#"printf("2"); system("pause");"#)["verdict"],
        "pass"
    );
}

#[test]
fn a_built_program_is_found_however_it_is_named() {
    let folder = built(r#"puts("2");"#);
    for args in [
        "main.exe",
        "MAIN.EXE",
        "-- main",
        "-- main.exe",
        r"-- .\main",
    ] {
        let found = finding(&mut stress_in(&folder, args));
        assert_eq!(found["verdict"], "pass", "{args}");
    }
}

#[test]
fn a_crash_is_told_by_its_name() {
    for (body, told) in [
        ("*(volatile int *)0 = 1;", "0xC0000005 (access violation)"),
        (
            "volatile int zero = 0; return 7 / zero;",
            "division by zero",
        ),
        ("return 3;", "exit status 3"),
    ] {
        let found = judge("--time-limit=30", body);
        assert_eq!(found["verdict"], "crash");
        assert!(found["status"].as_str().unwrap().contains(told), "{found}");
    }
}

#[test]
fn the_stack_is_as_large_as_the_judges() {
    let found = judge("--time-limit=30", r#"printf("%d", deep(100000));"#);
    assert_eq!(found["verdict"], "pass");
}

#[test]
fn a_program_that_spins_or_sleeps_times_out() {
    for body in ["for (;;);", "Sleep(60000);"] {
        assert_eq!(judge("--time-limit=0.5", body)["verdict"], "timeout");
    }
}

#[test]
fn waiting_for_a_processor_is_no_timeout() {
    // It needs 0.2 s of one processor, which it shares with twenty others.
    let folder = built(
        r#"SetProcessAffinityMask(GetCurrentProcess(), 1);
        FILETIME other, used;
        do {
            for (volatile int i = 0; i < 1000000; i++);
            GetThreadTimes(GetCurrentThread(), &other, &other, &other, &used);
        } while (used.dwLowDateTime < 2000000);
        puts("2");"#,
    );
    let spinner = built("SetProcessAffinityMask(GetCurrentProcess(), 1); for (;;);");
    let spin = |_| Command::new(spinner.path().join("main.exe")).spawn();
    let others = Vec::from_iter((0..20).map(spin));
    let output = stress_in(&folder, "--time-limit=1.5 main.exe").output();
    for other in others {
        let mut other = other.unwrap();
        other.kill().and_then(|()| other.wait()).unwrap();
    }
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
}

#[test]
fn children_end_with_their_run() {
    for (then, verdict) in [(r#"puts("2");"#, "pass"), ("for (;;);", "timeout")] {
        let folder = built(&format!("start_child(); {then}"));
        let found = finding(&mut stress_in(&folder, "--time-limit=2 main.exe"));
        assert_eq!(found["verdict"], verdict);
        assert!(child_is_gone(folder.path()));
    }
}

#[test]
fn nothing_outlives_us_when_we_are_killed() {
    let folder = built("start_child(); Sleep(60000);");
    let mut command = stress_in(&folder, "--time-limit=60 main.exe");
    let mut us = command.stderr(Stdio::null()).spawn().unwrap();
    eventually(|| folder.path().join("started").exists());
    assert!(!child_is_gone(folder.path()));
    us.kill().and_then(|()| us.wait()).unwrap();
    eventually(|| child_is_gone(folder.path()));
}

#[test]
fn a_run_that_is_killed_leaves_no_temporary_folder() {
    let (folder, scratch) = (program("start_child(); for (;;);"), tempdir().unwrap());
    let mut command = stress_in(&folder, "--time-limit=60 main.c");
    let mut us = command.env("TMP", scratch.path()).spawn().unwrap();
    let entries = || scratch.path().read_dir().unwrap().flatten();
    eventually(|| entries().any(|entry| entry.path().join("started").exists()));
    us.kill().and_then(|()| us.wait()).unwrap();
    eventually(|| entries().count() == 0);
}

#[test]
fn a_temporary_folder_may_have_a_korean_name() {
    let folder = program(r#"puts("2");"#);
    let scratch = folder.path().join("홍 길동");
    fs::create_dir(&scratch).unwrap();
    let found = finding(stress_in(&folder, "main.c").env("TMP", scratch));
    assert_eq!(found["verdict"], "pass");
}

#[test]
#[ignore = "needs python"]
fn python_is_run_by_its_launcher_unless_that_has_none() {
    // This `py` says that no Python is installed.
    let folder = built(r#"fclose(fopen(getenv("ASKED"), "w")); return 112;"#);
    fs::rename(folder.path().join("main.exe"), folder.path().join("py.exe")).unwrap();
    fs::write(folder.path().join("main.py"), "print(2)").unwrap();
    let path = format!(
        "{};{}",
        folder.path().display(),
        std::env::var("PATH").unwrap()
    );
    let asked = folder.path().join("asked");
    let found = finding(
        stress_in(&folder, "main.py")
            .env("PATH", path)
            .env("ASKED", &asked),
    );
    assert!(found["verdict"] == "pass" && asked.exists());
}
