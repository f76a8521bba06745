//! Tuples: which cells they cover, how they see large tiles, and where their weights lie.

use std::fmt;
use std::str::FromStr;

/// A tuple is read in each of the board's rotations and reflections.
pub const SYMMETRIES: usize = 8;
const MAX_TUPLES: usize = 16;
const MAX_CELLS: usize = 7;
/// So that a weight's index fits 32 bits.
pub const MAX_WEIGHTS: u64 = 1 << 31;

/// The places of the weights that a board picks, in groups of eight. On 4×4, a group is one tuple
/// in each symmetry.
#[derive(Debug, Default)]
pub struct Features {
    groups: Vec<[u32; SYMMETRIES]>,
    short: usize,
}

type Groups = [[u32; SYMMETRIES]];

impl Features {
    /// Room for so many groups of the short tuples, and of the long ones.
    #[inline]
    pub fn room_for(&mut self, short: usize, long: usize) -> (&mut Groups, &mut Groups) {
        self.short = short;
        self.groups.resize(short + long, [0; _]);
        self.groups.split_at_mut(short)
    }

    #[inline]
    pub fn all(&self) -> &Groups {
        &self.groups
    }

    #[inline]
    pub fn short_and_long(&self) -> (&Groups, &Groups) {
        self.groups.split_at(self.short)
    }
}

/// A ranked tuple sees tiles from this exponent up by their rank.
pub const FIRST_RANKED: usize = 10;

/// What a ranked tuple sees in place of each exponent: 15 for the largest on the board, 14 for the
/// next, and so on. There is a row for each set of large tiles that a board can hold.
pub static RANKS: [[u8; 16]; 1 << (16 - FIRST_RANKED)] = {
    let (mut ranks, mut entry) = ([[0; 16]; _], 0);
    while entry < ranks.len() * 16 {
        let (set, exponent) = (entry / 16, entry % 16);
        ranks[set][exponent] = match exponent.checked_sub(FIRST_RANKED) {
            None => exponent as u8,
            Some(bit) => 15 - (set >> bit >> 1).count_ones() as u8,
        };
        entry += 1;
    }
    ranks
};

/// The ranks for a board with these exponents, of which any over 15 counts as 15.
pub fn ranks_for(exponents: &[u8]) -> &'static [u8; 16] {
    let set = exponents
        .iter()
        .fold(0, |set, &exponent| set | 1 << exponent.min(15));
    &RANKS[set >> FIRST_RANKED]
}

/// The groups of cells that a network looks at.
///
/// Written as cells in hexadecimal, numbered in the reading order of a 4×4 board: `0123,0145` is the
/// top row and the top left square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tuples(Vec<Vec<u8>>);

/// Why a text is not a list of tuples.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TuplesError {
    /// A word is neither a preset nor distinct cells.
    #[error(
        "{0:?} is neither a preset (tiny, small, large, huge) nor 1 to {MAX_CELLS} different cells from 0 to f, such as 0145"
    )]
    Malformed(String),
    /// There are no tuples, too many, or they need too many weights.
    #[error("a network is limited to 1 to {MAX_TUPLES} tuples and 2^31 weights")]
    OutOfRange,
}

impl Tuples {
    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(Vec::as_slice)
    }
}

/// A tuple's cells, and where its weights lie.
pub struct TupleTable<'a> {
    pub cells: &'a [u8],
    pub layout: WeightLayout,
}

impl<'a> TupleTable<'a> {
    /// Lays out `count` tables for each tuple, one after another from the place `start`, and returns
    /// the first of each.
    pub fn in_a_row(
        tuples: impl Iterator<Item = &'a [u8]>,
        mut start: usize,
        count: usize,
    ) -> Vec<Self> {
        let table = |cells| {
            let layout = WeightLayout::of_tuple(start, cells);
            start += count * table_len(cells);
            Self { cells, layout }
        };
        tuples.map(table).collect()
    }
}

/// Where one tuple's weights lie.
///
/// A board's *index* in a table has the exponent of each of the tuple's cells in 4 bits. The *place*
/// of its weight is that index with some bits swapped, so that the two low bits of every exponent
/// come lowest. Boards of similar tiles then share cache lines and pages.
#[derive(Debug, Clone, Copy)]
pub struct WeightLayout {
    pub start: u32,
    pub len: u32,
    pub swap_mask: u32,
    pub swap_distance: u32,
}

impl WeightLayout {
    fn of_tuple(start: usize, cells: &[u8]) -> Self {
        let swapped_cells = cells.len() / 2;
        Self {
            start: start as u32,
            len: table_len(cells) as u32,
            swap_mask: 0xcccc & (table_len(&cells[..swapped_cells]) as u32 - 1),
            swap_distance: 4 * (cells.len() - swapped_cells) as u32 - 2,
        }
    }

    /// The first `len` weights, with no bits swapped.
    pub fn in_order(len: usize) -> Self {
        Self {
            start: 0,
            len: len as u32,
            swap_mask: 0,
            swap_distance: 0,
        }
    }

    #[inline]
    pub fn place(self, index: u32) -> u32 {
        let difference = (index ^ index >> self.swap_distance) & self.swap_mask;
        self.start + (index ^ difference ^ difference << self.swap_distance)
    }
}

pub fn table_len(cells: &[u8]) -> usize {
    1 << (4 * cells.len())
}

/// How many rows and columns a tuple needs, from the corner.
pub fn extent(cells: &[u8]) -> [usize; 2] {
    let most = |of: fn(&u8) -> u8| usize::from(cells.iter().map(of).fold(0, u8::max)) + 1;
    [most(|cell| cell / 4), most(|cell| cell % 4)]
}

/// A tuple as it is written.
pub fn word(cells: &[u8]) -> String {
    cells.iter().map(|cell| format!("{cell:x}")).collect()
}

/// Where a symmetry takes a cell.
#[cfg(any(test, target_arch = "x86_64"))]
pub fn image(cell: u8, symmetry: usize) -> u8 {
    let flipped = cell ^ [0, 0b0011, 0b1100, 0b1111][symmetry % 4];
    if symmetry < 4 {
        flipped
    } else {
        flipped % 4 * 4 + flipped / 4
    }
}

fn parse_tuple(word: &str) -> Option<Vec<u8>> {
    let mut cells = Vec::new();
    for digit in word.chars() {
        let cell = digit.to_digit(16)? as u8;
        if cells.contains(&cell) || cells.len() == MAX_CELLS {
            return None;
        }
        cells.push(cell);
    }
    Some(cells)
}

impl FromStr for Tuples {
    type Err = TuplesError;

    fn from_str(text: &str) -> Result<Self, TuplesError> {
        let words = text.split([',', ' ']);
        let tuple =
            |word: &str| parse_tuple(word).ok_or_else(|| TuplesError::Malformed(word.into()));
        let tuples: Vec<_> = words
            .filter(|word| !word.is_empty())
            .map(tuple)
            .collect::<Result<_, _>>()?;
        let weights: u64 = tuples.iter().map(|cells| table_len(cells) as u64).sum();
        if !(1..=MAX_TUPLES).contains(&tuples.len()) || weights > MAX_WEIGHTS {
            return Err(TuplesError::OutOfRange);
        }
        Ok(Self(tuples))
    }
}

impl fmt::Display for Tuples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cells().map(word).collect::<Vec<String>>().join(","))
    }
}
