//! Boards as numbered columns of text, laid out to fit a width.

use std::collections::HashSet;
use std::ops::Range;

use anstream::adapter::strip_str;
use anstyle::Style;

use crate::cli::term::output::{FAINT, padded, styled};
use crate::language::say;
use crate::{Board, Cell, Direction, Language};

/// Room for a row's number and a bar.
const MARGIN: usize = 5;
/// Room for the arrow between two boards.
const GUTTER: usize = 5;
/// The spaces before a cell. With none, the column kept for a mark still separates the cells.
const ROOMY: usize = 1;
const TIGHT: usize = 0;

/// A board with some cells marked.
pub struct Drawing<'a> {
    title: &'a str,
    board: &'a Board,
    marked: HashSet<Cell>,
    style: Style,
    /// The digits that each column needs.
    digits: Vec<usize>,
    language: Language,
}

/// Two boards: side by side where they fit, else one above the other.
pub fn pair(before: &Drawing, after: &Drawing, direction: Direction, width: usize) -> String {
    // Columns of one width in both let the eye follow a tile.
    let digits = before.digits.iter().zip(&after.digits);
    let digits: Vec<usize> = digits.map(|(&a, &b)| a.max(b)).collect();
    let all = 0..digits.len();
    if 2 * span(&digits, ROOMY) + GUTTER > width {
        return before.stacked(&digits, width) + "\n" + &after.stacked(&digits, width);
    }
    let [left, right] = [before, after].map(|drawing| drawing.lines(&digits, all.clone(), ROOMY));
    let middle = 2 + (left.len() - 3) / 2;
    let arrow = ['↑', '↓', '←', '→'][direction as usize];
    let join = |(index, (left, right)): (usize, (&String, &String))| {
        let between = if index == middle { arrow } else { ' ' };
        format!("{left}{between:^GUTTER$}{}", right.trim_end())
    };
    let lines: Vec<String> = left.iter().zip(&right).enumerate().map(join).collect();
    lines.join("\n")
}

/// Boards of one size, as many side by side as fit.
pub fn gallery(drawings: &[Drawing], width: usize) -> String {
    let widest = |col: usize| drawings.iter().map(|it| it.digits[col]).fold(0, usize::max);
    let cols = drawings.first().map_or(0, |first| first.digits.len());
    let digits: Vec<_> = (0..cols).map(widest).collect();
    let titles = drawings.iter().map(|it| MARGIN + ROOMY + it.title.len());
    let each = titles.fold(span(&digits, ROOMY), usize::max);
    let side_by_side = |drawings: &[Drawing]| {
        if let [only] = drawings {
            return only.stacked(&digits, width);
        }
        let mut lines: Vec<String> = Vec::new();
        for drawing in drawings {
            let own = drawing.lines(&digits, 0..cols, ROOMY);
            lines.resize(own.len(), String::new());
            for (line, own) in lines.iter_mut().zip(own) {
                let shown = strip_str(&own).to_string().chars().count();
                *line += &(own + &" ".repeat(each + 1 - shown));
            }
        }
        join_trimmed(&lines)
    };
    let rows = drawings.chunks(((width + 1) / (each + 1)).max(1));
    rows.map(side_by_side).collect::<Vec<_>>().join("\n")
}

fn join_trimmed(lines: &[String]) -> String {
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

/// The width of a drawing of columns with these digits.
fn span(digits: &[usize], gap: usize) -> usize {
    let cells: usize = digits.iter().map(|digits| gap + digits + 1).sum();
    (MARGIN + cells).max(MARGIN + "no moves".len())
}

impl<'a> Drawing<'a> {
    pub fn new(
        title: &'a str,
        board: &'a Board,
        marked: impl IntoIterator<Item = Cell>,
        style: Style,
    ) -> Self {
        let length = |number: u64| number.ilog10() as usize + 1;
        let mut digits: Vec<usize> = (1..=board.size().cols() as u64).map(length).collect();
        for (cell, tile) in board.tiles() {
            digits[cell.col] = digits[cell.col].max(length(tile.value()));
        }
        let marked = marked.into_iter().collect();
        Self {
            title,
            board,
            marked,
            style,
            digits,
            language: Language::English,
        }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn alone(&self, width: usize) -> String {
        self.stacked(&self.digits, width)
    }

    /// A board too wide for the screen comes in bands of whole columns.
    fn stacked(&self, digits: &[usize], width: usize) -> String {
        let cols = digits.len();
        let fits = |band: &[usize], gap| span(band, gap) <= width;
        if let Some(gap) = [ROOMY, TIGHT].into_iter().find(|&gap| fits(digits, gap)) {
            return join_trimmed(&self.lines(digits, 0..cols, gap));
        }
        let mut steps = (2..cols).map(|bands| cols.div_ceil(bands));
        let step = steps.find(|&step| digits.chunks(step).all(|band| fits(band, ROOMY)));
        let step = step.unwrap_or(1);
        let band = |start: usize| self.lines(digits, start..cols.min(start + step), ROOMY);
        join_trimmed(&(0..cols).step_by(step).flat_map(band).collect::<Vec<_>>())
    }

    /// A title, the columns' numbers and the rows, all of one width.
    fn lines(&self, digits: &[usize], cols: Range<usize>, gap: usize) -> Vec<String> {
        let width = span(&digits[cols.clone()], gap);
        let used: usize = cols.clone().map(|col| gap + digits[col] + 1).sum();
        let padding = " ".repeat(width - MARGIN - used);
        let title = if cols.len() == digits.len() {
            self.title.to_owned()
        } else {
            let (title, first, last) = (self.title, cols.start + 1, cols.end);
            say!(self.language, drawing_columns, title, first, last)
        };
        let number = |col: usize| format!("{:>1$} ", col + 1, gap + digits[col]);
        let numbers: String = cols.clone().map(number).collect();
        let numbers = styled(FAINT, numbers.trim_end());
        let mut lines = vec![
            padded(&(" ".repeat(MARGIN + gap) + &title), width),
            format!("{:MARGIN$}{numbers} {padding}", ""),
        ];
        for row in 0..self.board.size().rows() {
            let cell = |col: usize| self.cell(Cell { row, col }, gap + digits[col]);
            let cells: String = cols.clone().map(cell).collect();
            lines.push(format!("{FAINT}{:>2} │{FAINT:#} {cells}{padding}", row + 1));
        }
        lines
    }

    fn cell(&self, cell: Cell, width: usize) -> String {
        let style = self.style;
        match self.board.get(cell) {
            None if self.marked.contains(&cell) => format!("{style}{:>width$}*{style:#}", '.'),
            None => format!("{FAINT}{:>width$}{FAINT:#} ", '.'),
            Some(tile) if self.marked.contains(&cell) => format!("{style}{tile:>width$}*{style:#}"),
            Some(tile) => format!("{tile:>width$} "),
        }
    }
}
