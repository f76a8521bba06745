//! Board codes: a digit of base 36 for each cell's exponent. `docs/boards.md` describes them.

use super::grid::Grid;
use super::message::{Note, Place, Result};
use super::row::Notation;
use crate::board::{Board, Size, Symmetry, Tile};
use crate::language::message;

const SHAPES: [(usize, usize); 4] = [(4, 4), (3, 3), (3, 4), (2, 4)];
/// `h`, for 131072. No game on these boards makes a larger tile.
const HIGHEST_IN_PLAY: u64 = 17;
/// Some programs write `f` for any large tile. A code with so many of them is taken to be from one.
const LEAST_WALLS: usize = 3;
const WALL: u64 = 15;
/// The cells of a snake and of a block, from the largest tile's on.
const CHAINS: [[usize; 16]; 2] = [
    [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12],
    [0, 1, 4, 5, 2, 6, 8, 9, 3, 7, 10, 11, 12, 13, 14, 15],
];

impl Board {
    /// The board's code, which [`BoardReader`](crate::text::BoardReader) reads. Only 4×4, 3×3, 3×4
    /// and 2×4 boards have one, with tiles up to 2^35 and at most two 32768s.
    ///
    /// ```
    /// let board = tilt2048::Board::from_rows(&[[0, 2, 4, 8], [1024, 0, 0, 65536]])?;
    /// assert_eq!(board.to_code().unwrap(), "0123a00g");
    /// # Ok::<(), tilt2048::BoardError>(())
    /// ```
    pub fn to_code(&self) -> Option<String> {
        shape(self.size().area()).filter(|&size| size == self.size())?;
        let exponent = |tile: &Option<Tile>| tile.map_or(0, Tile::exponent);
        let walls = self
            .cells()
            .iter()
            .filter(|tile| u64::from(exponent(tile)) == WALL);
        if walls.count() >= LEAST_WALLS {
            return None;
        }
        let digit = |tile| char::from_digit(exponent(tile).into(), 36);
        let digits: String = self.cells().iter().map(digit).collect::<Option<_>>()?;
        // Digits above `h` could spell a word, or `0x` itself, so such a code is marked with `0x`.
        let needs_mark = u64::from(exponent(&self.max_tile())) > HIGHEST_IN_PLAY;
        Some(format!("{}{digits}", if needs_mark { "0x" } else { "" }))
    }
}

fn shape(digits: usize) -> Option<Size> {
    let &(rows, cols) = SHAPES.iter().find(|(rows, cols)| rows * cols == digits)?;
    Size::new(rows, cols).ok()
}

/// Makes each `f` a different large tile, unless there are too few. Returns whether it did.
/// On 4×4, the tiles fall along the snake or the block that suits them best.
fn part_walls(exponents: &mut [u64], size: Size) -> bool {
    let mut walls: Vec<usize> = (0..exponents.len())
        .filter(|&it| exponents[it] == WALL)
        .collect();
    if walls.len() < LEAST_WALLS {
        return false;
    }
    if size == Size::STANDARD {
        let turned = |(symmetry, chain): (Symmetry, [usize; 16])| {
            let origins: Vec<_> = size
                .cells()
                .map(|cell| symmetry.origin(size, cell))
                .collect();
            chain.map(|index| 4 * origins[index].row + origins[index].col)
        };
        let chains = CHAINS
            .into_iter()
            .flat_map(|chain| Symmetry::ALL.map(|it| (it, chain)))
            .map(turned);
        // Of two that suit the walls alike, the one that goes on with larger tiles is better.
        let chain = chains
            .max_by_key(|chain| chain.map(|cell| exponents[cell]))
            .unwrap_or_default();
        walls.sort_by_key(|wall| chain.iter().position(|cell| cell == wall));
    }
    // One merge of the other tiles does not reach the least of them.
    let others = exponents.iter().filter(|&&it| it != WALL);
    let least = others.fold(WALL, |least, other| least.max(other + 2));
    for (exponent, wall) in (least..).zip(walls.iter().rev()) {
        exponents[*wall] = exponent;
    }
    true
}

/// Source code writes `0x0100_0021_3450_a976ULL;`.
fn without_source_marks(hex: &str) -> String {
    let digits = hex.trim_end_matches([';', ',']).replace(['_', '\''], "");
    let is_type = |suffix: &str| ["ull", "ul", "l", "u64", "n"].contains(&&*suffix.to_lowercase());
    match digits.split_at_checked(16) {
        Some((code, suffix)) if is_type(suffix) => code.to_owned(),
        _ => digits,
    }
}

/// A line that could be a board code, perhaps of a wrong length.
pub struct Code {
    exponents: Vec<u64>,
    /// Whether `0x` or a link shows that it is a code.
    pub is_marked: bool,
    /// Whether words stand before it, so that the whole line may be a title.
    pub has_label: bool,
}

impl Code {
    /// The code on a line. Behind a margin, what looks like a word or a number is only a comment.
    pub fn on_line(place: &Place) -> Option<Self> {
        let mut code = Self::parse(&place.text)?;
        if place.margin.is_empty() || code.has_label {
            return Some(code);
        }
        code.has_label = true;
        let is_comment = code.is_like_a_word() || code.is_like_a_number();
        (code.is_marked || code.is_unmistakable() || !is_comment).then_some(code)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let Some((label, word)) = text.trim().rsplit_once(' ') else {
            return Self::alone(text);
        };
        let is_label = label.ends_with(|c: char| c.is_alphabetic() || ":=".contains(c));
        let mut code = is_label.then(|| Self::alone(word))??;
        let is_number = code.is_like_a_number() && !label.to_lowercase().contains("board");
        code.has_label = true;
        (code.is_marked || (code.is_unmistakable() && !is_number)).then_some(code)
    }

    fn alone(text: &str) -> Option<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'`<>".contains(c));
        if text.len() < 8 {
            return None;
        }
        let linked = text.split_once("2048verse.com/p/").map(|(_, path)| path);
        let word = match linked {
            Some(path) => path.split(['/', '?', '#', ')']).next()?,
            None if text.contains("://") => {
                text.trim_end_matches('/').rsplit(['/', '=', '#']).next()?
            }
            None => text,
        };
        let hex = word.strip_prefix("0x").or_else(|| word.strip_prefix("0X"));
        let digits = hex.map_or(word.to_owned(), without_source_marks);
        let digits = digits.chars().map(|c| c.to_digit(36).map(u64::from));
        let code = Self {
            exponents: digits.collect::<Option<_>>()?,
            is_marked: hex.is_some() || linked.is_some(),
            has_label: false,
        };
        let is_near_miss =
            || word == text && (10..=20).contains(&code.len()) && !code.is_like_a_word();
        let is_word = code.is_like_a_word() && word.chars().all(char::is_alphabetic);
        let fits = shape(code.len()).is_some() && !is_word;
        (code.is_marked || fits || is_near_miss()).then_some(code)
    }

    pub fn len(&self) -> usize {
        self.exponents.len()
    }

    /// Whether it has three letters in a row and a tile that no game makes, as `testcase` does.
    pub fn is_like_a_word(&self) -> bool {
        let is_letters = |run: &[u64]| run.iter().all(|&exponent| exponent > 9);
        let digits = &self.exponents;
        digits.windows(3).any(is_letters) && digits.iter().any(|&it| it > HIGHEST_IN_PLAY)
    }

    pub fn is_like_a_number(&self) -> bool {
        self.exponents.iter().all(|&exponent| exponent <= 9)
    }

    /// No title, and no size, looks like the code of a 4×4 board.
    pub fn is_unmistakable(&self) -> bool {
        self.len() == 16 && !self.is_like_a_word()
    }

    /// `size` comes from a size line above the code, and may give it another shape.
    pub fn into_grid(
        mut self,
        place: &Place,
        size: Option<Size>,
        notes: &mut Vec<Note>,
    ) -> Result<Grid> {
        let given = size.filter(|size| size.area() == self.len());
        let shape = given.or(shape(self.len()));
        let shape =
            shape.ok_or_else(|| place.error(message!(read_code_length, digits = self.len())))?;
        let is_plain = self.is_unmistakable() || (self.is_marked && self.len() == 16);
        if given.is_none() && !is_plain {
            notes.push(place.note(message!(note_code, size = shape)));
        }
        if part_walls(&mut self.exponents, shape) {
            notes.push(place.note(message!(note_walls)));
        }
        let mut grid = Grid::folded(place, &self.exponents, shape);
        grid.notation = Some(Notation::Exponents);
        Ok(grid)
    }
}
