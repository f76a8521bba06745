use serde_json::json;

use crate::{Home, sample};

fn with_frozen_database() -> Home {
    let home = Home::new();
    home.write("games.db", std::fs::read(sample("games-v1.db")).unwrap());
    home
}

#[test]
fn assisted_games_are_marked_and_ranked_apart() {
    let games = with_frozen_database().json("scores", "");
    let ranks = games
        .iter()
        .map(|game| json!([game["size"], game["rank"], game["id"], game["marks"]]));
    assert_eq!(
        Vec::from_iter(ranks),
        [
            json!(["4x4", 1, 2, []]),
            json!(["4x4", 2, 1, []]),
            json!(["4x4", 1, 4, ["undo"]]),
            json!(["2x2", 1, 3, ["set-start"]]),
        ]
    );
}

#[test]
fn scores_shows_a_table_statistics_and_a_chart() {
    let home = with_frozen_database();
    let report = home.run("scores", "").stdout;
    // The day depends on the time zone.
    let dateless = report
        .split(' ')
        .map(|word| match word.matches('-').count() {
            2 => "YYYY-MM-DD",
            _ => word,
        });
    insta::assert_snapshot!("scores", Vec::from_iter(dateless).join(" "));
    assert!(
        home.json("scores --unfinished", "")
            .iter()
            .all(|game| game["over"] == false)
    );
    assert_eq!(home.json("scores --top 1", "").len(), 3);
}

#[test]
fn a_game_of_the_frozen_database_exports_as_the_frozen_record() {
    let home = with_frozen_database();
    home.run("export 1 --out game", "");
    let record = std::fs::read_to_string(sample("record-v1.txt")).unwrap();
    assert_eq!(home.read("game"), record.replace('\r', ""));
    assert_eq!(home.json("replay", ""), home.json("replay 4", ""));
    home.assert_refuses("replay 5", "no stored game 5");
}

#[test]
fn looking_at_scores_creates_nothing_and_changes_no_damaged_file() {
    let home = Home::new();
    assert!(home.json("scores", "").is_empty());
    home.assert_refuses("replay", "no game has been played");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    home.write("games.db", "not a database");
    home.assert_refuses("scores", "games.db: the database is damaged");
    assert_eq!(home.read("games.db"), "not a database");
}

#[test]
fn looking_at_an_older_database_leaves_it_as_it_is() {
    let home = with_frozen_database();
    assert_eq!(home.json("scores", "").len(), 4);
    assert!(
        std::fs::read(home.path().join("games.db")).unwrap()
            == std::fs::read(sample("games-v1.db")).unwrap()
    );
}

#[test]
fn the_frozen_database_of_version_2_opens_whole() {
    let home = Home::new();
    home.write("games.db", std::fs::read(sample("games-v2.db")).unwrap());
    let games = home.json("scores", "");
    let summary =
        |game: &serde_json::Value| json!([game["id"], game["turns"], game["won"], game["marks"]]);
    assert_eq!(
        Vec::from_iter(games.iter().map(summary)),
        [
            json!([4, 1, false, ["set-start"]]),
            json!([3, 1, true, ["set-start"]]),
            json!([2, 199, false, ["undo"]]),
            json!([1, 11, false, []]),
        ]
    );
    let record = std::fs::read_to_string(sample("record-v1.txt")).unwrap();
    assert_eq!(home.run("export 1", "").stdout, record.replace('\r', ""));
    assert_eq!(home.json("replay 2", "").len(), 200);
}

#[test]
fn the_frozen_database_of_version_3_opens_whole() {
    let home = Home::new();
    home.write("games.db", std::fs::read(sample("games-v3.db")).unwrap());
    let games = home.json("scores", "");
    let summary = |game: &serde_json::Value| json!([game["id"], game["seed"], game["seconds"]]);
    assert_eq!(games.len(), 5);
    assert_eq!(summary(&games[0]), json!([5, "20261225", 2]));
    assert_eq!(summary(&games[4]), json!([1, "7", null]));
    // The exercise that was missed comes before any new one.
    let drill = home.run("drill 5 --count 1", "").stdout;
    let mut tiles: Vec<u64> = drill
        .lines()
        .skip(3)
        .take(4)
        .flat_map(str::split_whitespace)
        .flat_map(str::parse)
        .collect();
    tiles.sort();
    assert_eq!(
        tiles,
        [2, 4, 4, 4, 4, 4, 4, 4, 8, 8, 16, 16, 64, 128, 128, 256]
    );
    let database = rusqlite::Connection::open(home.path().join("games.db")).unwrap();
    database
        .execute_batch("UPDATE drills SET odds = 'x'")
        .unwrap();
    let damaged = home.run("drill 5 --count 1", "");
    assert!(damaged.status == Some(0) && damaged.stderr.contains("1 of the stored exercises"));
}

#[test]
fn the_frozen_database_of_version_4_opens_whole() {
    let home = Home::new();
    home.write("games.db", std::fs::read(sample("games-v4.db")).unwrap());
    assert_eq!(home.json("scores", "").len(), 6);
    let record = std::fs::read_to_string(sample("record-v1-times.txt")).unwrap();
    assert_eq!(home.run("export 6", "").stdout, record.replace('\r', ""));
}

#[test]
fn one_bad_row_is_named_and_the_others_are_listed() {
    let home = with_frozen_database();
    let database = rusqlite::Connection::open(home.path().join("games.db")).unwrap();
    database
        .execute_batch("UPDATE games SET rules = 'thirsd' WHERE id = 2")
        .unwrap();
    let listed = home.run("scores --json", "");
    assert_eq!((listed.status, listed.stdout.lines().count()), (Some(0), 3));
    assert!(listed.stderr.contains("stored game 2 is damaged"));
    home.assert_refuses("export 2", "stored game 2 is damaged: the rules are");
}
