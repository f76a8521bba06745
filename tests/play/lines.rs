use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{BINARY, Home, utf16};

#[test]
fn idle_commands_show_the_same_state_and_redo_brings_the_same_tile() {
    let states = Home::new().json("--seed 8", "undo\nL\nup\nundo\nREDO\nredo\nquit\nD\n");
    let moved = Vec::from_iter(states.iter().map(|state| state["moved"] == true));
    assert_eq!(moved, [false, false, false, true, true, true, false]);
    assert_eq!([&states[1], &states[2]], [&states[0]; 2]);
    assert_eq!(
        states[3],
        json!({"board": [[4, 0, 2, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], "score": 4,
            "turns": 1, "moved": true, "spawn": {"row": 0, "col": 2, "value": 2},
            "won": false, "over": false, "seed": "8", "gained": 4, "legal": "DLR", "odds": "2:1"})
    );
    assert_eq!(states[4]["board"], states[0]["board"]);
    assert_eq!(states[5], states[3]);
}

#[test]
fn only_a_move_gains() {
    let states = Home::new().json("--seed 8", "U\nD\nundo\nU\nundo\nredo\n");
    let gains = Vec::from_iter(states.iter().map(|state| state["gained"].as_u64().unwrap()));
    assert_eq!(gains, [0, 4, 0, 0, 0, 0, 4]);
}

#[test]
fn reset_starts_the_game_of_a_seed_or_the_one_after_the_last() {
    let (home, flags) = (Home::new(), "--size 3x5 --rules classic --seed");
    let fresh = home.json(&format!("{flags} 5"), "LDRU\nreset\nL\n");
    let later = home.json(&format!("{flags} 9"), "LD\nRESET  5\nLDRU\nreset\nL\n");
    assert_eq!(later[3..], fresh);
    assert_eq!(fresh[5]["seed"], tilt2048::Game::seed_after(5).to_string());
    let refused = home.json(
        "--seed 8",
        "U\nreset -1\nreset 18446744073709551616\nundo\n",
    );
    assert!(refused[2..4].iter().all(|line| line["error"].is_string()));
    assert_eq!(refused[4]["board"], refused[0]["board"]);
}

#[test]
fn a_bot_gets_an_answer_to_every_line_before_it_sends_the_next() {
    let home = Home::new();
    let mut child = Command::new(BINARY)
        .args(["--json", "--size", "2"])
        .env("TILT2048_HOME", home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().starts_with("{\"board\""));
    for (line, field) in [
        ("L", "board"),
        ("jump", "error"),
        ("", "error"),
        ("hint", "best"),
    ] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert!(
            answers
                .next()
                .unwrap()
                .unwrap()
                .starts_with(&format!("{{\"{field}\"")),
            "{line}"
        );
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(
        home.path().read_dir().unwrap().count(),
        0,
        "a pipe stores nothing"
    );
}

#[test]
fn commands_read_the_same_as_windows_saves_them() {
    let home = Home::new();
    let clean = home.json("--seed 8", "UR\nundo\n");
    assert_eq!(home.json("--seed 8", "\u{feff}UR \r\nundo"), clean);
    assert_eq!(home.json("--seed 8", utf16("UR\r\nundo\r\n")), clean);
}

#[test]
fn a_board_on_standard_input_gets_a_pointer_to_solve() {
    for board in ["3\n2 2 2\n4 4 4\n8 8 8\n", "2\n2 0\n0 2\n", "[[2,2],[4,4]]"] {
        let outcome = Home::new().run("", board);
        assert_eq!(outcome.status, Some(0));
        assert!(outcome.stderr.contains("2048 solve"), "{board}");
    }
    assert_eq!(Home::new().run("", "2\n3\n2203\n").stderr, "");
}

#[test]
fn a_bad_line_is_named_harmlessly_and_an_endless_one_is_refused() {
    let outcome = Home::new().run("--seed 8", "\x1b[2Jx\nU\n");
    assert!(outcome.stderr.contains("line 1") && !outcome.stderr.contains('\x1b'));
    assert!(outcome.stdout.contains("Score 4, moves 1."));
    let outcome = Home::new().run("", vec![b'L'; 2 << 20]);
    assert!(outcome.status == Some(2) && outcome.stderr.contains("1 MiB"));
}

#[test]
fn plain_mode_says_what_merged_and_what_appeared() {
    let stdout = Home::new()
        .run("--plain --seed 8 --target 4", "up\n")
        .stdout;
    let told = "Moved up. Two 2s merged into 4 at row 1, column 1. \
        A new 2 appeared at row 1, column 3.\nRow 1: 4, blank, 2, blank.\n";
    assert!(
        stdout.contains(told) && stdout.contains("you win"),
        "{stdout}"
    );
}

#[test]
fn a_game_of_the_web_original_goes_on_with_its_score_and_rules() {
    let home = Home::new();
    let tile = |x, y, value| json!({"position": {"x": x, "y": y}, "value": value});
    let cells = json!([[tile(0, 0, 8), null], [tile(1, 0, 8), tile(1, 1, 2)]]);
    let saved = json!({"grid": {"size": 2, "cells": cells}, "score": 32, "over": false});
    home.write("web.json", saved.to_string());
    let states = home.json("--from web.json --record game", "L");
    assert_eq!(states[0]["board"], json!([[8, 8], [0, 2]]));
    assert_eq!(states[1]["score"], 48);
    assert!(home.read("game").contains("rules classic"));
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    let home = Home::new();
    home.write("row", "2 2 4 8\n");
    home.write("one", "2\n2 0\n0 2\n");
    home.write("two", "2\n2 0\n0 2\n2\n4 0\n0 4\n");
    home.assert_refuses("--from row", "2 to 16");
    home.assert_refuses("--from two", "several boards");
    home.assert_refuses("--from one --size 4", "--size");
    home.assert_refuses("--resume 1", "terminal");
    home.assert_refuses("--record no/such/folder", "cannot write no/such/folder");
}

#[test]
fn a_number_that_is_no_move_is_not_taken_for_a_board() {
    for answer in &Home::new().json("", "4\n-1\n5 7\n2048\n")[1..] {
        assert!(
            answer["error"].as_str().unwrap().contains("3 right"),
            "{answer}"
        );
    }
}

#[test]
fn a_record_is_played_on_from_its_end() {
    let home = Home::new();
    let whole = home.json("--seed 8 --size 5 --rules classic", "LURDLU\nRD\n");
    let end = home
        .json(
            "--seed 8 --size 5 --rules classic --record game",
            "LURDLU\n",
        )
        .pop()
        .unwrap();
    home.write("windows", utf16(&home.read("game")));
    for args in ["--from game", "--from windows --seed 8"] {
        let states = home.json(args, "RD\n");
        assert_eq!(
            (&states[0]["turns"], &states[1..]),
            (&end["turns"], &whole[7..])
        );
    }
    let other = &home.json("--from game --seed 9", "")[0];
    assert_eq!(
        [&other["board"], &other["score"], &other["seed"]],
        [&end["board"], &end["score"], &json!("9")]
    );
    home.assert_refuses("--from game --size 4", "--size");
    home.write("cut", home.read("game").replace("end", ""));
    home.assert_refuses("--from cut", "cut short");
}
