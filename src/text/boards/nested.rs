//! Nested lists and objects as JSON, Python, numpy, C or a browser's console write them.
//!
//! A JSON parser would refuse most of these, and would not say on which line a row stands.

use super::report::{Cause, NestError, Place, ReadError};
use super::row;

const MAX_DEPTH: usize = 32;

pub(super) struct Nest {
    pub line: usize,
    pub value: Value,
}

pub(super) enum Value {
    Number(u64),
    /// A string, or a bare word such as `null`.
    Word(String),
    /// What a pair of brackets holds. An object's items have keys.
    Group(Vec<(Option<String>, Nest)>),
}

/// What is wrong with a value, and the line on which it stands.
pub(super) struct Fault {
    pub line: usize,
    pub cause: Cause,
}

/// A group whose closing bracket is yet to come.
struct Open {
    line: usize,
    closer: char,
    items: Vec<(Option<String>, Nest)>,
    key: Option<String>,
    awaits_item: bool,
}

/// Takes the lines of one value.
#[derive(Default)]
pub(super) struct Nested {
    open: Vec<Open>,
    lines: Vec<Place<String>>,
}

/// Where a list of lists or an object begins, perhaps after a name such as `board =`.
pub(super) fn find_start(text: &str) -> Option<usize> {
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
    let first_word = text[..start]
        .split([' ', '\t', ','])
        .find(|word| !word.is_empty());
    first_word.and_then(row::cell).is_none().then_some(start)
}

impl Nested {
    /// Once the outermost bracket closes, returns the value and the rest of the line.
    pub fn feed<'a>(
        &mut self,
        place: Place<&'a str>,
    ) -> Result<Option<(Nest, &'a str)>, ReadError> {
        self.lines.push(place.kept());
        let fail = |cause: NestError| Err(place.error(cause));
        let is_gap = |c: char| c.is_whitespace() || c == '\\';
        let mut rest = place.text.trim_start_matches(is_gap);
        while let Some(first) = rest.chars().next() {
            let (mut line, mut length) = (place.number, first.len_utf8());
            let value = match (first, self.open.last_mut()) {
                ('[' | '{' | '(', _) => {
                    if self.open.len() == MAX_DEPTH {
                        return fail(NestError::TooDeep);
                    }
                    self.open.push(Open::new(line, first));
                    None
                }
                (']' | '}' | ')', _) => match self.open.pop() {
                    Some(open) if open.closer == first => {
                        line = open.line;
                        Some(Value::Group(open.items))
                    }
                    _ => return fail(NestError::WrongBracket),
                },
                (',', Some(open)) if !open.awaits_item => {
                    open.awaits_item = true;
                    None
                }
                (',', _) => return fail(NestError::NoValue),
                (':', Some(open)) => {
                    match open.items.pop().map(|(_, node)| node.value) {
                        Some(Value::Word(key)) => open.key = Some(key),
                        _ => return fail(NestError::NoName),
                    }
                    None
                }
                ('#', _) => break,
                ('/', _) if rest.starts_with("//") => break,
                ('"' | '\'', _) => {
                    let Some(end) = closing_quote(rest, first, place.text.starts_with("{\\"))
                    else {
                        return fail(NestError::OpenQuote);
                    };
                    length = end + 1;
                    Some(atom(rest[1..end].trim_end_matches('\\')))
                }
                _ => {
                    let ends_word = |c: char| is_gap(c) || ",:[]{}()".contains(c);
                    length = rest.find(ends_word).unwrap_or(rest.len()).max(length);
                    Some(atom(&rest[..length]))
                }
            };
            rest = rest[length..].trim_start_matches(is_gap);
            match (
                value.map(|value| Nest { line, value }),
                self.open.last_mut(),
            ) {
                (None, _) => {}
                (Some(node), Some(open)) => {
                    open.items.push((open.key.take(), node));
                    open.awaits_item = false;
                }
                (Some(node), None) => {
                    return Ok(Some((
                        node,
                        rest.trim_start_matches([' ', ',', ';', ')', '"', '\'', '`']),
                    )));
                }
            }
        }
        Ok(None)
    }

    pub fn error(&self, fault: Fault) -> ReadError {
        match self.lines.iter().find(|place| place.number == fault.line) {
            Some(place) => place.error(fault.cause),
            None => fault.cause.into(),
        }
    }

    pub fn unclosed(&self) -> ReadError {
        self.error(Fault {
            line: self.open.last().map_or(0, |open| open.line),
            cause: NestError::OpenBracket.into(),
        })
    }
}

impl Open {
    fn new(line: usize, bracket: char) -> Self {
        Self {
            line,
            closer: match bracket {
                '[' => ']',
                '{' => '}',
                _ => ')',
            },
            items: Vec::new(),
            key: None,
            awaits_item: true,
        }
    }
}

/// In JSON that is itself quoted, as a console shows `gameState`, every quote is escaped.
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
    row::cell(word.trim()).map_or_else(|| Value::Word(word.to_owned()), Value::Number)
}
