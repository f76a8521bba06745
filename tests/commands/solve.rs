use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use tilt2048::{Board, Direction};

use crate::{Folder, run};

const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

pub fn scrambled(side: usize, mut state: u64) -> Board {
    let mut cell = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        2 << ((state >> 33) % 10)
    };
    let rows: Vec<Vec<u64>> = (0..side)
        .map(|_| (0..side).map(|_| cell()).collect())
        .collect();
    Board::from_rows(&rows).unwrap()
}

#[test]
fn the_judges_sample_gives_the_bare_number() {
    let done = run("solve", SAMPLE);
    assert_eq!((done.status, &*done.stdout, &*done.stderr), (0, "16\n", ""));
    assert_eq!(run("solve --moves 0", SAMPLE).stdout, "8\n");
    let json = "{\"max_tile\":16,\"moves\":\"L\",\"proven\":true,\"upper_bound\":16}\n";
    assert_eq!(
        run("solve --json --moves 64", "2x2\n8 8\n0 0\n").stdout,
        json
    );
}

#[test]
fn a_batch_of_easy_and_hard_boards_keeps_its_order_on_any_threads() {
    let side = |number: usize| if number % 20 == 7 { 20 } else { 2 + number % 6 };
    let boards: Vec<Board> = (0..41)
        .map(|number| scrambled(side(number), number as u64))
        .collect();
    let text: String = boards.iter().map(|board| format!("{board}\n")).collect();
    let alone = run("solve --moves 12 --json --threads 1", &text);
    assert_eq!(
        run("solve --moves 12 --json --threads 3 --portable", &text).stdout,
        alone.stdout
    );
    assert_eq!(alone.json().len(), boards.len());
    for (board, line) in boards.into_iter().zip(alone.json()) {
        let moves = Direction::parse_moves(line["moves"].as_str().unwrap()).unwrap();
        let end = moves
            .into_iter()
            .fold(board, |board, direction| board.slide(direction).board);
        assert_eq!(line["max_tile"], end.max_tile().unwrap().value());
    }
}

#[test]
fn boards_before_a_bad_one_are_answered() {
    let done = run(
        "solve --threads 2",
        &format!("{}2\n2 3\n4 4\n", SAMPLE.repeat(3)),
    );
    assert_eq!((done.status, &*done.stdout), (2, "16\n16\n16\n"));
    assert!(
        done.stderr.contains("line 14") && done.stderr.contains("2 3"),
        "{}",
        done.stderr
    );
}

#[test]
fn each_board_is_answered_before_the_next_is_sent() {
    let folder = Folder::new();
    let mut child = folder
        .command("solve --threads 2")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..5 {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(SAMPLE.as_bytes())
            .unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "16");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn out_of_time_gives_the_best_found_and_status_3() {
    let done = run(
        "solve --moves 30 --time-limit 0.05 --json",
        &scrambled(32, 1).to_string(),
    );
    let line = &done.json()[0];
    assert_eq!((done.status, &line["proven"]), (3, &false.into()));
    assert!(line["max_tile"].as_u64() < line["upper_bound"].as_u64());
    assert!(done.stderr.contains("not proven"));
}

#[cfg(unix)]
#[test]
fn a_long_search_shows_progress_and_ctrl_c_gives_the_best_found() {
    use std::io::Read;

    let folder = Folder::new();
    std::fs::write(folder.path("hard.txt"), format!("{}\n", scrambled(32, 1))).unwrap();
    let pty = portable_pty::native_pty_system()
        .openpty(Default::default())
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new(crate::BINARY);
    command.args(["solve", "hard.txt", "--moves", "30", "--time-limit", "60"]);
    command.cwd(folder.path(""));
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut screen = BufReader::new(pty.master.try_clone_reader().unwrap()).bytes();
    let mut wait_for = |text: &str| {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            seen.push(screen.next().unwrap().unwrap());
        }
    };
    wait_for("best so far");
    let mut keyboard = pty.master.take_writer().unwrap();
    keyboard.write_all(b"\x03").unwrap();
    wait_for("not proven");
    assert_eq!(child.wait().unwrap().exit_code(), 3);
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    for (args, limit) in [
        ("solve --moves 65", "64"),
        ("solve --moves -1", "0 to 64"),
        ("stress --moves -1 main.py", "0 to 64"),
        ("stress --time-limit 0 main.py", "above 0"),
        ("train --out a.net --rate -.5", "0 to 1"),
        ("scores --top -1", "from 0 to"),
        ("--seed -1", "from 0 to"),
        ("solve --threads 0", "1024"),
        ("solve --time-limit nan", "seconds"),
    ] {
        let done = run(args, SAMPLE);
        assert!(
            done.status == 2 && done.stderr.contains(limit),
            "{}",
            done.stderr
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    std::fs::write(folder.path("many.txt"), SAMPLE.repeat(50_000)).unwrap();
    let mut child = folder
        .command("solve many.txt")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn no_time_at_all_still_gives_a_bound() {
    let done = run(
        "solve --moves 30 --time-limit 0 --json",
        &scrambled(32, 1).to_string(),
    );
    assert!(done.status == 3 && done.json()[0]["upper_bound"].as_u64() > Some(1024));
}

#[test]
fn a_doubtful_reading_is_pointed_out() {
    assert!(
        run("solve", "input: 3\n2 2 2\n4 4 4\n")
            .stderr
            .contains("read a board of 2x3")
    );
    let listed = run("solve", &format!("{SAMPLE}16\n\n{SAMPLE}16\n"));
    assert!(
        listed.status == 2 && listed.stderr.contains("line 5") && listed.stderr.contains("ans: 16")
    );
}
