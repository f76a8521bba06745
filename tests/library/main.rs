//! The library, through its public API.

mod coach;
mod daily;
mod drill;
mod engine;
mod engines;
mod exact;
mod game;
mod language;
mod memory;
mod networks;
mod packed_turns;
mod quick;
mod replays;
mod sitting;
mod slide;

use proptest::test_runner::{Config, RngSeed};
use tilt2048::Board;

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Config::default()
    }
}

fn board(rows: &[impl AsRef<[u64]>]) -> Board {
    Board::from_rows(rows).unwrap()
}
