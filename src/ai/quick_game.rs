use super::QuickBoard;
use crate::board::Direction;
use crate::game::{Game, Odds, TurnRng};

/// A game with no history and no undo, for learning. With the same moves it gets the same tiles as
/// the [`Game`] that it was made from.
///
/// ```
/// use tilt2048::{Direction, Game, Setup, ai::QuickGame};
///
/// let mut game = Game::new(Setup::default(), 7)?;
/// let mut quick = QuickGame::new(&game);
/// while let Some(first) = quick.board().legal().iter().position(|&legal| legal) {
///     quick.play(Direction::ALL[first]);
///     game.play(Direction::ALL[first]);
/// }
/// assert_eq!(quick.score(), game.score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QuickGame {
    board: QuickBoard,
    odds: Odds,
    seed: u64,
    turns: usize,
    score: u64,
}

impl QuickGame {
    /// Plays on from where a game stands.
    pub fn new(game: &Game) -> Self {
        let board = QuickBoard::new(game.board().clone());
        Self::resume(
            board,
            game.setup().odds,
            game.seed(),
            game.turns(),
            game.score(),
        )
    }

    /// Plays on from what was kept of a quick game.
    pub fn resume(board: QuickBoard, odds: Odds, seed: u64, turns: usize, score: u64) -> Self {
        Self {
            board,
            odds,
            seed,
            turns,
            score,
        }
    }

    /// Makes a move and adds a new tile. Returns the score gained; `None` if the move changes nothing.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> Option<u64> {
        let turn = self.turns.wrapping_add(1);
        let rng = TurnRng::new(self.seed, turn);
        let gained = self.board.play(direction, rng, self.odds)?;
        (self.turns, self.score) = (turn, self.score.saturating_add(gained));
        Some(gained)
    }

    /// The board now.
    pub fn board(&self) -> &QuickBoard {
        &self.board
    }

    /// The seed of the new tiles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many moves have changed the board.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The score now.
    pub fn score(&self) -> u64 {
        self.score
    }
}
