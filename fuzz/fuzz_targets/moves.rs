#![no_main]

use tilt2048::Direction;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(moves) = Direction::parse_moves(text) {
        let letters: String = moves.iter().map(|direction| direction.letter()).collect();
        assert_eq!(Direction::parse_moves(&letters), Ok(moves));
    }
});
