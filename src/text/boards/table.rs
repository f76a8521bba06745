//! Lines of cells that stand together: where they end, and the shapes that they can be read in.

use std::io::BufRead;
use std::mem;

use super::cursor::Cursor;
use super::grid::Grid;
use super::line::{Line, LineKind};
use super::message::{Note, Place, ReadError, Result};
use super::row::{Notation, Row, SEPARATORS, counts, flat_size};
use crate::board::Size;
use crate::game::Setup;
use crate::language::message;

/// Past this many rows, more cannot change what they are.
const MOST_ROWS: usize = 2 * Size::MAX_SIDE;

/// What parts a row from the one above.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Gap {
    rules: u8,
    has_blank: bool,
}

impl Gap {
    /// The gap with one more line in it; `None` if that line is no gap among rows of `width`.
    fn and(mut self, line: &Line, width: usize) -> Option<Self> {
        match &line.kind {
            LineKind::Rule => self.rules = self.rules.saturating_add(1),
            LineKind::Blank => self.has_blank = true,
            // Tabs alone are white space, unless they are just enough for a row.
            LineKind::Row(row) if row.is_tabbed() && row.is_blank() && row.width() != width => {
                self.has_blank = true
            }
            _ => return None,
        }
        Some(self)
    }
}

#[derive(Clone)]
pub struct TableRow {
    pub place: Place,
    pub row: Row,
    gap: Gap,
}

/// The numbers in a table that are not cells. Row and column numbers stand out, since 1 is no tile.
/// But they could be exponents, so a table that is whole with them keeps them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Extras {
    /// Whether the first row numbers the columns.
    header: bool,
    /// Whether the first column numbers the rows.
    pub index: bool,
    /// Whether each line is a flat list, and ends with a score.
    pub score: bool,
}

impl Extras {
    fn of(rows: &[TableRow], size: Option<Size>, notation: Notation) -> Self {
        let mut extras = Self::default();
        let Some((first, body)) = rows.split_first() else {
            return extras;
        };
        let counts_rows = |rows: &[TableRow]| counts(rows.iter().map(|it| it.row.fields[0]));
        let (height, width) = (rows.len(), first.row.width());
        let is_square = size.is_none() && height == width && flat_size(width).is_none();
        let must_go = notation == Notation::Tiles && !is_square;
        if !first.row.counts_columns() {
            let is_spare = width == size.map_or(height, Size::cols) + 1;
            let could_go = is_spare || (must_go && size.is_none());
            extras.index = could_go && height > 1 && counts_rows(rows);
            return extras;
        }
        let columns = first.row.filled().count();
        let has_corner = first.row.fields[0].is_none();
        let has_index =
            |row: &Row| row.width() == columns + 1 || (has_corner && row.width() == width);
        extras.index = body.first().is_some_and(|it| has_index(&it.row)) && counts_rows(body);
        let is_ruled = |place: usize| body.get(place).is_some_and(|it| it.gap.rules > 0);
        let is_set_off = is_ruled(0) && body.len() > 1 && !is_ruled(1);
        let is_spare = size.is_none() && height == width + 1;
        extras.header =
            extras.index || is_set_off || is_spare || (must_go && (height > 1 || size.is_some()));
        extras
    }

    /// Takes the extras out of a row that is not the header.
    pub fn trim(self, row: &mut Row) {
        row.fields.drain(..usize::from(self.index));
        if self.score {
            row.drop_score();
        }
    }

    fn strip(self, rows: &mut Vec<TableRow>, notes: &mut Vec<Note>) {
        notes.extend((self.header).then(|| rows.remove(0).place.note(message!(note_header))));
        notes.extend(self.index.then(|| rows[0].place.note(message!(note_index))));
        rows.iter_mut().for_each(|it| self.trim(&mut it.row));
    }
}

/// The rows under the size line at `place`. Takes no line past the last row.
pub fn read_sized(place: &Place, size: Size, cursor: &mut Cursor<impl BufRead>) -> Result<Grid> {
    let notation = cursor.notation;
    let extras = |rows: &[TableRow]| Extras::of(rows, Some(size), notation);
    let (mut rows, mut gap, mut end) = (Vec::new(), Gap::default(), place.clone());
    while (rows.len() < size.rows() || (rows.len() == size.rows() && extras(&rows).header))
        && let Some(line) = cursor.take()?
    {
        match (gap.and(&line, size.cols()), line.place, line.kind) {
            (Some(wider), ..) => gap = wider,
            (_, place, LineKind::Row(row)) => {
                let is_whole = rows.is_empty() && row.fitted(size.cols()).is_none();
                if let Some(cells) = is_whole.then(|| row.fitted(size.area())).flatten() {
                    return Ok(Grid::flat(place, cells, 1));
                }
                let gap = mem::take(&mut gap);
                rows.push(TableRow { place, row, gap });
            }
            (_, place, LineKind::Mistyped(word)) => return Err(place.not_a_cell(&word)),
            (_, place, _) => {
                end = place;
                break;
            }
        }
    }
    extras(&rows).strip(&mut rows, &mut cursor.notes);
    let fit = |TableRow { place, row, .. }| match row.fitted(size.cols()) {
        Some(cells) => Ok((place, cells)),
        None => Err(place.wrong_length(row.width(), size.cols())),
    };
    let rows: Vec<_> = rows.into_iter().map(fit).collect::<Result<_, _>>()?;
    match rows.len() {
        found if found < size.rows() => Err(end.error(message!(read_missing_row, size, found))),
        _ => Ok(Grid::new(rows)),
    }
}

/// One row or more, with no size line to go by.
#[derive(Clone)]
pub struct Table {
    pub rows: Vec<TableRow>,
    notation: Notation,
}

impl Table {
    /// Takes rows after this one for as long as they could belong to one board.
    pub fn gather(place: Place, row: Row, cursor: &mut Cursor<impl BufRead>) -> Result<Self> {
        let (mut gap, mut rule) = (Gap::default(), None);
        let (rows, notation) = (vec![TableRow { place, row, gap }], cursor.notation);
        let mut table = Self { rows, notation };
        while !table.is_settled()
            && let Some(line) = cursor.take()?
        {
            match (gap.and(&line, table.width()), line.kind) {
                (Some(wider), kind) if wider == gap || !table.trimmed().ends_at(wider) => {
                    gap = wider;
                    if matches!(kind, LineKind::Rule) {
                        rule = Some(Line { kind, ..line });
                    }
                }
                (None, LineKind::Mistyped(word)) => return Err(line.place.not_a_cell(&word)),
                (None, LineKind::Row(row)) if row.is_blank() && table.trimmed().is_full() => {
                    cursor.note(&line.place, message!(note_padding));
                    break;
                }
                (None, LineKind::Row(row)) if !table.ends_before(&line.place, &row, gap) => {
                    let (place, gap) = (line.place, mem::take(&mut gap));
                    table.rows.push(TableRow { place, row, gap });
                }
                (_, kind) => {
                    cursor.put_back(Line { kind, ..line });
                    // A rule below the last row parts the table from what follows.
                    if let Some(rule) = rule.filter(|_| gap.rules > 0) {
                        cursor.put_back(rule);
                    }
                    break;
                }
            }
        }
        Ok(table)
    }

    /// A square ends at a gap that is wider than those between its rows.
    fn ends_at(&self, gap: Gap) -> bool {
        let is_wider = self.is_parted_by(|inner| gap.has_blank && !inner.has_blank)
            || self.is_parted_by(|inner| gap.rules > inner.rules);
        is_wider && self.square().is_some()
    }

    fn ends_before(&self, place: &Place, row: &Row, gap: Gap) -> bool {
        let is_whole = || {
            let table = self.trimmed();
            !table.is_blank() && (table.square().is_some() || table.is_board_a_line())
        };
        let (first, is_other_width) = (&self.rows[0], || row.fitted(self.width()).is_none());
        let is_new_start = row.has_size(self.notation)
            || (row.counts_columns() && row.fields == first.row.fields)
            || (gap.rules > 0 && is_other_width())
            || (first.place.margin.is_empty() && !place.margin.is_empty());
        let is_set_off = gap.has_blank || (gap.rules > 0 && row.width() == 1);
        (is_set_off && row.has_size(self.notation))
            || (is_new_start && (self.trimmed().is_blank() || is_whole()))
            || (row.size_pair().is_some() && is_other_width() && is_whole())
    }

    /// Whether it is too tall for a square, and is known to be something else.
    fn is_settled(&self) -> bool {
        let is_outgrown =
            |table: &Self, top: usize| table.rows.len() - top > table.width().min(Size::MAX_SIDE);
        let is_batch =
            |table: Self| is_outgrown(&table, table.blank_top()) && table.is_board_a_line();
        let is_known = || self.size_line().is_some() || is_batch(self.trimmed());
        self.rows.len() > MOST_ROWS || (is_outgrown(self, 0) && is_known())
    }

    pub fn width(&self) -> usize {
        self.rows[0].row.width()
    }

    /// How many blank rows it begins with.
    pub fn blank_top(&self) -> usize {
        self.rows.iter().take_while(|it| it.row.is_blank()).count()
    }

    /// Drops the numbers that are no cells, and says which there were.
    pub fn trim(&mut self, notes: &mut Vec<Note>) -> Extras {
        let top = self.blank_top();
        if top > 0 && Extras::of(&self.rows[top..], None, self.notation).header {
            self.rows.drain(..top);
        }
        let mut extras = Extras::of(&self.rows, None, self.notation);
        extras.strip(&mut self.rows, notes);
        extras.score = self.has_scores();
        if extras.score {
            notes.push(self.rows[0].place.note(message!(note_answer)));
            self.rows.iter_mut().for_each(|it| it.row.drop_score());
        }
        extras
    }

    /// A copy without its extras, as the table would be read if it ended here.
    fn trimmed(&self) -> Self {
        let mut table = self.clone();
        table.trim(&mut Vec::new());
        table
    }

    /// Whether each row ends with a score. A score stands out by being no tile, though in a square
    /// a single such number is a typo.
    fn has_scores(&self) -> bool {
        let filled = self.rows.iter().filter(|it| !it.row.is_blank());
        let scores = filled.map(|it| it.row.score(self.notation));
        match scores.collect::<Option<Vec<u64>>>().as_deref() {
            None => false,
            Some(&[score]) if score % 4 == 0 && self.rows[0].row.side_and_cells().is_none() => true,
            Some(scores) => {
                let strangers = scores.iter().filter(|&&it| !self.notation.is_cell(it));
                strangers.count() > usize::from(scores.len() == self.width())
            }
        }
    }

    pub fn is_blank(&self) -> bool {
        self.blank_top() == self.rows.len()
    }

    /// Whether the gap between every two rows is of this kind.
    fn is_parted_by(&self, is_of_kind: impl Fn(Gap) -> bool) -> bool {
        self.rows[1..].iter().all(|it| is_of_kind(it.gap))
    }

    /// Whether one more line of separators alone would be a blank line, and not a row.
    fn is_full(&self) -> bool {
        let has_all_rows = self.rows.len() >= self.width() || self.spells_empties();
        has_all_rows && !self.is_blank() && self.size_line().is_none() && self.square().is_some()
    }

    /// Where a padded size line such as `4,,,` stands, if the rows below bear it out.
    /// As long as the table could become square, such a line may just as well be a row.
    pub fn size_line(&self) -> Option<(usize, u64)> {
        let index = self.blank_top();
        let (first, below) = (&self.rows.get(index)?.row, &self.rows[index + 1..]);
        let number = first.lone_number()?;
        let side = usize::try_from(number).ok()?;
        let mut rows = below.iter().take(side);
        let fits = !below.is_empty() && rows.all(|it| it.row.fitted(side).is_some());
        let is_complete = below.len() >= side || (index == 0 && side >= first.width());
        (side > 0 && fits && is_complete).then_some((index, number))
    }

    pub fn is_sides_and_cells(&self) -> bool {
        self.all(|row| row.side_and_cells().is_some()) && !self.is_in_wide_columns()
    }

    /// Rows of different lengths that are as many as one of them is long are a broken square.
    pub fn is_flat_lists(&self) -> bool {
        let (height, is_ragged) = (self.rows.len(), !self.all(|it| it.width() == self.width()));
        let is_flat = |row: &Row| row.flat().is_some() && !(is_ragged && row.width() == height);
        // Line mode writes spaces between cells, and no `0`.
        let is_plain = |text: &str| !text.contains(" 0") && !text.contains(SEPARATORS);
        let is_game = Setup::SIDES.contains(&height.max(self.width()))
            && self.is_in_wide_columns()
            && self.rows.iter().all(|it| is_plain(&it.place.text));
        !self.is_blank() && !is_game && self.all(|row| row.is_blank() || is_flat(row))
    }

    fn is_board_a_line(&self) -> bool {
        self.is_sides_and_cells() || self.is_flat_lists()
    }

    /// Whether the cells stand in wide columns, as line mode draws them.
    fn is_in_wide_columns(&self) -> bool {
        let is_wide = |it: &TableRow| it.place.text.len() + 1 >= 5 * it.row.width();
        let is_padded = |it: &TableRow| it.place.text.contains("  ") && it.place.remark.is_none();
        self.rows.len() > 1 && self.rows.iter().all(is_wide) && self.rows.iter().any(is_padded)
    }

    /// Reads the table as a square, if it is one with or without its blank padding.
    pub fn square(&self) -> Option<Grid> {
        let filled = || self.rows.iter().filter(|it| !it.row.is_blank());
        let side = filled().count();
        let compact = || read(filled(), |row| row.compacted(side)).filter(|_| side > 1);
        let exact = || {
            let top = self.rows.len().saturating_sub(self.width());
            let (top, rows) = self.rows.split_at(top);
            let grid = read(rows.iter(), |row| row.exactly(rows.len()));
            grid.filter(|_| top.iter().all(|it| it.row.is_blank()))
        };
        let is_tabbed = || filled().all(|it| it.row.is_tabbed());
        (self.spells_empties().then(compact).flatten())
            .or_else(exact)
            .or_else(|| is_tabbed().then(compact).flatten())
    }

    pub fn rectangle(&self, notes: &mut Vec<Note>) -> Result<Grid> {
        let (rows, first) = (|| self.rows.iter(), &self.rows[0]);
        let filled = first.row.filled().count();
        let widest = rows().map(|it| it.row.width()).max().unwrap_or(0);
        let untabbed = |row: &Row| (row.fitted(filled)).filter(|_| row.filled().count() == filled);
        let grid = read(rows(), |row| row.exactly(widest)).or_else(|| read(rows(), untabbed));
        let mut grid = grid.ok_or_else(|| self.odd_row())?;
        if let Some(parted) = rows().skip(1).find(|it| it.gap != Gap::default())
            && !self.is_parted_by(|gap| gap.rules > 0 && !gap.has_blank)
        {
            return Err(parted.place.error(message!(read_ambiguous)));
        }
        let (height, width) = (grid.rows.len(), grid.width());
        grid.flat_lines = usize::from(height == 1);
        if width == height + 1 && self.all(|row| row.fields.last() == Some(&None)) {
            notes.push(first.place.note(message!(note_blank_column)));
        } else if let Ok(size) = Size::new(height, width)
            && (height > 1 || width > 4)
        {
            // A forgotten row looks just like a rectangle.
            notes.push(first.place.note(message!(note_rectangle, size)));
        }
        Ok(grid)
    }

    /// Blames the odd one out: the width to expect is the square's, or else the first row's.
    fn odd_row(&self) -> ReadError {
        let height = self.rows.len();
        let is_square = !self.all(|row| row.width() != height);
        let unremarked = self.rows.iter().find(|it| it.place.remark.is_none());
        let usual = unremarked.map_or(self.width(), |it| it.row.width());
        let expected = if is_square { height } else { usual };
        let odd = self.rows.iter().find(|it| it.row.width() != expected);
        match odd.unwrap_or(&self.rows[0]) {
            odd if odd.gap.has_blank && !is_square => odd.place.error(message!(read_ambiguous)),
            odd => odd.place.wrong_length(odd.row.width(), expected),
        }
    }

    /// Whether an empty cell is written out anywhere. If so, a blank field is only padding.
    fn spells_empties(&self) -> bool {
        self.rows.iter().any(|it| it.row.fields.contains(&Some(0)))
    }

    fn all(&self, holds: impl Fn(&Row) -> bool) -> bool {
        self.rows.iter().all(|it| holds(&it.row))
    }
}

fn read<'a>(
    rows: impl Iterator<Item = &'a TableRow>,
    cells: impl Fn(&Row) -> Option<Vec<u64>>,
) -> Option<Grid> {
    let rows = rows.map(|it| Some((it.place.clone(), cells(&it.row)?)));
    rows.collect::<Option<_>>().map(Grid::new)
}
