//! Odds, and the other short values of the command line.
#![no_main]

use tilt2048::{Game, Odds, Setup, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(odds) = text.parse::<Odds>() {
        assert_eq!(odds.to_string().parse(), Ok(odds));
        let mut setup = Setup::default();
        setup.odds = odds;
        assert_eq!(Game::new(setup, 0).unwrap().board().tiles().count(), 2);
    }
    if let Ok(size) = text.parse::<Size>() {
        assert_eq!(size.to_string().parse(), Ok(size));
    }
});
