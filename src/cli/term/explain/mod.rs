//! `--explain`: each move drawn before and after, with the merge rules that decided it.

mod drawing;

use anstyle::{AnsiColor, Style};
pub use drawing::Drawing;

use crate::cli::term::glyphs;
use crate::cli::term::output::{FAINT, GOOD, STRONG, grouped, styled, width, wrap};
use crate::language::say;
use crate::solve::Remark;
use crate::{Board, Cell, Direction, Language, Localized, Motion};

const MERGING: Style = AnsiColor::Cyan.on_default().bold();

/// The drawing of a sequence of moves, styled, to fit the terminal, with no newline at its end.
/// With no moves it is the board alone.
pub fn moves(board: &Board, moves: &[Direction], language: Language) -> String {
    glyphs::fit(draw(board, moves, width(), language))
}

/// Boards of one size, side by side where they fit.
pub fn boards(drawings: &[Drawing]) -> String {
    glyphs::fit(drawing::gallery(drawings, width()))
}

fn draw(start: &Board, moves: &[Direction], width: usize, language: Language) -> String {
    if moves.is_empty() {
        let title = say!(language, drawing_no_moves);
        return Drawing::new(&title, start, [], GOOD).alone(width);
    }
    let before_title = say!(language, drawing_before);
    let after_title = say!(language, drawing_after);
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
        let before = Drawing::new(&before_title, &board, merges(|motion| motion.from), MERGING);
        let after = Drawing::new(&after_title, &slide.board, merges(|motion| motion.to), GOOD);
        let [before, after] = [before, after].map(|drawing| drawing.in_language(language));
        if slide.moved {
            lines.push(drawing::pair(&before, &after, direction, width));
        } else if index == 0 {
            lines.push(before.alone(width));
        }
        for remark in Remark::all(&slide, direction) {
            lines.push(wrap(&remark.localized(language), "- ", "  ", width));
        }
        parts.push(lines.join("\n"));
        any_merge |= slide.gained > 0;
        board = slide.board;
    }
    if any_merge {
        let key = say!(language, drawing_key);
        parts.push(styled(FAINT, wrap(&key, "", "  ", width)));
    }
    parts.join("\n\n")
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
