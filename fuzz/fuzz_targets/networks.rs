//! The input is also wrapped in a valid envelope, or the checksum would hide the parser.
#![no_main]

use std::io::Write;
use std::sync::Arc;

use flate2::{Compression, write::GzEncoder};
use tilt2048::ai::{Engine, Network};
use tilt2048::{Board, Rules};

fn wrapped(body: &[u8]) -> Vec<u8> {
    let version = 1 + u8::from(body.windows(6).any(|word| word == b"mixed "));
    let first_line = format!("tilt2048 network {version}\n").into_bytes();
    let mut encoder = GzEncoder::new(first_line, Compression::none());
    encoder.write_all(body).unwrap();
    encoder.finish().unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Network::read(bytes);
    if let Ok(network) = Network::read(&wrapped(bytes)[..]) {
        let mut engine = Engine::new(Rules::Classic.odds())
            .with_network(Arc::new(network))
            .with_depth(2);
        let board =
            Board::from_rows(&[[2, 4, 8, 16], [0, 2, 0, 2], [32, 0, 4, 4], [2, 4, 8, 0]]).unwrap();
        assert!(engine.hint(&board).best().is_some());
    }
});
