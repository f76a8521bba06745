//! Noise that shows only when lines are seen together. Each step takes one kind out of a block of
//! lines, and leaves a block alone that it is not sure of.

mod frame;
mod names;
mod spacers;

use std::io::BufRead;

use super::cursor::{Cursor, LOOK_AHEAD};
use super::line::{Line, LineKind};
use super::note::Note;
use super::numbering::counts_columns;
use super::row::Row;

/// Tidies the block that `first` begins, and gives back its first line.
pub(super) fn tidy(first: Line, cursor: &mut Cursor<impl BufRead>, notes: &mut Vec<Note>) -> Line {
    let notation = cursor.notation;
    let belongs = |line: &Line| match &line.kind {
        LineKind::Row(row) => line.has_bar() || !row.has_size(notation),
        LineKind::Label(_) | LineKind::Mistyped(_) => {
            line.has_bar() || names::split(line).is_some()
        }
        _ => false,
    };
    // A board under a size line such as `3,,` is answered at its last row, with no wait for more.
    let could_be_size = !first.has_bar() && first.row().and_then(Row::lone_number).is_some();
    if could_be_size || !belongs(&first) {
        return first;
    }
    let mut block = vec![first];
    // What there is to tidy shows by the third line, so a long batch is not looked through.
    let is_bare = |line: &Line| {
        line.is_rule() || (line.row().is_some() && !line.place.text.contains(['|', '-']))
    };
    while block.len() < LOOK_AHEAD
        && (block.len() != 3 || !block.iter().all(is_bare))
        && let Some(line) = cursor.take_if(|line| line.is_rule() || belongs(line))
    {
        block.push(line);
    }
    let header = usize::from(block[0].row().is_some_and(counts_columns) && !block[0].has_bar());
    let mut body = block.split_off(header);
    spacers::drop_tall_cells(&mut body);
    spacers::make_dashes_rules(&mut body);
    names::drop(&mut body, notes);
    frame::close(&mut body, notes);
    block.append(&mut body);
    block
        .drain(1..)
        .rev()
        .for_each(|line| cursor.put_back(line));
    block.remove(0)
}

/// The lines that are no rules.
fn rows(block: &[Line]) -> impl Iterator<Item = &Line> {
    block.iter().filter(|line| !line.is_rule())
}

/// Gives those lines these cells.
fn replace_rows(block: &mut [Line], cells: Vec<Row>) {
    let lines = block.iter_mut().filter(|line| !line.is_rule());
    for (line, row) in lines.zip(cells) {
        line.kind = LineKind::Row(row);
    }
}
