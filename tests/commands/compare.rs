//! `compare`, and `auto --stop-at`.

use std::fs;

use crate::Folder;

const AUTO: &str = "auto --size 2x3 --depth 1 --json";

#[test]
fn results_and_records_of_the_same_games_compare_alike() {
    let folder = Folder::new();
    for (name, flags) in [
        ("a", "--seed 0 --games 30 --max-turns 5"),
        ("b", "--seed 0 --games 20"),
    ] {
        let lines = folder
            .run(&format!("{AUTO} {flags} --record {name}"), "")
            .stdout;
        // As PowerShell redirects it.
        let wide = "\u{feff}"
            .encode_utf16()
            .chain(lines.replace('\n', "\r\n").encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>();
        fs::write(folder.path(&format!("{name}.json")), wide).unwrap();
    }
    let of_lines = &folder.run("compare a.json b.json --json", "").json()[0];
    assert_eq!(of_lines, &folder.run("compare a b --json", "").json()[0]);
    assert_eq!(of_lines["games"], serde_json::json!([30, 20]));
    assert!(of_lines["interval"][0].as_f64() > Some(0.0));
    assert!(
        folder
            .run("compare b a", "")
            .stdout
            .ends_with("A scores more.\n")
    );

    let review = folder.run("review b", "").stdout;
    assert!(
        !review.contains("before") && !review.contains('█'),
        "{review}"
    );
}

#[test]
fn what_cannot_be_compared_is_named_and_no_game_counts_twice() {
    let folder = Folder::new();
    let lines = folder
        .run(&format!("{AUTO} --seed 0 --games 3 --record small"), "")
        .stdout;
    folder.run("auto --depth 1 --max-turns 9 --games 2 --record large", "");
    fs::write(folder.path("twice"), lines.repeat(2)).unwrap();
    fs::write(folder.path("cut"), &lines[..lines.len() - 9]).unwrap();
    fs::write(folder.path("one"), lines.lines().next().unwrap()).unwrap();
    let twice = folder.run("compare twice small --json", "");
    assert_eq!(twice.json()[0]["games"], serde_json::json!([3, 3]));
    assert!(twice.stderr.contains("twice: left out 3 games"));
    for (other, parts) in [
        ("cut", ["cut: ", "line 3"]),
        ("one", ["one: ", "two games or more"]),
        ("large", ["differ", "size or odds"]),
    ] {
        let run = folder.run(&format!("compare small {other}"), "");
        assert_eq!(run.status, 2);
        assert!(
            parts.iter().all(|it| run.stderr.contains(it)),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn stop_at_ends_each_game_on_the_move_that_makes_the_tile() {
    let folder = Folder::new();
    for engine in ["--depth 1", "--effort 50"] {
        let auto =
            |flags: &str| folder.run(&format!("auto --seed 4 --games 1 {engine} {flags}"), "");
        let stopped = &auto("--stop-at 128 --json").json()[0];
        let turns = stopped["turns"].as_u64().unwrap();
        assert_eq!(
            stopped,
            &auto(&format!("--max-turns {turns} --json")).json()[0]
        );
        let before = &auto(&format!("--max-turns {} --json", turns - 1)).json()[0];
        assert_eq!([&before["max_tile"], &stopped["max_tile"]], [64, 128]);
        assert!(
            auto("--stop-at 128")
                .stdout
                .contains("Made 128    100.0%, or 1 of 1 games")
        );
    }
}
