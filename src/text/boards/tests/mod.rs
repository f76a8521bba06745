mod codes;
mod drawings;
mod lists;
mod pastes;
mod rows;
mod streams;
mod tables;

use std::io::{BufRead, BufReader};

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::{Board, Rules};

type Rows = Vec<Vec<u64>>;

const BOARD: [[u64; 3]; 3] = [[2, 0, 4], [16, 8, 0], [0, 2, 1024]];
const ROWS: &str = "2 0 4\n16 8 0\n0 2 1024\n";

fn seeded() -> Config {
    Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn read_from(input: impl BufRead) -> Result<Vec<Rows>, ReadError> {
    let boards = BoardReader::new(input).map(|entry| Ok(entry?.board.to_rows()));
    boards.collect()
}

/// Reads the text whole and a byte at a time, which must come to the same.
#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Vec<Rows> {
    let text = text.as_ref();
    let shown = String::from_utf8_lossy(text);
    let whole = read_from(text).unwrap_or_else(|error| panic!("{shown:?}: {error:?}"));
    let piecemeal = read_from(BufReader::with_capacity(1, text)).unwrap();
    assert_eq!(piecemeal, whole, "{shown:?}");
    whole
}

/// `rows` has a slash between rows.
#[track_caller]
fn gives(text: &str, rows: &str) {
    let cells = |row: &str| row.split(' ').map(|it| it.parse().unwrap()).collect();
    let rows: Rows = rows.split(" / ").map(cells).collect();
    assert_eq!(read(text), [rows], "{text:?}");
}

#[track_caller]
fn same(texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text.replace("ROWS", ROWS)), [BOARD], "{text:?}");
    }
}

#[track_caller]
fn first(text: &str) -> Result<Entry, ReadError> {
    BoardReader::new(text.as_bytes()).next().unwrap()
}

/// The very first thing read must be the error.
#[track_caller]
fn refused(text: &str, line: usize, cause: &str) {
    let error = first(text).expect_err(text);
    assert!(error.to_string().contains(cause), "{text:?}: {error}");
    assert_eq!(error.line(), Some(line), "{text:?}: {error}");
}

/// The notes on the first board.
#[track_caller]
fn notes(text: &str) -> String {
    let mut reader = BoardReader::new(text.as_bytes());
    reader.next().unwrap().unwrap();
    Vec::from_iter(reader.notes().iter().map(Note::to_string)).join("\n")
}

#[track_caller]
fn read_exponents(text: &str) -> Vec<Rows> {
    let reader = BoardReader::new(text.as_bytes()).with_exponents(true);
    reader.map(|entry| entry.unwrap().board.to_rows()).collect()
}
