//! `hint --lock` and `drill --endgames`.

use super::*;

#[test]
fn a_lock_gives_exact_chances_whatever_the_large_tiles_are() {
    let home = Home::new();
    let [plain] = &home.json("hint --lock 64", "dc80ba9076211111")[..] else {
        panic!()
    };
    assert_eq!(
        (&plain["basis"], &plain["goal"]),
        (&"exact".into(), &128.into())
    );
    assert_eq!(plain["chances"]["R"], 0.0);
    assert_eq!(
        home.json("hint --lock 64", "fff0fff0f6211111")[0]["chances"],
        plain["chances"]
    );

    let text = home.run("hint --lock 64", "dc80ba9076211111").stdout;
    assert!(
        text.contains("right     0.00%") && text.contains("merges the 64"),
        "{text}"
    );
    let refused = home.run("hint --lock 512", "dc80ba9076211111");
    assert!(refused.status == Some(2) && refused.stderr.contains("11 cells free"));
}

#[test]
fn a_code_of_walls_gets_a_note_and_a_move_but_no_chance_of_doubling_them() {
    let outcome = Home::new().run("hint --json", "ffff08ff00120001");
    let hint: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert!(outcome.stderr.contains("none of them merge"));
    assert!(hint["basis"] == "network" && hint["best"].is_string() && hint["chances"].is_null());
    let block = &Home::new().json("hint", "fff0fff087211111")[0];
    assert!(block["values"]["U"].as_f64() > Some(10.0), "{block}");
}

#[test]
fn errors_in_an_endgame_come_back_in_the_drill() {
    let home = Home::new();
    let moves = format!("hint\n{}", "left\nup\nright\ndown\n".repeat(30));
    let played = home.run("drill --endgames --goal 128 --seed 1", moves);
    let text = played.stdout.replace('\n', " ");
    for wanted in [
        "Block of eight, to 128",
        "Chances: ",
        "taken back",
        "You matched perfect play on",
    ] {
        assert!(text.contains(wanted), "{wanted}: {text}{}", played.stderr);
    }
    assert!(home.run("drill", "").stdout.contains("Merge the 64"));
    home.assert_refuses("drill --endgames --goal 64", "is 128, 256 or 512");
    home.assert_refuses("drill --endgames --formation ring", "block8, snake8");
}

#[test]
fn the_frozen_database_keeps_its_endgames_through_a_backup() {
    let (home, other) = (Home::new(), Home::new());
    home.write("games.db", std::fs::read(sample("games-v6.db")).unwrap());
    home.run("export --all --out all.json", "");
    other.write("all.json", home.read("all.json"));
    other.run("import all.json", "");
    assert!(other.run("drill", "").stdout.contains("Merge the 64"));
}

#[test]
fn a_book_decides_the_move_on_its_boards_and_at_its_odds_alone() {
    let home = Home::new();
    home.write(
        "frozen.book",
        std::fs::read(sample("book-v1.book")).unwrap(),
    );
    // That book moves down here, which no search would.
    let best =
        |flags: &str| home.json(&format!("hint {flags}"), "edcb000a10000000")[0]["best"].clone();
    assert_eq!(best("--book frozen.book"), "D");
    assert_ne!(best("--book frozen.book --rules thirds"), "D");
    assert_ne!(best(""), "D");
    let unused = home.run("hint --book frozen.book --rules thirds", "edcb000a10000000");
    assert!(unused.stderr.contains("--book is for 4x4 at odds of 9:1"));

    home.run("train --out small.net --size 3 --tuples tiny --games 1", "");
    home.assert_refuses("auto --book frozen.book --net small.net", "a --net for 4x4");

    home.write("notes.txt", "not a book");
    home.assert_refuses(
        "auto --book notes.txt",
        "notes.txt: this is not a tilt2048 book",
    );
    home.assert_refuses("study --out notes.txt", "not overwritten");
}
