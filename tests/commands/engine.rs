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
        json!({"best": null, "values": {"U": null, "D": null, "L": null, "R": null}, "basis": "exact"})
    );
    assert!(run("hint", "2 4\n4 2\n").stdout.contains("stuck"));
}

#[test]
fn every_command_says_when_it_rests_on_a_rule_of_thumb() {
    let folder = Folder::new();
    fs::write(folder.path("board.txt"), "3\n2 2 0\n0 0 0\n0 0 0\n").unwrap();
    for args in [
        "hint board.txt",
        "auto --size 3 --seed 1 --games 1 --max-turns 3 --record .",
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
fn ranges_of_seeds_add_up_whatever_the_threads() {
    let auto = |flags: &str| {
        run(
            &format!("auto --json --depth 1 --max-turns 500 {flags}"),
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
            "auto --json --games 1 --seed 5 --max-turns 40 --record games",
            "",
        )
        .json()[0];
    assert_eq!(
        folder.run("replay games/5.txt --json", "").json()[40]["score"],
        game["score"]
    );
    let moves = folder.run("review games/5.txt --json", "").json();
    assert_eq!(moves.len(), 40);
    assert!(
        moves
            .iter()
            .all(|line| line["grade"] == "best" && line["played"] == line["best"])
    );
    assert!(
        folder
            .run("review games/5.txt", "")
            .stdout
            .contains("Accuracy 100.0%")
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
fn a_review_draws_the_costliest_moves() {
    let folder = Folder::new();
    folder.run(
        "play --size 2x3 --seed 3 --record game.txt",
        &"LDRU\n".repeat(30),
    );
    insta::assert_snapshot!(folder.run("review game.txt --worst 2", "").stdout);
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
