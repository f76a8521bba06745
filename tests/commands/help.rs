use crate::run;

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
