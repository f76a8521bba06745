//! A game as text. `docs/formats.md` describes the format.

mod error;
mod replay;

use std::time::Duration;

pub use error::RecordError;
use replay::Replay;

use crate::board::{Board, Cell, Direction, Tile};
use crate::game::{self, Game, Setup, Spawn, Turn};
use crate::language::{Message, message};

const SIGNATURE: &str = "tilt2048 record";
const VERSION: u64 = 1;

impl Game {
    /// The turns that lead to the board now, as versioned text. Undone turns are left out.
    ///
    /// ```
    /// use tilt2048::{Direction, Game, Setup};
    ///
    /// let mut game = Game::new(Setup::default(), 7)?;
    /// game.play(Direction::Left);
    /// assert_eq!(Game::from_record(&game.to_record())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_record(&self) -> String {
        let setup = self.setup();
        let mut text = format!(
            "{SIGNATURE} {VERSION}\nrules {}\nodds {}\ntarget {}\nseed {}\n",
            setup.rules,
            setup.odds,
            setup.target,
            self.seed()
        );
        text += &match self.custom_start() {
            Some((board, score)) => format!("start {}\nscore {score}\n", one_line(board)),
            None => {
                let opening = game::opening(setup, self.seed());
                format!("opening {}\n", one_line(&opening))
            }
        };
        text += "# number, move, new tile, its row, its column\n";
        for (number, turn) in (1..).zip(&self.history()[..self.turns()]) {
            let Spawn { cell, tile } = turn.spawn;
            let (letter, row, col) = (turn.direction.letter(), cell.row + 1, cell.col + 1);
            text += &format!("{number} {letter} {tile} {row} {col}");
            if let Some(time) = self.thinking_time(number) {
                text += &format!(" # {} ms", time.as_millis());
            }
            text.push('\n');
        }
        text + "end\n"
    }

    /// Reads what [`Game::to_record`] wrote, or a 2048verse replay, and checks every move against
    /// the rules. [`decode`](crate::text::decode) gives the text of a file.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        if let Some(replay) = Replay::parse(text) {
            return replay.game();
        }
        let mut reader = Reader::new(text);
        reader.game().map_err(|cause| RecordError {
            line: Some(reader.line),
            turn: reader.turn,
            cause,
        })
    }
}

/// Whether a text is meant for [`Game::from_record`], sound or not: a record or a 2048verse replay.
pub fn is_game(text: &str) -> bool {
    is_record(text) || Replay::parse(text).is_some()
}

/// The encoding in which to read a file again, if this is its text and it was not UTF-8. Only a
/// 2048verse replay has one: that site saves its files in Windows-1252.
pub fn own_encoding(text: &str) -> Option<&'static str> {
    let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
    (is_garbled && Replay::parse(text).is_some()).then_some("windows-1252")
}

/// Whether a text sets out to be a game record of our own, sound or not, of any version.
pub fn is_record(text: &str) -> bool {
    let first = Reader::new(text).next_line();
    first.is_some_and(|line| line.starts_with(SIGNATURE))
}

/// `2 0 / 0 4`
fn one_line(board: &Board) -> String {
    let text = board.to_string();
    text.lines().skip(1).collect::<Vec<_>>().join(" / ")
}

/// The lines of a record, and the place reached in them.
struct Reader<'a> {
    lines: std::str::Split<'a, char>,
    line: usize,
    /// What follows a `#` on that line.
    comment: &'a str,
    turn: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            // Old Mac files end their lines with a bare CR.
            lines: text.split(if text.contains('\n') { '\n' } else { '\r' }),
            line: 0,
            comment: "",
            turn: None,
        }
    }

    fn game(&mut self) -> Result<Game, Message> {
        self.signature()?;
        let mut setup = Setup::new(self.field("rules")?.parse()?);
        setup.odds = self.field("odds")?.parse()?;
        setup.target = tile(&self.field("target")?)?;
        let seed = number(&self.field("seed")?)?;
        let mut game = self.start(setup, seed)?;
        loop {
            let line = self.expect_line("end")?;
            if line == "end" {
                break;
            }
            self.turn = Some(game.turns() + 1);
            let turn = turn(&line, game.turns() + 1)?;
            game.play_timed_turn(turn, thinking_time(self.comment))?;
            self.turn = None;
        }
        match self.next_line() {
            Some(_) => Err(message!(record_after_end)),
            None => Ok(game),
        }
    }

    fn signature(&mut self) -> Result<(), Message> {
        let line = self.next_line().unwrap_or_default();
        let version = line.strip_prefix(SIGNATURE).map(str::trim);
        match version.and_then(|version| version.parse().ok()) {
            Some(VERSION) => Ok(()),
            Some(found) => Err(message!(record_version, found, version = VERSION)),
            None if line.contains('\0') => Err(message!(record_not_text)),
            None => Err(message!(
                record_no_signature,
                signature = SIGNATURE,
                version = VERSION
            )),
        }
    }

    fn start(&mut self, mut setup: Setup, seed: u64) -> Result<Game, Message> {
        match self.expect_line("opening")?.split_once(' ') {
            Some(("opening", rows)) => {
                let board = board(rows)?;
                setup.size = board.size();
                let game = Game::new(setup, seed)?;
                if *game.board() == board {
                    return Ok(game);
                }
                let board = one_line(game.board());
                Err(message!(record_other_opening, board))
            }
            Some(("start", rows)) => {
                let board = board(rows)?;
                // Checked first, so that a bad board is reported on its own line.
                Game::from_board(setup, seed, board.clone(), 0)?;
                let score = number(&self.field("score")?)?;
                Ok(Game::from_board(setup, seed, board, score)?)
            }
            _ => Err(message!(record_no_start)),
        }
    }

    /// The value on the next line, which must begin with `name`.
    fn field(&mut self, name: &str) -> Result<String, Message> {
        match self.expect_line(name)?.split_once(' ') {
            Some((found, value)) if found == name => Ok(value.to_owned()),
            _ => Err(message!(record_no_field, name)),
        }
    }

    fn expect_line(&mut self, name: &str) -> Result<String, Message> {
        self.next_line()
            .ok_or_else(|| message!(record_cut_short, name))
    }

    /// The next line that says something, in lower case and with single spaces.
    fn next_line(&mut self) -> Option<String> {
        self.lines.find_map(|line| {
            self.line += 1;
            let said;
            (said, self.comment) = line.split_once('#').unwrap_or((line, ""));
            let words = said.split(|c: char| c.is_whitespace() || c == '\u{feff}');
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            (!words.is_empty()).then(|| words.join(" ").to_ascii_lowercase())
        })
    }
}

fn turn(line: &str, expected: usize) -> Result<Turn, Message> {
    let words: Vec<&str> = line.splitn(6, ' ').collect();
    let [label, direction, value, row, col] = words[..] else {
        return Err(message!(record_no_turn));
    };
    let found = number(label)?;
    if found != expected as u64 {
        return Err(message!(record_misnumbered, number = found));
    }
    let [direction] = Direction::parse_moves(direction)?[..] else {
        return Err(message!(record_several_moves));
    };
    let index = |word| match usize::try_from(number(word)?) {
        Ok(place @ 1..) => Ok(place - 1),
        _ => Err(message!(record_place)),
    };
    let (row, col, tile) = (index(row)?, index(col)?, tile(value)?);
    let cell = Cell { row, col };
    let spawn = Spawn { cell, tile };
    Ok(Turn { direction, spawn })
}

/// A comment such as `1250 ms`, which releases that know no times pass over.
fn thinking_time(comment: &str) -> Option<Duration> {
    let count = comment.trim().strip_suffix("ms")?.trim_end().parse().ok()?;
    Some(Duration::from_millis(count))
}

fn board(text: &str) -> Result<Board, Message> {
    let row = |row: &str| row.split_whitespace().map(number).collect();
    let rows: Vec<Vec<u64>> = text.split('/').map(row).collect::<Result<_, _>>()?;
    Ok(Board::from_rows(&rows)?)
}

fn tile(word: &str) -> Result<Tile, Message> {
    Ok(Tile::new(number(word)?)?)
}

fn number(word: &str) -> Result<u64, Message> {
    word.parse().map_err(|_| {
        let start: String = word.chars().take(40).collect();
        message!(record_not_a_number, word = format!("{start:?}"))
    })
}
