use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilt2048::{Board, Direction, Game, Rules, Setup};

use crate::{Home, sample, utf16};

fn frozen() -> String {
    std::fs::read_to_string(sample("record-v1.txt"))
        .unwrap()
        .replace('\r', "")
}

#[test]
fn the_frozen_record_reads_and_writes_as_it_did() {
    let game = Game::from_record(&frozen()).unwrap();
    assert_eq!(
        game.board().to_rows(),
        [[0, 0, 4, 16], [0, 0, 4, 2], [0, 0, 0, 2], [0, 2, 0, 0]]
    );
    assert_eq!((game.score(), game.turns()), (48, 11));
    assert_eq!(game.to_record(), frozen());
}

#[test]
fn a_record_that_breaks_the_rules_is_refused_at_the_move_that_does() {
    for (line, cause) in [
        ("3 D 2 4 4", "not an empty cell"),
        ("3 D 2 5 1", "not an empty cell"),
        ("3 D 2 0 1", "count from 1"),
        ("3 D 8 2 2", "cannot appear"),
        ("4 D 2 3 3", "numbered 4"),
        ("3 DD 2 2 2", "one move"),
        ("3 D 2 2", "expected"),
    ] {
        let error = Game::from_record(&frozen().replace("3 D 2 3 3", line)).unwrap_err();
        assert_eq!((error.line(), error.turn()), (10, Some(3)));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_record_holds_no_idle_move() {
    let opening = Game::new(Setup::default(), 8).unwrap().to_record();
    let error = Game::from_record(&opening.replace("end", "1 L 2 1 4\nend")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 8: move 1: a move left changes nothing here"
    );
}

#[test]
fn a_bad_heading_or_ending_is_refused_at_its_line() {
    for (right, wrong, line, cause) in [
        ("record 1", "record 2", 1, "version 2"),
        ("tilt2048", "4", 1, "not a game record"),
        ("2:1", "0:0", 3, "0:0"),
        ("target 2048", "target 3", 4, "not a tile"),
        ("seed 7", "seed 8", 6, "open with"),
        (
            "end\n",
            "end\nmore",
            frozen().lines().count() + 1,
            "after `end`",
        ),
    ] {
        let error = Game::from_record(&frozen().replace(right, wrong)).unwrap_err();
        assert!(
            error.line() == line && error.to_string().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_record_cut_short_anywhere_is_refused() {
    let record = frozen();
    assert!((0..record.len() - 1).all(|length| Game::from_record(&record[..length]).is_err()));
}

#[test]
fn replay_prints_the_states_that_play_printed_without_idle_or_undone_moves() {
    let home = Home::new();
    let mut played = home.json("--seed 8 --record game", "LURD\nL\nundo\n");
    played.truncate(5);
    played.remove(1);
    assert_eq!(home.json("replay game", ""), played);
    assert_eq!(home.json("replay -", home.read("game")), played);
}

#[test]
fn a_record_reads_the_same_however_an_editor_saved_it() {
    let (home, record) = (Home::new(), frozen());
    let retyped = record
        .to_uppercase()
        .replace(' ', " \t")
        .replace('\n', " \r\n\r\n");
    for saved in [
        utf16(&record),
        format!("\u{feff}{retyped}").into(),
        record.replace('\n', "\r").into(),
    ] {
        home.write("game", saved);
        assert_eq!(home.run("export game", "").stdout, record);
    }
    home.write("game", record.replace("3 D 2", "3 D 8"));
    home.assert_refuses("replay game", "game: line 10: move 3: ");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_comes_back_from_its_record(
        (rows, cols) in (2..=16_usize, 2..=16_usize),
        seed: u64,
        start_score: Option<u64>,
        moves in prop::collection::vec(0..4_usize, 0..200),
    ) {
        let mut setup = Setup::new(Rules::Classic);
        setup.size = format!("{rows}x{cols}").parse().unwrap();
        setup.odds = "8:17".parse().unwrap();
        let full = Board::from_rows(&vec![vec![1 << 40; cols]; rows]).unwrap();
        let mut game = match start_score {
            Some(score) => Game::from_board(setup, seed, full, score).unwrap(),
            None => Game::new(setup, seed).unwrap(),
        };
        for index in moves {
            game.play(Direction::ALL[index]);
        }
        prop_assert_eq!(Game::from_record(&game.to_record()), Ok(game));
    }
}

#[test]
fn paths_may_have_spaces_and_korean_letters() {
    let home = Home(
        tempfile::Builder::new()
            .prefix("홍 길동 #1 100% ")
            .tempdir()
            .unwrap(),
    );
    let played = home.json("play --seed 7 --record 기록.txt", "LDRU\n");
    assert_eq!(home.json("replay 기록.txt", "").last(), played.last());
    home.write("games.db", std::fs::read(sample("games-v1.db")).unwrap());
    assert!(!home.json("scores", "").is_empty());
}
