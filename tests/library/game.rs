use proptest::collection::vec;
use proptest::prelude::*;
use tilt2048::Direction::{self, Down, Left, Right, Up};
use tilt2048::{Game, Odds, Rules, Setup, Tile, Turn};

use crate::{board, seeded};

fn setup(rules: Rules, size: &str, odds: Option<&str>) -> Setup {
    let mut setup = Setup::new(rules);
    setup.size = size.parse().unwrap();
    setup.odds = odds.map_or(setup.odds, |odds| odds.parse().unwrap());
    setup
}

fn played_to_the_end(setup: Setup, seed: u64) -> Game {
    let mut game = Game::new(setup, seed).unwrap();
    for direction in [Left, Down, Right, Up].into_iter().cycle() {
        if game.play(direction).is_none() && game.is_over() {
            break;
        }
    }
    game
}

#[test]
fn a_turns_gain_is_known_however_the_turn_was_reached() {
    let mut game = played_to_the_end(setup(Rules::Thirds, "4", None), 7);
    assert!(game.turns() > 128);
    while game.turns() > 0 {
        let (score, gained) = (game.score(), game.gained());
        game.undo();
        assert_eq!(gained, score - game.score());
    }
    assert_eq!(game.gained(), 0);
}

#[test]
fn the_seed_after_a_seed_is_the_same_for_ever() {
    assert_eq!(
        [0, 7].map(Game::seed_after),
        [16_490_336_266_968_443_936, 9_870_940_514_099_297_810]
    );
}

/// Never update these: people's seeds must play the same games in every release.
#[test]
fn a_seed_plays_the_same_game_for_ever() {
    let games = [
        (setup(Rules::Thirds, "4", None), 7),
        (setup(Rules::Classic, "4", None), 0),
        (setup(Rules::Thirds, "3x5", Some("4:5")), u64::MAX),
        (setup(Rules::Classic, "5", Some("8:17")), 2048),
    ];
    let summary = |(setup, seed)| {
        let (start, end) = (
            Game::new(setup, seed).unwrap(),
            played_to_the_end(setup, seed),
        );
        format!(
            "{:?} {} {} {:?}",
            start.board(),
            end.turns(),
            end.score(),
            end.board()
        )
    };
    let frozen: Vec<&str> = include_str!("../samples/seeded-games.txt")
        .lines()
        .collect();
    assert_eq!(games.map(summary)[..], frozen);
}

#[test]
fn only_thirds_always_opens_with_a_two() {
    let opening = |rules, seed| {
        let game = Game::new(setup(rules, "2", Some("0:1")), seed).unwrap();
        let mut tiles: Vec<u64> = game.board().tiles().map(|(_, tile)| tile.value()).collect();
        tiles.sort();
        tiles
    };
    for seed in 0..50 {
        assert_eq!(opening(Rules::Thirds, seed), [2, 4]);
        assert_eq!(opening(Rules::Classic, seed), [4, 4]);
    }
}

#[test]
fn new_tiles_follow_the_odds() {
    // The last odds would show the bias of a plain remainder.
    for odds in [
        "2:1",
        "9:1",
        "4:5",
        "8:17",
        "6148914691236517205:6148914691236517206",
    ] {
        let setup = setup(Rules::Thirds, "4", Some(odds));
        let turns = (0..100).flat_map(|seed| played_to_the_end(setup, seed).history().to_vec());
        let fours: Vec<f64> = turns
            .map(|turn| f64::from(turn.spawn.tile == Tile::FOUR))
            .collect();
        let (count, chance) = (fours.len() as f64, setup.odds.chance_of_four());
        let deviation = (count * chance * (1.0 - chance)).sqrt();
        assert!(
            (fours.iter().sum::<f64>() - count * chance).abs() < 4.0 * deviation,
            "{odds}"
        );
    }
}

#[test]
fn odds_are_two_whole_numbers_in_lowest_terms() {
    assert_eq!("90 : 10".parse(), Ok(Rules::Classic.odds()));
    for text in [
        "0:0",
        "1",
        "0.9:0.1",
        "-1:2",
        "1:2:3",
        "18446744073709551615:1",
    ] {
        assert!(text.parse::<Odds>().is_err(), "{text}");
    }
}

#[test]
fn a_move_that_makes_the_target_wins_even_if_it_leaves_the_board_stuck() {
    let start = board(&[[1024, 1024], [8, 16]]);
    let mut game = Game::from_board(Setup::default(), 1, start, 0).unwrap();
    game.play(Left).unwrap();
    assert!(game.is_won() && game.is_over());
    assert!(game.undo() && !game.is_won() && !game.is_over());
}

#[test]
fn an_idle_move_adds_no_tile_and_keeps_what_can_be_redone() {
    let mut game = Game::from_board(Setup::default(), 1, board(&[[2, 0], [0, 0]]), 0).unwrap();
    game.play(Down).unwrap();
    game.undo();
    let before = game.clone();
    assert_eq!((game.play(Up), game), (None, before));
}

#[test]
fn a_refused_turn_changes_nothing() {
    let mut game = played_to_the_end(Setup::default(), 7);
    for turns in [0, 63, 64, 70] {
        assert!(game.seek(turns));
        let (before, mut turn) = (game.clone(), game.history()[turns]);
        turn.spawn.tile = Tile::new(8).unwrap();
        assert!(game.play_turn(turn).is_err());
        assert_eq!(game, before);
    }
}

#[test]
fn a_game_is_refused_outside_its_limits() {
    for size in ["1", "1x4", "17", "4x17"] {
        assert!(
            Game::new(setup(Rules::Thirds, size, None), 0).is_err(),
            "{size}"
        );
    }
    assert!(Game::from_board(Setup::default(), 0, board(&[[0; 2]; 2]), 0).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    /// However it wandered, a game is the one that its remaining moves give when played straight.
    #[test]
    fn undo_redo_and_seek_never_change_a_tile(seed: u64, actions in vec(0..16usize, 0..400)) {
        let setup = setup(Rules::Thirds, "6", None);
        let mut game = Game::new(setup, seed).unwrap();
        for action in actions {
            match action {
                12 | 13 => game.undo(),
                14 => game.redo(),
                15 => game.seek(game.history().len() * 19 / 20),
                _ => game.play(Direction::ALL[action % 4]).is_some(),
            };
        }
        let mut straight = Game::new(setup, seed).unwrap();
        for &turn in &game.history()[..game.turns()] {
            prop_assert_eq!(straight.play(turn.direction), Some(turn));
        }
        prop_assert_eq!((game.board(), game.score()), (straight.board(), straight.score()));
    }
}

#[test]
fn every_turn_has_two_bytes_of_its_own() {
    let read = (0..=u16::MAX).map(u16::to_be_bytes);
    let read = Vec::from_iter(read.filter_map(|bytes| Some((bytes, Turn::from_bytes(bytes)?))));
    // Four directions, fifteen tiles, and the cells of the largest board.
    assert_eq!(read.len(), 4 * 15 * 16 * 16);
    assert!(read.iter().all(|(bytes, turn)| turn.to_bytes() == *bytes));
    let Turn { direction, spawn } = Turn::from_bytes([0x32, 0x1f]).unwrap();
    assert_eq!((direction, spawn.tile.value()), (Right, 4));
    assert_eq!((spawn.cell.row, spawn.cell.col), (1, 15));
}
