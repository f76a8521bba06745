//! Lines of numbers that no size line has announced.

use super::{Assembler, AssemblerState, Checked, Found, Latest};
use crate::board::{Board, Size, SizeError};
use crate::text::boards::Entry;
use crate::text::boards::block::{Block, KeptLabel};
use crate::text::boards::report::{Cause, NoteKind, Place};
use crate::text::boards::row::{self, Row};

impl Assembler {
    /// A line of numbers where a board may begin.
    pub(super) fn first_row(&mut self, place: Place<&str>, row: Row) -> Checked {
        // Under the head of a Markdown table, `|-|-|` is a rule and not two empty cells.
        let is_head = |(label, _): &KeptLabel| {
            label.number + 1 == place.number && label.text.starts_with('|')
        };
        if self.label.as_ref().is_some_and(is_head) && place.text.chars().all(|c| "|- ".contains(c))
        {
            return Ok(());
        }
        let must_have_size = self.latest == Latest::Sized && self.label.is_none();
        let has_size = must_have_size || !row.could_be_cells();
        if let Some(value) = row
            .lone_number()
            .filter(|_| has_size || row.fields.len() == 1)
        {
            return self.number(place, value);
        }
        if let Some((size, fields)) = row.one_line_board().filter(|_| has_size) {
            let mut cells = Vec::with_capacity(size.area());
            row::push_tiles(&fields, &mut cells).map_err(|cause| place.error(cause))?;
            self.emit(Entry::bare(Board::from_cells(size, cells)), Latest::Sized);
        } else if !row.could_be_cells() {
            return Err(place.error(why_no_row(&row)));
        } else if !must_have_size {
            self.state =
                AssemblerState::Unsized(Block::new((place.kept(), row), self.label.clone()));
        } else if !row.is_blank() {
            self.retract(1);
            return Err(place.error(Cause::ExtraRow));
        }
        Ok(())
    }

    /// A line of numbers below rows that have no size line.
    pub(super) fn next_row(&mut self, mut block: Block, place: Place<&str>, row: Row) -> Checked {
        let is_bare = row.fields.len() == 1;
        let is_sized = !row.could_be_cells()
            && (row.lone_number().is_some() || row.one_line_board().is_some());
        let is_over =
            || block.paused || block.is_blank() || block.is_square() || block.is_one_line_boards();
        if (is_bare || is_sized) && is_over() {
            self.settle(block, None)?;
            return self.row(place, row);
        }
        if row.is_blank() && row.is_tabbed() && row.fields.len() != block.width() {
            self.state = AssemblerState::Unsized(block);
            return self.blank();
        }
        if row.is_blank() && block.is_full() {
            self.settle(block, None)?;
            self.note(place.note(NoteKind::Padding));
            return Ok(());
        }
        if !row.could_be_cells() && block.size_line().is_none() {
            return Err(place.error(why_no_row(&row)));
        }
        block.push((place.kept(), row));
        let outgrown = block.rows.len() > block.width().min(Size::MAX_SIDE);
        let has_sizes = outgrown && (block.size_line().is_some() || block.is_one_line_boards());
        if has_sizes || block.rows.len() > 2 * Size::MAX_SIDE {
            return self.settle(block, None);
        }
        self.state = AssemblerState::Unsized(block);
        Ok(())
    }

    /// Decides what rows without a size line are.
    pub(super) fn settle(&mut self, block: Block, below: Option<&KeptLabel>) -> Checked {
        let is_square = block.is_square();
        let is_alone = self.latest == Latest::None && block.rows.len() == block.width();
        if block.is_blank() && !is_alone {
            return Ok(());
        }
        // `4,,,` and four rows could be five rows, the first of them blank, but never are.
        let size_line = block
            .size_line()
            .filter(|&index| !is_square || block.rows.len() - index > block.width());
        if size_line.is_some() || (!is_square && block.is_one_line_boards()) {
            if size_line.is_none() && block.rows.len() > 1 && !block.is_split() {
                self.note(block.rows[0].0.note(NoteKind::OneLineBoards));
            }
            (self.latest, self.label) = (Latest::Sized, None);
            let mut rows = block.rows.into_iter().skip(size_line.unwrap_or(0));
            return rows.try_for_each(|(place, row)| self.row(place.borrowed(), row));
        }
        let (board, note) = block.board(below).inspect_err(|_| self.retract_unsized())?;
        let latest = match (self.latest, is_square) {
            (Latest::None | Latest::Sized, true) => Latest::Square(1),
            (Latest::None | Latest::Sized, false) => Latest::Rectangle,
            (Latest::Square(count), true) => Latest::Square(count + 1),
            _ => {
                self.retract_unsized();
                return Err(block.ambiguous());
            }
        };
        self.found.extend(note.map(Found::Note));
        self.emit(Entry::bare(board), latest);
        Ok(())
    }

    fn retract_unsized(&mut self) {
        match self.latest {
            Latest::None | Latest::Sized => {}
            Latest::Square(count) => self.retract(count),
            Latest::Rectangle => self.retract(1),
        }
    }

    /// Takes back the latest boards, as far as they have not been handed out.
    fn retract(&mut self, boards: usize) {
        for _ in 0..boards {
            let is_board = |found: &Found| matches!(found, Found::Board(_));
            match self.found.iter().rposition(is_board) {
                Some(index) => self.found.truncate(index),
                None => break,
            }
        }
    }
}

fn why_no_row(row: &Row) -> Cause {
    let found = row.filled().count() - 1;
    let first = row
        .filled()
        .next()
        .and_then(|first| usize::try_from(first).ok());
    match first.filter(|side| (3..=Size::MAX_SIDE).contains(side)) {
        Some(side) if found > (side * side) / 2 && found > side => Cause::OneLine { side, found },
        _ => row::push_tiles(&row.fields, &mut Vec::new())
            .err()
            .unwrap_or(SizeError::OutOfRange.into()),
    }
}
