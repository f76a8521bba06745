//! The last step, which all forms share: from rows of numbers to a board.

use super::message::{Likely, Note, Place, Result};
use super::row::{Notation, flat_size};
use crate::board::{Board, BoardError, Size, SizeError};
use crate::game::{Odds, Rules, Setup};
use crate::language::message;

/// A board, and what its text said about it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The score so far, where the text gave one.
    pub score: Option<u64>,
    rules: Option<Rules>,
    odds: Option<Odds>,
}

impl From<Board> for Entry {
    fn from(board: Board) -> Self {
        Self {
            board,
            score: None,
            rules: None,
            odds: None,
        }
    }
}

impl Entry {
    /// The rules that the text names or implies, if it does.
    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// The odds of a new tile that the text names, or else those of its [rules](Self::rules).
    pub fn odds(&self) -> Option<Odds> {
        self.odds.or(self.rules.map(Rules::odds))
    }

    /// The odds at which to value the board: its own, or else those of [`Rules::ASSUMED`].
    ///
    /// ```
    /// use tilt2048::text::BoardReader;
    ///
    /// let text = r#"[[2, 0], [0, 4]] {"board": [[2, 0], [0, 4]], "odds": "2:1"}"#;
    /// let mut entries = BoardReader::new(text.as_bytes());
    /// assert_eq!(entries.next().unwrap()?.odds_or_assumed().to_string(), "9:1");
    /// assert_eq!(entries.next().unwrap()?.odds_or_assumed().to_string(), "2:1");
    /// # Ok::<(), tilt2048::text::ReadError>(())
    /// ```
    pub fn odds_or_assumed(&self) -> Odds {
        self.odds().unwrap_or(Rules::ASSUMED.odds())
    }

    /// `usual`, with the rules and odds that the board brings. Odds that are those of a rule set
    /// stand for its rules too.
    pub fn setup(&self, usual: Setup) -> Setup {
        let odds = self.odds();
        let implied = Rules::ALL.into_iter().find(|it| Some(it.odds()) == odds);
        Setup {
            rules: self.rules().or(implied).unwrap_or(usual.rules),
            odds: odds.unwrap_or(usual.odds),
            ..usual
        }
    }
}

/// A board that holds a non-tile and no number above this looks like one of exponents.
const LIKELY_EXPONENT: u64 = 31;

/// The numbers of a board, and what its text said about it.
#[derive(Default)]
pub struct Grid {
    pub rows: Vec<(Place, Vec<u64>)>,
    /// If its one row may be a flat list of all the cells, how many such lines stand together.
    /// Otherwise it is 0.
    pub flat_lines: usize,
    /// What the numbers stand for, if the form decides that, as a board code does.
    pub notation: Option<Notation>,
    pub score: Option<u64>,
    pub rules: Option<Rules>,
    pub odds: Option<Odds>,
}

impl Grid {
    /// `rows` must not be empty.
    pub fn new(rows: Vec<(Place, Vec<u64>)>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    pub fn flat(place: Place, cells: Vec<u64>, lines: usize) -> Self {
        let mut grid = Self::new(vec![(place, cells)]);
        grid.flat_lines = lines;
        grid
    }

    /// Cuts a flat list of cells into the rows of `size`.
    pub fn folded(place: &Place, cells: &[u64], size: Size) -> Self {
        let rows = cells.chunks(size.cols());
        Self::new(rows.map(|row| (place.clone(), row.to_vec())).collect())
    }

    pub fn width(&self) -> usize {
        self.rows[0].1.len()
    }

    /// Cuts a flat list into rows. Here and below, `size` comes from a size line above the board.
    pub fn fold(&mut self, size: Option<Size>, notes: &mut Vec<Note>) {
        let (place, cells) = &self.rows[0];
        let square = flat_size(cells.len());
        let guess = match (square, Size::new(self.flat_lines, cells.len())) {
            _ if self.flat_lines == 0 => return,
            _ if size.is_some() => None,
            // A longer batch has not been counted to its end.
            (Some(size), Ok(other)) if other.rows() <= other.cols() => {
                Some(message!(note_flat, size, other, area = size.area()))
            }
            (Some(size), _) => Some(message!(note_long_flat, size, area = size.area())),
            (None, _) => (cells.len() == 4).then(|| message!(note_row_of_four)),
        };
        notes.extend(guess.map(|guess| place.note(guess)));
        if let Some(size) = size.filter(|size| size.area() == cells.len()).or(square) {
            self.rows = Self::folded(place, cells, size).rows;
        }
    }

    /// Makes sure that no margin or remark hides a cell: all rows have the same margin, and
    /// something shows that they are complete without their remarks.
    pub fn check_edges(&self, size: Option<Size>, notes: &mut Vec<Note>) -> Result<()> {
        let (places, first) = (|| self.rows.iter().map(|row| &row.0), &self.rows[0].0);
        if let Some(odd) = places().find(|place| !place.has_margin_of(first)) {
            return Err(odd.error(message!(read_other_margin)));
        }
        notes.extend((!first.margin.is_empty()).then(|| first.note(message!(note_margin))));
        let remarks = || places().filter_map(|it| Some((it, &it.text[it.remark?..])));
        let Some((place, remark)) = remarks().next() else {
            return Ok(());
        };
        let (rows, cols) = (self.rows.len(), self.width());
        let words = remarks().filter(|it| it.1.starts_with(char::is_alphabetic));
        let could_be_wider = rows == 1 || rows == cols + 1 || words.count() == rows;
        if size.is_none() && rows != cols && could_be_wider {
            return Err(place.not_a_cell(remark));
        }
        notes.push(place.note(message!(note_beside)));
        Ok(())
    }

    pub fn into_entry(self, size: Option<Size>, notation: Notation) -> Result<Entry> {
        let board = self.board(self.notation.unwrap_or(notation))?;
        if let Some(expected) = size.filter(|&size| size != board.size()) {
            let found = board.size();
            return Err(self.rows[0]
                .0
                .error(message!(read_other_size, found, expected)));
        }
        Ok(Entry {
            board,
            score: self.score,
            rules: self.rules,
            odds: self.odds,
        })
    }

    fn board(&self, notation: Notation) -> Result<Board> {
        let values =
            |(_, row): &(Place, Vec<u64>)| row.iter().map(|&n| notation.value(n)).collect();
        let rows: Vec<Vec<u64>> = self.rows.iter().map(values).collect();
        Board::from_rows(&rows).map_err(|error| {
            let is_small = rows.iter().flatten().all(|&value| value <= LIKELY_EXPONENT);
            let place = |row: usize| &self.rows[row].0;
            match error {
                BoardError::Tile { cell, .. } if notation == Notation::Exponents => {
                    let number = self.rows[cell.row].1[cell.col];
                    place(cell.row).error(message!(read_no_exponent, cell, number))
                }
                BoardError::Tile { cell, .. } if is_small && self.notation.is_none() => {
                    let cause = message!(read_like_exponents, cause = error);
                    place(cell.row).error(cause).likely(Likely::Exponents)
                }
                BoardError::Tile { cell, .. } => place(cell.row).error(error),
                BoardError::Ragged { row, .. } => place(row).error(error),
                _ if rows.len() > Size::MAX_SIDE => place(Size::MAX_SIDE).error(error),
                _ => place(0).error(SizeError::OutOfRange),
            }
        })
    }
}
