//! `auto -- BOT`, with bots in Python.

use crate::{Folder, Run};

const BOT: &str = include_str!("../../../examples/bot.py");

fn play(code: &str) -> Run {
    let folder = Folder::new();
    std::fs::write(folder.path("내봇.py"), code).unwrap();
    folder.run(
        "auto --seed 5 --size 3 --games 3 --time-limit 1 --json -- python 내봇.py",
        "",
    )
}

#[test]
#[ignore = "needs python"]
fn the_example_bot_plays_its_games_to_the_end() {
    let done = play(BOT);
    assert_eq!(
        (done.status, done.stderr.as_str(), done.json().len()),
        (0, "", 3)
    );
    assert!(
        done.json()
            .iter()
            .all(|game| game["turns"].as_u64() > Some(10))
    );
}

#[test]
#[ignore = "needs python"]
fn a_fault_is_told_with_the_bots_own_words() {
    let done = play("input(); exit('모르겠다')");
    assert!(
        done.stderr.contains("exit status 1") && done.stderr.contains("  모르겠다\n"),
        "{}",
        done.stderr
    );
    assert!(play("while True: pass").stderr.contains("no answer in 3s"));
}
