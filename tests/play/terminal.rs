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
            way.is_err_and(|signal| signal != Signal::INT),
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

/// Makes moves, one at a time, where no file may pass this many blocks of 512 bytes.
fn play_within(home: &Home, blocks: u32, moves: usize) -> Pty {
    home.write(
        "job",
        format!("ulimit -f {blocks}; exec '{BINARY}' {LONG_GAME}"),
    );
    let mut pty = Pty::start(home, "sh", "job", &[]);
    pty.wait_for("move 0");
    for (turns, key) in (1..).zip(long_game(moves).1) {
        pty.send(key);
        pty.wait_for(&format!("move {turns}"));
    }
    pty
}

#[test]
fn where_files_run_out_of_room_every_move_is_still_kept() {
    let home = Home::new();
    // The database has room for its first tables, and the pending file for some of these moves.
    drop(play_within(&home, 64, 150));
    assert_eq!(stored(&home), long_game(150).0);
}

#[test]
fn where_nothing_can_be_written_the_game_goes_on_and_says_so() {
    let mut pty = play_within(&Home::new(), 2, 60);
    pty.wait_for("Not saving: the disk is full");
    pty.send("q");
    assert!(pty.wait_for_exit().success() && pty.is_restored());
}

#[test]
fn every_mode_tells_at_its_end_that_a_full_disk_took_nothing() {
    for (args, ready, quit) in [
        ("play", "move 0", "q"),
        ("play --plain", "moves 0", "quit\n"),
        ("play --json", "board", "quit\n"),
        ("drill --count 1", "quit", "q"),
        ("drill --count 1 --plain", "Your move", "quit\n"),
    ] {
        for keys in [quit, "\x03"] {
            let home = Home::new();
            home.write("job", format!("ulimit -f 0; exec '{BINARY}' {args}"));
            let mut pty = Pty::start(&home, "sh", "job", &[]);
            pty.wait_for(ready);
            pty.send(keys);
            pty.wait_for_exit();
            let note = pty.received.split_once("was not saved: ");
            assert!(
                note.is_some_and(|(_, cause)| cause.contains("games.db: the disk is full")),
                "{args}, {keys:?}: {:?}",
                pty.received
            );
        }
    }
}

#[test]
fn the_second_copy_to_move_says_so_without_another_key() {
    for (args, ready, key) in [("", "move 0", "d"), ("--plain", "moves 0", "R\n")] {
        let home = Home::new();
        let mut first = Pty::play(&home, "--seed 7");
        let mut second = Pty::start(&home, BINARY, args, &[]);
        second.wait_for(ready);
        first.send("wq");
        first.wait_for_exit();
        second.send(key);
        second.wait_for("yours is now game 2");
    }
}

#[test]
fn pasted_text_is_not_played() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--seed 7");
    pty.wait_for_code("\x1b[?2004h");
    pty.send("\x1b[200~a quick word\r\x1b[201~");
    pty.wait_for("Pasted text is not played");
    pty.send("wq");
    pty.wait_for_exit();
    assert_eq!(stored(&home).turns(), 1);
}

#[test]
fn a_terminal_that_goes_away_without_a_signal_ends_the_game() {
    use std::io::{Read, Write};

    let home = Home::new();
    let pair = portable_pty::native_pty_system()
        .openpty(Default::default())
        .unwrap();
    // With no controlling terminal, no hang-up signal is sent.
    let mut command = portable_pty::CommandBuilder::new(BINARY);
    command.set_controlling_tty(false);
    command.args(["--seed", "7", "--no-animation", "--record", "game"]);
    command.cwd(home.path());
    command.env("TILT2048_HOME", home.path());
    command.env("TERM", "xterm");
    command.env("TILT2048_ASCII", "0");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut screen, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    let mut keyboard = pair.master.take_writer().unwrap();
    for keys in ["w", ""] {
        while !seen.ends_with(b"2026l") {
            let mut chunk = [0; 4096];
            let length = screen.read(&mut chunk).unwrap();
            seen.extend(&chunk[..length]);
        }
        seen.clear();
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((screen, keyboard, pair));
    let has_ended = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    assert!(has_ended);
    assert_eq!(Game::from_record(&home.read("game")).unwrap().turns(), 1);
}

#[test]
fn in_a_korean_locale_the_terminal_is_asked_how_wide_its_glyphs_are() {
    for (answer, is_ascii) in [("\x1b[1;7R", true), ("", true), ("\x1b[1;4R", false)] {
        // On a busy machine an answer can come too late, which counts as none.
        let is_as_expected = (0..5).any(|_| {
            let home = Home::new();
            let mut pty = Pty::start(&home, BINARY, "", &[("LC_ALL", "ko_KR.UTF-8")]);
            pty.wait_for_code("\x1b[6n");
            pty.send(answer);
            pty.wait_for("? help");
            pty.text().is_ascii() == is_ascii
        });
        assert!(is_as_expected, "{answer:?}");
    }
}

#[test]
fn a_long_search_gives_way_to_the_next_question() {
    let home = Home::new();
    // Minutes of search, if each were seen through; 2x2 takes no time.
    let mut pty = Pty::play(&home, "--seed 7 --depth 6");
    for (turns, key) in (1..).zip("wdsawdsa".chars()) {
        pty.send("i");
        pty.wait_for("thinking");
        pty.send(&key.to_string());
        pty.wait_for(&format!("move {turns}"));
    }
    pty.send("naa\ri");
    pty.wait_for("Hint: ");
    assert_eq!(home.json("scores", "")[0]["marks"], serde_json::json!([]));
}

#[test]
fn ctrl_c_ends_a_replay_by_the_signal() {
    let home = Home::new();
    home.run("--seed 7 --size 2 --record game", "LURD");
    let mut pty = Pty::play(&home, "replay game");
    pty.send("\x03");
    assert!(pty.wait_for_exit().signal().is_some() && pty.is_restored());
}

#[test]
fn a_hint_after_the_end_leaves_a_game_unaided() {
    let home = Home::new();
    let mut pty = Pty::start(&home, BINARY, "--plain --seed 7 --size 2", &[]);
    pty.send(&format!("{}\nhint\nquit\n", "LURD".repeat(20)));
    pty.wait_for_exit();
    assert!(pty.received.contains("it is stuck"));
    assert_eq!(home.json("scores", "")[0]["marks"], serde_json::json!([]));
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
    assert!(pty.wait_for_exit().success());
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
    pty.wait_for("with custom board");
    assert_eq!(home.json("scores", "").len(), 2);
}

#[test]
fn the_daily_is_played_reviewed_shared_and_resumed() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--daily");
    pty.send(&"asdw".repeat(400));
    pty.wait_for("v review");
    pty.send("v");
    pty.wait_for("[1] Move ");
    pty.send("\r\r");
    pty.wait_for("with custom board");
    pty.send("q");
    assert!(pty.wait_for_exit().success());
    // Midnight may have passed since the game began, and then it does not count.
    let (game, result) = (home.json("scores", "").remove(0), pty.text());
    let date = game["played_at"].as_str().unwrap()[..10].to_owned();
    assert!(
        result.contains(&format!("daily {date}, 1-day streak"))
            || game["seed"] != date.replace('-', "")
    );
    assert!(result.contains(&format!("Score {}", game["score"])));

    Pty::play(&home, "--seed 1");
    let seed = game["seed"].as_str().unwrap();
    Pty::play(&home, &format!("--daily {seed}")).wait_for("Game over");
    assert!(
        home.run("scores", "")
            .stdout
            .contains("The habit to work on: ")
    );
}
