//! Any bytes give boards or an error, and every board reads back from its own text.
#![no_main]

use std::io::BufReader;

use tilt2048::text::BoardReader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole: Vec<_> = BoardReader::new(bytes)
        .map(|entry| entry.map_err(|error| error.to_string()))
        .collect();
    if whole.iter().all(Result::is_ok) {
        // How the bytes arrive decides only how many boards come before an error.
        let trickled = BoardReader::new(BufReader::with_capacity(1, bytes));
        assert!(
            trickled
                .map(Result::ok)
                .eq(whole.iter().cloned().map(Result::ok))
        );
    }
    for entry in whole.into_iter().flatten() {
        let text = entry.board.to_string();
        let again = BoardReader::new(text.as_bytes()).map(|entry| entry.unwrap().board);
        assert!(again.eq([entry.board]));
    }
});
