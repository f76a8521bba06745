#![no_main]

use tilt2048::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::from_record(text) {
        assert_eq!(Game::from_record(&game.to_record()).unwrap(), game);
    }
});
