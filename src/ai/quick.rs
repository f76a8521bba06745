//! A board and a game that keep no history, for players that make millions of moves.

use super::fast_board::{Afterstate, FastBoard};
use super::packed::Packed;
use crate::board::{Board, BoardError, ByDirection, Cell, Direction, Size, Tile, TileError};
use crate::game::{Game, Odds, TurnRng};

/// A board in the form that moves fastest, for learning and for searches of your own.
///
/// It takes and gives exponents in reading order: 0 for an empty cell, 1 for a 2, 11 for 2048.
///
/// ```
/// use tilt2048::{Direction, ai::QuickBoard};
///
/// let board = QuickBoard::from_exponents("1x4".parse()?, &[1, 1, 2, 3])?;
/// let (after, gained) = &board.afterstates()[Direction::Left as usize];
/// assert_eq!((after.to_board().to_rows(), *gained), (vec![vec![4, 4, 8, 0]], 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QuickBoard(Form);

/// A board is packed whenever it can be, so equal boards have one form.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Form {
    /// It holds at most one 32768, so whatever a move makes still fits.
    Packed(Packed),
    Plain(Board),
}

/// When to end a game that is not over. A number converts to a limit of turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Until {
    /// The most turns to play.
    pub turns: usize,
    /// The tile that ends it.
    pub tile: Option<Tile>,
}

impl From<usize> for Until {
    fn from(turns: usize) -> Self {
        Self { turns, tile: None }
    }
}

impl Until {
    /// Whether to stop after so many turns. The largest tile is looked for only if it matters.
    pub fn is_met(self, turns: usize, max_tile: impl FnOnce() -> Option<Tile>) -> bool {
        turns >= self.turns || (self.tile.is_some() && max_tile() >= self.tile)
    }
}

impl QuickBoard {
    /// The same board.
    pub fn new(board: Board) -> Self {
        let packed = Packed::new(&board).filter(|packed| packed.has_room_to_merge());
        Self(packed.map_or(Form::Plain(board), Form::Packed))
    }

    /// # Panics
    ///
    /// Unless there is an exponent for each cell.
    #[inline]
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Result<Self, BoardError> {
        assert_eq!(exponents.len(), size.area(), "an exponent for each cell");
        if let Some(packed) = Packed::from_exponents(size, exponents) {
            return Ok(Self::from_packed(packed));
        }
        let tile = |(cell, &exponent): (Cell, &u8)| match Tile::from_exponent(exponent) {
            Some(tile) if tile > Tile::MAX_INPUT => Err(BoardError::Tile {
                cell,
                cause: TileError::TooLarge,
            }),
            tile => Ok(tile),
        };
        let cells: Result<_, _> = size.cells().zip(exponents).map(tile).collect();
        Ok(Self(Form::Plain(Board::from_cells(size, cells?))))
    }

    /// The same board.
    pub fn to_board(&self) -> Board {
        match &self.0 {
            Form::Packed(packed) => packed.to_board(),
            Form::Plain(board) => board.clone(),
        }
    }

    /// # Panics
    ///
    /// Unless `exponents` has a place for each cell.
    #[inline]
    pub fn write_exponents(&self, exponents: &mut [u8]) {
        match &self.0 {
            Form::Packed(packed) => exponents.copy_from_slice(&packed.exponents()),
            Form::Plain(board) => {
                assert_eq!(
                    exponents.len(),
                    board.cells().len(),
                    "a place for each cell"
                );
                for (exponent, tile) in exponents.iter_mut().zip(board.cells()) {
                    *exponent = tile.map_or(0, Tile::exponent);
                }
            }
        }
    }

    /// Whether each move would change the board, in the order up, down, left, right.
    #[inline]
    pub fn legal(&self) -> [bool; 4] {
        match &self.0 {
            Form::Packed(packed) => packed.legal().0,
            Form::Plain(board) => ByDirection::from_fn(|direction| board.can_slide(direction)).0,
        }
    }

    /// The board after each move and before its new tile, with the score gained, in the order up,
    /// down, left, right. An idle move leaves the board as it is.
    #[inline]
    pub fn afterstates(&self) -> [(Self, u64); 4] {
        match &self.0 {
            Form::Packed(packed) => {
                let slides = packed.slides().0;
                slides.map(|after| (Self::from_packed(after.board), after.gained.into()))
            }
            Form::Plain(board) => Direction::ALL.map(|direction| {
                let slide = board.slide_all(&[direction]);
                (Self(Form::Plain(slide.board)), slide.gained)
            }),
        }
    }

    #[inline]
    pub(super) fn packed(&self) -> Option<Packed> {
        match self.0 {
            Form::Packed(packed) => Some(packed),
            Form::Plain(_) => None,
        }
    }

    #[inline]
    fn from_packed(packed: Packed) -> Self {
        if packed.has_room_to_merge() {
            Self(Form::Packed(packed))
        } else {
            Self(Form::Plain(packed.to_board()))
        }
    }
}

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
        match &mut self.board.0 {
            Form::Packed(packed) => {
                let after = packed.slide(direction);
                if after.board == *packed {
                    return None;
                }
                self.finish_packed_turn(after);
                Some(after.gained.into())
            }
            Form::Plain(board) => {
                if !board.can_slide(direction) {
                    return None;
                }
                let gained = board.slide_in_place(direction, |_| {});
                let mut rng = TurnRng::new(self.seed, self.turns.wrapping_add(1));
                let spawn = rng.spawn(board, self.odds)?;
                board.set(spawn.cell, Some(spawn.tile));
                self.count_turn(gained);
                Some(gained)
            }
        }
    }

    /// Takes the result of a legal move on the packed board, and adds the new tile, which it returns.
    #[inline]
    pub(super) fn finish_packed_turn(&mut self, after: Afterstate<Packed>) -> Tile {
        self.count_turn(after.gained.into());
        let mut rng = TurnRng::new(self.seed, self.turns);
        let (place, tile) = rng.roll(after.board.empty_cells(), self.odds);
        self.board = QuickBoard::from_packed(after.board.with_tile(place, tile));
        tile
    }

    #[inline]
    fn count_turn(&mut self, gained: u64) {
        self.turns = self.turns.wrapping_add(1);
        self.score = self.score.saturating_add(gained);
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
