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
/// Mistakes that only the awkward cases are sure to catch.
pub const SUBTLE: [(&[&str], &str); 10] = [
    (&["MISTAKE CHAIN_OVER_GAP"], "double-merge"),
    (&["MISTAKE BY_TWOS"], "merge-missed"),
    (&["MISTAKE SKIPS_REPEATS"], "moves-left-out"),
    (&["MISTAKE SKIPS_OPPOSITES"], "moves-left-out"),
    (&["MISTAKE VISITED"], "visited-ignores-depth"),
    (&["MISTAKE LINEAR_BOUND"], "wrong-bound"),
    (&["MISTAKE TRAILING"], "wrong-bound"),
    (&["MISTAKE MUST_MERGE"], "stops-without-merge"),
    (&["MISTAKE IDLE_RETURNS"], "idle-move-ends-loop"),
    (&["MISTAKE MIRRORED"], "missing-direction"),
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
fn wrong_pruning_and_other_subtle_mistakes_are_named() {
    for (macros, name) in SUBTLE {
        let found = caught(macros, 5, 0);
        assert_eq!(found["mistakes"], json!([name]), "{macros:?}");
    }
}

#[test]
#[ignore = "slow"]
fn every_variant_is_caught_and_named_at_any_seed_in_both_problems() {
    for (macros, name) in WRONG.into_iter().chain(VARIANTS).chain(SUBTLE) {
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
fn a_fault_outside_the_catalogue_is_shrunk_and_put_down_to_the_slide_or_the_search() {
    let unnamed = |macros: &[&str], fault: Value, wrong_slides: &str| {
        let found = caught(macros, 5, 0);
        let told = [&found["mistake"], &found["fault"], &found["wrong_slides"]];
        assert_eq!(
            told,
            [&Value::Null, &fault, &json!(wrong_slides)],
            "{macros:?}"
        );
        found["board"].as_array().unwrap().clone()
    };
    // No probe holds such tiles or such lines, so either part may be at fault.
    let capped = unnamed(&["MISTAKE CAPPED"], Value::Null, "");
    assert_eq!(capped, [json!([1024, 1024]), json!([1024, 1024])]);
    assert_eq!(unnamed(&["MISTAKE SMALL_ARRAY"], Value::Null, "").len(), 17);
    unnamed(
        &["MISTAKE SHORT_MERGE_LOOP", "WHERE(d) (d == 1)"],
        Value::Null,
        "",
    );
    unnamed(
        &["MISTAKE EARLY_STOP", "WHERE(d) (d == 2)"],
        json!("slide"),
        "L",
    );
    unnamed(&["MISTAKE ODD_SKIP"], json!("search"), "");
}

#[test]
fn stray_output_does_not_hide_a_wrong_answer() {
    let told = |macros: &[&str]| {
        let folder = tempdir().unwrap();
        let source = solution(folder.path(), &[macros, &["DEBUG"]].concat());
        let found = finding(stress().arg(&source));
        assert_eq!(found["stray_output"], true);
        let text = stdout(&tilt().arg("stress").arg(source).output().unwrap()).to_owned();
        (
            found["mistake"].clone(),
            text.split(" at case").next().unwrap().to_owned(),
        )
    };
    assert_eq!(told(&[]), (Value::Null, "Stray output".into()));
    assert_eq!(
        told(&["MISTAKE CHAIN"]),
        (
            json!("double-merge"),
            "Stray output and a wrong answer".into()
        )
    );
    // The last cell of a printed board is no answer.
    assert_eq!(
        told(&["PRINTS_BOARD"]),
        (Value::Null, "Stray output".into())
    );
}

#[test]
fn two_mistakes_that_fit_together_are_both_named() {
    let pairs: [(&[&str], _); 2] = [
        (
            &["MISTAKE CHAIN", "MOVES 4"],
            ["double-merge", "too-few-moves"],
        ),
        (
            &["MISTAKE MERGES_ONLY", "ALSO HOLE"],
            ["no-slide-after-merge", "start-tiles-ignored"],
        ),
    ];
    for (macros, expected) in pairs {
        let found = caught(macros, 5, 0);
        assert_eq!(found["mistake"], found["mistakes"][0]);
        let mut names: Vec<String> = serde_json::from_value(found["mistakes"].clone()).unwrap();
        names.sort();
        assert_eq!(names, expected);
    }
}

#[test]
fn the_report_is_korean_by_locale_or_flag_and_json_never_is() {
    let folder = tempdir().unwrap();
    let source = solution(folder.path(), &["MISTAKE CHAIN"]);
    let report = |locale: &str, flags: &[&str]| {
        let mut command = tilt();
        command.arg("stress").args(flags).arg(&source);
        stdout(&command.env("LC_ALL", locale).output().unwrap()).to_owned()
    };
    let korean = report("C", &["--lang=ko"]);
    for part in [
        "틀렸습니다",
        "실수: double-merge",
        "만들 수 없는 이유",
        "이동 전",
    ] {
        assert!(korean.contains(part), "{korean}");
    }
    assert!(
        !korean.contains(" the ") && !korean.contains("Move"),
        "{korean}"
    );
    assert!(report("ko_KR.UTF-8", &["--lang=en"]).contains("Why not "));
    assert!(report("ko_KR.UTF-8", &["--json"]).is_ascii());
    if cfg!(target_os = "linux") {
        assert_eq!(report("ko_KR.UTF-8", &[]), korean);
    }
}

#[test]
fn shrinking_that_runs_out_of_time_says_so() {
    let folder = tempdir().unwrap();
    let source = solution(folder.path(), &["MISTAKE FAR_SIDE"]);
    let output = stress()
        .arg("--shrink-time=0.000001")
        .arg(source)
        .output()
        .unwrap();
    assert!(stdout(&output).contains(r#""shrink_timed_out":true"#));
    assert!(stderr(&output).contains("shrinking stopped"), "{output:?}");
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
    assert_eq!(
        stderr(&output).contains("within the judge's 512 MB"),
        crate::is_memory_known()
    );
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
