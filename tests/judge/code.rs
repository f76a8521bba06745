//! Reports that point to a line of the program.

use std::fs;
use std::process::Command;

use tempfile::{TempDir, tempdir};

#[cfg(unix)]
use crate::finding;
use crate::{stderr, stdout, tilt};

/// `stress` on a C program called `mine.c`, after a line that includes stdio.h.
fn stress_on(code: &str) -> (TempDir, Command) {
    let folder = tempdir().unwrap();
    let code = format!("#include <stdio.h>\n{code}");
    fs::write(folder.path().join("mine.c"), code).unwrap();
    let mut command = tilt();
    command.args(["stress", "mine.c"]).current_dir(&folder);
    (folder, command)
}

#[test]
#[cfg(unix)]
fn a_crash_behind_a_wrong_answer_is_shown_with_its_line_and_the_warnings() {
    let (_folder, mut command) = stress_on(
        "int main(void) { int n, *cells = 0; scanf(\"%d\", &n);
        if (n > 2) scanf(\"%d\", cells), *(volatile int *)cells = 1;
        if (n = 0) puts(\"never\");
        puts(\"0\"); }",
    );
    let output = command.output().unwrap();
    for part in [
        "crashes, on the sample",
        "mine.c:3: ",
        "mine.c:4: suggest paren",
    ] {
        assert!(stdout(&output).contains(part), "{}", stdout(&output));
    }
    let found = finding(command.arg("--json"));
    assert_eq!(found["verdict"], "wrong-answer");
    assert_eq!(
        found["crash"]["board"],
        serde_json::json!([[2, 2, 2], [4, 4, 4], [8, 8, 8]])
    );
    assert_eq!(found["sanitizer"]["line"], 3);
}

#[test]
#[cfg(unix)]
fn an_index_out_of_bounds_is_found_where_it_crashes_nothing() {
    let (_folder, mut command) = stress_on(
        "int cells[399], after[100], n;
        int main(void) { scanf(\"%d\", &n);
        for (int i = 0; i < n * n; i++) scanf(\"%d\", after), cells[i] = after[0];
        printf(\"%d\", cells[0]); }",
    );
    let sanitizer = &finding(command.arg("--json"))["sanitizer"];
    assert_eq!(sanitizer["line"], 4);
    assert!(sanitizer["message"].as_str().unwrap().contains("399"));
    assert_eq!(sanitizer["board"].as_array().unwrap().len(), 20);
}

#[test]
fn the_line_that_opens_a_file_in_place_of_standard_input_is_shown() {
    let (_folder, mut command) = stress_on(
        "// freopen(\"old.txt\", \"r\", stdin);
        int main(void) { int n = 0;
        freopen(\"input.txt\", \"r\", stdin);
        scanf(\"%d\", &n); printf(\"%d\", n); }",
    );
    let output = command.output().unwrap();
    for part in ["never reads standard input", "mine.c:4:"] {
        assert!(stdout(&output).contains(part), "{}", stdout(&output));
    }
}

#[test]
fn memory_over_the_judges_limit_is_a_note_and_no_failure() {
    let (_folder, mut command) = stress_on(
        "volatile char hoard[520 << 20];
        int main(void) { for (int i = 0; i < 520 << 20; i += 4096) hoard[i] = 1; puts(\"2\"); }",
    );
    let output = command
        .args(["--count=1", "--time-limit=60"])
        .output()
        .unwrap();
    assert!(output.status.success());
    let notes = stderr(&output);
    assert!(
        notes.contains("was 52") && notes.contains("OVER the judge's 512 MB"),
        "{notes}"
    );
}
