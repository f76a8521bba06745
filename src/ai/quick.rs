use super::packed::Packed;
use crate::board::{Board, BoardError, ByDirection, Cell, Direction, Size, Tile, TileError};
use crate::game::{Odds, TurnRng};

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
    /// It holds no 32768, so whatever a move makes still fits.
    Packed(Packed),
    Plain(Board),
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
        if size == Size::STANDARD
            && let Some(packed) = exponents.try_into().ok().and_then(Packed::from_exponents)
        {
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

    /// Makes a move and adds its new tile. Returns the score gained; `None` if the move is idle.
    #[inline]
    pub(super) fn play(
        &mut self,
        direction: Direction,
        mut rng: TurnRng,
        odds: Odds,
    ) -> Option<u64> {
        match &mut self.0 {
            Form::Packed(packed) => {
                let after = packed.slide(direction);
                (after.board != *packed).then_some(())?;
                let (place, tile) = rng.roll(after.board.empty_cells(), odds);
                *self = Self::from_packed(after.board.with_tile(place, tile));
                Some(after.gained.into())
            }
            Form::Plain(board) => {
                board.can_slide(direction).then_some(())?;
                let gained = board.slide_in_place(direction, |_| {});
                let spawn = rng.spawn(board, odds)?;
                board.set(spawn.cell, Some(spawn.tile));
                Some(gained)
            }
        }
    }

    #[inline]
    fn from_packed(packed: Packed) -> Self {
        match packed.has_room_to_merge() {
            true => Self(Form::Packed(packed)),
            false => Self(Form::Plain(packed.to_board())),
        }
    }
}
