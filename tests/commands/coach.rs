use std::fs;

use crate::{Folder, Run};

/// With a poor game, played to its end, in `games/SEED.txt` for each seed.
fn with_games(size: &str, seeds: &[u64]) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("games")).unwrap();
    for seed in seeds {
        let args = format!("play --size {size} --seed {seed} --record games/{seed}.txt");
        folder.run(&args, &"LDRU\n".repeat(300));
    }
    folder
}

#[test]
fn a_review_tells_the_turning_points_and_draws_the_costliest_moves() {
    let folder = with_games("2x3", &[3]);
    insta::assert_snapshot!(folder.run("review games/3.txt --worst 1", "").stdout);
}

#[test]
fn reviews_and_hints_fit_40_columns() {
    let folder = with_games("4", &[1, 2]);
    for args in ["review games/1.txt --worst 2", "review games", "hint"] {
        let mut command = folder.command(args);
        command.env("COLUMNS", "40");
        let text = Run::of(command, "[[16384,2,0,0],[0,0,0,0],[0,4,0,0],[0,0,0,0]]").stdout;
        assert!(text.lines().count() > 5 && !text.contains("-0."), "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 40),
            "{text}"
        );
    }
}

#[test]
fn a_summary_agrees_with_the_moves_whatever_the_threads() {
    let folder = with_games("4", &[1]);
    let moves = folder
        .run("review games/1.txt --json --threads 1", "")
        .json();
    assert_eq!(moves, folder.run("review games/1.txt --json", "").json());
    let summary = folder
        .run("review games/1.txt --summary --json", "")
        .json()
        .remove(0);
    let luck: f64 = moves
        .iter()
        .map(|line| line["luck"].as_f64().unwrap())
        .sum();
    assert!(
        summary["turns"] == moves.len() && (summary["luck"].as_f64().unwrap() - luck).abs() < 1e-3
    );
    let points = summary["turning_points"].as_array().unwrap();
    assert!(!points.is_empty() && summary["story"].is_string() && summary["habit"].is_string());
    assert!(moves.iter().all(|line| line["outlook"].is_f64()));
    for point in points {
        let line = &moves[point["turn"].as_u64().unwrap() as usize - 1];
        match point["cause"].as_str().unwrap() {
            "move" => {
                assert!(line["played"] != line["advice"] && line["reasons"][0] == point["reason"])
            }
            cause => assert!(cause == "luck" && line["luck"].as_f64() < Some(0.0)),
        }
    }
}

#[test]
fn a_folder_is_reviewed_in_order_and_a_bad_record_stops_no_other() {
    let folder = with_games("2x3", &[9, 10, 11]);
    fs::write(folder.path("games/notes.txt"), "my games").unwrap();
    fs::write(
        folder.path("games/10.txt"),
        "tilt2048 record 1\nrules chess\n",
    )
    .unwrap();
    let run = folder.run("review games --summary --json", "");
    let names = Vec::from_iter(
        run.json()
            .iter()
            .map(|game| game["record"].as_str().unwrap().replace('\\', "/")),
    );
    assert_eq!(
        (run.status, names),
        (2, vec!["games/9.txt".into(), "games/11.txt".into()])
    );
    assert!(
        run.stderr.contains("10.txt: line 2") && run.stderr.contains("1 file is no game record")
    );
    assert!(
        folder
            .run("review home", "")
            .stderr
            .contains("no game record in this folder")
    );
}

#[test]
fn a_review_is_kept_and_made_again_if_damaged_or_by_another_engine() {
    let folder = with_games("4", &[1]);
    let review = |flags| {
        folder
            .run(&format!("review games/1.txt {flags}"), "")
            .stdout
    };
    let kept = || {
        Vec::from_iter(
            folder
                .path("home/reviews")
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().path()),
        )
    };
    let (first, path) = (review(""), kept().remove(0));
    let written = || path.metadata().unwrap().modified().unwrap();
    let when = written();
    assert!(review("") == first && written() == when);

    assert_ne!(review("--depth 1"), first);
    let other = kept().into_iter().find(|other| *other != path).unwrap();
    for bytes in [fs::read(other).unwrap(), b"damaged".to_vec()] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(review(""), first);
    }
}

#[test]
fn a_plain_replay_speaks_the_grades() {
    let text = with_games("2x3", &[3])
        .run("replay games/3.txt --plain", "")
        .stdout;
    assert!(
        text.contains(
            "Down was a blunder; right was better. Its chance of ending the game at once"
        ),
        "{text}"
    );
}

#[test]
fn a_drill_sets_each_mistake_until_it_is_solved_and_then_lets_it_rest() {
    let folder = with_games("2x3", &[3]);
    let drill = |answers: &str| folder.run("drill games --seed 1", answers);
    let first = drill(&"nonsense\nU\nD\nL\nR\nR\n".repeat(30));
    assert!(
        first.status == 0
            && first.stdout.contains("Not ")
            && first.stderr.contains("type one move")
    );
    assert!(first.stdout.contains("come back next time"));

    // Each round that is left shows a board again, until all are solved at the first try.
    let is_resting = (0..40).any(|round| {
        let answers = [
            "U\nD\nL\nR\n",
            "D\nL\nR\nU\n",
            "L\nR\nU\nD\n",
            "R\nU\nD\nL\n",
        ][round % 4]
            .repeat(30);
        drill(&answers)
            .stdout
            .starts_with("None of your mistakes is due")
    });
    assert!(is_resting);
}

#[test]
fn with_no_games_a_drill_is_from_simulated_play() {
    let run = Folder::new().run("drill --count 2 --plain --seed 1", "quit\n");
    assert!(run.status == 0 && run.stdout.starts_with("You have no games yet"));
    assert!(run.stdout.contains("0 of 2 solved. Your move:\nRow 1: "));
}

#[test]
fn a_hint_is_for_a_person_unless_the_engines_view_is_asked_for() {
    let (folder, board) = (Folder::new(), "0 0 0 0\n0 0 0 0\n8 4 2 0\n64 16 8 2");
    let text = folder.run("hint", board).stdout;
    assert!(
        text.starts_with("Best move: right\nIt keeps the 64 in its corner.\n"),
        "{text}"
    );
    assert!(text.contains("good (the engine's own move)"));
    for (flags, advised, other) in [("", "R", "U"), ("--engine-view", "U", "R")] {
        let hint = folder
            .run(&format!("hint --json {flags}"), board)
            .json()
            .remove(0);
        assert!(hint["best"] == "U" && hint["advice"] == advised && hint["why"].is_string());
        assert!(hint["grades"][advised] == "best" && hint["grades"][other] != "best");
        assert!(hint["losses"][advised] == 0.0 && hint["losses"]["L"].is_null());
    }
}

#[test]
fn a_lesson_can_be_taken_a_line_at_a_time() {
    let folder = Folder::new();
    let ladder = folder.run("learn", "").stdout;
    assert!(ladder.contains("Your first goal is 256") && ladder.contains("`2048 learn comeback`"));
    let run = folder.run("learn Corner --seed 1", &"hint\nU\nR\nD\nL\n".repeat(100));
    for words in [
        "Board 1 of 5.",
        "Move ",
        "Not ",
        "Good.",
        "Lesson done.",
        "row`",
    ] {
        assert!(run.stdout.contains(words), "{words}: {}", run.stdout);
    }
    let unknown = folder.run("learn corners", "");
    assert!(unknown.status == 2 && unknown.stderr.contains("comeback"));
}

#[test]
fn the_live_coach_stops_a_typed_move_once_and_never_a_bots() {
    let folder = Folder::new();
    fs::write(
        folder.path("board.txt"),
        "0 0 0 0\n0 0 2 0\n16 4 0 0\n256 32 8 0",
    )
    .unwrap();
    let text = folder
        .run("play --from board.txt --coach", "RD\nR\n")
        .stdout;
    let (before, after) = text
        .split_once("Think again before you move right.")
        .unwrap();
    assert!(
        !before.contains("Moved")
            && after.contains("Moved right.")
            && !after.contains("Moved down")
    );
    let states = folder
        .run("play --from board.txt --json", "coach\nR\n")
        .json();
    assert!(states[1]["error"].is_string() && states[2]["turns"] == 1);
}

#[test]
fn the_daily_is_a_seeded_classic_game_that_ends_in_a_result() {
    let (folder, moves) = (Folder::new(), "LDRU\n".repeat(300));
    let daily = folder.run("--daily 2027-01-31 --json", &moves).stdout;
    assert_eq!(
        daily,
        folder
            .run("--rules classic --seed 20270131 --json", &moves)
            .stdout
    );
    assert!(
        folder
            .run("play --daily 2027-01-31", &moves)
            .stdout
            .contains("tilt2048 daily 2027-01-31\nScore ")
    );
    for args in ["--daily 2027-02-30", "--daily --size 5"] {
        assert_eq!(folder.run(args, "").status, 2);
    }
}

#[test]
fn a_drill_on_3x3_builds_no_table() {
    let folder = with_games("3x3", &[3]);
    let run = folder.run("drill games --plain --seed 1", "quit\n");
    assert!(
        run.status == 0 && run.stdout.contains("Your move"),
        "{}",
        run.stderr
    );
    assert!(!folder.path("home/tables").exists());
}
