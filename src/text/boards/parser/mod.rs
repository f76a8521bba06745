//! Goes from board to board: skips what stands between them, and picks each one's form.

mod rows;

use std::io::BufRead;

use super::Entry;
use super::cursor::{Cursor, LOOK_AHEAD};
use super::error::{Cause, ReadError};
use super::forms::code::Code;
use super::forms::sized::SizeLine;
use super::forms::{drawing, nested};
use super::grid::Grid;
use super::label::Label;
use super::line::{Line, LineKind};
use super::note::{Note, NoteKind};
use super::place::Place;
use super::tidy::tidy;
use crate::board::{Size, SizeError};
use crate::game::Rules;
use crate::text::{is_game, is_record};

/// How a board showed where it ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// By a size line, brackets or the like.
    Sized,
    Code,
    Drawing,
    /// By being square, with no size line.
    Square,
    /// By no more rows coming. It has to be the only board without a size.
    Rectangle,
}

/// What a line turns out to begin.
enum Step {
    Nothing,
    Size(Place, Result<Size, SizeError>),
    Boards(Form, Vec<Grid>),
}

/// What has come since the latest board.
#[derive(Default)]
struct Preamble {
    size_line: Option<SizeLine>,
    label: Option<(Place, Label)>,
    /// A rule that is no table's frame.
    has_divider: bool,
}

pub(super) struct Parser<R> {
    pub cursor: Cursor<R>,
    pub notes: Vec<Note>,
    latest: Option<(Form, Size)>,
    preamble: Preamble,
    /// That of a game's opening sentence, which holds for all its boards.
    game_size: Option<SizeLine>,
    game_rules: Option<Rules>,
    /// In a review, all but the drawings is prose and charts.
    is_review: bool,
}

impl<R: BufRead> Parser<R> {
    pub fn new(input: R) -> Self {
        Self {
            cursor: Cursor::new(input),
            notes: Vec::new(),
            latest: None,
            preamble: Preamble::default(),
            game_size: None,
            game_rules: None,
            is_review: false,
        }
    }

    /// The next board, or those that share its lines; none at the end.
    pub fn boards(&mut self) -> Result<Vec<Entry>, ReadError> {
        if self.latest.is_some() {
            return self.scan();
        }
        let first = self.cursor.peek(0).map(|line| line.place.clone());
        let game = first.filter(|place| is_game(&place.text));
        let not_a_board = |place: &Place| place.error(Cause::Game);
        if let Some(record) = game.as_ref().filter(|place| is_record(&place.text)) {
            return Err(not_a_board(record));
        }
        // A title may begin as a replay does, so that only explains a failure.
        let found = match self.scan() {
            Ok(entries) if entries.is_empty() => Err(Cause::NoBoard.into()),
            found => found,
        };
        if let (Err(_), Some(replay)) = (&found, &game) {
            self.notes.clear();
            return Err(not_a_board(replay));
        }
        found
    }

    fn scan(&mut self) -> Result<Vec<Entry>, ReadError> {
        while let Some(line) = self.cursor.take()? {
            match (self.step(line)?, &self.preamble.size_line) {
                (Step::Nothing, _) => {}
                (Step::Size(..), Some(earlier)) => return Err(earlier.without_rows()),
                (Step::Size(place, size), None) => {
                    let size = size.map_err(|cause| place.error(cause))?;
                    self.preamble.size_line = Some(SizeLine { place, size });
                }
                (Step::Boards(form, grids), _) => return self.finish(form, grids),
            }
        }
        let unmet = self.preamble.size_line.as_ref();
        unmet.map_or(Ok(Vec::new()), |it| Err(it.without_rows()))
    }

    fn finish(&mut self, form: Form, grids: Vec<Grid>) -> Result<Vec<Entry>, ReadError> {
        let game_size = self.game_size.as_ref().filter(|_| form == Form::Drawing);
        let size = self.size().or(game_size.map(|it| it.size));
        let notation = self.cursor.notation;
        let entry = |mut grid: Grid| {
            grid.rules = grid.rules.or(self.game_rules);
            grid.into_entry(size, notation, &mut self.notes)
        };
        let entries: Vec<Entry> = grids.into_iter().map(entry).collect::<Result<_, _>>()?;
        self.latest = entries.last().map(|entry| (form, entry.board.size()));
        self.preamble = Preamble::default();
        self.cursor.end_board();
        Ok(entries)
    }

    fn step(&mut self, line: Line) -> Result<Step, ReadError> {
        let sized = |grids| Step::Boards(Form::Sized, grids);
        if let Some(code) = Code::parse(&line.place.text).filter(|code| self.is_meant(code, &line))
        {
            let grid = code.into_grid(&line.place, self.size(), &mut self.notes)?;
            return Ok(Step::Boards(Form::Code, vec![grid]));
        }
        let is_header = drawing::is_header(&line, &mut self.cursor);
        if is_header || drawing::begins(&line) {
            if !is_header {
                self.cursor.put_back(line);
            }
            return Ok(Step::Boards(
                Form::Drawing,
                drawing::read(&mut self.cursor)?,
            ));
        }
        let Line { place, kind } = match self.size().is_some() || self.needs_size() {
            true => line,
            false => tidy(line, &mut self.cursor, &mut self.notes),
        };
        self.is_review |= drawing::opens_review(&place.text);
        match kind {
            LineKind::Blank => {}
            _ if self.is_review => self.note(place.note(NoteKind::Label)),
            LineKind::Rule => self.preamble.has_divider |= !place.text.contains(['+', '|']),
            LineKind::Label(label) => self.skip_label(place, label),
            LineKind::Mistyped(word) => return Err(place.error(Cause::NotACell(word))),
            LineKind::Size(size) => return Ok(Step::Size(place, size)),
            LineKind::Row(row) => return self.row(place, row),
            LineKind::Slashed(rows) => {
                let rows = rows.into_iter().map(|row| (place.clone(), row));
                return Ok(sized(vec![Grid::new(rows.collect())]));
            }
            LineKind::Nested(start) => {
                return nested::read(place, start, &mut self.cursor, &mut self.notes).map(sized);
            }
        }
        Ok(Step::Nothing)
    }

    fn note(&mut self, note: Note) {
        if self.notes.len() < LOOK_AHEAD {
            self.notes.push(note);
        }
    }

    fn skip_label(&mut self, place: Place, label: Label) {
        self.note(place.note(NoteKind::Label));
        if let Some((size, rules)) = drawing::stated_game(&place.text) {
            let place = place.clone();
            self.game_size = Some(SizeLine { place, size });
            self.game_rules = rules;
        }
        self.preamble.label = Some((place, label));
    }

    /// Beside a board in another form, what could be a code stays a label or an answer.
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
                let is_row = line
                    .row()
                    .is_some_and(|row| row.fitted(size.cols()).is_some());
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
        let is_rival = |line: &Line| match Code::parse(&line.place.text) {
            Some(other) => is_likelier(&other),
            None => drawing::begins(line) || !(line.is_gap() || line.is_label()),
        };
        let mut lines = (0..LOOK_AHEAD).map_while(|index| self.cursor.peek(index).map(is_rival));
        lines.any(|is_rival| is_rival)
    }

    fn size(&self) -> Option<Size> {
        self.preamble.size_line.as_ref().map(|it| it.size)
    }

    /// After a board with a size, a row with nothing before it would be one too many.
    fn needs_size(&self) -> bool {
        self.is_after_sized() && self.preamble.label.is_none() && !self.preamble.has_divider
    }

    fn is_after_sized(&self) -> bool {
        matches!(
            self.latest,
            Some((Form::Sized | Form::Code | Form::Drawing, _))
        )
    }
}
