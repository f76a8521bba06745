//! `auto -- BOT`, with bots in the shell's language.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::eventually::eventually;
use crate::{Folder, Run, Running};

/// `answer` gives the first legal move for `$state`.
const PRELUDE: &str = r#"answer() { legal=${state#*'"legal":"'}; echo "${legal%"${legal#?}"}"; }"#;
const FIRST_LEGAL: &str = "while read -r state; do answer; done";

fn command(folder: &Folder, flags: &str, bot: &str) -> std::process::Command {
    let mut command = folder.command(&format!("auto --seed 5 {flags} -- sh -c"));
    command.arg(format!("{PRELUDE}; {bot}"));
    command
}

fn play(folder: &Folder, flags: &str, bot: &str) -> Run {
    let run = Run::of(command(folder, flags, bot), "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    run
}

#[test]
fn a_bot_sees_the_states_of_play_without_the_seed() {
    let folder = Folder::new();
    let bot = r#"while read -r state; do echo "$state" >>seen; answer; done; touch dismissed"#;
    let games = play(
        &folder,
        "--size 3 --games 2 --threads 1 --record games --json",
        bot,
    )
    .json();
    let mut expected = Vec::new();
    for (game, seed) in games.iter().zip(["5", "6"]) {
        let mut states = folder
            .run(&format!("replay games/{seed}.txt --json"), "")
            .json();
        let last = states.pop().unwrap();
        assert!(last["over"] == true && game.get("error").is_none());
        assert!(
            ["seed", "score", "turns"]
                .iter()
                .all(|field| game[field] == last[field])
        );
        expected.extend(states.into_iter().map(|mut state| {
            state.as_object_mut().unwrap().remove("seed");
            state
        }));
    }
    let seen = fs::read_to_string(folder.path("seen")).unwrap();
    let seen = seen
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(Vec::from_iter(seen), expected);
    assert!(folder.path("dismissed").exists());
}

#[test]
fn a_fault_costs_one_game_and_is_told_with_the_end_of_standard_error() {
    let flags = "--size 2x3 --games 3 --threads 1 --time-limit 0.5 --json";
    let sound = play(&Folder::new(), flags, FIRST_LEGAL).json();
    for (fault, told) in [
        ("exit 3", "ended with exit status 3"),
        ("sleep 60 & exit 0", "ended with exit status 0"),
        ("kill -KILL $$", "SIGKILL"),
        ("sleep 60", "no answer in 500ms"),
        ("while :; do :; done", "no answer in 500ms"),
        ("exec >&-; sleep 60", "closed its standard output"),
        ("printf L; sleep 60", r#""L", and no newline"#),
        ("echo undo", r#""undo", which is not one move"#),
        ("echo LL", r#""LL", which is not one move"#),
        ("echo", r#""", which is not one move"#),
        ("printf '\\033[2J\\n'", r"\u{1b}[2J"),
        ("yes L", r#"printed "L" after its move"#),
        ("cat /dev/zero", "ended no line"),
        (
            "for move in U D L R; do case $state in *legal*$move*) ;; *) echo $move; break ;; esac; done",
            "changes nothing",
        ),
    ] {
        // The fault comes once, after the first move, on a board with an idle move.
        let bot = format!(
            r#"while read -r state; do case $state in *'"turns":0,'* | *UDLR*) answer ;;
                *) if [ -e done ]; then answer; else touch done; seq 100 >&2; {fault}; fi ;; esac; done"#
        );
        let run = play(&Folder::new(), flags, &bot);
        let games = run.json();
        let error = games[0]["error"].as_str().unwrap();
        assert!(error.contains(told), "{fault}: {error}");
        assert_eq!(games[1..], sound[1..], "{fault}");
        assert!(run.stderr.starts_with("error: seed 5, move ") && run.stderr.contains(error));
        assert!(run.stderr.ends_with("  99\n  100\n") && !run.stderr.contains("  90\n"));
    }
}

#[test]
fn a_move_is_read_as_programs_print_it() {
    let games = |bot: &str| play(&Folder::new(), "--size 2 --games 2 --json", bot).stdout;
    for format in [r" %s \r\n", r#""%s"\n"#, r"\357\273\277%s\n"] {
        let bot = format!("while read -r state; do printf '{format}' $(answer); done");
        assert_eq!(games(&bot), games(FIRST_LEGAL), "{format}");
    }
}

#[test]
fn the_report_sets_the_bot_between_random_play_and_the_engine() {
    let folder = Folder::new();
    let report = play(&folder, "--games 30 --depth 1 --record games", FIRST_LEGAL).stdout;
    let table = report.rsplit("Player").next().unwrap();
    let players = Vec::from_iter(table.lines().skip(1).take(3).map(|row| row[..14].trim()));
    assert_eq!(players[2], "the engine");
    assert!(players.contains(&"random moves") && players.contains(&"your bot"));
    let engine = folder.run("auto --seed 5 --games 10 --depth 1", "").stdout;
    let mean = engine.split("Mean score  ").nth(1).unwrap();
    assert!(table.contains(mean.split(" (").next().unwrap()));
    assert!(report.contains("\n  2048 review games --engine-view\n"));
    let review = folder
        .run("review games --depth 1 --engine-view", "")
        .stdout;
    assert!(review.contains("The habit to work on") && review.contains("\nThen: "));
}

#[test]
fn a_move_without_its_newline_is_not_played() {
    let bot = r#"read -r state; printf $(answer); sleep 60"#;
    let games = play(&Folder::new(), "--games 1 --time-limit 0.2 --json", bot).json();
    assert_eq!(games[0]["turns"], 0);
}

#[test]
fn trouble_after_the_last_game_is_a_warning() {
    for (ending, told) in [
        ("true", ""),
        (
            "echo no weights >&2; exit 4",
            "warning: after its last game the bot ended with exit status 4\n\
             Its standard error ends:\n  no weights\n",
        ),
        (
            "sleep 60",
            "warning: the bot was stopped, as it still ran 2s after its input had ended\n",
        ),
    ] {
        let bot = format!("{FIRST_LEGAL}; {ending}");
        let run = play(&Folder::new(), "--size 2 --games 4 --json", &bot);
        assert_eq!(run.stderr, told);
        assert!(!run.stdout.contains("error"));
    }
}

#[test]
fn after_ten_failed_games_the_others_are_only_counted() {
    let run = play(&Folder::new(), "--games 30 --json", "echo why >&2; exit 1");
    let count = |text| run.stderr.matches(text).count();
    assert_eq!(
        [count("error: seed"), count("  why"), count("note: ")],
        [10, 1, 1]
    );
    assert_eq!(run.stdout.matches("\"error\"").count(), 30);
}

#[test]
fn a_bot_that_cannot_start_is_an_error() {
    let run = Folder::new().run("auto --json -- ./absent", "");
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.starts_with("error: cannot run ./absent: "));
}

#[test]
fn no_process_of_a_bot_outlives_the_run_however_that_ends() {
    let helper = "setsid sh -c 'echo $$ >new; mv new pid; exec sleep 60' &
        until [ -e pid ]; do sleep 0.01; done";
    for (bot, signal) in [
        (FIRST_LEGAL, None),
        ("exit 1", None),
        ("sleep 60", Some(Signal::SIGINT)),
        ("sleep 60", Some(Signal::SIGKILL)),
    ] {
        let folder = Folder::new();
        let flags = "--size 2 --games 1 --threads 1 --json";
        let mut us = Running::start(command(&folder, flags, &format!("{helper}; {bot}")));
        eventually(|| folder.path("pid").exists());
        if let Some(signal) = signal {
            kill(Pid::from_raw(us.0.id() as i32), signal).unwrap();
        }
        us.0.wait().unwrap();
        let pid = fs::read_to_string(folder.path("pid")).unwrap();
        let stat = || fs::read_to_string(format!("/proc/{}/stat", pid.trim()));
        eventually(|| stat().ok().is_none_or(|stat| stat.contains(") Z")));
    }
}
