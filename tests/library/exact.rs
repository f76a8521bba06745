use std::io::Cursor;
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use tilt2048::ai::{Basis, Engine, ExactTable, HintError};
use tilt2048::{Direction, Game, Rules, Setup, Size, Tile};

use crate::{board, played_on};

fn file(size: Size, rules: Rules, threads: usize) -> Vec<u8> {
    let (mut file, threads) = (Vec::new(), NonZeroUsize::new(threads).unwrap());
    ExactTable::build(size, rules.odds(), threads, &mut file, |_| Continue(())).unwrap();
    file
}

fn engine(size: Size, rules: Rules, file: Vec<u8>) -> Engine {
    let table = ExactTable::open(size, rules.odds(), Cursor::new(file)).unwrap();
    Engine::new(rules.odds()).with_table(Arc::new(table))
}

/// The optimum is the mean over every opening of the best move's value.
fn check_optimum(size: &str, rules: Rules, optimum: f64) {
    let size: Size = size.parse().unwrap();
    let (mut engine, four) = (
        engine(size, rules, file(size, rules, 2)),
        rules.odds().chance_of_four(),
    );
    let first_four = if rules == Rules::Thirds { 0.0 } else { four };
    let (cells, mut mean) = (size.cells().count(), 0.0);
    let pairs = (0..cells).flat_map(|a| (0..cells).map(move |b| (a, b)));
    for (first, second) in pairs.filter(|(a, b)| a != b) {
        for (a, a_chance) in [(2, 1.0 - first_four), (4, first_four)] {
            for (b, b_chance) in [(2, 1.0 - four), (4, four)] {
                let mut values = vec![0; cells];
                (values[first], values[second]) = (a, b);
                let hint = engine.hint(&board(&Vec::from_iter(values.chunks(size.cols()))));
                let value = hint.value(hint.best().unwrap()).unwrap();
                assert_eq!(hint.basis(), Basis::Exact);
                mean += a_chance * b_chance * value / (cells * (cells - 1)) as f64;
            }
        }
    }
    assert!(
        (mean - optimum).abs() < 0.001 + 1e-6 * optimum,
        "{size} {rules}: {mean}"
    );
}

#[test]
fn small_boards_are_played_at_the_known_optimum() {
    check_optimum("2x2", Rules::Classic, 66.964);
    check_optimum("2x2", Rules::Thirds, 61.599);
    check_optimum("2x3", Rules::Classic, 480.258);
    check_optimum("3x2", Rules::Thirds, 392.247);
    check_optimum("4x2", Rules::Thirds, 1773.392);
}

#[test]
#[ignore = "takes a minute"]
fn the_larger_ones_are_too() {
    check_optimum("2x4", Rules::Classic, 2641.873);
    check_optimum("3x3", Rules::Classic, 5468.487);
    check_optimum("3x3", Rules::Thirds, 3772.470);
}

#[test]
fn an_exact_chance_is_how_often_the_goal_is_then_made() {
    let (start, odds) = (board(&[[16, 8, 2], [2, 0, 0]]), Rules::Classic.odds());
    let hint = Engine::new(odds).hint(&start);
    let mut engine = Engine::new(odds);
    let is_made = |&seed: &u64| {
        let game = Game::from_board(Setup::new(Rules::Classic), seed, start.clone(), 0).unwrap();
        let end = played_on(&mut engine, &game, usize::MAX);
        end.board().to_board().max_value() >= 64
    };
    let made = (0..4000).filter(is_made).count() as f64 / 4000.0;
    let said = hint.chance(hint.best().unwrap()).unwrap();
    assert!(
        hint.goal().value() == 64 && (0.1..0.97).contains(&said) && (said - made).abs() < 0.015,
        "{said} {made}"
    );
    let other_goal = Engine::new(odds)
        .with_goal(Tile::new(32).unwrap())
        .hint(&start);
    assert_eq!(
        Direction::ALL.map(|direction| other_goal.chance(direction)),
        [None; 4]
    );
}

/// Tiles too large for a table are searched with the plain slide. Where they never merge, their
/// size makes no difference.
#[test]
fn a_board_that_no_game_reaches_is_exact_too() {
    let values = |a, b| {
        let hint = Engine::new(Rules::Thirds.odds()).hint(&board(&[[a, 2, b], [0, 4, 2]]));
        assert_eq!(hint.basis(), Basis::Exact);
        Direction::ALL.map(|direction| hint.value(direction).map(|value| (value * 100.0).round()))
    };
    assert_eq!(values(128, 64), values(1 << 20, 1 << 30));
}

#[test]
fn damage_anywhere_in_a_table_is_noticed() {
    let (size, rules) = ("2x2".parse().unwrap(), Rules::Classic);
    let sound = file(size, rules, 1);
    let load = |file: Vec<u8>| ExactTable::open(size, rules.odds(), Cursor::new(file))?.load();
    for place in 0..sound.len() {
        let mut changed = sound.clone();
        changed[place] ^= 1;
        assert!(
            load(changed).is_err() && load(sound[..place].to_vec()).is_err(),
            "{place}"
        );
    }
    assert!(ExactTable::open(size, Rules::Thirds.odds(), Cursor::new(sound.clone())).is_err());
    let mut cut = engine(size, rules, sound[..sound.len() / 2].to_vec());
    let hint = cut.try_hint(&board(&[[2, 2], [0, 0]]), || Continue(()));
    assert!(matches!(hint, Err(HintError::Table(_))));
}

#[test]
fn the_frozen_table_opens_and_a_build_can_be_stopped() {
    let (size, rules) = ("2x2".parse().unwrap(), Rules::Classic);
    let start = board(&[[8, 2], [0, 2]]);
    let mut frozen = engine(
        size,
        rules,
        include_bytes!("../samples/table-v1.table").to_vec(),
    );
    assert_eq!(
        frozen.try_hint(&start, || Continue(())).unwrap(),
        Engine::new(rules.odds()).hint(&start)
    );
    assert!(
        ExactTable::build(
            size,
            rules.odds(),
            NonZeroUsize::MIN,
            Vec::new(),
            |_| Break(())
        )
        .is_err()
    );
}
