//! The commands of line mode, one a line.

use std::io::{self, BufRead, Read};

use anyhow::Context;

use crate::Direction;
use crate::cli::term::name::PROGRAM;
use crate::cli::term::output;
use crate::text::BoardReader;

const MAX_LINE_BYTES: u64 = 1 << 20;
pub const SUMMARY: &str =
    "moves (U, D, L, R, or up, down, left, right), undo, redo, hint, coach, reset or quit";
pub const ONE_MOVE: &str = "type one move (U, D, L, R, or up, down, left, right) or quit";

pub fn pointer_to_solve() -> String {
    format!(
        "this looks like a board: `{PROGRAM} solve` answers one, and `{PROGRAM} --from FILE` plays from one"
    )
}

#[derive(Debug, PartialEq, Eq)]
pub enum Instruction {
    Moves(Vec<Direction>),
    Undo,
    Redo,
    Hint,
    /// Turns the live coach on or off.
    Coach,
    /// Starts a new game, from this seed if one is given.
    Reset(Option<u64>),
    Quit,
}

/// The next line, trimmed, or `None` at the end of input. A line past the limit is an error:
/// skipping it would never end on endless input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut limited = input.take(MAX_LINE_BYTES + 1);
    limited.read_until(b'\n', &mut bytes)?;
    if bytes.len() as u64 > MAX_LINE_BYTES {
        return Err(io::Error::other("a line is too long: the limit is 1 MiB"));
    }
    let text = String::from_utf8_lossy(&bytes);
    let line = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    Ok((!bytes.is_empty()).then(|| line.to_owned()))
}

/// An answer in a drill or a lesson.
pub enum OneMove {
    Move(Direction),
    Hint,
    Quit,
}

/// Reads lines until one is such an answer. The end of input is a quit.
pub fn read_move(input: &mut impl BufRead) -> anyhow::Result<OneMove> {
    loop {
        let line = read_line(input).context("cannot read standard input")?;
        match line.as_deref().map(parse) {
            None | Some(Ok(Instruction::Quit)) => return Ok(OneMove::Quit),
            Some(Ok(Instruction::Hint)) => return Ok(OneMove::Hint),
            Some(Ok(Instruction::Moves(moves))) if moves.len() == 1 => {
                return Ok(OneMove::Move(moves[0]));
            }
            _ if line.as_deref() == Some("") => {}
            _ => output::error(ONE_MOVE),
        }
    }
}

pub fn parse(line: &str) -> Result<Instruction, String> {
    let lower_case = line.to_ascii_lowercase();
    if let Some(("reset", seed)) = lower_case.split_once(char::is_whitespace) {
        let seed = seed.trim().parse();
        let limits = |_| format!("a seed is a whole number from 0 to {}", u64::MAX);
        return Ok(Instruction::Reset(Some(seed.map_err(limits)?)));
    }
    match lower_case.as_str() {
        "reset" => Ok(Instruction::Reset(None)),
        "undo" => Ok(Instruction::Undo),
        "redo" => Ok(Instruction::Redo),
        "hint" => Ok(Instruction::Hint),
        "coach" => Ok(Instruction::Coach),
        "quit" | "q" | "exit" => Ok(Instruction::Quit),
        _ => match Direction::parse_moves(line) {
            Ok(moves) if !moves.is_empty() => Ok(Instruction::Moves(moves)),
            _ if line.starts_with(['[', '{']) || is_row_of_tiles(line) => Err(pointer_to_solve()),
            Err(error) if numbers(line) > 0 => Err(error.to_string()),
            _ => {
                let shown: String = line.chars().take(40).collect();
                Err(format!("{shown:?} is not a command: type {SUMMARY}"))
            }
        },
    }
}

/// A lone number is more likely a mistaken move than a board.
fn is_row_of_tiles(line: &str) -> bool {
    numbers(line) > 1 && matches!(BoardReader::new(line.as_bytes()).next(), Some(Ok(_)))
}

/// Whether two lines read as a size line and a row. Both can be moves too: `3`, then `2 0 2`.
pub fn begin_a_board(first: &str, second: &str) -> bool {
    matches!(first.parse(), Ok(side @ 2..) if numbers(second) == side)
}

/// How many numbers the line holds, if it holds nothing else.
fn numbers(line: &str) -> usize {
    let words = line.split(|c: char| c.is_whitespace() || ",;|.-_x".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    if words.iter().all(is_number) {
        words.len()
    } else {
        0
    }
}
