//! The replays of 2048verse, which are only read. `docs/formats.md` describes them.
//!
//! The facts of both formats are from game-difficulty/2048EndgameTablebase.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::error::RecordError;
use crate::board::{Board, Cell, Direction, Size, Tile};
use crate::game::{Game, Rules, Setup, Spawn, Turn, TurnError};
use crate::language::{Message, message};

const SIDES: RangeInclusive<usize> = 2..=8;
/// The values 95 to 127 of the older format.
const OLDER_HIGH_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// The least milliseconds of each scale, and what a count adds to them.
const TIME_SCALES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266_734, 3072),
    (1_053_166, 12288),
];

#[derive(Clone, Copy)]
enum Format {
    /// Three digits of base 128 a turn.
    Current,
    /// One digit a turn, with no time.
    Older,
}

/// A text that begins as a replay does.
pub(super) struct Replay {
    format: Format,
    size: String,
    body: String,
}

impl Replay {
    pub fn parse(text: &str) -> Option<Self> {
        let text =
            unquoted(text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}'));
        // A record may be 64 MiB long, and is not copied to find that it is no replay.
        if !text.starts_with(|c: char| c == 'r' || c.is_ascii_digit()) {
            return None;
        }
        let joined = text.replace(['\r', '\n'], "");
        let (format, (size, body)) = match older_header(&joined) {
            Some(header) => (Format::Older, header),
            None => (Format::Current, current_header(&joined)?),
        };
        let (size, body) = (size.to_owned(), body.to_owned());
        Some(Self { format, size, body })
    }

    pub fn game(&self) -> Result<Game, RecordError> {
        let fault = |turn, cause| RecordError {
            line: None,
            turn,
            cause,
        };
        // In the older format a space is a digit.
        let is_older = matches!(self.format, Format::Older);
        let mut digits = self.body.chars().filter(|c| is_older || !c.is_whitespace());
        let size = self
            .size()
            .ok_or_else(|| fault(None, message!(record_replay_size)))?;
        let mut turns =
            std::iter::from_fn(|| Some(self.format.turn(size, digits.next()?, &mut digits)));
        let mut game = opening(size, &mut turns).map_err(|cause| fault(None, cause))?;
        for (number, turn) in (1..).zip(turns) {
            let played = turn.and_then(|(turn, time)| Ok(game.play_timed_turn(turn, time)?));
            // Spaces at the end may be turns or stray. They are dropped from the first that is
            // illegal.
            if played.is_err() && is_older && number + 2 > self.body.trim_end().chars().count() {
                break;
            }
            played.map_err(|cause| fault(Some(number), cause))?;
        }
        Ok(game)
    }

    fn size(&self) -> Option<Size> {
        let size: Size = self.size.parse().ok()?;
        (SIDES.contains(&size.rows()) && SIDES.contains(&size.cols())).then_some(size)
    }
}

/// The first two turns only place tiles.
fn opening(size: Size, turns: &mut impl Iterator<Item = TimedTurn>) -> Result<Game, Message> {
    let mut board = Board::empty(size);
    for _ in 0..2 {
        let Spawn { cell, tile } = turns
            .next()
            .ok_or_else(|| message!(record_no_opening))??
            .0
            .spawn;
        if board.set(cell, Some(tile)).is_some() {
            return Err(TurnError::NotEmpty(cell).into());
        }
    }
    Ok(Game::from_board(Setup::new(Rules::Classic), 0, board, 0)?)
}

/// The text without the code fence or the quotation marks that it was posted in.
fn unquoted(text: &str) -> &str {
    let inside = |mark| text.strip_prefix(mark)?.trim_end().strip_suffix(mark);
    let inside = ["```", "`", "\"", "'"].into_iter().find_map(inside);
    inside.map_or(text, str::trim_start)
}

/// The size, and all that follows the header. No game begins with the turns `4x4`, as the third
/// would change nothing.
fn older_header(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("replay")?;
    let marked = rest.strip_prefix(['_', ':']);
    let sized = |size| Some((size, marked.unwrap_or(rest).strip_prefix(size)?));
    let sized = ["2x4", "3x3", "3x4", "4x4"].into_iter().find_map(sized);
    sized.or(marked.map(|body| ("4x4", body)))
}

/// The size, and all that follows the header. A board with its size line, a rule and `_` has none.
fn current_header(text: &str) -> Option<(&str, &str)> {
    let (size, rest) = text.split_once('-')?;
    let (mode, body) = rest.split_once('_')?;
    let (rows, cols) = size.split_once('x')?;
    let is_side = |side: &str| !side.is_empty() && side.bytes().all(|byte| byte.is_ascii_digit());
    let is_mode = mode.is_empty() || mode.starts_with(char::is_alphanumeric);
    (is_side(rows) && is_side(cols) && is_mode).then_some((size, body))
}

type TimedTurn = Result<(Turn, Option<Duration>), Message>;

impl Format {
    fn turn(self, size: Size, first: char, rest: &mut impl Iterator<Item = char>) -> TimedTurn {
        use Direction::{Down, Left, Right, Up};
        let mut number = self.digit(first)?;
        if let Self::Current = self {
            for _ in 0..2 {
                number = number << 7
                    | self.digit(rest.next().ok_or_else(|| message!(record_part_turn))?)?;
            }
        }
        let bits = |from: u32, count: u32| (number >> from & ((1 << count) - 1)) as usize;
        let direction = match self {
            Self::Current => [Up, Down, Left, Right][bits(0, 2)],
            Self::Older => [Up, Right, Down, Left][bits(5, 2)],
        };
        let (tile, row, col) = match self {
            Self::Current => (bits(2, 2), bits(7, 3), bits(4, 3)),
            Self::Older => (bits(4, 1), bits(0, 2), bits(2, 2)),
        };
        let time = match self {
            Self::Current => thinking_time(bits(10, 3), bits(13, 8) as u32),
            Self::Older => None,
        };
        let tile = *[Tile::TWO, Tile::FOUR]
            .get(tile)
            .ok_or_else(|| message!(record_replay_tile))?;
        let cell = Cell { row, col };
        if !size.contains(cell) {
            return Err(message!(record_off_board, cell));
        }
        let spawn = Spawn { cell, tile };
        Ok((Turn { direction, spawn }, time))
    }

    fn digit(self, c: char) -> Result<u32, Message> {
        let from = |first: char, value: u32| Some(u32::from(c) - u32::from(first) + value);
        let value = match (self, c) {
            (Self::Current, '0'..='9') => from('0', 0),
            (Self::Current, 'a'..='z') => from('a', 10),
            (Self::Current, 'A'..='Z') => from('A', 36),
            (Self::Current, 'À'..='ÿ') => from('À', 62),
            (Self::Current, '¤') => Some(126),
            (Self::Current, '¾') => Some(127),
            (Self::Current, _) => None,
            (Self::Older, ' '..='~') => from(' ', 0),
            (Self::Older, _) => (95..)
                .zip(OLDER_HIGH_DIGITS.chars())
                .find_map(|(value, high)| (high == c).then_some(value)),
        };
        value.ok_or_else(|| message!(record_replay_digit, found = format!("{c:?}")))
    }
}

/// The largest count on the largest scale stands for an unknown time.
fn thinking_time(scale: usize, count: u32) -> Option<Duration> {
    let (base, step) = TIME_SCALES[scale];
    ((scale, count) != (7, 255)).then(|| Duration::from_millis((base + step * count).into()))
}
