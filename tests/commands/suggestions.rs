//! The commands that we suggest, pasted into a shell.

use std::path::Path;

use crate::{BINARY, Folder, Run};

const NAMES: [&str; 7] = [
    "a; $(touch ran)",
    "`touch ran`",
    "it's \"so\"  \\ ! * ~ 게임",
    "-x",
    "-",
    "12",
    "a name so long that a line of eighty columns cannot hold it with its command",
];

fn run_with(folder: &Folder, args: &str, flag: &str, name: &str, rest: &[&str]) -> Run {
    let mut command = folder.command(args);
    command.arg(format!("{flag}={name}")).args(rest);
    Run::of(command, "")
}

/// Runs what `printed` says from `start` to the end of that line, followed by `more`.
fn paste(folder: &Folder, printed: &str, start: &str, more: &str) -> Run {
    let line = printed[printed.find(start).expect(printed)..]
        .lines()
        .next();
    let programs = Path::new(BINARY).parent().unwrap().display();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{} {more}", line.unwrap())]);
    shell.env("PATH", format!("{programs}:/usr/bin:/bin"));
    shell.env("TILT2048_HOME", folder.path("home"));
    shell.current_dir(folder.path(""));
    let run = Run::of(shell, "");
    assert_eq!(run.status, 0, "{printed}\n{}", run.stderr);
    assert!(!folder.path("ran").exists(), "{printed}");
    run
}

#[test]
fn the_review_that_the_arena_suggests_reads_its_records() {
    let bot = ["--", "sh", "-c", "while read state; do echo L; done"];
    for name in NAMES {
        let folder = Folder::new();
        let auto = "auto --size 2 --seed 1 --games 1 --max-turns 1";
        let report = run_with(&folder, auto, "--record", name, &bot).stdout;
        let review = paste(&folder, &report, "2048 review", "--json").json();
        let record = review[0]["record"].as_str().unwrap();
        assert!(record.ends_with(&format!("{name}/1.txt")), "{record}");
    }
}

#[test]
fn the_commands_that_training_suggests_take_its_networks() {
    for name in NAMES {
        let folder = Folder::new();
        let train = |name| run_with(&folder, "train --tuples 01 --games 5", "--out", name, &[]);
        let note = train(name).stderr;
        paste(&folder, &note, "2048 auto", "--games 1 --max-turns 1");

        train("other");
        std::fs::rename(folder.path("other"), folder.path(name)).unwrap();
        paste(&folder, &train(name).stderr, "2048 train", "--games 1");
        assert!(folder.path(&format!("{name}.old1.checkpoint")).exists());
    }
}
