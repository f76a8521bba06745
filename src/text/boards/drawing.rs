//! Boards whose rows say their own number: the drawings of `--explain` and `review`, and the
//! sentences of `--plain`.

use std::io::BufRead;

use super::cursor::Cursor;
use super::grid::Grid;
use super::line::Line;
use super::message::{Place, Result};
use super::row::{self, Row};
use crate::board::Size;
use crate::game::Rules;
use crate::language::message;

/// What stands between two boards, in Unicode and in ASCII.
const ARROWS: [&str; 8] = ["↑", "↓", "←", "→", "^", "v", "<", ">"];

/// A row of each of the boards that stand side by side.
struct Numbered<'a> {
    number: usize,
    boards: Vec<Vec<&'a str>>,
}

impl<'a> Numbered<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let row = Self::spoken(text).or_else(|| Self::drawn(text))?;
        let has_cell = |words: &Vec<&str>| words.iter().any(|word| cell(word).is_some());
        row.boards.iter().all(has_cell).then_some(row)
    }

    /// `Row 2: blank, 4.`
    fn spoken(text: &'a str) -> Option<Self> {
        let (name, cells) = text.split_once(':')?;
        let name = name.trim().to_lowercase();
        let number = name.strip_prefix("row")?.trim().parse().ok()?;
        let boards = vec![words(cells)];
        Some(Self { number, boards })
    }

    /// `2 |  .  4*  ←  2 |  4  .`
    fn drawn(text: &'a str) -> Option<Self> {
        let (name, rest) = text.split_once('|')?;
        let number = name.trim().parse().ok()?;
        let mut boards: Vec<_> = rest.split('|').map(words).collect();
        for board in boards.split_last_mut()?.1 {
            board.pop().filter(|&word| word == name.trim())?;
        }
        Some(Self { number, boards })
    }
}

fn words(text: &str) -> Vec<&str> {
    let is_word = |word: &&str| !word.is_empty() && !ARROWS.contains(word);
    let words = text.split([' ', '\t', ',', '*', '[', ']']);
    words.filter(is_word).collect()
}

fn cell(word: &str) -> Option<u64> {
    row::number(word).or_else(|| matches!(word, "blank" | "blank.").then_some(0))
}

/// The cells of a row. `all blank` gives none, since it does not say how many there are.
fn cells(place: &Place, words: &[&str]) -> Result<Vec<u64>> {
    let cell = |word: &&str| cell(word).ok_or_else(|| place.not_a_cell(word));
    match words {
        ["all", "blank" | "blank."] => Ok(Vec::new()),
        _ => words.iter().map(cell).collect(),
    }
}

/// Whether a drawing begins here. Alone, `1 | 2` could be anything.
pub fn begins(line: &Line) -> bool {
    let is_first = |row: Numbered| row.number == 1 && row.boards.concat().len() > 1;
    let text = &line.place.text;
    Numbered::parse(text).is_some_and(|row| is_first(row) || Numbered::spoken(text).is_some())
}

/// Whether this line numbers the columns of a drawing that begins on the next.
pub fn is_header(line: &Line, cursor: &mut Cursor<impl BufRead>) -> bool {
    let follows = |pair: &[Option<u64>]| pair[1] == Some(1) || pair[1] == pair[0].map(|it| it + 1);
    let counts = |row: &Row| row.fields[0] == Some(1) && row.fields.windows(2).all(follows);
    let is_first = |next: &Line| Numbered::parse(&next.place.text).is_some_and(|it| it.number == 1);
    !line.place.is_smallest_board()
        && line.row().is_some_and(counts)
        && cursor.peek(0).is_some_and(is_first)
}

/// What the sentence that opens a game in line mode says: `Board of 3 by 5, thirds rules, …`.
pub fn stated_game(text: &str) -> Option<(Size, Option<Rules>)> {
    let sentence = text.trim_start().strip_prefix("Board of ")?;
    let (size, rest) = sentence.split_once(',')?;
    let rules = rest.split_once(" rules").and_then(|it| it.0.parse().ok());
    Some((size.replace(" by ", "x").parse().ok()?, rules))
}

/// Whether it is the first line of a review: `40 moves, score 220, largest tile 32 (…)`.
pub fn opens_review(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
    let mut parts = rest.split(", ");
    matches!(parts.next(), Some(" move" | " moves"))
        && parts.next().is_some_and(|part| part.starts_with("score "))
        && parts.next().is_some_and(|part| part.starts_with("largest"))
}

/// The boards that stand side by side, or the one that comes in bands of columns.
pub fn read(cursor: &mut Cursor<impl BufRead>) -> Result<Vec<Grid>> {
    let mut grids = band(cursor)?;
    while let [grid] = &mut grids[..]
        && let Some(title) = cursor.peek(0).map(|line| line.place.clone())
        && (title.text).contains(&format!("columns {}-", grid.width() + 1))
    {
        let (_title, _header) = (cursor.take()?, cursor.take()?);
        match &mut band(cursor)?[..] {
            [more] if more.rows.len() == grid.rows.len() => {
                let rows = grid.rows.iter_mut().zip(&mut more.rows);
                rows.for_each(|((_, row), (_, more))| row.append(more));
            }
            _ => return Err(title.error(message!(read_other_band))),
        }
    }
    Ok(grids)
}

fn band(cursor: &mut Cursor<impl BufRead>) -> Result<Vec<Grid>> {
    let mut grids: Vec<Grid> = Vec::new();
    let (mut first, mut height, mut is_spaced) = (1, 0, false);
    while let Some(line) = cursor.take()? {
        is_spaced |= height == 1 && line.is_gap();
        if is_spaced && line.is_gap() {
            continue;
        }
        let (place, row) = (&line.place, Numbered::parse(&line.place.text));
        let Some(row) = row.filter(|row| height == 0 || row.number != first) else {
            cursor.put_back(line);
            break;
        };
        if height == 0 {
            first = row.number.min(1);
            grids.resize_with(row.boards.len(), Grid::default);
        }
        if row.number != first + height || row.boards.len() != grids.len() {
            return Err(place.error(message!(read_not_row_number, number = first + height)));
        }
        for (grid, words) in grids.iter_mut().zip(&row.boards) {
            grid.rows.push((place.clone(), cells(place, words)?));
        }
        height += 1;
    }
    for grid in &mut grids {
        let width = grid.rows.iter().map(|(_, row)| row.len()).max();
        let width = width.unwrap_or(0).clamp(1, Size::MAX_SIDE + 1);
        let unsaid = grid.rows.iter_mut().filter(|(_, row)| row.is_empty());
        unsaid.for_each(|(_, row)| row.resize(width, 0));
    }
    Ok(grids)
}
