//! The boards in a nested value: a list of rows, a line of `--json`, or a `gameState`.

use super::Entry;
use super::nested::{Fault, Nest, Value};
use super::report::{Cause, NestError, excerpt};
use crate::board::{Board, BoardError};

impl Nest {
    fn fault(&self, cause: impl Into<Cause>) -> Fault {
        Fault {
            line: self.line,
            cause: cause.into(),
        }
    }

    fn field(&self, name: &str) -> Option<&Self> {
        let Value::Group(items) = &self.value else {
            return None;
        };
        let item = items.iter().find(|(key, _)| key.as_deref() == Some(name));
        item.map(|(_, node)| node)
    }

    fn list(&self) -> Option<Vec<&Self>> {
        let Value::Group(items) = &self.value else {
            return None;
        };
        let items = items.iter();
        items
            .map(|(key, node)| key.is_none().then_some(node))
            .collect()
    }

    fn number(&self) -> Option<u64> {
        match self.value {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether this is a whole board, where a row might have stood.
    fn holds_rows(&self) -> bool {
        self.list()
            .is_none_or(|items| items.first().is_some_and(|row| row.list().is_some()))
    }
}

/// One board, or each of a list of boards.
pub(super) fn entries(root: &Nest) -> Result<Vec<Entry>, Fault> {
    match root.list() {
        Some(items)
            if items
                .first()
                .is_some_and(|first| first.number().is_none() && first.holds_rows()) =>
        {
            items.into_iter().map(entry).collect()
        }
        _ => Ok(vec![entry(root)?]),
    }
}

fn entry(node: &Nest) -> Result<Entry, Fault> {
    if node.list().is_some() {
        return Ok(Entry::bare(board(node, false)?));
    }
    let columns = node.field("grid").and_then(|grid| grid.field("cells"));
    let lines = columns
        .or_else(|| node.field("board"))
        .or_else(|| node.field("grid"));
    Ok(Entry {
        board: board(
            lines.ok_or_else(|| node.fault(NestError::NoBoardField))?,
            columns.is_some(),
        )?,
        score: node.field("score").and_then(Nest::number),
        web_original: columns.is_some(),
    })
}

fn board(node: &Nest, by_columns: bool) -> Result<Board, Fault> {
    let lines = list(node)?;
    let values = |line: &&Nest| list(line)?.into_iter().map(cell).collect();
    let mut rows: Vec<Vec<u64>> = lines.iter().map(values).collect::<Result<_, _>>()?;
    if by_columns {
        let height = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|column| column.len() != height) {
            return Err(node.fault(NestError::RaggedColumns));
        }
        let row = |y: usize| rows.iter().map(|column| column[y]).collect();
        rows = (0..height).map(row).collect();
    }
    Board::from_rows(&rows).map_err(|error| {
        let line = match error {
            BoardError::Tile { cell, .. } if by_columns => lines[cell.col],
            BoardError::Tile { cell, .. } => lines[cell.row],
            BoardError::Ragged { row, .. } => lines[row],
            BoardError::Size(_) => node,
        };
        line.fault(error)
    })
}

fn list(node: &Nest) -> Result<Vec<&Nest>, Fault> {
    node.list().ok_or_else(|| node.fault(NestError::NotAList))
}

fn cell(node: &Nest) -> Result<u64, Fault> {
    match &node.field("value").unwrap_or(node).value {
        Value::Number(number) => Ok(*number),
        Value::Word(word) if matches!(word.as_str(), "null" | "None" | "") => Ok(0),
        Value::Word(word) => Err(node.fault(Cause::NotACell(excerpt(word, 24)))),
        Value::Group(_) => Err(node.fault(NestError::ListForCell)),
    }
}
