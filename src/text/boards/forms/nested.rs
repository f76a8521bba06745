//! Nested lists and objects as JSON, Python, numpy, C or a browser's console write them.
//!
//! A JSON parser would refuse most of these, and would not say on which line a row stands.

use std::io::BufRead;

use super::lists;
use crate::text::boards::cell;
use crate::text::boards::cursor::Cursor;
use crate::text::boards::error::{NestError, ReadError};
use crate::text::boards::grid::Grid;
use crate::text::boards::line::Line;
use crate::text::boards::note::{Note, NoteKind};
use crate::text::boards::place::Place;

const MAX_DEPTH: usize = 32;

pub(super) struct Nest {
    pub place: Place,
    pub value: Value,
}

pub(super) enum Value {
    Number(u64),
    /// A string, or a bare word such as `null`.
    Word(String),
    /// What a pair of brackets holds. An object's items have keys.
    Group(Vec<(Option<String>, Nest)>),
}

/// Where a list of lists or an object begins, perhaps after a name such as `board =`.
pub fn find_start(text: &str) -> Option<usize> {
    let begins = |&(start, bracket): &(usize, &str)| {
        let rest = text[start + 1..].trim_start();
        let has_key = || {
            let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            rest.starts_with(['"', '\'', '\\']) || after_name.starts_with(':')
        };
        match bracket {
            "(" => rest
                .strip_prefix('(')
                .is_some_and(|row| row.starts_with(|c: char| c.is_ascii_digit())),
            "{" => rest.is_empty() || rest.starts_with('{') || has_key(),
            _ => rest.is_empty() || rest.starts_with(['[', '(', '{']),
        }
    };
    let (start, _) = text.match_indices(['[', '{', '(']).find(begins)?;
    is_name(&text[..start]).then_some(start)
}

/// Where a list of cells begins that has a name before it, or goes on in the next line.
pub fn find_flat_start(text: &str) -> Option<usize> {
    text.rfind(['[', '{'])
        .filter(|&start| is_name(&text[..start]))
}

fn is_name(text: &str) -> bool {
    let first_word = text.split([' ', '\t', ',']).find(|word| !word.is_empty());
    first_word.and_then(cell::number).is_none()
}

/// The boards of the value that begins at this byte, and of any that follow it on its last line.
pub fn read(
    place: Place,
    start: usize,
    cursor: &mut Cursor<impl BufRead>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Grid>, ReadError> {
    let mut scanner = Scanner {
        place,
        at: 0,
        is_escaped: false,
        cursor,
    };
    let (mut grids, mut next) = (Vec::new(), Some(start));
    while let Some(start) = next {
        let name = &scanner.rest()[..start];
        if name.contains(char::is_alphanumeric) {
            notes.push(Place::new(scanner.place.number, name).note(NoteKind::Label));
        }
        scanner.at += start;
        scanner.is_escaped = scanner.rest().starts_with("{\\");
        grids.extend(lists::grids(&scanner.value(0)?)?);
        scanner.skip(|c| " \t\\,;)\"'`".contains(c));
        next = find_start(scanner.rest());
    }
    if !scanner.rest().is_empty() {
        let rest = Place::new(scanner.place.number, scanner.rest());
        cursor.put_back(Line::new(rest, cursor.notation));
    }
    Ok(grids)
}

struct Scanner<'a, R> {
    place: Place,
    /// The byte reached in that line.
    at: usize,
    /// In JSON that is itself quoted, as a console shows `gameState`, every quote is escaped.
    is_escaped: bool,
    cursor: &'a mut Cursor<R>,
}

impl<R: BufRead> Scanner<'_, R> {
    fn rest(&self) -> &str {
        &self.place.text[self.at..]
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.at = self.place.text.len() - self.rest().trim_start_matches(is_skipped).len();
    }

    /// The next character that is no space or comment, on this line or a later one.
    fn look(&mut self) -> Result<Option<char>, ReadError> {
        loop {
            self.skip(is_gap);
            let rest = self.rest();
            if !rest.is_empty() && !rest.starts_with('#') && !rest.starts_with("//") {
                return Ok(rest.chars().next());
            }
            match self.cursor.take()? {
                Some(line) => (self.place, self.at) = (line.place, 0),
                None => return Ok(None),
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Nest, ReadError> {
        let place = self.place.clone();
        let rest = &place.text[self.at..];
        let (value, length) = match rest.chars().next() {
            Some('[') => (self.group(']', depth)?, 0),
            Some('{') => (self.group('}', depth)?, 0),
            Some('(') => (self.group(')', depth)?, 0),
            Some(quote @ ('"' | '\'')) => {
                let end = closing_quote(rest, quote, self.is_escaped);
                let end = end.ok_or_else(|| place.error(NestError::OpenQuote))?;
                (atom(rest[1..end].trim_end_matches('\\')), end + 1)
            }
            _ => {
                let ends_word = |c: char| is_gap(c) || ",:[]{}()".contains(c);
                let length = rest.find(ends_word).unwrap_or(rest.len());
                (atom(&rest[..length]), length)
            }
        };
        self.at += length;
        Ok(Nest { place, value })
    }

    fn group(&mut self, closer: char, depth: usize) -> Result<Value, ReadError> {
        let opened = self.place.clone();
        if depth == MAX_DEPTH {
            return Err(opened.error(NestError::TooDeep));
        }
        let mut items: Vec<(Option<String>, Nest)> = Vec::new();
        let (mut key, mut awaits_item) = (None, true);
        self.at += 1;
        loop {
            match self
                .look()?
                .ok_or_else(|| opened.error(NestError::OpenBracket))?
            {
                bracket if bracket == closer => break,
                ']' | '}' | ')' => return Err(self.place.error(NestError::WrongBracket)),
                ',' if awaits_item => return Err(self.place.error(NestError::NoValue)),
                ',' => (awaits_item, self.at) = (true, self.at + 1),
                ':' => match items.pop().map(|(_, node)| node.value) {
                    Some(Value::Word(name)) => (key, self.at) = (Some(name), self.at + 1),
                    _ => return Err(self.place.error(NestError::NoName)),
                },
                _ => {
                    items.push((key.take(), self.value(depth + 1)?));
                    awaits_item = false;
                }
            }
        }
        self.at += 1;
        Ok(Value::Group(items))
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\\'
}

fn closing_quote(text: &str, quote: char, all_escaped: bool) -> Option<usize> {
    let mut escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let closes = c == quote && (all_escaped || !escaped);
        escaped = c == '\\' && !escaped;
        closes
    };
    text.char_indices().skip(1).find(closes).map(|(end, _)| end)
}

fn atom(word: &str) -> Value {
    // No cell has as many digits as a board code.
    let number = cell::number(word.trim()).filter(|_| word.len() != 16 || word.contains('.'));
    number.map_or_else(|| Value::Word(word.to_owned()), Value::Number)
}
