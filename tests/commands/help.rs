use crate::{Folder, Run, run};

fn subcommands() -> Vec<String> {
    let help = run("--help", "").stdout;
    let list = help
        .split_once("Commands:\n")
        .unwrap()
        .1
        .split_once("\n\n")
        .unwrap()
        .0;
    let names = list
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names
        .filter(|name| !["", "help"].contains(name))
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_help_has_an_example() {
    let names = subcommands();
    assert!(names.len() > 10);
    for name in names.iter().map(String::as_str).chain([""]) {
        let help = run(&format!("{name} --help"), "").stdout;
        assert!(
            help.split_once("Examples:")
                .is_some_and(|(_, examples)| examples.contains("2048")),
            "{name}"
        );
    }
}

#[test]
fn a_commands_help_opens_with_its_line_in_the_list() {
    let list = run("--help", "").stdout;
    for name in subcommands() {
        let help = run(&format!("{name} -h"), "").stdout;
        let opening: String = help.chars().take_while(|&c| c != '\n').take(30).collect();
        assert!(
            list.lines()
                .any(|line| line.trim().starts_with(&name) && line.contains(&opening)),
            "{name}: {opening}"
        );
    }
}

#[test]
fn completions_and_the_man_page_cover_every_command() {
    for args in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "completions powershell",
        "man",
    ] {
        let text = run(args, "").stdout;
        assert!(
            subcommands().iter().all(|name| text.contains(name)),
            "{args}"
        );
        assert!(text.replace('\\', "").contains("time-limit"), "{args}");
        assert!(!text.contains("guard"), "{args}");
    }
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    for args in [
        "solve \x1b[2Jx",
        "solve --moves \x07\x1b[2J",
        "\x1b]0;x\x07",
        "hint --net \x1b[2J",
        "slide \x1b[2J",
        "train --out x --tuples \u{9b}2J",
    ] {
        let done = run(args, "");
        assert_eq!(done.status, 2, "{args:?}");
        assert!(
            !done.stderr.contains(|c: char| c.is_control() && c != '\n'),
            "{:?}",
            done.stderr
        );
    }
}

#[test]
fn drawings_are_ascii_in_a_korean_locale() {
    let folder = Folder::new();
    folder.run(
        "play --size 2x3 --seed 3 --record game.txt",
        &"LDRU\n".repeat(30),
    );
    std::fs::create_dir(folder.path("home")).unwrap();
    std::fs::write(
        folder.path("home/games.db"),
        include_bytes!("../samples/games-v1.db"),
    )
    .unwrap();
    for args in [
        "solve --explain",
        "review game.txt",
        "auto --size 2",
        "scores",
        "train --out a.net --tuples 0 --no-restarts --games 3000",
    ] {
        let mut command = folder.command(args);
        command
            .env_remove("TILT2048_ASCII")
            .env("LC_ALL", "ko_KR.UTF-8");
        let drawn = Run::of(command, "[[2,2],[4,0]]").stdout;
        assert!(drawn.is_ascii() && !drawn.contains("??"), "{drawn}");
        assert!(
            !folder
                .run(&args.replace("a.net", "b.net"), "[[2,2],[4,0]]")
                .stdout
                .is_ascii()
        );
    }
}

#[test]
fn under_its_other_name_the_program_suggests_commands_by_that_name() {
    let tilt2048 = |args: &str, stdin| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilt2048"));
        command.args(args.split_whitespace());
        let done = Run::of(command, stdin);
        done.stdout + &done.stderr
    };
    assert_eq!(tilt2048("solve", "2\n2 2\n2 2\n"), "8\n");
    let helps = subcommands().into_iter().map(|name| format!("{name} -h"));
    for args in helps.chain(["-h", "completions powershell", "stress"].map(String::from)) {
        let text = tilt2048(&args, "");
        let is_command = |line: &str| line.trim().starts_with("2048 ") && line.starts_with(' ');
        assert!(text.contains("tilt2048"), "{text}");
        assert!(
            !text.contains("| 2048") && !text.contains("`2048"),
            "{text}"
        );
        assert!(
            !text
                .split("Examples:")
                .skip(1)
                .flat_map(str::lines)
                .any(is_command),
            "{text}"
        );
    }
}
