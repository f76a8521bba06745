//! Boards such as a learner meets, for lessons and drills.

use std::ops::RangeInclusive;

use super::{Advice, View};
use crate::ai::{Engine, NetworkSource};
use crate::board::Board;
use crate::game::{Game, Setup, TurnRng};

/// The pupil plays at random on one move in this many.
const MOVES_PER_SLIP: u64 = 10;
const MOST_MOVES: usize = 50_000;

/// The boards of a simulated player who mostly follows the coach, with a largest tile in this range.
/// It starts again whenever a game ends or outgrows the range.
pub(super) fn boards(
    networks: NetworkSource,
    setup: Setup,
    seed: u64,
    largest: RangeInclusive<u64>,
) -> impl Iterator<Item = Board> {
    let mut engine = Engine::with_source(setup.odds, networks).with_depth(1);
    let (mut game, most) = (Game::new(setup, seed).ok(), *largest.end());
    let boards = (0..MOST_MOVES).map_while(move |step| {
        let game = game.as_mut()?;
        let (board, mut random) = (game.board().clone(), TurnRng::new(!seed, step));
        let moves = board.legal_moves();
        if moves.is_empty() || board.max_value() > most {
            *game = Game::new(setup, Game::seed_after(game.seed())).ok()?;
        } else if random.below(MOVES_PER_SLIP) == 0 {
            game.play(moves[random.below(moves.len() as u64) as usize]);
        } else {
            game.play(Advice::new(board.clone(), engine.hint(&board), View::Person).direction()?);
        }
        Some(board)
    });
    boards.filter(move |board| largest.contains(&board.max_value()))
}
