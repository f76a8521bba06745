use std::fs;

use serde_json::json;

use crate::{Folder, run};

#[test]
fn a_hint_has_null_for_idle_moves_and_for_a_stuck_board() {
    let lines = run("hint --json", "[[2,4],[0,0]]\n[[2,4],[4,2]]\n").json();
    assert_eq!(
        (&lines[0]["best"], &lines[0]["values"]["U"]),
        (&json!("D"), &json!(null))
    );
    assert!(lines[0]["values"]["D"].as_f64().unwrap() > 0.0);
    assert_eq!(
        lines[1],
        json!({"best": null, "values": {"U": null, "D": null, "L": null, "R": null}, "basis": "exact", "goal": 16, "chances": {"U": null, "D": null, "L": null, "R": null}, "dangers": {"U": null, "D": null, "L": null, "R": null}, "odds": "9:1", "advice": null, "why": null, "grades": {"U": null, "D": null, "L": null, "R": null}, "losses": {"U": null, "D": null, "L": null, "R": null}})
    );
    assert!(run("hint", "2 4\n4 2\n").stdout.contains("stuck"));
}

#[test]
fn a_board_is_valued_at_the_odds_of_the_flags_or_else_its_own_or_else_the_originals() {
    let bare = "[[2,4],[8,0]]";
    let own = r#"{"board": [[2,4],[8,0]], "odds": "1:3"}"#;
    for (flags, board, odds) in [
        ("", bare, "9:1"),
        ("", own, "1:3"),
        ("--rules thirds", bare, "2:1"),
        ("--rules classic", own, "9:1"),
        ("--rules classic --odds 1:1", own, "1:1"),
    ] {
        let hint = run(&format!("hint --json {flags}"), board).json();
        assert_eq!(hint[0]["odds"], odds);
        assert_eq!(
            hint,
            run(&format!("hint --json --odds {odds}"), bare).json()
        );
        let text = run(&format!("hint {flags}"), board).stdout;
        assert!(text.contains(odds), "{text}");
    }
}

#[test]
fn every_json_board_of_a_game_brings_the_games_odds() {
    for (flags, odds) in [("", "2:1"), ("--odds 1:3", "1:3")] {
        let folder = Folder::new();
        let play = format!("play --size 2x3 --seed 3 --json --record game {flags}");
        let lines = folder.run(&play, "hint\nLDRU\n").json();
        let own_hint = folder.run("hint --json", &lines[0].to_string()).json();
        assert_eq!(own_hint[0], lines[1]);
        for args in ["replay game", "review game", "slide L", "play --from -"] {
            let printed = folder.run(&format!("{args} --json"), &lines[0].to_string());
            let hints = folder.run("hint --json", &printed.stdout).json();
            assert!(!hints.is_empty(), "{args}");
            assert!(hints.iter().all(|hint| hint["odds"] == odds), "{args}");
        }
    }
}

#[test]
fn every_command_says_when_it_rests_on_a_rule_of_thumb() {
    let folder = Folder::new();
    fs::write(folder.path("board.txt"), "2x5\n2 2 0 0 0\n0 0 0 0 0\n").unwrap();
    for args in [
        "hint board.txt",
        "auto --size 2x5 --seed 1 --games 1 --max-turns 3 --record .",
        "review 1.txt",
    ] {
        assert!(
            folder.run(args, "").stdout.contains("rule of thumb"),
            "{args}"
        );
        assert_eq!(
            folder.run(&format!("{args} --json"), "").json()[0]["basis"],
            "heuristic"
        );
    }
}

#[test]
fn auto_plays_from_a_board_and_records_that() {
    let folder = Folder::new();
    fs::write(
        folder.path("board.txt"),
        "[[512,512,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]",
    )
    .unwrap();
    let games = folder
        .run(
            "auto --from board.txt --seed 3 --games 2 --max-turns 50 --record . --json",
            "",
        )
        .json();
    let states = folder.run("replay 4.txt --json", "").json();
    assert_eq!(
        (&states[0]["board"][0], &states[50]["score"]),
        (&json!([512, 512, 0, 0]), &games[1]["score"])
    );
    assert_eq!(games[1]["max_tile"], 1024);
}

#[test]
fn a_goal_changes_the_chances_and_other_odds_get_a_note() {
    let board = "[[512,256,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]";
    let hint = |flags| run(&format!("hint --json {flags}"), board);
    let (usual, far) = (
        hint("").json().remove(0),
        hint("--goal 65536").json().remove(0),
    );
    assert!(usual["goal"] == 2048 && far["goal"] == 65_536 && usual["values"] == far["values"]);
    assert!(usual["chances"]["L"].as_f64() > Some(0.9) && far["chances"]["L"].as_f64() < Some(0.1));
    assert!(hint("").stderr.is_empty() && hint("--odds 1:1").stderr.contains("estimate"));
    assert_eq!(hint("--effort 9 --depth 2").status, 2);
}

#[test]
fn a_table_is_built_on_first_need_and_again_when_damaged_but_never_by_a_game() {
    let folder = Folder::new();
    let in_a_game = || {
        folder
            .run("play --size 2x4 --odds 0:1 --json", "hint\n")
            .json()
            .remove(1)
    };
    let hint = || folder.run("hint --odds 0:1 --json", "[[4,0],[8,0],[0,0],[0,4]]");
    assert_eq!(in_a_game()["basis"], "heuristic");
    let first = hint();
    assert!(first.stderr.contains("built once") && first.json()[0]["basis"] == "exact");
    assert!(hint().stderr.is_empty() && in_a_game()["basis"] == "exact");

    let path = folder.path("home/tables/2x4-odds-0-1.table");
    let table = fs::read(&path).unwrap();
    fs::write(&path, &table[..table.len() / 2]).unwrap();
    assert_eq!(in_a_game()["basis"], "heuristic");
    let second = hint();
    assert!(second.stderr.contains("damaged") && second.stdout == first.stdout);
    assert!(fs::read(&path).unwrap() == table);
}

#[test]
fn ranges_of_seeds_add_up_whatever_the_threads() {
    let auto = |flags: &str| {
        run(
            &format!("auto --json --effort 300 --max-turns 500 {flags}"),
            "",
        )
        .stdout
    };
    let whole = auto("--seed 10 --games 8 --threads 3");
    assert_eq!(whole.lines().count(), 8);
    assert_eq!(
        whole,
        auto("--seed 10 --games 3 --threads 1") + &auto("--seed 13 --games 5")
    );
}

#[test]
fn the_engines_own_game_replays_and_is_graded_best() {
    let folder = Folder::new();
    let game = &folder
        .run(
            "auto --json --games 1 --seed 5 --depth 2 --max-turns 40 --record games",
            "",
        )
        .json()[0];
    assert_eq!(
        folder.run("replay games/5.txt --json", "").json()[40]["score"],
        game["score"]
    );
    let moves = folder
        .run("review games/5.txt --depth 2 --engine-view --json", "")
        .json();
    assert_eq!(moves.len(), 40);
    assert!(
        moves
            .iter()
            .all(|line| line["grade"] == "best" && line["played"] == line["best"])
    );
    assert!(
        folder
            .run("review games/5.txt --depth 2 --engine-view", "")
            .stdout
            .contains("Accuracy 100%")
    );

    let record = fs::read(folder.path("games/5.txt")).unwrap();
    assert_eq!(
        folder
            .run("auto --games 1 --seed 5 --max-turns 9 --record games", "")
            .status,
        2
    );
    assert_eq!(fs::read(folder.path("games/5.txt")).unwrap(), record);
}

#[test]
fn a_game_with_no_move_leaves_an_old_record_alone() {
    let folder = Folder::new();
    folder.run("play --seed 3 --record game.txt", "LDRU\n");
    let record = fs::read(folder.path("game.txt")).unwrap();
    assert_eq!(folder.run("play --record game.txt", "quit\n").status, 0);
    assert_eq!(fs::read(folder.path("game.txt")).unwrap(), record);
}

#[test]
fn a_record_overwrites_no_other_kind_of_file() {
    let folder = Folder::new();
    folder.run("play --seed 3 --record game.txt", "LDRU\n");
    fs::write(folder.path("board.txt"), "2\n2 2\n0 0\n").unwrap();
    for args in [
        "export game.txt --out board.txt",
        "play --from board.txt --record board.txt",
    ] {
        assert_eq!(folder.run(args, "L\n").status, 2);
        assert_eq!(
            fs::read_to_string(folder.path("board.txt")).unwrap(),
            "2\n2 2\n0 0\n"
        );
    }
}

#[test]
fn hints_in_a_game_use_the_network_given() {
    let folder = Folder::new();
    fs::write(
        folder.path("a.net"),
        include_bytes!("../samples/network-v1.net"),
    )
    .unwrap();
    let lines = folder
        .run("play --seed 3 --json --net a.net --depth 2", "hint\n")
        .json();
    let hint = |flags| {
        folder
            .run(
                &format!("hint --json --depth 2 {flags}"),
                &lines[0].to_string(),
            )
            .json()
            .remove(0)
    };
    assert!(lines[1] == hint("--net a.net") && lines[1] != hint(""));
}
