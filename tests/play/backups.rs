use serde_json::{Value, json};

use crate::{Home, sample};

fn with_samples(names: &[&str]) -> Home {
    let home = Home::new();
    for name in names {
        let own = if name.ends_with(".db") {
            "games.db"
        } else {
            name
        };
        home.write(own, std::fs::read(sample(name)).unwrap());
    }
    home
}

#[track_caller]
fn import(home: &Home, files: &str, told: &str) {
    let outcome = home.run(&format!("import {files}"), "");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    assert!(outcome.stdout.contains(told), "{}", outcome.stdout);
}

/// A backup without the IDs, which are each device's own.
fn contents(home: &Home) -> Value {
    let mut backup: Value = serde_json::from_str(&home.run("export --all", "").stdout).unwrap();
    backup["current"] = json!(null);
    let games = backup["games"].as_array_mut().unwrap();
    games.iter_mut().for_each(|game| game["id"] = json!(null));
    games.sort_by_key(Value::to_string);
    backup
}

#[test]
fn two_devices_come_to_one_history_and_stay_there() {
    let (old, new) = (
        with_samples(&["games-v4.db"]),
        with_samples(&["backup-v2.json"]),
    );
    import(&new, "backup-v2.json", "Imported 5 games; 0 already here.");
    let carry = |from: &Home, to: &Home, told| {
        to.write("carried.json", from.run("export --all", "").stdout);
        import(to, "carried.json", told);
    };
    carry(&old, &new, "Imported 6 games; 0 already here.");
    carry(&new, &old, "Imported 5 games; 6 already here.");
    assert_eq!(contents(&old), contents(&new));
    assert_eq!(contents(&old)["puzzles"][0]["outcome"], "solved");
    assert_eq!(contents(&old)["settings"], json!({"lesson corner": "done"}));

    for (from, to) in [(&old, &new), (&new, &old)] {
        let before = to.run("export --all", "").stdout;
        carry(from, to, "Imported 0 games; 11 already here.");
        assert_eq!(to.run("export --all", "").stdout, before);
    }
}

#[test]
fn the_game_in_play_is_handed_over_unless_one_was_played_here_since() {
    let home = with_samples(&["backup-v2.json"]);
    import(&home, "backup-v2.json", "Game 3 was in play there");
    assert_eq!(
        home.run("export", "").stdout,
        home.run("export 3", "").stdout
    );
    let mut earlier: Value = serde_json::from_str(&home.read("backup-v2.json")).unwrap();
    earlier["games"][2]["startedAt"] = json!(1000);
    earlier["games"][2]["playedAt"] = json!(2000);
    home.write("earlier.json", earlier.to_string());
    assert_eq!(
        home.run("import earlier.json", "").stdout,
        "Imported 1 game; 4 already here.\n"
    );
    assert!(home.run("export", "").stderr.contains("game 3"));
}

#[test]
fn a_record_is_kept_once_and_ranked_apart() {
    let home = with_samples(&["record-v1-times.txt"]);
    import(
        &home,
        "record-v1-times.txt",
        "Imported 1 game; 0 already here.\nIts ID is 1",
    );
    import(&home, "record-v1-times.txt", "Imported 0 games");
    assert_eq!(
        home.run("export 1", "").stdout,
        home.read("record-v1-times.txt").replace('\r', "")
    );
    assert!(home.run("scores", "").stdout.contains("played elsewhere"));
}

#[test]
fn a_bad_file_or_game_is_named_and_the_rest_are_imported() {
    let home = with_samples(&["backup-v2.json"]);
    let text = home.read("backup-v2.json");
    home.write("cut.json", &text[..900]);
    home.write("board.txt", "2 2\n4 4");
    home.assert_refuses(
        "import cut.json",
        "cut.json: the backup is damaged or cut short",
    );
    home.assert_refuses("import board.txt", "board.txt: this is not a backup");
    home.assert_refuses("replay backup-v2.json", "import` takes them in");
    assert!(!home.path().join("games.db").exists());

    home.write("wide.json", crate::utf16(&text.replace("1476", "1480")));
    let outcome = home.run("import cut.json wide.json", "");
    assert!(
        outcome
            .stderr
            .contains("wide.json: left out game 2: the moves"),
        "{}",
        outcome.stderr
    );
    assert_eq!(
        (outcome.status, home.json("scores", "").len()),
        (Some(2), 4)
    );

    home.write("games.db", "not a database");
    home.assert_refuses("import backup-v2.json", "nothing was imported");
}

#[test]
fn an_export_overwrites_nothing_that_would_be_lost() {
    let home = with_samples(&["backup-v2.json", "record-v1.txt"]);
    home.assert_refuses("export --all --out record-v1.txt", "not overwritten");
    import(&home, "backup-v2.json", "Imported 5");
    let own: Value = serde_json::from_str(&home.run("export --all", "").stdout).unwrap();
    for (place, value) in [
        ("/games/0/origin/seed", json!("99")),
        ("/cards/0/odds", json!("1:1")),
        ("/puzzles/0/day", json!("2020-02-02")),
        ("/settings", json!({"theme": "dark"})),
    ] {
        let mut other = own.clone();
        *other.pointer_mut(place).unwrap() = value;
        home.write("old.json", other.to_string());
        home.assert_refuses("export --all --out old.json", "not overwritten");
    }
    home.write("old.json", own.to_string());
    assert_eq!(home.run("export --all --out old.json", "").status, Some(0));
}

#[test]
fn scores_gives_the_quickest_ways_to_large_tiles_even_from_an_older_database() {
    let tile_256 = |database| {
        let report = with_samples(&[database]).run("scores", "").stdout;
        let line = report
            .lines()
            .find(|line| line.trim_start().starts_with("256 █"));
        line.unwrap()
            .split_whitespace()
            .skip(2)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(tile_256("games-v4.db"), "100% 1 181");
    assert_eq!(tile_256("games-v5.db"), "100% 1 181 0:01");
}
