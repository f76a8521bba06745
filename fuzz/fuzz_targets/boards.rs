//! Any bytes give boards or an error, and every board reads back from its own text and its code.
#![no_main]

use std::io::{BufRead, BufReader};

use tilt2048::text::{BoardReader, Entry};

fn read(input: impl BufRead, exponents: bool) -> Vec<Result<Entry, String>> {
    let reader = BoardReader::new(input).with_exponents(exponents);
    Vec::from_iter(reader.map(|entry| entry.map_err(|error| error.to_string())))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for exponents in [false, true] {
        let whole = read(bytes, exponents);
        if whole.iter().all(Result::is_ok) {
            // How the bytes arrive decides only how many boards come before an error.
            assert_eq!(read(BufReader::with_capacity(1, bytes), exponents), whole);
        }
        for Entry { board, .. } in whole.into_iter().flatten() {
            for text in [Some(board.to_string()), board.to_code()].iter().flatten() {
                let again = BoardReader::new(text.as_bytes()).map(|entry| entry.unwrap().board);
                assert!(again.eq([board.clone()]), "{text}");
            }
        }
    }
});
