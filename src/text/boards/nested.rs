//! Nested lists and objects as JSON, Python, numpy, C or a browser's console write them, and the
//! boards in them: a list of rows or of cells, a line of `--json`, or a `gameState`.
//!
//! A JSON parser would refuse most of these, and would not say on which line a row stands.

use std::io::BufRead;
use std::str::FromStr;

use super::code::Code;
use super::cursor::Cursor;
use super::grid::Grid;
use super::line::{Line, nest_start};
use super::message::{Place, Result};
use super::row::{Notation, Row, flat_size, number};
use crate::board::SizeError;
use crate::game::Rules;
use crate::language::{Message, message};

const BOARD_FIELDS: [&str; 4] = ["board", "grid", "cells", "tiles"];
const MAX_DEPTH: usize = 32;

struct Node {
    place: Place,
    value: Value,
}

enum Value {
    /// A number, a string, or a bare word such as `null`.
    Word(String),
    /// What a pair of brackets holds. An object's items have keys.
    Group(Vec<(Option<String>, Node)>),
}

/// The boards of the value that begins at this byte, and of any that follow it on its last line.
pub fn read(place: Place, start: usize, cursor: &mut Cursor<impl BufRead>) -> Result<Vec<Grid>> {
    let mut scanner = Scanner {
        opening: place.clone(),
        place,
        at: 0,
        is_escaped: false,
        cursor,
    };
    let (mut grids, mut next) = (Vec::new(), Some(start));
    while let Some(start) = next {
        let name = &scanner.rest()[..start];
        if name.contains(char::is_alphanumeric) {
            let name = Place::new(scanner.place.number, name);
            scanner.cursor.note(&name, message!(note_label));
        }
        scanner.at += start;
        scanner.is_escaped = scanner.rest().starts_with("{\\");
        grids.extend(grids_in(&scanner.value(0)?)?);
        scanner.skip(|c| " \t\\,;)\"'`".contains(c));
        next = nest_start(scanner.rest());
    }
    if !scanner.rest().is_empty() {
        let (number, notation) = (scanner.place.number, scanner.cursor.notation);
        let rest = Line::new(number, scanner.rest(), notation, "");
        cursor.put_back(rest);
    }
    Ok(grids)
}

struct Scanner<'a, R> {
    /// The first line. Its margin may stand before every line, but any other is part of the text.
    opening: Place,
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
    fn look(&mut self) -> Result<Option<char>> {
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
            if !self.place.margin.is_empty() && !self.place.has_margin_of(&self.opening) {
                self.place = Place::new(self.place.number, &self.place.whole_line());
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Node> {
        let place = self.place.clone();
        let rest = &place.text[self.at..];
        let (value, length) = match rest.chars().next() {
            Some('[') => (self.group(']', depth)?, 0),
            Some('{') => (self.group('}', depth)?, 0),
            Some('(') => (self.group(')', depth)?, 0),
            Some(quote @ ('"' | '\'')) => {
                let end = closing_quote(rest, quote, self.is_escaped);
                let end = end.ok_or_else(|| place.error(message!(read_open_quote)))?;
                let word = rest[1..end].trim_end_matches('\\').trim();
                (Value::Word(word.into()), end + 1)
            }
            _ => {
                let ends_word = |c: char| is_gap(c) || ",:[]{}()".contains(c);
                let length = rest.find(ends_word).unwrap_or(rest.len());
                (Value::Word(rest[..length].into()), length)
            }
        };
        self.at += length;
        Ok(Node { place, value })
    }

    fn group(&mut self, closer: char, depth: usize) -> Result<Value> {
        let opened = self.place.clone();
        if depth == MAX_DEPTH {
            return Err(opened.error(message!(read_too_deep)));
        }
        let mut items: Vec<(Option<String>, Node)> = Vec::new();
        let (mut key, mut awaits_item) = (None, true);
        self.at += 1;
        loop {
            let next = self.look()?;
            match next.ok_or_else(|| opened.error(message!(read_open_bracket)))? {
                bracket if bracket == closer => break,
                ']' | '}' | ')' => return Err(self.place.error(message!(read_wrong_bracket))),
                ',' if awaits_item => return Err(self.place.error(message!(read_no_value))),
                ',' => (awaits_item, self.at) = (true, self.at + 1),
                ':' => match items.pop().map(|(_, node)| node.value) {
                    Some(Value::Word(name)) => (key, self.at) = (Some(name), self.at + 1),
                    _ => return Err(self.place.error(message!(read_no_name))),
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
    for (index, c) in text.char_indices().skip(1) {
        if c == quote && (all_escaped || !escaped) {
            return Some(index);
        }
        escaped = c == '\\' && !escaped;
    }
    None
}

impl Node {
    fn group(&self) -> Option<&[(Option<String>, Self)]> {
        match &self.value {
            Value::Group(items) => Some(items),
            _ => None,
        }
    }

    fn field(&self, name: &str) -> Option<&Self> {
        let mut items = self.group()?.iter();
        Some(&items.find(|(key, _)| key.as_deref() == Some(name))?.1)
    }

    fn list(&self) -> Option<Vec<&Self>> {
        let items = self.group()?.iter();
        items.map(|it| it.0.is_none().then_some(&it.1)).collect()
    }

    fn word(&self) -> Option<&str> {
        match &self.value {
            Value::Word(word) => Some(word),
            Value::Group(_) => None,
        }
    }

    fn is_null(&self) -> bool {
        matches!(self.word(), Some("null" | "None" | ""))
    }

    /// A row that is one string: `"2 0 4"`.
    fn quoted_row(&self) -> Option<Vec<u64>> {
        let cells = Row::parse(self.word()?).ok()?.cells();
        (cells.len() > 1).then_some(cells)
    }

    /// What a field says, unless it is absent or null.
    fn setting<T: FromStr<Err: Into<Message>>>(&self, name: &str) -> Result<Option<T>> {
        let parse = |node: &Self| node.word().unwrap_or("").parse();
        let node = self.field(name).filter(|node| !node.is_null());
        (node.map(|node| parse(node).map_err(|it| node.place.error(it)))).transpose()
    }

    /// Whether this is a whole board, where a row might have stood.
    fn is_board(&self) -> bool {
        let has_rows = |items: Vec<&Self>| items.first().is_some_and(|row| row.list().is_some());
        self.group().is_some() && self.list().is_none_or(has_rows)
    }

    fn items(&self) -> Result<Vec<&Self>> {
        self.list()
            .ok_or_else(|| self.place.error(message!(read_not_a_list)))
    }

    fn cells(&self) -> Result<Vec<u64>> {
        let cell = |node: &Self| match node.field("value").unwrap_or(node) {
            node if node.is_null() => Ok(0),
            node => {
                let word =
                    (node.word()).ok_or_else(|| node.place.error(message!(read_list_for_cell)))?;
                number(word).ok_or_else(|| node.place.not_a_cell(word))
            }
        };
        self.items()?.into_iter().map(cell).collect()
    }
}

/// One board, or each of a list of boards.
fn grids_in(root: &Node) -> Result<Vec<Grid>> {
    match root.list() {
        Some(items) if items.first().is_some_and(|first| first.is_board()) => {
            items.into_iter().map(grid).collect()
        }
        _ => Ok(vec![grid(root)?]),
    }
}

fn grid(node: &Node) -> Result<Grid> {
    if node.list().is_some() {
        // With a name before it, a short list is more likely one row of several.
        return match rows(node)? {
            grid if grid.flat_lines > 0 && flat_size(grid.width()).is_none() => {
                Err(node.place.error(message!(read_not_a_list)))
            }
            grid => Ok(grid),
        };
    }
    let columns = node.field("grid").and_then(|grid| grid.field("cells"));
    let board = BOARD_FIELDS.iter().find_map(|name| node.field(name));
    let grid = match (columns, board) {
        (Some(columns), _) => game_state(columns)?,
        (_, Some(board)) => rows(board)?,
        _ => return Err(node.place.error(message!(read_no_board_field))),
    };
    Ok(Grid {
        score: node.field("score").and_then(|it| number(it.word()?)),
        rules: node.setting("rules")?.or(grid.rules),
        odds: node.setting("odds")?,
        ..grid
    })
}

fn rows(node: &Node) -> Result<Grid> {
    let code = node.word().and_then(Code::parse);
    if let Some(code) = code.filter(Code::is_unmistakable) {
        return code.into_grid(&node.place, None, &mut Vec::new());
    }
    let items = node.items()?;
    if (items.iter()).all(|item| item.list().is_none() && item.quoted_row().is_none()) {
        return Ok(Grid::flat(node.place.clone(), node.cells()?, 1));
    }
    let cells = |row: &Node| row.quoted_row().map_or_else(|| row.cells(), Ok);
    let rows = items.iter().map(|row| Ok((row.place.clone(), cells(row)?)));
    rows.collect::<Result<_, _>>().map(Grid::new)
}

/// The web original keeps its board by columns.
fn game_state(node: &Node) -> Result<Grid> {
    let columns = node.items()?.into_iter().map(Node::cells);
    let columns: Vec<Vec<u64>> = columns.collect::<Result<_, _>>()?;
    let height = columns.first().map_or(0, Vec::len);
    if columns.iter().any(|column| column.len() != height) {
        return Err(node.place.error(message!(read_ragged_columns)));
    } else if height == 0 {
        return Err(node.place.error(SizeError::OutOfRange));
    }
    let row = |y: usize| (node.place.clone(), columns.iter().map(|it| it[y]).collect());
    Ok(Grid {
        notation: Some(Notation::Tiles),
        rules: Some(Rules::Classic),
        ..Grid::new((0..height).map(row).collect())
    })
}
