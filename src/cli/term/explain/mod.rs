//! `--explain`: each move drawn before and after, with the merge rules that decided it.

mod drawing;

use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};
pub use drawing::Drawing;
use unicode_width::UnicodeWidthStr;

use crate::cli::term::glyphs;
use crate::cli::term::output::{FAINT, GOOD, STRONG, grouped};
use crate::language::say;
use crate::solve::Remark;
use crate::{Board, Cell, Direction, Language, Localized, Motion};

const MERGING: Style = AnsiColor::Cyan.on_default().bold();
const DEFAULT_WIDTH: usize = 80;

/// The drawing of a sequence of moves, styled, to fit the terminal, with no newline at its end.
/// With no moves it is the board alone.
pub fn moves(board: &Board, moves: &[Direction], language: Language) -> String {
    glyphs::fit(draw(board, moves, width(), language))
}

/// Boards of one size, side by side where they fit.
pub fn boards(drawings: &[Drawing]) -> String {
    glyphs::fit(drawing::gallery(drawings, width()))
}

/// Text broken into lines that fit the terminal, each after `indent`.
pub fn paragraph(text: &str, indent: &str) -> String {
    wrap(text, indent, indent, width())
}

pub fn width() -> usize {
    let measured = || {
        let size = io::stdout()
            .is_terminal()
            .then(ratatui::crossterm::terminal::size);
        Some(size?.ok()?.0.into())
    };
    let given = || std::env::var("COLUMNS").ok()?.parse().ok();
    let width = measured().filter(|&width| width > 0).or_else(given);
    width.unwrap_or(DEFAULT_WIDTH).max(20)
}

fn draw(start: &Board, moves: &[Direction], width: usize, language: Language) -> String {
    if moves.is_empty() {
        let title = say!(language, drawing_no_moves);
        return Drawing::new(&title, start, [], GOOD).alone(width);
    }
    let titles = [
        say!(language, drawing_before),
        say!(language, drawing_after),
    ];
    let mut board = start.clone();
    let mut parts = Vec::new();
    let mut any_merge = false;
    for (index, &direction) in moves.iter().enumerate() {
        let slide = board.slide(direction);
        let gained = grouped(slide.gained);
        let effect = match (slide.moved, slide.gained) {
            (false, _) => say!(language, drawing_idle),
            (true, 0) => say!(language, drawing_no_merge),
            (true, _) => say!(language, drawing_score, gained),
        };
        let (number, total, toward) = (index + 1, moves.len(), direction);
        let heading = say!(language, drawing_heading, number, total, toward);
        let mut lines = vec![format!("{STRONG}{heading}{STRONG:#} ({effect})")];
        let merges = |end: fn(&Motion) -> Cell| slide.motions.iter().filter(|m| m.merged).map(end);
        let before = Drawing::new(&titles[0], &board, merges(|motion| motion.from), MERGING);
        let after = Drawing::new(&titles[1], &slide.board, merges(|motion| motion.to), GOOD);
        let [before, after] = [before, after].map(|drawing| drawing.in_language(language));
        if slide.moved {
            lines.push(drawing::pair(&before, &after, direction, width));
        } else if index == 0 {
            lines.push(before.alone(width));
        }
        let remarks = Remark::all(&slide, direction);
        lines.extend(
            remarks
                .iter()
                .map(|remark| wrap(&remark.localized(language), "- ", "  ", width)),
        );
        parts.push(lines.join("\n"));
        any_merge |= slide.gained > 0;
        board = slide.board;
    }
    if any_merge {
        let key = say!(language, drawing_key);
        let key = wrap(&key, "", "  ", width);
        parts.push(format!("{FAINT}{key}{FAINT:#}"));
    }
    parts.join("\n\n")
}

/// `format!` pads by characters, and a Korean one takes two columns.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// Breaks lines at spaces alone, so that a flag or a path stays whole.
pub fn wrap(text: &str, first_indent: &str, indent: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(rows: &[impl AsRef<[u64]>], moves: &str, width: usize) -> String {
        let (board, moves) = (Board::from_rows(rows), Direction::parse_moves(moves));
        let text = draw(&board.unwrap(), &moves.unwrap(), width, Language::English);
        anstream::adapter::strip_str(&text).to_string()
    }

    #[test]
    fn a_move_is_drawn_side_by_side_with_its_merges_and_rules() {
        insta::assert_snapshot!(plain(&[[2, 2, 2], [2, 2, 4], [0, 0, 16]], "LLD", 80));
    }

    #[test]
    fn a_large_board_fits_any_width_and_loses_no_tile() {
        for width in [40, 80, 120, 300] {
            let text = plain(&[[1024; 20]; 20], "U", width);
            assert!(
                text.lines().all(|line| line.chars().count() <= width),
                "{text}"
            );
            assert_eq!(text.matches("1024*").count(), 400);
            assert_eq!(text.matches("2048*").count(), 200);
            assert!(text.lines().filter(|line| line.starts_with("- ")).count() <= 4);
        }
    }
}
