//! Goes from board to board: skips what stands between them, and picks each one's form.

use std::io::BufRead;

use super::code::Code;
use super::cursor::{Cursor, LOOK_AHEAD};
use super::grid::{Entry, Grid};
use super::label::Label;
use super::line::{Line, LineKind};
use super::message::{Likely, Place, ReadError, Result};
use super::row::{Row, flat_size, square};
use super::table::{self, Extras, Table, TableRow};
use super::tidy::tidy;
use super::{drawing, nested};
use crate::board::{Size, SizeError, Tile};
use crate::game::Rules;
use crate::language::{Message, message};
use crate::text::{is_game, is_record};

/// How a board was written, which decides what may follow it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Rows whose number is given by a size, or by slashes.
    Sized,
    /// All the cells on one line. Such lines that follow it have the same extras.
    Flat(Extras),
    Nested,
    Code,
    Drawing,
    /// Rows with no size line that make a square.
    Square,
    /// Other rows with no size line. Nothing shows where they end, so this must be the only board
    /// without a size.
    Rectangle,
}

/// The boards that a line turns out to begin; none if it only stands between boards.
type Found = Result<Vec<Entry>>;

/// What has come since the latest board.
#[derive(Default)]
struct Preamble {
    size_line: Option<(Place, Size)>,
    label: Option<(Place, Label)>,
    /// Whether a rule has come that is not a table's frame.
    has_divider: bool,
}

pub struct Parser<R> {
    pub cursor: Cursor<R>,
    pub expects_small_boards: bool,
    latest: Option<(Form, Size)>,
    preamble: Preamble,
    /// The sentence that opens a game in line mode. Its size and `rules` hold for all the boards.
    game: Option<(Place, Size)>,
    rules: Option<Rules>,
    /// In a review, all but the drawings is prose and charts.
    is_review: bool,
}

impl<R: BufRead> Parser<R> {
    pub fn new(input: R) -> Self {
        Self {
            cursor: Cursor::new(input),
            expects_small_boards: false,
            latest: None,
            preamble: Preamble::default(),
            game: None,
            rules: None,
            is_review: false,
        }
    }

    /// The next board, or those that share its lines; none at the end.
    pub fn boards(&mut self) -> Found {
        if self.latest.is_some() {
            return self.scan();
        }
        let first = self.cursor.peek(0).map(|line| line.place.clone());
        let game = first.filter(|place| is_game(&place.whole_line()));
        let found = match &game {
            Some(place) if is_record(&place.text) => Ok(Vec::new()),
            _ => self.scan(),
        };
        // A title may begin as a replay does, so the text is called a game only if no board is
        // found.
        match (found, game) {
            (Ok(entries), _) if !entries.is_empty() => Ok(entries),
            (_, Some(place)) => {
                self.cursor.notes.clear();
                Err(place.error(message!(read_game)).likely(Likely::Game))
            }
            (found, None) => found.and(Err(ReadError::new(message!(read_no_board)))),
        }
    }

    fn scan(&mut self) -> Found {
        while let Some(line) = self.cursor.take()? {
            let entries = self.step(line)?;
            if !entries.is_empty() {
                return Ok(entries);
            }
        }
        self.check_no_size_line()
    }

    fn check_no_size_line(&mut self) -> Found {
        match self.preamble.size_line.take() {
            Some((place, size)) => {
                Err(place.error(message!(read_missing_row, size, found = 0_usize)))
            }
            None => Ok(Vec::new()),
        }
    }

    fn size_line(&mut self, place: Place, size: Result<Size, SizeError>) -> Found {
        self.check_no_size_line()?;
        let size = size.map_err(|cause| place.error(cause))?;
        self.preamble.size_line = Some((place, size));
        Ok(Vec::new())
    }

    fn finish(&mut self, form: Form, grids: impl IntoIterator<Item = Grid>) -> Found {
        let game_size = self.game.as_ref().map(|&(_, size)| size);
        let size = self.size().or(game_size.filter(|_| form == Form::Drawing));
        let mut entries = Vec::new();
        for mut grid in grids {
            grid.rules = grid.rules.or(self.rules);
            grid.fold(size, &mut self.cursor.notes);
            if !matches!(form, Form::Nested | Form::Code | Form::Drawing) {
                grid.check_edges(size, &mut self.cursor.notes)?;
            }
            entries.push(grid.into_entry(size, self.cursor.notation)?);
        }
        self.latest = entries.last().map(|entry| (form, entry.board.size()));
        self.preamble = Preamble::default();
        self.cursor.end_board();
        Ok(entries)
    }

    fn step(&mut self, mut line: Line) -> Found {
        if let Some(code) = Code::on_line(&line.place).filter(|code| self.is_meant(code, &line)) {
            let grid = code.into_grid(&line.place, self.size(), &mut self.cursor.notes)?;
            return self.finish(Form::Code, [grid]);
        }
        let is_header = drawing::is_header(&line, &mut self.cursor);
        if is_header || drawing::begins(&line) {
            if !is_header {
                self.cursor.put_back(line);
            }
            let grids = drawing::read(&mut self.cursor)?;
            return self.finish(Form::Drawing, grids);
        }
        if self.size().is_none() && self.game.is_none() && !self.is_review {
            let size = self.marked_side(&line.place);
            if let Some(size) = size.or_else(|| self.size_pair(&line)) {
                return self.size_line(line.place, Ok(size));
            }
        }
        if self.size().is_none() && !self.needs_size() {
            line = tidy(line, &mut self.cursor);
        }
        let Line { place, kind } = line;
        self.is_review |= drawing::opens_review(&place.text);
        match kind {
            LineKind::Blank => {}
            _ if self.is_review => self.cursor.note(&place, message!(note_label)),
            LineKind::Rule => self.preamble.has_divider |= !place.text.contains(['+', '|']),
            LineKind::Label(label) => self.skip_label(place, label),
            LineKind::Mistyped(word) => return Err(place.not_a_cell(&word)),
            LineKind::Size(size) => return self.size_line(place, size),
            LineKind::Row(row) => return self.row(place, row),
            LineKind::Slashed(rows) => {
                let rows = rows.into_iter().map(|row| (place.clone(), row));
                return self.finish(Form::Sized, [Grid::new(rows.collect())]);
            }
            LineKind::Nested(start) => {
                let grids = nested::read(place, start, &mut self.cursor)?;
                return self.finish(Form::Nested, grids);
            }
        }
        Ok(Vec::new())
    }

    fn skip_label(&mut self, place: Place, label: Label) {
        self.cursor.note(&place, message!(note_label));
        if let Some((size, rules)) = drawing::stated_game(&place.text) {
            (self.game, self.rules) = (Some((place.clone(), size)), rules);
        }
        self.preamble.label = Some((place, label));
    }

    /// Whether a line is meant as a code. Beside a board in another form, it is a label or an
    /// answer.
    fn is_meant(&mut self, code: &Code, line: &Line) -> bool {
        if code.has_label {
            return match (self.size(), self.latest) {
                (Some(_), _) => false,
                (None, Some((form, _))) => form == Form::Code,
                (None, None) => !self.has_rival(|other| !other.has_label),
            };
        }
        let is_word = code.is_like_a_word();
        match (self.size(), self.latest) {
            _ if code.is_marked => true,
            (Some(size), _) => {
                let is_row = line.row().and_then(|row| row.fitted(size.cols())).is_some();
                size.area() == code.len() && !is_word && !is_row
            }
            (_, Some((Form::Code, size))) => !is_word || size.area() == code.len(),
            (_, Some(_)) => code.is_unmistakable() && !code.is_like_a_number(),
            (_, None) if code.is_unmistakable() => true,
            (_, None) => !self
                .has_rival(|other| is_word && !other.is_like_a_word() && other.len() != code.len()),
        }
    }

    /// Whether a board in another form lies ahead, or a code that `is_likelier`.
    fn has_rival(&mut self, is_likelier: impl Fn(&Code) -> bool) -> bool {
        let is_rival = |line: &Line| match Code::on_line(&line.place) {
            Some(other) => is_likelier(&other),
            None => drawing::begins(line) || !(line.is_gap() || line.is_label()),
        };
        let mut lines = (0..LOOK_AHEAD).map_while(|index| self.cursor.peek(index).map(is_rival));
        lines.any(|is_rival| is_rival)
    }

    /// `# 3` is a heading, unless the row below it has the same margin and three cells.
    fn marked_side(&mut self, place: &Place) -> Option<Size> {
        if place.margin.is_empty() && !place.text.trim_start().starts_with(';') {
            return None;
        }
        let size = square(place.text.trim_matches([';', ' ', '\t']).parse().ok()?).ok()?;
        let next = self.cursor.first(true, Line::is_gap)?;
        let margin = next.place.margin.trim_end();
        let is_same = !margin.is_empty() && place.whole_line().starts_with(margin);
        (is_same && next.row()?.could_begin(size)).then_some(size)
    }

    /// `4 4` is a size where the rows below bear it out. If it could be one of them, they must be
    /// just as many as it says, and no square with it.
    fn size_pair(&mut self, line: &Line) -> Option<Size> {
        let (place, row) = (&line.place, line.row()?);
        let is_plain = !row.counts_columns() && !place.text.contains(['|', '[', '{', '(']);
        let size = row.size_pair().filter(|_| is_plain)?;
        let is_skipped = |line: &Line| line.is_gap() || line.is_label();
        let is_alike = match &self.cursor.first(true, is_skipped)?.kind {
            LineKind::Nested(_) | LineKind::Slashed(_) => false,
            LineKind::Row(next) if next.could_begin(size) => next.width() == row.width(),
            _ => return None,
        };
        if is_alike && row.could_be_cells(self.cursor.notation) {
            let fits = |line: &Line| line.row().is_some_and(|it| it.width() == row.width());
            let below = (0..=size.rows()).take_while(|&at| self.cursor.peek(at).is_some_and(fits));
            let other = Size::new(below.count() + 1, row.width()).ok()?;
            // Line mode indents the rows that it draws.
            let is_row = place.text.starts_with(' ') || place.remark.is_some();
            if is_row || other.rows() != size.rows() + 1 || other.rows() == other.cols() {
                return None;
            }
            self.cursor
                .note(place, message!(note_size_pair, size, other));
        } else if place.remark.is_some() {
            self.cursor.note(place, message!(note_beside));
        }
        Some(size)
    }

    /// A line of numbers where a board may begin: a size, an answer, a whole board or a first row.
    fn row(&mut self, place: Place, row: Row) -> Found {
        let (needs_size, notation) = (self.needs_size(), self.cursor.notation);
        let is_no_row = needs_size || !row.could_be_cells(notation);
        let is_header = row.counts_columns() && !place.is_smallest_board();
        let has_side = is_no_row && (needs_size || !is_header);
        let fits = |(_, size): &&(Place, Size)| !needs_size && row.width() == size.cols();
        let game = self.game.as_ref().filter(fits);

        if let Some((size_line, size)) = self.preamble.size_line.as_ref().or(game) {
            let kind = LineKind::Row(row);
            self.cursor.put_back(Line { place, kind });
            let grid = table::read_sized(size_line, *size, &mut self.cursor)?;
            self.finish(Form::Sized, [grid])
        } else if let Some((form, grid)) = self.next_of_batch(&place, &row) {
            self.finish(form, [grid])
        } else if let Some(number) = row.lone_number().filter(|_| is_no_row || row.width() == 1) {
            self.number(place, number)
        } else if row.score(notation).is_some_and(|it| !notation.is_cell(it)) {
            self.bare_rows(place, row)
        } else if has_side && let Some((size, cells)) = row.side_and_cells() {
            self.finish(Form::Sized, [Grid::folded(&place, &cells, size)])
        } else if needs_size && let Some(cells) = flat_after(&row, self.latest) {
            self.finish(Form::Flat(Extras::default()), [Grid::flat(place, cells, 1)])
        } else if let Some(cause) = self.miscounted(&row) {
            Err(place.error(cause))
        } else if !needs_size {
            self.bare_rows(place, row)
        } else if row.is_blank() {
            if self.is_after_flat() {
                self.cursor.note(&place, message!(note_padding));
            }
            Ok(Vec::new())
        } else {
            Err(place.error(message!(read_extra_row)))
        }
    }

    /// Reads one more flat list like the latest. It gets no notes, since they would be the same.
    fn next_of_batch(&self, place: &Place, row: &Row) -> Option<(Form, Grid)> {
        let (form @ Form::Flat(extras), size) = self.latest? else {
            return None;
        };
        let mut row = row.clone();
        extras.trim(&mut row);
        let is_next = self.needs_size() || (extras.index && self.preamble.label.is_none());
        let cells = row.flat().filter(|it| is_next && it.len() == size.area())?;
        Some((form, Grid::folded(place, &cells, size)))
    }

    /// Why a line is no board, if it looks like a side with too few or too many cells after it.
    fn miscounted(&self, row: &Row) -> Option<Message> {
        let notation = self.cursor.notation;
        let first = row.filled().next()?;
        let (side, found) = (square(first).ok()?.rows(), row.filled().count() - 1);
        let is_flat = notation.is_cell(first) && row.flat().is_some();
        let is_near = side > 2
            && found > side * side / 2
            && row.filled().skip(1).all(|n| notation.is_cell(n));
        (is_near && !is_flat && !row.could_be_cells(notation))
            .then(|| message!(read_one_line, side, found, area = side * side))
    }

    /// A number alone: a size, or after a board perhaps its answer or its score.
    fn number(&mut self, place: Place, number: u64) -> Found {
        let is_score = self.is_after_flat();
        let is_announced = (self.preamble.label.as_ref()).is_some_and(|it| it.1.announces_answer);
        let fits = |row: &Row| square(number).is_ok_and(|size| row.fitted(size.cols()).is_some());
        // Between two flat lists of 16 cells, a score of 16 has one such line below it.
        let is_last = |next: Option<&Line>| !next.and_then(Line::row).is_some_and(fits);
        while self.latest.is_some() {
            let line = self.cursor.take()?;
            let is_size = match line.as_ref().map(|line| (&line.place, &line.kind)) {
                None => false,
                Some((_, LineKind::Row(row))) if fits(row) => {
                    !(is_score && row.flat().is_some() && is_last(self.cursor.peek(0)))
                }
                Some((_, LineKind::Row(row))) if row.is_blank() => continue,
                Some((_, LineKind::Blank | LineKind::Rule)) => continue,
                _ if is_announced => false,
                Some((place, &LineKind::Label(label))) => {
                    self.skip_label(place.clone(), label);
                    continue;
                }
                Some((_, LineKind::Row(row))) if is_score && row.flat().is_some() => false,
                _ if is_score && square(number).is_err() => false,
                Some((_, LineKind::Row(row)))
                    if row.lone_number().is_some() && Tile::new(number).is_ok() =>
                {
                    return Err(place.error(message!(read_size_or_answer, number)));
                }
                _ => true,
            };
            if let Some(line) = line {
                self.cursor.put_back(line);
            }
            if is_size {
                break;
            }
            self.cursor.note(&place, message!(note_answer));
            return Ok(Vec::new());
        }
        self.size_line(place, square(number))
    }

    /// Rows that no size line has announced take the first reading that fits.
    fn bare_rows(&mut self, place: Place, row: Row) -> Found {
        let mut table = Table::gather(place.clone(), row, &mut self.cursor)?;
        let untrimmed = table.rows.clone();
        let extras = table.trim(&mut self.cursor.notes);
        let (height, width) = (table.rows.len(), table.width());
        if table.is_blank() && !(self.latest.is_none() && height == width) {
            return Ok(Vec::new());
        }
        let whole = table.square().filter(|_| !extras.score);
        // `4,,,` and four rows could be five rows, the first of them blank, but never are.
        let is_size = |&(top, _): &_| !extras.index && (whole.is_none() || height - top > width);
        let side = table.size_line().filter(is_size);
        let has_sides = !extras.index && table.is_sides_and_cells();
        if side.is_some() || (whole.is_none() && (has_sides || table.is_flat_lists())) {
            if side.is_none() && table.blank_top() > 0 {
                self.cursor.note(&place, message!(note_padding));
            }
            // Only the first line is read now.
            let TableRow { place, row, .. } = table.rows.swap_remove(table.blank_top());
            let is_later = |it: &TableRow| it.place.number > place.number;
            for it in untrimmed.into_iter().rev().take_while(is_later) {
                let (place, kind) = (it.place, LineKind::Row(it.row));
                self.cursor.put_back(Line { place, kind });
            }
            if let Some((_, side)) = side {
                return self.size_line(place, square(side));
            } else if has_sides && let Some((size, cells)) = row.side_and_cells() {
                if let Ok(other) = Size::new(height, width) {
                    self.cursor
                        .note(&place, message!(note_side_and_cells, other));
                }
                return self.finish(Form::Sized, [Grid::folded(&place, &cells, size)]);
            }
            let grid = Grid::flat(place, row.flat().unwrap_or_default(), height);
            return self.finish(Form::Flat(extras), [grid]);
        }
        let (form, grid) = match whole {
            Some(grid) => (Form::Square, self.noted_square(grid, &table)),
            None => (Form::Rectangle, self.lone_rectangle(&table)?),
        };
        let is_one_more_row = self.preamble.label.is_none()
            && grid.rows.len() == 1
            && self.latest.is_some_and(|it| it.1.cols() == grid.width());
        match (self.latest.map(|(form, _)| form), form) {
            (Some(Form::Rectangle), _) | (Some(Form::Square), Form::Rectangle) => {
                Err(place.error(message!(read_ambiguous)))
            }
            _ if is_one_more_row => Err(place.error(message!(read_extra_row))),
            _ => self.finish(form, [grid]),
        }
    }

    fn noted_square(&mut self, grid: Grid, table: &Table) -> Grid {
        let is_kept = |it: &&TableRow| grid.rows.iter().any(|row| row.0.number == it.place.number);
        let narrowed = (grid.width() < table.width()).then(|| &table.rows[0]);
        if let Some(padded) = table.rows.iter().find(|it| !is_kept(it)).or(narrowed) {
            self.cursor.note(&padded.place, message!(note_padding));
        }
        // A judge's 16×16 is ordinary, but it has no commas.
        let (first, side) = (&grid.rows[0].0, grid.width());
        if (self.expects_small_boards || first.text.contains([',', ';']))
            && let (Ok(size), Some(other)) = (Size::new(side, side), flat_size(side))
        {
            self.cursor
                .note(first, message!(note_large_square, size, other));
        }
        grid
    }

    /// Nothing shows where a rectangle ends, so no label beside it may look like one more row.
    fn lone_rectangle(&mut self, table: &Table) -> Result<Grid> {
        let grid = table.rectangle(&mut self.cursor.notes)?;
        let below = self.cursor.peek(0).and_then(|line| match line.kind {
            LineKind::Label(label) => Some((line.place.clone(), label)),
            _ => None,
        });
        let mut neighbours = self.preamble.label.iter().chain(&below);
        let doubtful = neighbours.find(|it| it.1.could_extend(grid.rows.len(), grid.width()));
        doubtful.map_or(Ok(grid), |(place, _)| {
            Err(place.error(message!(read_row_or_label)))
        })
    }

    /// Whether rows have arrived that could show the latest board to be part of something malformed.
    pub fn has_loose_rows_at_hand(&mut self) -> bool {
        let is_sized = self.is_after_sized();
        let skipped = |line: &Line| {
            line.is_gap() || line.row().is_some_and(Row::is_blank) || (line.is_label() && !is_sized)
        };
        let (notation, latest) = (self.cursor.notation, self.latest);
        let Some(row) = self.cursor.first(false, skipped).and_then(Line::row) else {
            return false;
        };
        let is_own = || {
            row.lone_number().is_some()
                || row.side_and_cells().is_some()
                || flat_after(row, latest).is_some()
                || (row.size_pair().is_some() && latest.is_some_and(|it| it.1.cols() != 2))
        };
        !(row.has_size(notation) || (is_sized && is_own()))
    }

    fn size(&self) -> Option<Size> {
        self.preamble.size_line.as_ref().map(|it| it.1)
    }

    /// After a board with a size, a row with nothing before it would be one too many.
    fn needs_size(&self) -> bool {
        self.is_after_sized() && self.preamble.label.is_none() && !self.preamble.has_divider
    }

    fn is_after_flat(&self) -> bool {
        matches!(self.latest, Some((Form::Flat(_), _)))
    }

    fn is_after_sized(&self) -> bool {
        (self.latest).is_some_and(|(form, _)| !matches!(form, Form::Square | Form::Rectangle))
    }
}

/// The cells of a flat list that cannot be one more row of the board above.
fn flat_after(row: &Row, latest: Option<(Form, Size)>) -> Option<Vec<u64>> {
    let is_other_width = latest.is_none_or(|(_, size)| size.cols() != row.width());
    row.flat().filter(|_| is_other_width)
}
