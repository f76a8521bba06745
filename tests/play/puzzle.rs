use crate::Home;

/// Its ways begin with DRUL.
const THURSDAY: &str = "puzzle 2027-01-07";

#[test]
fn a_piped_puzzle_ends_with_its_solution_and_result_and_stores_nothing() {
    let home = Home::new();
    let outcome = home.run(THURSDAY, "left\nagain\nwhat\nDRLRLRDDD\nULUL\n");
    for told in [
        "Make 512 in 6 moves.",
        "Try 3 of 6. Go on from your first 2 moves",
        "joins two 256s",
    ] {
        assert!(outcome.stdout.contains(told), "{}", outcome.stdout);
    }
    assert!(
        outcome
            .stdout
            .ends_with("3/6\n⬛⬛⬛⬛⬛⬛\n🟩🟩⬛⬛⬛⬛\n🟩🟩🟩🟩🟩🟩\n")
    );
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert!(!home.run(THURSDAY, "D\n").stdout.contains("joins"));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    home.assert_refuses("puzzle 2027-02-30", "a day of the calendar");
}

#[cfg(unix)]
#[test]
fn a_puzzle_outlasts_a_kill_and_gives_its_solution_away_only_when_asked_twice() {
    use crate::pty::Pty;

    let home = Home::new();
    let start = || {
        let mut pty = Pty::start(&home, crate::BINARY, THURSDAY, &[]);
        pty.wait_for("Make 512 in 6 moves");
        pty
    };
    let mut pty = start();
    pty.send("sda\r");
    pty.wait_for("Go on from your first 2 moves");
    pty.signal(rustix::process::Signal::KILL);
    let mut pty = start();
    pty.wait_for("2/6");
    pty.send("i");
    pty.wait_for("ends this puzzle as unsolved");
    pty.send("w");
    pty.wait_for("3 moves left");
    pty.send("i");
    pty.wait_for("ends this puzzle as unsolved");
    pty.send("id");
    pty.wait_for("Move 1 of 6");
    pty.send("q");
    pty.wait_for("X/6");
}
