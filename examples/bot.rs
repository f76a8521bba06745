//! A bot of your own on the library, beside the built-in engine: `cargo run --release --example bot`.

use tilt2048::ai::Engine;
use tilt2048::{Board, Direction, Game, Setup, SetupError};

/// The move that leaves the fewest tiles.
fn tidiest_move(board: &Board) -> Option<Direction> {
    let tiles_left = |&direction: &Direction| board.slide(direction).board.tiles().count();
    board.legal_moves().into_iter().min_by_key(tiles_left)
}

fn final_score(mut choose: impl FnMut(&Board) -> Option<Direction>) -> Result<u64, SetupError> {
    let mut game = Game::new(Setup::default(), 7)?;
    while let Some(direction) = choose(game.board()) {
        game.play(direction);
    }
    Ok(game.score())
}

fn main() -> Result<(), SetupError> {
    println!("fewest tiles: {}", final_score(tidiest_move)?);
    let mut engine = Engine::new(Setup::default().odds).with_depth(2);
    println!(
        "the engine:   {}",
        final_score(|board| engine.hint(board).best())?
    );
    Ok(())
}
