//! A 2048verse replay works wherever a record does.

use serde_json::json;

use super::Folder;

/// A poor game on 2×3 in Windows-1252, with each move after 1.144 s.
const REPLAY: &[u8] = b"2x3-1_\xbe\xfag\xbe\xfbw5g05gy5g15g35h05hy5gh5g35hg";
const TURNS: usize = 9;

fn folder() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("games")).unwrap();
    std::fs::write(folder.path("games/a.vrs"), REPLAY).unwrap();
    folder
}

#[test]
fn a_replay_is_replayed_exported_and_played_on() {
    let folder = folder();
    let states = folder.run("replay games/a.vrs --json", "").json();
    assert_eq!(states.len(), TURNS + 1);
    let record = folder.run("export games/a.vrs", "").stdout;
    assert_eq!(folder.run("replay - --json", &record).json(), states);
    let resumed = folder.run("play --from games/a.vrs --json", "").json();
    assert_eq!(resumed[0]["board"], states[TURNS]["board"]);
}

#[test]
fn a_review_tells_how_long_each_mistake_took_and_a_drill_sets_it_again() {
    let folder = folder();
    assert_eq!(
        folder.run("review games --json", "").json()[0]["seconds"],
        json!(1.144)
    );
    let report = folder
        .run("review games/a.vrs", "")
        .stdout
        .replace('\n', " ");
    assert!(report.contains("It was played after 1.1 s."), "{report}");
    assert!(
        folder
            .run("drill games/a.vrs", "quit\n")
            .stdout
            .contains("Your move")
    );
}

#[test]
fn a_replay_is_neither_overwritten_nor_read_as_a_board() {
    let folder = folder();
    assert_eq!(
        folder
            .run("export games/a.vrs --out games/a.vrs", "")
            .status,
        2
    );
    assert_eq!(std::fs::read(folder.path("games/a.vrs")).unwrap(), REPLAY);
    let refused = folder.run("hint games/a.vrs", "");
    assert!(
        refused.status == 2 && refused.stderr.contains("a whole game"),
        "{}",
        refused.stderr
    );
}
