//! A table drawn with bars may be framed on both sides, on one or on none, and may have row
//! numbers or a score beside it. One line cannot tell a frame from an empty cell; a square can.

use std::ops::Range;

use crate::text::boards::line::Line;
use crate::text::boards::note::{Note, NoteKind};
use crate::text::boards::numbering::counts;
use crate::text::boards::row::Row;

/// What stands beyond the outermost bars on one side, from the most like cells to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Cells,
    /// Blank, and as wide as a cell.
    Wide,
    Narrow,
    Words,
}

pub fn close(block: &mut [Line], notes: &mut Vec<Note>) {
    let texts = || super::rows(block).map(|line| &*line.place.text);
    let is_doubled =
        texts().all(|text| text.contains("||") && !text.replace("||", "").contains('|'));
    let bar = if is_doubled { "||" } else { "|" };
    let table = Vec::from_iter(texts().map(|text| Vec::from_iter(text.split(bar))));
    let Some((rows, has_words)) = square(&table) else {
        return;
    };
    if has_words {
        notes.push(block[0].place.note(NoteKind::Beside));
    }
    super::replace_rows(block, rows);
}

/// Of lines split at their bars, and whether words were dropped.
fn square(table: &[Vec<&str>]) -> Option<(Vec<Row>, bool)> {
    let parts = table.first()?.len();
    if table.len() < 2 || parts < 2 || table.iter().any(|row| row.len() != parts) {
        return None;
    }
    let (left, right) = (side(table, 0, 1), side(table, parts - 1, parts - 2));
    // Words where no row ends at its bar are more likely mistyped cells.
    let is_closed = |row: &Vec<&str>| row[parts - 1].trim().is_empty();
    if left == Side::Words || (right == Side::Words && !table.iter().any(is_closed)) {
        return None;
    }
    let choices = [
        (0..parts, left.min(right) < Side::Narrow),
        (1..parts, left > right),
        (0..parts - 1, right > left),
        (1..parts - 1, left.min(right) > Side::Cells),
    ];
    let mut likely = choices.into_iter().filter(|(_, is_likely)| *is_likely);
    let rows = likely.find_map(|(kept, _)| framed_square(table, kept))?;
    Some((rows, right == Side::Words))
}

/// These parts of each line as cells, if they make a square with or without an index.
fn framed_square(table: &[Vec<&str>], kept: Range<usize>) -> Option<Vec<Row>> {
    let row = |row: &Vec<&str>| Row::parse(&format!("|{}|", row[kept.clone()].join("|"))).ok();
    let rows: Vec<Row> = table.iter().map(row).collect::<Option<_>>()?;
    let has_index = counts(rows.iter().map(|row| row.fields[0]));
    let cols = table.len() + usize::from(has_index && rows[0].width() > table.len());
    rows.iter().all(|row| row.width() == cols).then_some(rows)
}

fn side(table: &[Vec<&str>], outer: usize, inner: usize) -> Side {
    let of = |row: &Vec<&str>| {
        let (outer, inner) = (row[outer], row[inner].len());
        match Row::parse(outer) {
            Err(_) => Side::Words,
            Ok(cells) if !cells.is_blank() => Side::Cells,
            Ok(_) if outer.len() > 1 && [inner, inner.saturating_sub(1)].contains(&outer.len()) => {
                Side::Wide
            }
            Ok(_) => Side::Narrow,
        }
    };
    let sides = Vec::from_iter(table.iter().map(of));
    match sides.contains(&Side::Cells) {
        true => Side::Cells,
        false => sides.into_iter().max().unwrap_or(Side::Narrow),
    }
}
