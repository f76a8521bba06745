//! Any bytes after a replay's header give a game or an error, and the game lasts through a record.
#![no_main]

use tilt2048::Game;
use tilt2048::text::decode;

const HEADERS: [&str; 7] = [
    "",
    "4x4-1_",
    "2x2-1_",
    "8x7-1_",
    "replay_",
    "replay:2x4",
    "replay4x4",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for header in HEADERS {
        if let Ok(game) = Game::from_record(&decode(&[header.as_bytes(), bytes].concat())) {
            assert_eq!(Game::from_record(&game.to_record()).unwrap(), game);
        }
    }
});
