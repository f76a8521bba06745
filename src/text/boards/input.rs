//! From UTF-8 to lines of plain text, one kind of noise at a time.

use std::borrow::Cow;
use std::io::{BufRead, ErrorKind};

use super::message::{Place, ReadError, Result};
use crate::language::{Message, message};

/// Splits the input at LF, CRLF or CR.
pub struct Lines<R> {
    input: R,
    line: Vec<u8>,
    number: usize,
    after_cr: bool,
    ended: bool,
    /// Whether more than white space has arrived and is still unread.
    pub has_text_at_hand: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            line: Vec::new(),
            number: 0,
            after_cr: false,
            ended: false,
            has_text_at_hand: false,
        }
    }

    /// The next line with its number. One that takes over `allowance` bytes is an error.
    pub fn next(&mut self, allowance: usize) -> Result<Option<(usize, &[u8])>> {
        self.line.clear();
        self.number += 1;
        while !self.ended {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                chunk => {
                    chunk.map_err(|error| ReadError::new(Message::new(&|_| error.to_string())))?
                }
            };
            self.ended = chunk.is_empty();
            let start = usize::from(self.after_cr && chunk.starts_with(b"\n"));
            let end = chunk[start..].iter().position(|it| b"\n\r".contains(it));
            let (text, rest) = chunk[start..].split_at(end.unwrap_or(chunk.len() - start));
            self.line.extend_from_slice(text);
            self.after_cr = rest.starts_with(b"\r");
            self.has_text_at_hand = !rest.trim_ascii_start().is_empty();
            let mark = usize::from(end.is_some());
            let taken = start + text.len() + mark;
            self.input.consume(taken);
            if self.line.len() + mark > allowance {
                return Err(Place::new(self.number, "").error(message!(read_too_long)));
            } else if end.is_some() {
                return Ok(Some((self.number, &self.line)));
            }
        }
        Ok((!self.line.is_empty()).then_some((self.number, &self.line)))
    }
}

/// The escape character, and what terminals, editors and web pages make of it.
const ESCAPES: [&str; 8] = [
    "\x1b", "^[", "\\x1b", "\\033", "\\e", "\\u001b", "←", "\u{fffd}",
];

pub fn clean(line: &[u8]) -> Cow<'_, str> {
    // The strict check is much the quicker.
    let text = str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::from);
    without_look_alikes(without_type_names(without_colours(text)))
}

/// Drops the likes of `ESC[1;33m`. A paste often loses the `ESC` alone.
fn without_colours(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('[') {
        return text;
    }
    // `tput sgr0` writes this before its colour code.
    let text = text.replace("\x1b(B", "");
    let (mut plain, mut rest) = (String::new(), &text[..]);
    while let Some((before, after)) = rest.split_once('[') {
        plain += before;
        let command = after.trim_start_matches(|c: char| c.is_ascii_digit() || ";:?".contains(c));
        let escape = ESCAPES.iter().find(|escape| plain.ends_with(*escape));
        let is_code = match escape {
            Some(_) => command.starts_with(|c: char| c.is_ascii_alphabetic()),
            None => command.starts_with('m') && command.len() < after.len(),
        };
        if is_code {
            plain.truncate(plain.len() - escape.map_or(0, |escape| escape.len()));
            // A code that is no colour may move the cursor, so it counts as a space between cells.
            plain.extend((!command.starts_with('m')).then_some(' '));
            rest = &command[1..];
        } else {
            plain.push('[');
            rest = after;
        }
    }
    (plain + rest).into()
}

/// In a list, numpy writes `np.int64(2)` for 2, and `array([2, 0])` for a row.
fn without_type_names(mut text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.starts_with(['[', ' ']) && !text.contains("[np.") {
        return text;
    }
    for name in ["np.", "array"] {
        let unwrapped = |call: &str| {
            let (kind, rest) = call.split_once('(')?;
            let (arguments, rest) = rest.split_once(')')?;
            let value = arguments.split(", dtype=").next()?;
            kind.chars()
                .all(char::is_alphanumeric)
                .then(|| format!("{value}{rest}"))
        };
        if let Some((before, calls)) = text.split_once(name) {
            let calls = calls
                .split(name)
                .map(|call| unwrapped(call).unwrap_or_else(|| format!("{name}{call}")));
            text = format!("{before}{}", calls.collect::<String>()).into();
        }
    }
    text
}

/// Makes every look-alike of a space, digit or separator plain.
fn without_look_alikes(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text;
    }
    let plain = |c: char| match c {
        // Byte-order marks, zero-width marks, and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        '–' | '—' | '−' => Some('-'),
        '·' => Some('.'),
        '│' | '┃' | '║' => Some('|'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}
