//! A game's turns in few letters and digits, for a link. The form is a promise.
//!
//! A game is a series of choices, each among options that the game so far decides: which of the
//! legal moves, and, unless the seed gives every new tile, which empty cell and which tile. A block
//! is one number that holds as many choices as fit, so a move with three options costs log2(3) bits.

use crate::board::Tile;
use crate::game::{Game, Spawn, Turn};

/// Chat programs take `_`, `*` and `-` for markup or for the end of a link.
const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u64 = DIGITS.len() as u64;
const BLOCK_DIGITS: u32 = 10;
const BLOCK: u64 = BASE.pow(BLOCK_DIGITS);
/// The number of turns is packed as one choice among this many.
const LENGTHS: usize = u32::MAX as usize;
const NEW_TILES: [Tile; 2] = [Tile::TWO, Tile::FOUR];

/// The turns that lead to the board now, without their thinking times.
///
/// ```
/// use tilt2048::text::{pack_turns, unpack_turns};
/// use tilt2048::{Direction, Game, Setup};
///
/// let start = Game::new(Setup::default(), 7)?;
/// let mut game = start.clone();
/// game.play(Direction::Left);
/// assert_eq!(unpack_turns(start, &pack_turns(&game)), Some(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn pack_turns(game: &Game) -> String {
    let turns = &game.history()[..game.turns()];
    let mut start = game.clone();
    start.seek(0);
    let (mut board, is_seeded) = (start.board().clone(), game.follows_seed());

    let mut packer = Packer::default();
    packer.put(usize::from(is_seeded), 2);
    packer.put(turns.len(), LENGTHS);
    for &Turn { direction, spawn } in turns {
        packer.choose(direction, board.legal_moves());
        board = board.slide(direction).board;
        if !is_seeded {
            packer.choose(spawn.cell, board.empty_cells());
            packer.choose(spawn.tile, NEW_TILES);
        }
        board.set(spawn.cell, Some(spawn.tile));
    }
    packer.text()
}

/// Plays what [`pack_turns`] wrote on a game at its start; `None` if the text is cut or is no game.
pub fn unpack_turns(mut game: Game, text: &str) -> Option<Game> {
    let mut unpacker = Unpacker {
        digits: text.as_bytes(),
        number: 0,
        room: 0,
    };
    let is_seeded = unpacker.take(2)? == 1;
    for _ in 0..unpacker.take(LENGTHS)? {
        let direction = unpacker.choose(game.board().legal_moves())?;
        if is_seeded {
            game.play(direction)?;
        } else {
            let spawn = Spawn {
                cell: unpacker.choose(game.board().slide(direction).board.empty_cells())?,
                tile: unpacker.choose(NEW_TILES)?,
            };
            game.play_turn(Turn { direction, spawn }).ok()?;
        }
    }
    (unpacker.digits.is_empty() && unpacker.number == 0).then_some(game)
}

#[derive(Default)]
struct Packer {
    blocks: Vec<u64>,
    /// The most options that a further choice in the last block may have.
    room: u64,
    /// What one step of that choice adds to the block.
    unit: u64,
}

impl Packer {
    fn choose<T: PartialEq>(&mut self, chosen: T, options: impl IntoIterator<Item = T>) {
        let options: Vec<T> = options.into_iter().collect();
        let earlier = options.iter().take_while(|&option| *option != chosen);
        self.put(earlier.count(), options.len());
    }

    fn put(&mut self, index: usize, options: usize) {
        let options = options as u64;
        if options > self.room {
            self.blocks.push(0);
            (self.room, self.unit) = (BLOCK, 1);
        }
        let last = self.blocks.len() - 1;
        self.blocks[last] += index as u64 * self.unit;
        self.room /= options;
        self.unit *= options;
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for block in &self.blocks {
            for place in (0..BLOCK_DIGITS).rev() {
                text.push(DIGITS[(block / BASE.pow(place) % BASE) as usize].into());
            }
        }
        text
    }
}

struct Unpacker<'a> {
    digits: &'a [u8],
    /// What is left of the latest block.
    number: u64,
    room: u64,
}

impl Unpacker<'_> {
    fn choose<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options: Vec<T> = options.into_iter().collect();
        let index = self.take(options.len())?;
        options.into_iter().nth(index)
    }

    fn take(&mut self, options: usize) -> Option<usize> {
        let options = options as u64;
        if options > self.room {
            let block = self.digits.split_off(..BLOCK_DIGITS as usize)?;
            let value = |digit| DIGITS.iter().position(|known| known == digit);
            let append = |number, digit| Some(number * BASE + value(digit)? as u64);
            (self.number, self.room) = (block.iter().try_fold(0, append)?, BLOCK);
        }
        let index = self.number.checked_rem(options)?;
        self.number /= options;
        self.room /= options;
        Some(index as usize)
    }
}
