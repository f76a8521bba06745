//! The boards in a nested value: a list of rows or of cells, a line of `--json`, or a `gameState`.

use std::str::FromStr;

use super::code::Code;
use super::nested::{Nest, Value};
use crate::board::SizeError;
use crate::game::Rules;
use crate::text::boards::cell::Notation;
use crate::text::boards::error::{Cause, NestError, ReadError};
use crate::text::boards::grid::{self, Grid};
use crate::text::boards::place::excerpt;

const BOARD_FIELDS: [&str; 4] = ["board", "grid", "cells", "tiles"];

impl Nest {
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

    /// What a field says, unless it is absent or null.
    fn setting<T: FromStr<Err: Into<Cause>>>(&self, name: &str) -> Result<Option<T>, ReadError> {
        let Some(node) = self.field(name) else {
            return Ok(None);
        };
        let word = match &node.value {
            Value::Word(word) if matches!(word.as_str(), "null" | "None") => return Ok(None),
            Value::Word(word) => word,
            _ => "",
        };
        word.parse().map(Some).map_err(|it| node.place.error(it))
    }

    /// Whether this is a whole board, where a row might have stood.
    fn is_board(&self) -> bool {
        let is_list = |row: &&Self| row.list().is_some();
        matches!(self.value, Value::Group(_))
            && self
                .list()
                .is_none_or(|items| items.first().is_some_and(is_list))
    }

    fn items(&self) -> Result<Vec<&Self>, ReadError> {
        self.list()
            .ok_or_else(|| self.place.error(NestError::NotAList))
    }

    fn cells(&self) -> Result<Vec<u64>, ReadError> {
        let cell = |node: &Self| match &node.field("value").unwrap_or(node).value {
            Value::Number(number) => Ok(*number),
            Value::Word(word) if matches!(word.as_str(), "null" | "None" | "") => Ok(0),
            Value::Word(word) => Err(node.place.error(Cause::NotACell(excerpt(word, 24)))),
            Value::Group(_) => Err(node.place.error(NestError::ListForCell)),
        };
        self.items()?.into_iter().map(cell).collect()
    }
}

/// One board, or each of a list of boards.
pub(super) fn grids(root: &Nest) -> Result<Vec<Grid>, ReadError> {
    match root.list() {
        Some(items) if items.first().is_some_and(|first| first.is_board()) => {
            items.into_iter().map(grid).collect()
        }
        _ => Ok(vec![grid(root)?]),
    }
}

fn grid(node: &Nest) -> Result<Grid, ReadError> {
    if node.list().is_some() {
        // With a name before it, a short list is more likely one row of several.
        return match rows(node)? {
            grid if grid.is_flat && grid::flat_size(grid.width()).is_none() => {
                Err(node.place.error(NestError::NotAList))
            }
            grid => Ok(grid),
        };
    }
    let columns = node.field("grid").and_then(|grid| grid.field("cells"));
    let board = BOARD_FIELDS.iter().find_map(|name| node.field(name));
    let grid = match (columns, board) {
        (Some(columns), _) => game_state(columns)?,
        (_, Some(board)) => rows(board)?,
        _ => return Err(node.place.error(NestError::NoBoardField)),
    };
    Ok(Grid {
        score: node.field("score").and_then(Nest::number),
        rules: node.setting("rules")?.or(grid.rules),
        odds: node.setting("odds")?,
        ..grid
    })
}

fn rows(node: &Nest) -> Result<Grid, ReadError> {
    if let Value::Word(word) = &node.value
        && let Some(code) = Code::parse(word).filter(Code::is_unmistakable)
    {
        return code.into_grid(&node.place, None, &mut Vec::new());
    }
    let items = node.items()?;
    if items.iter().all(|item| item.list().is_none()) {
        return Ok(Grid::flat(node.place.clone(), node.cells()?));
    }
    let row = |row: &&Nest| Ok((row.place.clone(), row.cells()?));
    items
        .iter()
        .map(row)
        .collect::<Result<_, _>>()
        .map(Grid::new)
}

/// The web original keeps its board by columns.
fn game_state(node: &Nest) -> Result<Grid, ReadError> {
    let columns: Vec<Vec<u64>> = node
        .items()?
        .into_iter()
        .map(Nest::cells)
        .collect::<Result<_, _>>()?;
    let height = columns.first().map_or(0, Vec::len);
    if columns.iter().any(|column| column.len() != height) {
        return Err(node.place.error(NestError::RaggedColumns));
    } else if height == 0 {
        return Err(node.place.error(SizeError::OutOfRange));
    }
    let row = |y: usize| {
        (
            node.place.clone(),
            columns.iter().map(|column| column[y]).collect(),
        )
    };
    Ok(Grid {
        notation: Some(Notation::Tiles),
        is_web_original: true,
        rules: Some(Rules::Classic),
        ..Grid::new((0..height).map(row).collect())
    })
}
