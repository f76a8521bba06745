//! What is synced, and what waits for it, as `syncs.c` sees it.

use std::fs;

use tilt2048::Game;

use crate::eventually::eventually;
use crate::pty::Pty;
use crate::{BINARY, Home};

fn watched_home() -> Home {
    let home = Home::new();
    home.write("syncs.c", include_str!("syncs.c"));
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "syncs.so", "syncs.c"]);
    assert!(
        compiler
            .current_dir(home.path())
            .status()
            .unwrap()
            .success()
    );
    home
}

fn start(home: &Home, args: &str) -> Pty {
    home.write("synced", "");
    Pty::start(home, BINARY, args, &[("LD_PRELOAD", "./syncs.so")])
}

/// The paths that were synced, from the home folder on.
fn synced(home: &Home) -> Vec<String> {
    let folder = home.path().canonicalize().unwrap().display().to_string();
    let paths = home.read("synced").replace(&folder, ".");
    paths.lines().map(str::to_owned).collect()
}

fn stored_turns(home: &Home) -> usize {
    let exported = home.run("export", "");
    Game::from_record(&exported.stdout)
        .expect(&exported.stderr)
        .turns()
}

#[test]
fn no_key_waits_for_a_sync() {
    let home = watched_home();
    let mut pty = start(&home, "--seed 7");
    pty.wait_for("move 0");
    home.write("stall", "");
    for (keys, shown) in [
        ("w", "move 1"),
        ("d", "move 2"),
        ("t", "Theme: dark"),
        ("n\r", "move 0"),
        ("g", "Unfinished games"),
        ("\r", "move 2"),
        ("b", "1 game"),
        ("bs", "move 3"),
    ] {
        pty.send(keys);
        pty.wait_for(shown);
    }
    drop(pty);
    assert_eq!(stored_turns(&home), 3);
}

#[test]
fn each_move_is_synced_unasked_even_while_a_commit_drags_on() {
    for (args, end_of_line, shown) in [("", "", "move"), ("--plain", "\n", "moves")] {
        let home = watched_home();
        let mut pty = start(&home, &format!("--seed 7 {args}"));
        pty.wait_for(&format!("{shown} 0"));
        home.write("stall", "/games.db");
        let keys = if args.is_empty() { "wds" } else { "URD" };
        for (turns, key) in (1..).zip(keys.chars()) {
            home.write("synced", "");
            pty.send(&format!("{key}{end_of_line}"));
            pty.wait_for(&format!("{shown} {turns}"));
            let is_synced = || synced(&home).iter().any(|path| path.contains("-pending-"));
            eventually(is_synced);
        }
    }
}

#[test]
fn a_kill_within_a_commit_loses_nothing_also_for_a_command_that_only_reads() {
    let home = watched_home();
    let mut pty = Pty::play(&home, "--seed 7");
    pty.send("wq");
    pty.wait_for_exit();
    let mut pty = start(&home, "");
    pty.wait_for("move 1");
    home.write("stall", "/games.db");
    pty.send("d");
    let is_in_commit = || synced(&home).contains(&"./games.db".into());
    eventually(is_in_commit);
    pty.send("s");
    pty.wait_for("move 3");
    drop(pty);
    assert!(home.path().join("games.db-journal").exists());
    assert_eq!(stored_turns(&home), 3);

    let mut pty = Pty::play(&home, "");
    pty.send("aq");
    pty.wait_for_exit();
    assert_eq!((stored_turns(&home), home.json("scores", "").len()), (4, 1));
    let files = fs::read_dir(home.path()).unwrap().flatten();
    let mut names = files.map(|file| file.file_name().into_string().unwrap());
    assert_eq!(names.find(|name| name.contains("games.db-")), None);
}

#[test]
fn ctrl_z_waits_for_a_commit_so_that_it_locks_nobody_out() {
    for (args, key, shown) in [("", "w", "move 1"), ("--plain", "U\n", "moves 1")] {
        let home = watched_home();
        let game = format!("LD_PRELOAD=./syncs.so '{BINARY}' {args}");
        let mut pty = Pty::play(&home, "--seed 7");
        pty.send("q");
        pty.wait_for_exit();
        home.write("job", format!("set -m; {game}; echo stopped; read line"));
        home.write("stall", "/games.db");
        home.write("synced", "");
        let mut pty = Pty::start(&home, "sh", "job", &[]);
        pty.wait_for(&shown.replace('1', "0"));
        pty.send(key);
        pty.wait_for(shown);
        let is_in_commit = || synced(&home).contains(&"./games.db".into());
        eventually(is_in_commit);
        pty.send("\x1a");
        // Time for a wrong program to stop. A right one passes however long this takes.
        std::thread::sleep(std::time::Duration::from_millis(200));
        fs::remove_file(home.path().join("stall")).unwrap();
        pty.wait_for("stopped");
        assert_eq!(stored_turns(&home), 1);
    }
}

#[test]
fn a_new_file_is_synced_and_then_its_folder_and_so_is_each_new_folder() {
    let home = watched_home();
    let mut pty = start(&home, "auto --size 2 --games 1 --record a/b");
    assert!(pty.wait_for_exit().success());
    let mut paths = synced(&home);
    paths.dedup();
    assert!(paths.remove(2).starts_with("./a/b/"));
    assert_eq!(paths, ["./a", ".", "./a/b"]);
}
