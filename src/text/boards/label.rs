//! Telling the text around cells from a mistyped row: a label on a line of its own, a margin of
//! marks before a row, and a remark after it.

use super::row::{Notation, QUOTES, Row, SEPARATORS, grouped, number};

const ANSWER_WORDS: &str = "ans answer output expected result 답 정답 출력 결과";
const TITLE_WORDS: &str = "input example sample test case board 예제 입력 반례 테스트";
/// Words that people write for a cell. They are mistyped cells, and not labels.
const CELL_WORDS: &str = "x ? zero two four eight sixteen none null empty blank";
/// Characters that a typo or a scan puts in place of a digit.
const LOOK_ALIKES: [char; 6] = ['O', 'o', 'l', 'I', 'ㅇ', '○'];
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
/// What comments and quotations begin with, alone or several together.
const MARKS: [char; 7] = ['#', '/', '*', '>', '%', '!', '•'];
const LONG_MARKS: [&str; 5] = ["--", "+ ", "REM ", "(*", "<!--"];

/// A line of text around a board.
#[derive(Clone, Copy, Default)]
pub struct Label {
    /// Whether it says `answer` or the like, so that a number below it may be one.
    pub announces_answer: bool,
    /// How many cells it would have as a row; `None` where its words show that it is no row.
    width: Option<usize>,
    has_cell: bool,
}

impl Label {
    /// Reads a line as a label; `None` if it is more likely a row with a typo in it.
    pub fn parse(text: &str, notation: Notation) -> Option<Self> {
        let tokens: Vec<&str> = tokens(text).collect();
        let says = |known| (text.split(|c: char| !c.is_alphabetic())).any(|it| is_among(known, it));
        let is_answer = says(ANSWER_WORDS);
        let is_known = is_answer || says(TITLE_WORDS) || is_marked(&tokens);

        let is_list = split_margin(text, "").1.trim_start().starts_with(BRACKETS);
        let is_tile = |token: &str| {
            let token = token.trim_matches(|c| is_list && BRACKETS.contains(&c));
            let is_cell = number(token).is_some_and(|value| notation.is_cell(value));
            is_cell && (!is_known || has_digit(token))
        };
        let tiles = tokens.iter().filter(|token| is_tile(token)).count();
        let words = tokens.iter().filter(|token| is_word(token)).count();
        let starts_as_row = tokens.len() > 2 && tokens[..2].iter().all(|token| is_tile(token));
        let is_row = if words > 0 || is_known {
            (starts_as_row && tokens[..2].iter().any(|token| has_digit(token)))
                || (!is_answer && tiles > words.max(1))
        } else {
            tiles > 0 || tokens.iter().any(|token| is_garbled_number(token))
        };
        let width = text.split(SEPARATORS).count().max(tokens.len());
        let is_prose = text.contains([':', '=']) || (words > 1 && text.ends_with('.'));
        (!is_row).then(|| Self {
            announces_answer: is_answer,
            width: (!is_known && (!is_prose || is_tile(tokens[0]))).then_some(width),
            has_cell: tiles > 0,
        })
    }

    /// Whether it could be one more row of a board that is not square and has no size line.
    pub fn could_extend(self, rows: usize, cols: usize) -> bool {
        let makes_square = rows + 1 == cols;
        self.width.is_some_and(|width| {
            (width == cols && (self.has_cell || makes_square)) || (self.has_cell && makes_square)
        })
    }
}

pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || QUOTES.contains(&c) || SEPARATORS.contains(&c)
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|token| !token.is_empty())
}

fn is_among(known: &str, word: &str) -> bool {
    known.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

pub fn has_digit(token: &str) -> bool {
    token.contains(|c: char| c.is_ascii_digit())
}

/// Two letters or more, or an ordinal such as `2번`. Bytes of another encoding count as letters.
fn is_word(token: &str) -> bool {
    let is_letter = |c: &char| (c.is_alphabetic() || *c == '\u{fffd}') && !LOOK_ALIKES.contains(c);
    let letters = token.chars().filter(is_letter).count();
    letters >= 2 || (letters == 1 && !has_digit(token) && token.len() > 1) || token.ends_with('번')
}

/// Such as `-2`, `2.5`, `4a`, `l6` or `O`.
fn is_garbled_number(token: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let unsigned = token.trim_start_matches(|c: char| c.is_ascii_punctuation());
    unsigned.starts_with(is_digit)
        || (token.chars()).all(|c| is_digit(c) || LOOK_ALIKES.contains(&c))
}

/// A number that marks show to be an answer or a heading: `=>16`, `#2`, `(2)`, `2)`, `N=3`.
fn is_marked(tokens: &[&str]) -> bool {
    let is_number = |it: &&&str| has_digit(it) || number(it).is_some() || is_garbled_number(it);
    let text = tokens.concat();
    let Some(start) = text.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let (before, rest) = text.split_at(start);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let opens = before.contains(['=', '>', '→', '⇒', ':', '#', '(', '[', '<', '/', '*'])
        || before.contains("--");
    let closes = before.is_empty() && matches!(after, ")" | ":" | ".");
    let is_alone = tokens.len() <= 3 && tokens.iter().filter(is_number).count() == 1;
    is_alone && !has_digit(after) && (opens || closes)
}

/// The names of cells by row and column, in either order: `1-1,1-2,2-1` or `(0,0) (1,0)`.
pub fn is_coordinates(text: &str) -> bool {
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).collect();
    let (cells, odd) = digits.as_chunks::<2>();
    let follows = |[a, b]: [u8; 2], next: [u8; 2]| {
        let first = digits[0];
        [[a, b + 1], [a + 1, first], [a + 1, b], [first, b + 1]].contains(&next)
    };
    matches!(cells, [[b'0', b'0'] | [b'1', b'1'], _, ..])
        && odd.is_empty()
        && cells.windows(2).all(|pair| follows(pair[0], pair[1]))
        && tokens(text).all(|token| token.len() > 1 || !has_digit(token))
}

/// The comment or quotation marks that begin a line, with one space after them, and the rest.
/// A `;` also parts cells, so before a single word it is a mark only if the margin `above` has one.
pub fn split_margin<'a>(line: &'a str, above: &str) -> (&'a str, &'a str) {
    let mut text = line;
    loop {
        let rest = text.trim_start();
        let comment = rest.trim_start_matches(';');
        let is_text = || tokens(comment).nth(1).is_some() || above.contains(';');
        text = if let Some(rest) = rest.strip_prefix(MARKS) {
            rest
        } else if let Some(rest) = LONG_MARKS.iter().find_map(|mark| rest.strip_prefix(mark))
            && !rest.starts_with(['-', '|', '+', ':'])
        {
            rest
        } else if comment != rest && !comment.contains(';') && is_text() {
            comment
        } else {
            break;
        };
    }
    let spaced = text.strip_prefix([' ', '\t']).filter(|_| text != line);
    line.split_at(line.len() - spaced.unwrap_or(text).len())
}

/// The cells that a line begins with, and where the remark after them starts. A remark is a
/// comment or a label. Whether the row is complete without it is for its board to show.
pub fn split_remark(text: &str, notation: Notation) -> Option<(Row, usize)> {
    let is_cell = |piece: &&str| {
        let word = piece.trim_matches(|c| is_gap(c) || BRACKETS.contains(&c) || c == ')');
        word.is_empty() || number(word).or_else(|| grouped(word)).is_some()
    };
    let cells = text.trim_start().trim_start_matches('(');
    let pieces = cells.split(['#', '/']).next()?.split_inclusive(is_gap);
    let length: usize = pieces.take_while(is_cell).map(str::len).sum();
    let cells = &text[..text.len() - cells.len() + length];
    // In `2 0 4 - the top row`, the dash is no cell.
    let undashed = cells.strip_suffix(" - ");
    let cells = (undashed.filter(|it| !it.contains('-') && !it.ends_with(' '))).unwrap_or(cells);
    let unquoted = cells.strip_suffix(QUOTES);
    let cells = (unquoted.filter(|it| it.ends_with(SEPARATORS))).unwrap_or(cells);
    let remark = &text[cells.len()..];

    let first = tokens(remark).next()?;
    let is_slip = (first.starts_with(char::is_alphanumeric) && is_garbled_number(first))
        || tokens(remark).all(|it| number(it).is_some() || is_among(CELL_WORDS, it))
        || (cells.contains('|') && remark.contains('|'));
    let is_comment = !split_margin(remark, "").0.is_empty() && tokens(remark).any(is_word);
    if is_slip || !(is_comment || Label::parse(remark, notation).is_some()) {
        return None;
    }
    // The last separator belongs to the remark, unless it closes a frame.
    let cells = cells.trim_end_matches(' ');
    let cells = cells.strip_suffix(['\t', ',', ';']).unwrap_or(cells);
    let framed = (cells.trim().strip_prefix('|')).and_then(|it| it.strip_suffix('|'));
    let cells = framed.or(cells.strip_suffix('|')).unwrap_or(cells);
    let row = Row::parse(&cells.replace('|', ";")).ok()?;
    (row.width() > 1).then_some((row, text.len() - remark.len()))
}
