use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Output, Stdio};

use crate::{stderr, stdout, tilt};

fn slide(arguments: &[&str], input: &str) -> Output {
    let mut command = assert_cmd::Command::from_std(tilt());
    command
        .arg("slide")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap()
}

#[test]
fn it_prints_boards_that_it_reads() {
    let once = slide(&["L"], "1x4\n2 2 4 8\n2\n2 2\n0 4\n");
    assert_eq!(stdout(&once), "1x4\n4 4 8 0\n2\n4 0\n4 0\n");
    let twice = slide(&["left,up", "--json"], stdout(&once));
    assert_eq!(
        stdout(&twice),
        "{\"board\":[[8,8,0,0]],\"gained\":8,\"moved\":true}\n{\"board\":[[8,0],[0,0]],\"gained\":8,\"moved\":true}\n"
    );
}

#[test]
fn explain_names_the_rule_that_decided() {
    let output = slide(&["L", "--explain"], "2 2 4 8");
    assert!(stdout(&output).contains("The new 4 in row 1 could not merge with the 4 beside it"));
}

#[test]
fn notes_and_errors_name_the_file_and_show_the_line_safely() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    fs::write(&path, "my \u{1b}]0;title\n1\n2\n2\n2 2\n4 \u{1b}c\n").unwrap();
    let output = slide(&["L", "-", path.to_str().unwrap(), "absent"], "1 8");
    assert_eq!(
        (output.status.code(), stdout(&output)),
        (Some(2), "1\n8\n1\n2\n")
    );
    let messages = stderr(&output);
    assert!(
        messages.contains("boards.txt, line 1: skipped a label"),
        "{messages}"
    );
    assert!(messages.contains("boards.txt, line 6: ") && messages.contains(r"6 | 4 \u{1b}c"));
    assert!(!messages.contains('\u{1b}') && !messages.contains("absent"));
}

#[test]
fn a_board_is_answered_while_the_input_stays_open() {
    let mut command = tilt();
    command
        .args(["slide", "L", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(b"2\n2 2\n0 0\n")
            .unwrap();
        assert!(answers.next().unwrap().unwrap().contains("[[4,0],[0,0]]"));
    }
    assert!(child.wait().unwrap().success());
}
