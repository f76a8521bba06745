//! Wrong programs, one for each mistake.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use tilt2048::Board;
use tilt2048::solve::Solver;

use crate::{finding, solution, stderr, stdout, stress, tilt};

/// The macros that make each wrong program, and the name that it should get.
pub const WRONG: [(&[&str], &str); 13] = [
    (&["MISTAKE CHAIN"], "double-merge"),
    (&["MISTAKE FAR_SIDE"], "merge-side"),
    (&["MISTAKE GAP"], "no-merge-across-gaps"),
    (&["MISTAKE HOLE"], "no-slide-after-merge"),
    (&["MOVES 4"], "too-few-moves"),
    (&["MOVES 6"], "too-many-moves"),
    (
        &["MISTAKE NO_TURN", "WHERE(d) (d == 3)"],
        "missing-direction",
    ),
    (&["MISTAKE NOT_RESTORED"], "board-not-restored"),
    (&["MISTAKE LEFT_ROTATED"], "board-not-restored"),
    (&["MISTAKE REAL_MOVES_ONLY"], "start-tiles-ignored"),
    (&["MISTAKE FAR_EDGE", "WHERE(d) (d % 2)"], "edge-skipped"),
    (&["MISTAKE ONE_MERGE"], "one-merge-per-line"),
    (&["MISTAKE THROUGH"], "merge-through-tile"),
];
const VARIANTS: [(&[&str], &str); 8] = [
    (
        &["MISTAKE REAL_MOVES_ONLY", "ONE_CELL_HANDLED"],
        "start-tiles-ignored",
    ),
    (&["MISTAKE CASCADE"], "double-merge"),
    (&["MISTAKE CHAIN", "WHERE(d) (d == 1)"], "double-merge"),
    (&["MISTAKE FAR_SIDE", "WHERE(d) (d == 2)"], "merge-side"),
    (
        &["MISTAKE GAP", "WHERE(d) (d == 0)"],
        "no-merge-across-gaps",
    ),
    (
        &["MISTAKE HOLE", "WHERE(d) (d == 3)"],
        "no-slide-after-merge",
    ),
    (&["MISTAKE ONE_BACKUP"], "board-not-restored"),
    (&["MISTAKE MERGES_ONLY"], "start-tiles-ignored"),
];

/// Stresses a wrong program, and checks that the counter-example is fair and real.
#[track_caller]
fn caught(macros: &[&str], moves: usize, seed: u64) -> Value {
    let folder = tempdir().unwrap();
    let flags = [format!("--moves={moves}"), format!("--seed={seed}")];
    let found = finding(stress().args(flags).arg(solution(folder.path(), macros)));
    assert_eq!(found["verdict"], "wrong-answer", "{macros:?}");
    let rows: Vec<Vec<u64>> = serde_json::from_value(found["board"].clone()).unwrap();
    let board = Board::from_rows(&rows).unwrap();
    assert!(rows.len() <= 20 && board.max_tile().unwrap().value() <= 1024);
    let expected = Solver::new().max_tile(&board, moves);
    assert_eq!(found["expected"], expected);
    assert_ne!(found["got"], expected.to_string());
    found
}

#[test]
fn each_mistake_is_caught_within_a_hundred_runs_shrunk_and_named() {
    for (macros, name) in WRONG {
        let found = caught(macros, 5, 0);
        assert_eq!(found["mistake"], name, "{macros:?}");
        assert!(found["cases"].as_u64() <= Some(100));
        assert!(found["board"].as_array().unwrap().len() <= 4, "{found}");
    }
}

#[test]
#[ignore = "slow"]
fn every_variant_is_caught_and_named_at_any_seed_in_both_problems() {
    for (macros, name) in WRONG.into_iter().chain(VARIANTS) {
        let at_ten = match macros {
            ["MOVES 4"] => vec!["MOVES 9"],
            ["MOVES 6"] => vec!["MOVES 11"],
            _ => [macros, &["MOVES 10"]].concat(),
        };
        for (moves, macros, seeds) in [(5, macros, 2), (10, &at_ten, 1)] {
            let case = |seed| {
                let found = caught(macros, moves, seed);
                assert_eq!(found["mistake"], name, "{macros:?}, seed {seed}");
                found["cases"].as_u64().unwrap()
            };
            let cases: Vec<u64> = (1..=seeds).map(case).collect();
            println!("{macros:?}: caught at cases {cases:?}");
            assert!(cases.iter().all(|&case| case <= 100));
        }
    }
}

#[test]
fn a_fault_outside_the_catalogue_is_shrunk_but_not_named() {
    let capped = caught(&["MISTAKE CAPPED"], 5, 0);
    assert_eq!(capped["board"], json!([[1024, 1024], [1024, 1024]]));
    let small_array = caught(&["MISTAKE SMALL_ARRAY"], 5, 0);
    assert_eq!(small_array["board"].as_array().unwrap().len(), 17);
    let skips_repeats = caught(&["MISTAKE SKIPS_REPEATS"], 5, 0);
    let two_at_once = caught(&["MISTAKE CHAIN", "MOVES 4"], 5, 0);
    for found in [capped, small_array, skips_repeats, two_at_once] {
        assert_eq!(found["mistake"], Value::Null, "{found}");
    }
}

#[test]
fn a_right_program_passes_without_a_claim_of_proof() {
    let folder = tempdir().unwrap();
    let output = tilt()
        .arg("stress")
        .arg(solution(folder.path(), &[]))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(
        stdout(&output).contains("300 of 300 cases agreed")
            && stdout(&output).contains("not proof")
    );
    assert!(stderr(&output).contains("the judge's 1 s"));
}

#[test]
fn a_seed_fixes_the_report_whatever_the_threads_and_save_writes_its_board() {
    let folder = tempdir().unwrap();
    let source = solution(folder.path(), &["MISTAKE FAR_SIDE", "WHERE(d) (d == 2)"]);
    let saved = folder.path().join("test");
    let [one, many] = ["1", "5"].map(|threads| {
        let flags = ["stress", "--seed", "7", "--threads", threads, "--save"];
        tilt()
            .args(flags)
            .arg(&saved)
            .arg(&source)
            .output()
            .unwrap()
    });
    let report = stdout(&one);
    assert_eq!(report, stdout(&many));
    for part in [
        "Mistake: merge-side",
        "Moves left have",
        "should be",
        "Move 1 of",
    ] {
        assert!(report.contains(part), "{report}");
    }
    let mut files: Vec<_> = fs::read_dir(saved)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    files.sort();
    let [input, answer] = [0, 1].map(|index| fs::read_to_string(&files[index]).unwrap());
    assert_eq!(files.len(), 2);
    assert!(report.contains(&format!("\n\n{input}\nRight answer: {answer}")));
}
