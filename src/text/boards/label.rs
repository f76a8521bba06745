//! Telling a label from a mistyped row.

use super::cell::{self, Notation};
use super::row::SEPARATORS;

const ANSWER_WORDS: [&str; 9] = [
    "ans", "answer", "output", "expected", "result", "답", "정답", "출력", "결과",
];
const TITLE_WORDS: [&str; 10] = [
    "input",
    "example",
    "sample",
    "test",
    "case",
    "board",
    "예제",
    "입력",
    "반례",
    "테스트",
];
/// What fingers and scanners put in place of a digit.
const LOOK_ALIKES: [char; 6] = ['O', 'o', 'l', 'I', 'ㅇ', '○'];

/// A line of text around a board.
#[derive(Clone, Copy)]
pub(super) struct Label {
    /// Whether it says `answer` or the like, so that a number below it may be one.
    pub announces_answer: bool,
    /// How many cells it would have as a row; `None` where its words show that it is no row.
    width: Option<usize>,
    has_cell: bool,
}

impl Label {
    /// `None` for a line that is more likely a row with a slip in it.
    pub fn parse(text: &str, notation: Notation) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
        let tokens: Vec<&str> = text.split(is_gap).filter(|t| !t.is_empty()).collect();
        let lowered = text.to_lowercase();
        let says = |known: &[&str]| {
            let mut words = lowered.split(|c: char| !c.is_alphabetic());
            words.any(|word| known.contains(&word))
        };
        let is_answer = says(&ANSWER_WORDS);
        let is_known = is_answer || says(&TITLE_WORDS) || is_marked(&tokens.concat());

        let is_tile = |token: &str| {
            let is_cell = cell::number(token).is_some_and(|value| notation.is_cell(value));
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
            width: (!is_known && !is_prose).then_some(width),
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

fn has_digit(token: &str) -> bool {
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
        || token
            .chars()
            .all(|c| is_digit(c) || LOOK_ALIKES.contains(&c))
}

/// A number that marks show to be an answer or a heading: `=>16`, `#2`, `(2)`, `2)`, `N=3`.
fn is_marked(text: &str) -> bool {
    let Some(start) = text.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let (before, rest) = text.split_at(start);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let opens = before.contains(['=', '>', '→', '⇒', ':', '#', '(', '[', '<', '/', '*'])
        || before.contains("--");
    !has_digit(after) && (opens || (before.is_empty() && matches!(after, ")" | ":" | ".")))
}
