//! What `scripts/check-wasm` runs in Node. Each function gives the JSON of a command.

use std::error::Error;
use std::ffi::{CString, c_char};
use std::ops::ControlFlow::Continue;

use serde_json::to_string;
use tilt2048::ai::Engine;
use tilt2048::coach::{Advice, Review, View};
use tilt2048::solve::Solver;
use tilt2048::text::{BoardReader, State};
use tilt2048::{Board, Game, Rules};

const RECORD: &str = include_str!("../../samples/record-v1.txt");

type Fallible<T> = Result<T, Box<dyn Error>>;

fn puzzle() -> Fallible<Board> {
    let text = include_bytes!("../../../examples/puzzle.txt");
    Ok(BoardReader::new(&text[..]).next().ok_or("no board")??.board)
}

/// A text that ends in a zero byte, and is never freed.
fn hand_over(work: fn() -> Fallible<String>) -> *const c_char {
    let text = work().unwrap_or_else(|error| format!("error: {error}"));
    CString::new(text).unwrap_or_default().into_raw()
}

#[unsafe(no_mangle)]
extern "C" fn solve() -> *const c_char {
    // No thread can start here, which must leave the work to this one.
    hand_over(|| {
        Ok(to_string(
            &Solver::new()
                .with_threads(4.try_into()?)
                .solve(&puzzle()?, 20),
        )?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn hint() -> *const c_char {
    hand_over(|| {
        let mut engine = Engine::new(Rules::ASSUMED.odds());
        let hint = engine.try_hint(&puzzle()?, || Continue(()))?;
        Ok(to_string(&Advice::new(puzzle()?, hint, View::Person))?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn replay() -> *const c_char {
    hand_over(|| Ok(to_string(&State::after_move(&Game::from_record(RECORD)?))?))
}

#[unsafe(no_mangle)]
extern "C" fn review() -> *const c_char {
    hand_over(|| {
        let game = Game::from_record(RECORD)?;
        let review = Review::new(&game, &mut Engine::new(game.setup().odds))?;
        Ok(to_string(&review)?)
    })
}
