//! Noise that shows only when lines are seen together. Each step takes one kind out of a block of
//! lines, and leaves a block alone that it is not sure of.

use std::io::BufRead;
use std::ops::Range;

use super::cursor::{Cursor, LOOK_AHEAD};
use super::line::{Line, LineKind};
use super::message::Note;
use super::row::{Row, counts, number};
use crate::language::message;

/// Tidies the block that `first` begins, and gives back its first line.
pub fn tidy(first: Line, cursor: &mut Cursor<impl BufRead>) -> Line {
    let notation = cursor.notation;
    let belongs = |line: &Line| match &line.kind {
        LineKind::Row(row) => line.has_bar() || !row.has_size(notation),
        LineKind::Label(_) | LineKind::Mistyped(_) => line.has_bar() || split_name(line).is_some(),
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
        && cursor.peek(0).is_some_and(|it| it.is_rule() || belongs(it))
        && let Ok(Some(line)) = cursor.take()
    {
        block.push(line);
    }
    let header =
        usize::from(block[0].row().is_some_and(Row::counts_columns) && !block[0].has_bar());
    let mut body = block.split_off(header);
    drop_tall_cells(&mut body);
    make_dashes_rules(&mut body);
    drop_names(&mut body, &mut cursor.notes);
    close_frame(&mut body, &mut cursor.notes);
    block.append(&mut body);
    (block.drain(1..).rev()).for_each(|line| cursor.put_back(line));
    block.remove(0)
}

/// The lines that are no rules.
fn rows(block: &[Line]) -> impl Iterator<Item = &Line> {
    block.iter().filter(|line| !line.is_rule())
}

/// Makes the lines that are no rules into rows of these cells.
fn replace_rows(block: &mut [Line], cells: Vec<Row>) {
    let lines = block.iter_mut().filter(|line| !line.is_rule());
    for (line, row) in lines.zip(cells) {
        line.kind = LineKind::Row(row);
    }
}

fn is_empty(line: &Line) -> bool {
    line.row().is_some_and(Row::is_blank)
}

/// Between two rules of a box, a row may have a blank line above and below it.
fn drop_tall_cells(block: &mut Vec<Line>) {
    let mut bands: Vec<&[Line]> = block.split(Line::is_rule).collect();
    bands.retain(|band| !band.is_empty());
    let height = bands.first().map_or(0, |band| band.len());
    let is_one_row = |band: &&[Line]| {
        band.len() == height
            && band.iter().all(Line::has_bar)
            && band.iter().filter(|line| !is_empty(line)).count() <= 1
    };
    // Two boards of 3×3 may each have just one row with tiles.
    let cols = bands.first().and_then(|band| band[0].row()).map(Row::width);
    let could_be_boards = cols == Some(height) && bands.len() != height;
    let is_tall = bands.len() > 1 && (2..=3).contains(&height) && !could_be_boards;
    if is_tall && bands.iter().all(is_one_row) {
        let row = |band: &[Line]| {
            let filled = band.iter().find(|line| !is_empty(line));
            filled.unwrap_or(&band[0]).place.number
        };
        let kept: Vec<usize> = bands.into_iter().map(row).collect();
        block.retain(|line| line.is_rule() || kept.contains(&line.place.number));
    }
}

/// `- - -` between every two rows, or Markdown's `|-|-|`, where the rest is a square that has
/// no `-` for an empty cell.
fn make_dashes_rules(block: &mut [Line]) {
    let has_dash = |line: &Line| line.row().is_some() && line.place.text.contains('-');
    let (dashed, rest): (Vec<_>, Vec<_>) = rows(block).partition(|line| has_dash(line));
    let Some(cols) = rest.last().and_then(|line| line.row()).map(Row::width) else {
        return;
    };
    let is_divider = |line: &Line| has_dash(line) && line.place.text.starts_with('|');
    let is_markdown = dashed.len() == 1 && block.get(1).is_some_and(is_divider);
    let alternates = |pair: &[Line]| has_dash(&pair[0]) != has_dash(&pair[1]);
    let is_ruled = cols > 2 && block.windows(2).all(alternates);
    let head = usize::from(is_markdown && is_empty(&block[0]) && rest.len() > cols);
    if (is_markdown || is_ruled)
        && rest.len() == head + cols
        && dashed.into_iter().all(Line::is_dashes)
    {
        let rules = block.iter_mut().filter(|line| has_dash(line));
        rules.for_each(|line| line.kind = LineKind::Rule);
    }
}

/// A short first word that is no number, and the cells after it.
fn split_name(line: &Line) -> Option<(&str, Row)> {
    let text = line.place.text.trim_start_matches([' ', '|']);
    let (name, rest) = text.split_at(text.find([' ', '\t', ',', ';', '|'])?);
    let is_name = (1..=5).contains(&name.len()) && number(name).is_none();
    let cells = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    let unbarred = cells.trim_start_matches(' ').strip_prefix('|');
    let cells = (unbarred.filter(|_| !cells.trim_end().ends_with('|'))).unwrap_or(cells);
    let row = is_name.then(|| Row::parse(cells).ok())??;
    (row.width() > 1).then_some((name.trim_end_matches([':', ')', '.']), row))
}

/// Names before the rows that count up: `A`, `B`, `C`, or `r0`, `r1`, or `1:`, `2:`.
fn drop_names(block: &mut [Line], notes: &mut Vec<Note>) {
    let Some(named): Option<Vec<_>> = rows(block).map(split_name).collect() else {
        return;
    };
    let (names, cells): (Vec<_>, Vec<_>) = named.into_iter().unzip();
    if names.len() > 1 && are_counting(&names) {
        notes.extend(
            rows(block)
                .next()
                .map(|it| it.place.note(message!(note_index))),
        );
        replace_rows(block, cells);
    }
}

fn are_counting(names: &[&str]) -> bool {
    let (stem, first) = names[0].split_at(names[0].floor_char_boundary(names[0].len().max(1) - 1));
    let name = |index: u8| match *first.as_bytes() {
        [digit @ (b'0' | b'1')] => Some(format!("{stem}{}", index.checked_add(digit - b'0')?)),
        [a @ (b'a' | b'A')] => Some(format!("{stem}{}", char::from(a.checked_add(index)?))),
        _ => None,
    };
    (names.iter().zip(0..=u8::MAX)).all(|(&found, index)| name(index).as_deref() == Some(found))
}

/// What stands beyond the outermost bars on one side, from the most like cells to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Cells,
    /// Blank, and as wide as a cell.
    Wide,
    Narrow,
    Words,
}

/// A table drawn with bars may be framed on both sides, on one or on none, and may have row
/// numbers or a score beside it. One line cannot tell a frame from an empty cell; a square can.
fn close_frame(block: &mut [Line], notes: &mut Vec<Note>) {
    let texts = || {
        rows(block).map(|Line { place, .. }| {
            // Straight after a bar, a remark may stand in a cell.
            let cells = place.remark.map(|start| &place.text[..start]);
            (cells.filter(|cells| !cells.trim_end().ends_with('|'))).unwrap_or(&place.text)
        })
    };
    let is_doubled =
        texts().all(|text| text.contains("||") && !text.replace("||", "").contains('|'));
    let bar = if is_doubled { "||" } else { "|" };
    let table: Vec<Vec<&str>> = texts().map(|text| text.split(bar).collect()).collect();
    let Some((rows, has_words)) = square(&table) else {
        return;
    };
    if has_words && block.iter().all(|line| line.place.remark.is_none()) {
        notes.push(block[0].place.note(message!(note_beside)));
    }
    replace_rows(block, rows);
}

/// The square that lines split at their bars make, and whether words beside it were dropped.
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
    let sides: Vec<Side> = table.iter().map(of).collect();
    let most_like_words = sides.iter().max().filter(|_| !sides.contains(&Side::Cells));
    most_like_words.copied().unwrap_or(Side::Cells)
}
