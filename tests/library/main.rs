//! The library, through its public API.

mod advice;
mod backup;
mod coach;
mod daily;
mod daily_puzzle;
mod drill;
mod endgames;
mod engine;
mod engines;
mod exact;
mod game;
mod language;
mod lessons;
mod memory;
mod packed_turns;
mod quick;
mod replays;
mod sitting;
mod sizes;
mod slide;
mod story;

use std::ops::ControlFlow::Continue;

use proptest::test_runner::{Config, RngSeed};
use tilt2048::ai::{Engine, QuickGame};
use tilt2048::{Board, Game};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Config::default()
    }
}

fn played_on(engine: &mut Engine, start: &Game, max_turns: usize) -> QuickGame {
    let mut game = QuickGame::new(start);
    engine
        .autoplay(&mut game, max_turns, || Continue(()))
        .unwrap();
    game
}

fn board(rows: &[impl AsRef<[u64]>]) -> Board {
    Board::from_rows(rows).unwrap()
}
