//! A book: the best move on common boards of the endgame, where a search of ordinary length goes wrong.
//!
//! A board's *key* shows its five largest tiles only as walls. So one entry serves every stage of a
//! game that has five tiles of 256 and up. `docs/formats.md` gives the layout of the file.

use std::fmt;
use std::io::{self, BufReader, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::network::NetworkError;
#[cfg(feature = "cli")]
use super::network::file::write_number;
use super::network::file::{check_end, read_field, read_number};
use super::packed::Packed;
use crate::board::{Direction, Symmetry};
use crate::game::Odds;

const VERSION: u32 = 1;
const WALLS: usize = 5;
const LEAST_WALL: u8 = 8;
/// The digits of a key: the exponents of the other tiles are below these.
const WALL: u8 = 10;
const MARKED_WALL: u8 = 11;
const BASE: u64 = 12;
/// The chain of a snake turns at its fourth tile, so a key marks that one. Otherwise a board whose
/// fifth tile has slid away would look like the mirror image of a tidy one.
const MARKED_RANK: usize = 3;
const STEPS_PER_INDEX: usize = 32;

/// Moves for the endgame of 4×4 at one set of odds, which `2048 study` has worked out.
#[derive(PartialEq, Eq)]
pub struct Book {
    odds: Odds,
    boards: usize,
    /// An *entry* is four times a key, plus its move. Each is held as its step from the key before.
    steps: Vec<u8>,
    /// Every so often, four times a key, and where the steps from it begin.
    index: Vec<(u64, usize)>,
}

/// Whether a key marks the fourth largest tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    Marked,
    Plain,
}

/// The digit of each exponent; `None` if the largest tiles are too small or not all different, or the
/// others too large.
fn digits(board: Packed, marking: Marking) -> Option<[u8; 16]> {
    let exponents = board.exponents();
    let mut present = exponents.iter().fold(0_u16, |set, it| set | 1 << it);
    let (mut digits, mut least) = (std::array::from_fn(|exponent| exponent as u8), 0);
    for rank in 0..WALLS {
        least = present.checked_ilog2()? as u8;
        present ^= 1 << least;
        let is_marked = rank == MARKED_RANK && marking == Marking::Marked;
        digits[usize::from(least)] = if is_marked { MARKED_WALL } else { WALL };
    }
    let walls = exponents.iter().filter(|&&it| it >= least).count();
    (least >= LEAST_WALL && walls == WALLS && present < 1 << WALL).then_some(digits)
}

fn key(board: Packed, digits: &[u8; 16]) -> u64 {
    let push = |key, exponent| key * BASE + u64::from(digits[usize::from(exponent)]);
    board.exponents().into_iter().fold(0, push)
}

impl Book {
    /// Of two entries for one board, the first counts.
    #[cfg(feature = "cli")]
    pub(super) fn new(odds: Odds, mut entries: Vec<u64>) -> io::Result<Self> {
        entries.sort_by_key(|entry| entry / 4);
        entries.dedup_by_key(|entry| *entry / 4);
        let (mut steps, mut last) = (Vec::new(), 0);
        for entry in &entries {
            write_number(&mut steps, entry - last)?;
            last = entry / 4 * 4;
        }
        Self::indexed(odds, entries.len(), steps).map_err(io::Error::other)
    }

    fn indexed(odds: Odds, boards: usize, steps: Vec<u8>) -> Result<Self, NetworkError> {
        let (mut index, mut rest, mut last) = (Vec::new(), &steps[..], 0_u64);
        for board in 0..boards {
            if board % STEPS_PER_INDEX == 0 {
                index.push((last, steps.len() - rest.len()));
            }
            let step = Some(read_number(&mut rest)?).filter(|&step| step >= 4);
            last = step
                .and_then(|step| last.checked_add(step / 4 * 4))
                .ok_or(NetworkError::Damaged)?;
        }
        check_end(rest)?;
        Ok(Self {
            odds,
            boards,
            steps,
            index,
        })
    }

    /// The move of a key, as the key's board lies.
    fn move_of(&self, key: u64) -> Option<Direction> {
        let part = self.index.partition_point(|&(last, _)| last < 4 * key);
        let &(mut entry, place) = self.index.get(part.checked_sub(1)?)?;
        let mut steps = &self.steps[place..];
        while entry < 4 * key {
            entry = entry / 4 * 4 + read_number(&mut steps).ok()?;
        }
        (entry / 4 == key).then_some(Direction::ALL[entry as usize % 4])
    }

    /// The entry for a move on a board as it lies; `None` if the board has no key.
    #[cfg(feature = "cli")]
    pub(super) fn entry(board: Packed, marking: Marking, direction: Direction) -> Option<u64> {
        Some(4 * key(board, &digits(board, marking)?) + direction as u64)
    }

    /// The odds that its moves are for.
    pub fn odds(&self) -> Odds {
        self.odds
    }

    /// How many boards it has.
    pub fn boards(&self) -> usize {
        self.boards
    }

    /// The move for a board, however that is turned.
    pub(super) fn find(&self, board: Packed) -> Option<Direction> {
        let find = |marking| {
            let digits = digits(board, marking)?;
            Symmetry::ALL.into_iter().find_map(|symmetry| {
                let turned = self.move_of(key(board.turned(symmetry), &digits))?;
                Direction::ALL
                    .into_iter()
                    .find(|&way| symmetry.direction(way) == turned)
            })
        };
        find(Marking::Marked).or_else(|| find(Marking::Plain))
    }

    /// Reads what [`Book::write`] wrote.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        let mut file = BufReader::new(file);
        match read_field(&mut file, "tilt2048 book") {
            Ok(VERSION) => {}
            Ok(version) => return Err(NetworkError::UnknownBook(version)),
            Err(NetworkError::Damaged) => return Err(NetworkError::WrongKind { expected: "book" }),
            Err(error) => return Err(error),
        }
        let mut body = BufReader::with_capacity(1 << 16, GzDecoder::new(file));
        let odds = read_field(&mut body, "odds")?;
        let (boards, mut steps) = (read_field(&mut body, "boards")?, Vec::new());
        body.read_to_end(&mut steps)?;
        steps.shrink_to_fit();
        Self::indexed(odds, boards, steps)
    }

    /// Writes it as a file.
    pub fn write(&self, mut file: impl Write) -> io::Result<()> {
        writeln!(file, "tilt2048 book {VERSION}")?;
        let mut body = GzEncoder::new(file, Compression::best());
        writeln!(body, "odds {}\nboards {}", self.odds, self.boards)?;
        body.write_all(&self.steps)?;
        body.finish()?.flush()
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("odds", &self.odds)
            .field("boards", &self.boards)
            .finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;
    use crate::Rules;

    /// A snake of five, with these small tiles in the last two rows.
    fn snake(small: u64) -> Packed {
        Packed(small << 32 | 0xa000_bcde)
    }

    fn book_of(smalls: impl Iterator<Item = u64>) -> Book {
        let entry = |small| {
            Book::entry(
                snake(small),
                Marking::Marked,
                Direction::ALL[small as usize % 4],
            )
        };
        Book::new(Rules::Classic.odds(), smalls.filter_map(entry).collect()).unwrap()
    }

    #[test]
    fn it_finds_just_its_own_boards_however_they_lie_and_whatever_their_large_tiles() {
        let smalls = || (0..0x777_u64).filter(|small| small & 0x888 == 0);
        let book = book_of(smalls().filter(|small| small % 3 == 0));
        for (small, symmetry) in smalls().zip(Symmetry::ALL.into_iter().cycle()) {
            let wanted =
                (small % 3 == 0).then(|| symmetry.direction(Direction::ALL[small as usize % 4]));
            assert_eq!(book.find(snake(small).turned(symmetry)), wanted);
            assert_eq!(
                book.find(Packed(small << 32 | 0x8000_9bdf).turned(symmetry)),
                wanted
            );
            // The fifth tile is not beside the fourth.
            assert_eq!(book.find(Packed(small << 32 | 0xa000_edcb)), None);
        }
    }

    #[test]
    fn damage_anywhere_is_noticed_and_the_frozen_book_opens() {
        let (book, mut file) = (book_of(0..8), Vec::new());
        book.write(&mut file).unwrap();
        assert_eq!(Book::read(&file[..]).unwrap(), book);
        for place in 0..file.len() {
            assert!(Book::read(&file[..place]).is_err());
            let mut changed = file.clone();
            changed[place] ^= 4;
            assert!(
                Book::read(&changed[..])
                    .ok()
                    .is_none_or(|read| read == book),
                "{place}"
            );
        }
        let frozen = include_bytes!("../../tests/samples/book-v1.book");
        assert_eq!(Book::read(&frozen[..]).unwrap(), book);
    }
}
