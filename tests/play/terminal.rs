use std::time::Duration;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rustix::process::Signal;
use tilt2048::{Direction, Game, Setup};

use crate::pty::Pty;
use crate::{BINARY, Home};

const ARROWS: [&str; 4] = ["\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C"];
const LONG_GAME: &str = "--seed 7 --size 8 --target 1048576";

/// A game like [`LONG_GAME`] after random moves that all count, and the keys that play it.
fn long_game(turns: usize) -> (Game, Vec<&'static str>) {
    let mut setup = Setup::default();
    setup.size = "8".parse().unwrap();
    setup.target = tilt2048::Tile::new(1 << 20).unwrap();
    let mut game = Game::new(setup, 7).unwrap();
    let mut random = SplitMix64::seed_from_u64(1);
    while game.turns() < turns {
        game.play(Direction::ALL[random.next_u32() as usize % 4]);
    }
    let keys = game
        .history()
        .iter()
        .map(|turn| ARROWS[turn.direction as usize])
        .collect();
    (game, keys)
}

fn stored(home: &Home) -> Game {
    Game::from_record(&home.run("export 1", "").stdout).unwrap()
}

#[test]
fn a_burst_of_keys_is_played_whole_and_in_order() {
    let (home, (game, keys)) = (Home::new(), long_game(900));
    let mut pty = Pty::play(&home, LONG_GAME);
    pty.send(&keys.concat());
    pty.wait_for("move 900");
    assert_eq!(stored(&home), game);
}

#[test]
fn the_screen_follows_a_resize() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "");
    for (columns, rows, wanted) in [
        (20, 5, "Needs 22x7"),
        (30, 9, "Score 0"),
        (120, 40, "SCORE"),
    ] {
        pty.resize(columns, rows);
        pty.wait_for(wanted);
    }
}

#[test]
fn a_mouse_drag_is_one_swipe() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--seed 7");
    let click = "\x1b[<0;9;9M\x1b[<0;9;9m";
    pty.send(&format!(
        "{click}\x1b[<0;9;9M\x1b[<32;15;9M\x1b[<32;15;20M\x1b[<0;15;20mq"
    ));
    pty.wait_for_exit();
    let moves = Vec::from_iter(stored(&home).history().iter().map(|turn| turn.direction));
    assert_eq!(moves, [Direction::Right]);
}

#[test]
fn every_way_out_restores_the_terminal_and_writes_the_record() {
    let signals = [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT].map(Err);
    for way in [Ok("q"), Ok("\x03")].into_iter().chain(signals) {
        let home = Home::new();
        let mut pty = Pty::play(&home, "--seed 7 --record game");
        pty.send("w");
        pty.wait_for("move 1");
        assert!(!pty.is_restored());
        match way {
            Ok(key) => pty.send(key),
            Err(signal) => pty.signal(signal),
        }
        assert_eq!(
            pty.wait_for_exit().signal().is_some(),
            way.is_err(),
            "{way:?}"
        );
        assert!(pty.is_restored(), "{way:?}");
        assert_eq!(Game::from_record(&home.read("game")).unwrap().turns(), 1);
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let home = Home::new();
    home.write(
        "job",
        format!("set -m; '{BINARY}' --seed 7; echo in the shell; read line; fg"),
    );
    let mut pty = Pty::start(&home, "sh", "job", &[]);
    pty.wait_for("move 0");
    pty.send("\x1a");
    pty.wait_for("in the shell");
    assert!(pty.is_restored());
    pty.send("\n");
    pty.wait_for("move 0");
    pty.send("w");
    pty.wait_for("move 1");
    pty.send("q");
    assert!(pty.wait_for_exit().success() && pty.is_restored());
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    let (home, (game, keys)) = (Home::new(), long_game(900));
    let mut random = SplitMix64::seed_from_u64(9);
    let mut turns = 0;
    for round in 0..12 {
        let mut pty = Pty::play(&home, if round == 0 { LONG_GAME } else { "" });
        pty.wait_for(&format!("move {turns}"));
        for key in keys[turns..]
            .iter()
            .take(1 + random.next_u32() as usize % 60)
        {
            pty.send(key);
            std::thread::sleep(Duration::from_micros(random.next_u64() % 2000));
        }
        pty.signal(Signal::KILL);
        pty.wait_for_exit();
        let text = pty.text();
        let shown = text
            .split("move ")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap();
        let kept = stored(&home);
        // A kill in mid-frame can leave the counter half rewritten; 2026l ends a frame.
        assert!(kept.turns() >= shown.parse().unwrap() || !pty.received.ends_with("2026l"));
        assert!(kept.turns() >= turns);
        turns = kept.turns();
        assert_eq!(kept.history(), &game.history()[..turns]);
    }
    assert!(turns > 0);
}

#[test]
fn undo_and_redo_survive_a_kill() {
    let (home, (game, keys)) = (Home::new(), long_game(9));
    let mut pty = Pty::play(&home, LONG_GAME);
    pty.send(&keys.concat());
    pty.wait_for("move 9");
    pty.send("uuuu");
    pty.wait_for("move 5");
    drop(pty);
    let mut pty = Pty::play(&home, "");
    pty.send("uuuuurrrrrrrrrq");
    pty.wait_for_exit();
    assert_eq!(stored(&home), game);
}

#[test]
fn when_the_database_cannot_grow_the_game_goes_on_and_says_so() {
    let (home, (_, keys)) = (Home::new(), long_game(60));
    home.write("job", format!("ulimit -f 200; exec '{BINARY}' {LONG_GAME}"));
    let mut pty = Pty::start(&home, "sh", "job", &[]);
    pty.wait_for("move 0");
    for (turns, key) in (1..).zip(keys) {
        pty.send(key);
        pty.wait_for(&format!("move {turns}"));
    }
    pty.wait_for("Not saving");
    pty.send("q");
    assert!(pty.wait_for_exit().success() && pty.is_restored());
    assert!(stored(&home).turns() > 0);
}

#[test]
fn colours_suit_the_terminal() {
    let kinds = ["48;2;", "48;5;", ";100m"];
    for (environment, expected) in [
        (("COLORTERM", "truecolor"), [true, false, false]),
        (("TERM", "xterm-256color"), [false, true, false]),
        (("TERM", "xterm"), [false, false, true]),
        (("NO_COLOR", "1"), [false; 3]),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, BINARY, "", &[environment]);
        pty.wait_for("? help");
        assert_eq!(
            kinds.map(|kind| pty.received.contains(kind)),
            expected,
            "{environment:?}"
        );
    }
}

#[test]
fn plain_mode_moves_no_cursor_and_keeps_its_game_and_record_on_ctrl_c() {
    let home = Home::new();
    let mut pty = Pty::start(
        &home,
        BINARY,
        "--plain --seed 7 --record game",
        &[("NO_COLOR", "1")],
    );
    pty.send("up\n");
    pty.wait_for("moves 1");
    pty.send("\x03");
    pty.wait_for_exit();
    assert!(!pty.received.contains('\x1b'));
    assert_eq!(Game::from_record(&home.read("game")).unwrap().turns(), 1);
    Pty::play(&home, "--new").send("q");
    Pty::play(&home, "--resume 1").wait_for("move 1");
}

#[test]
fn a_mistake_in_the_settings_stops_the_start_with_its_line() {
    let home = Home::new();
    home.write(
        "settings.toml",
        crate::utf16("size = 5\r\ntheme = 'pink'\r\n"),
    );
    let mut pty = Pty::start(&home, BINARY, "", &[]);
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert!(
        pty.received.contains("settings.toml: line 2: "),
        "{}",
        pty.received
    );
}

#[test]
fn the_engine_plays_and_grades_in_the_background() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--seed 7 --size 2");
    pty.send("p+++++");
    pty.wait_for("Game over");
    drop(pty);
    let mut pty = Pty::play(&home, "replay");
    pty.send("0d");
    pty.wait_for(": best");
    pty.send("\r");
    pty.wait_for("with set-start");
    assert_eq!(home.json("scores", "").len(), 2);
}
