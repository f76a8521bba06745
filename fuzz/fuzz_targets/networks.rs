//! The input is also wrapped in a valid envelope, or the checksum would hide the parser.
#![no_main]

use std::io::Write;
use std::sync::Arc;

use flate2::{Compression, write::GzEncoder};
use tilt2048::ai::{Engine, Network};
use tilt2048::{Game, Rules, Setup};

fn wrapped(body: &[u8]) -> Vec<u8> {
    let has = |field: &[u8; 6]| u8::from(body.windows(6).any(|word| word == field));
    let version = 1 + has(b"mixed ") + has(b"sizes ");
    let first_line = format!("tilt2048 network {version}\n").into_bytes();
    let mut encoder = GzEncoder::new(first_line, Compression::none());
    encoder.write_all(body).unwrap();
    encoder.finish().unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Network::read(bytes);
    if let Ok(network) = Network::read(&wrapped(bytes)[..]) {
        let size = network.sizes()[0];
        let mut engine = Engine::new(Rules::Classic.odds())
            .with_network(Arc::new(network))
            .with_effort(100);
        let mut setup = Setup::default();
        setup.size = size;
        let board = Game::new(setup, 1).unwrap().board().clone();
        assert!(engine.hint(&board).best().is_some());
    }
});
