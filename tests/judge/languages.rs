//! Building each language. Each program solves a 1×1 board, which is the first case.

use std::fs;
use std::process::Output;

use serde_json::json;
use tempfile::tempdir;

use crate::{finding, stderr, stdout, stress, tilt};

fn builds_and_runs(extension: &str, code: &str) {
    let folder = tempdir().unwrap();
    let source = folder.path().join(format!("-2048 (쉬움) [1].{extension}"));
    fs::write(&source, format!("\u{feff}{}", code.replace('\n', "\r\n"))).unwrap();
    assert_eq!(
        finding(stress().arg("--count=1").arg(&source))["verdict"],
        "pass"
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    fs::write(&source, format!("{code}\n)")).unwrap();
    refused(&stress().arg(&source).output().unwrap(), "compile error");
}

#[track_caller]
fn refused(output: &Output, cause: &str) {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(stderr(output).contains(cause), "{output:?}");
}

const C: &str = "#include <stdio.h>\nint main(void) { int x = 0; while (scanf(\"%d\", &x) == 1) {} printf(\"%d\", x); }";

#[test]
fn c() {
    builds_and_runs("c", C);
}

#[test]
fn rust() {
    builds_and_runs(
        "rs",
        r#"fn main() { println!("{}", std::io::stdin().lines().last().unwrap().unwrap()); }"#,
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    builds_and_runs(
        "cpp",
        "#include <bits/stdc++.h>\nint main() { int x; std::cin >> x >> x; std::cout << x; }",
    );
}

#[test]
#[ignore = "needs python3"]
fn python() {
    builds_and_runs("py", "# 풀이\nprint(open(0).read().split()[-1])");
    builds_and_runs("py", "print(open('/dev/stdin').read().split()[-1])");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let body = "{\npublic static void main(String[] a) { var s = new java.util.Scanner(System.in); s.next(); System.out.println(s.next()); } } // 풀이";
    builds_and_runs("java", &format!("public class Main {body}"));
    builds_and_runs(
        "java",
        &format!("package boj;\npublic class Boj12100 {body}"),
    );
}

#[test]
#[ignore = "needs python3"]
fn python_with_a_coding_line_in_that_encoding_or_saved_again_as_unicode() {
    let folder = tempdir().unwrap();
    let source = folder.path().join("main.py");
    for (mark, name) in [("", &b"\xb4\xe4"[..]), ("\u{feff}", "답".as_bytes())] {
        let coding = format!("{mark}# -*- coding: cp949 -*-\r\n");
        let code = [
            coding.as_bytes(),
            name,
            b" = open(0).read().split()[-1]\r\nprint(",
            name,
            b")",
        ];
        fs::write(&source, code.concat()).unwrap();
        assert_eq!(
            finding(stress().arg("--count=1").arg(&source))["verdict"],
            "pass"
        );
    }
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin() {
    builds_and_runs(
        "kt",
        "package boj\nfun main() { readln(); println(readln()) } // 풀이",
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_has_the_judges_path_stack_and_plain_output() {
    let folder = tempdir().unwrap();
    let source = folder.path().join("main.js");
    let code = "const cells = Array(1024 * 400).fill(1);
        console.log(Math.max(...cells) * require('fs').readFileSync('./dev/stdin', 'utf8').split('\\n')[1]);";
    // This needs more stack than node.exe has.
    let recursion = if cfg!(unix) {
        "const deep = n => n && 1 + deep(n - 1); deep(400000);"
    } else {
        ""
    };
    fs::write(&source, [recursion, code].concat()).unwrap();
    let found = finding(
        stress()
            .arg("--count=1")
            .arg(&source)
            .env("FORCE_COLOR", "1"),
    );
    assert_eq!(found["verdict"], "pass");
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    builds_and_runs(
        "js",
        r"console.log(require('fs').readFileSync(process.platform == 'linux' ? '/dev/stdin' : 'input.txt', 'utf8').trim().split(/\s+/).pop());",
    );
    builds_and_runs(
        "js",
        "require('fs').readFile('dev/stdin', 'utf8', (_, text) => console.log(+text.slice(1)));",
    );
}

#[test]
#[ignore = "needs go"]
fn go() {
    builds_and_runs(
        "go",
        "package main\nimport \"fmt\"\nfunc main() { var x int; fmt.Scan(&x, &x); fmt.Println(x) }",
    );
}

#[test]
#[cfg(unix)]
fn a_message_names_the_users_file_where_the_temporary_folder_lies_behind_a_link() {
    let folder = tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    fs::create_dir(&real).unwrap();
    std::os::unix::fs::symlink(real, &link).unwrap();
    let code = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) { fprintf(stderr, "in %s", realpath("Main.c", 0)); return 1; }"#;
    fs::write(folder.path().join("mine.c"), code).unwrap();
    let found = finding(
        stress()
            .arg("mine.c")
            .current_dir(&folder)
            .env("TMPDIR", link),
    );
    assert_eq!(found["stderr"], "in mine.c");
}

#[test]
fn what_cannot_be_run_is_an_error_and_no_verdict() {
    let folder = tempdir().unwrap();
    let source = folder.path().join("main.c");
    fs::write(&source, C).unwrap();
    refused(
        &stress()
            .arg(&source)
            .env("PATH", folder.path())
            .output()
            .unwrap(),
        "cannot find gcc",
    );
    refused(
        &stress().arg("absent.py").output().unwrap(),
        "cannot read absent.py",
    );
    refused(&stress().arg("a.out").output().unwrap(), "after --");
    refused(
        &stress().args(["--", "./absent"]).output().unwrap(),
        "cannot run ./absent",
    );
}

#[test]
fn any_command_will_do_at_any_number_of_moves() {
    for moves in ["0", "1", "64"] {
        let flags = [
            "--count=40",
            "--moves",
            moves,
            "--",
            env!("CARGO_BIN_EXE_2048"),
            "solve",
            "--moves",
            moves,
        ];
        let found = finding(stress().args(flags));
        assert_eq!(
            (&found["verdict"], &found["cases"]),
            (&json!("pass"), &json!(40))
        );
    }
}

/// The report on the Python solution with this flaw, in words and as JSON.
fn python_report(flaw: &str, turns: bool) -> (String, serde_json::Value) {
    let folder = tempdir().unwrap();
    let (source, turns) = (folder.path().join("mine.py"), u8::from(turns));
    let code = include_str!("programs/solution.py");
    fs::write(&source, format!("FLAW, TURNS = {flaw:?}, {turns}\n{code}")).unwrap();
    let text = stdout(&tilt().arg("stress").arg(&source).output().unwrap()).replace("\n  ", " ");
    (text, finding(stress().arg(&source)))
}

#[test]
#[ignore = "needs python3"]
fn python_bugs_of_every_day_are_caught_early_and_named() {
    for (flaw, turns, name, words) in [
        ("shallow", true, "board-not-restored", "share the rows"),
        ("shallow", false, "board-not-restored", "share the rows"),
        ("new rows", false, "board-not-restored", "share the rows"),
        (
            "max of max",
            true,
            "largest-tile-missed",
            "max(map(max, board))",
        ),
        (
            "max of max",
            false,
            "largest-tile-missed",
            "max(map(max, board))",
        ),
        (
            "short loops",
            false,
            "largest-tile-missed",
            "rows or columns",
        ),
        ("product", false, "board-not-restored", "share the rows"),
        ("overwrites", false, "answer-not-updated", "overwrites"),
        ("tail", false, "tile-left-behind", "you get"),
        (
            "seen boards",
            false,
            "answer-not-updated",
            "only at full depth",
        ),
    ] {
        let (text, found) = python_report(flaw, turns);
        assert_eq!(found["mistake"], name, "{flaw}: {text}");
        assert!(
            found["cases"].as_u64() <= Some(50) && text.contains(words),
            "{flaw}: {text}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn python_causes_with_the_same_answers_are_all_given_with_no_step() {
    let (text, found) = python_report("never updated", false);
    assert_eq!([&found["mistake"], &found["fault"]], [&json!(null); 2]);
    assert_eq!(
        found["candidates"],
        json!(["answer-not-updated", "merge-missed"])
    );
    assert!(
        text.matches("Possible mistake").count() == 2 && !text.contains("you get"),
        "{text}"
    );
}

#[test]
#[ignore = "needs python3"]
fn python_crashes_in_a_library_show_the_users_innermost_line() {
    let (text, _) = python_report("endless", false);
    assert!(
        text.contains("endless(deepcopy(board))") && !text.contains("copy.py"),
        "{text}"
    );
    assert!(text.contains("The recursion never ends"), "{text}");
}
