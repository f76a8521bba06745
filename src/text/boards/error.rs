use std::io;

use super::place::{Place, excerpt};
use crate::board::{BoardError, Cell, Size, SizeError};
use crate::game::{OddsError, ParseRulesError};
use crate::language::{Language, Localized};
use crate::text::korean::{in_korean, korean};

/// Why a text could not be read. It displays as the cause alone: add [`line`](Self::line) and
/// [`text`](Self::text) to tell a user where.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    line: Option<usize>,
    text: String,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, from 1, unless the fault is with the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The start of that line. It may be empty, and may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The cause, where it is not the text that is at fault but reading it.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.cause {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }

    /// Whether the board would read [with exponents](super::BoardReader::with_exponents), and looks
    /// as if it were meant so.
    pub fn suggests_exponents(&self) -> bool {
        matches!(self.cause, Cause::LikeExponents(_))
    }

    /// Whether the text is a game, for [`Game::from_record`](crate::Game::from_record).
    pub fn is_game(&self) -> bool {
        matches!(self.cause, Cause::Game)
    }
}

impl Place {
    pub fn error(&self, cause: impl Into<Cause>) -> ReadError {
        ReadError {
            line: Some(self.number),
            text: excerpt(&self.text, 120),
            cause: cause.into(),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self {
            line: None,
            text: String::new(),
            cause,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Io(io::Error),
    #[error("no board found: give a size line such as 3, then a line for each row")]
    NoBoard,
    #[error("this is not text; from a spreadsheet, save the board as CSV")]
    NotText,
    #[error("the text of one board is limited to 1 MiB, labels and blank lines included")]
    TooLong,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    #[error(transparent)]
    Odds(#[from] OddsError),
    #[error("{0}; these numbers look like exponents (1 for 2, 2 for 4, 3 for 8)")]
    LikeExponents(BoardError),
    #[error("row {}, column {}: {number} is too large for an exponent: the limit is 40", cell.row + 1, cell.col + 1)]
    NoExponent { cell: Cell, number: u64 },
    #[error("this is a whole game, not a board")]
    Game,
    #[error("a board code has 16, 9, 12 or 8 digits, its leading zeros included, and this has {0}")]
    CodeLength(usize),
    #[error("this board is {found}, and the size given above it is {expected}")]
    OtherSize { found: Size, expected: Size },
    #[error("row {0} of the board above was expected here")]
    NotRowNumber(usize),
    #[error("these columns do not have the rows of those above")]
    OtherBand,
    #[error("{0:?} is not a cell: write a tile (2, 4, 8 and so on), or 0 for an empty cell")]
    NotACell(String),
    #[error("this row is too {}: it has {}, and {expected} were expected",
        if found < expected { "short" } else { "long" }, count(*found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("a row is missing: the size is {size}, but the board ends after {}", count(*found, "row"))]
    MissingRow { size: Size, found: usize },
    #[error(
        "this row is one too many: the board above is complete, and another needs its size line"
    )]
    ExtraRow,
    #[error(
        "{0} is no size for what follows (sides are limited to 1 to 32); if it is an answer, write it as `ans: {0}`"
    )]
    SizeOrAnswer(u64),
    #[error("a board of side {side} on one line needs {} after the side, and this has {found}",
        count(side * side, "cell"))]
    OneLine { side: usize, found: usize },
    #[error(
        "ambiguous: these blocks of rows are neither one square board nor each a square; give each board a size line, such as 2x3"
    )]
    Ambiguous,
    #[error(
        "this could be a mistyped row; if it is a label, give the board a size line, such as 2x3"
    )]
    RowOrLabel,
    #[error(transparent)]
    Nested(#[from] NestError),
}

/// What can be wrong with lists and objects.
#[derive(Debug, thiserror::Error)]
pub(super) enum NestError {
    #[error("the brackets are nested too deeply for a board")]
    TooDeep,
    #[error("a closing bracket does not match the one that opened")]
    WrongBracket,
    #[error("a bracket on this line is never closed")]
    OpenBracket,
    #[error("a quotation mark is never closed")]
    OpenQuote,
    #[error("a value is missing before a comma")]
    NoValue,
    #[error("a name is missing before a colon")]
    NoName,
    #[error("this object has no \"board\", and is not the web original's gameState")]
    NoBoardField,
    #[error("the columns of this gameState differ in length")]
    RaggedColumns,
    #[error(
        "a board is a list of rows that are lists of numbers, or one list of 9, 16, 25 or more cells"
    )]
    NotAList,
    #[error("a cell is a number, not a list")]
    ListForCell,
}

korean!(ReadError {
    Self { cause, .. } => in_korean(cause),
});

korean!(Cause {
    Self::Io(error) => error,
    Self::NoBoard => "보드가 없습니다. 첫 줄에 3처럼 크기를 쓰고, 그 아래에 한 줄에 한 행씩 쓰세요",
    Self::NotText => "텍스트가 아닙니다. 스프레드시트라면 보드를 CSV로 저장하세요",
    Self::TooLong => "보드 하나의 텍스트는 제목과 빈 줄을 포함해 1 MiB까지입니다",
    Self::Size(cause) => in_korean(cause),
    Self::Board(cause) => in_korean(cause),
    Self::Rules(cause) => in_korean(cause),
    Self::Odds(cause) => in_korean(cause),
    Self::LikeExponents(cause) =>
        format!("{}. 이 수들은 지수(2는 1, 4는 2, 8은 3)로 보입니다", in_korean(cause)),
    Self::NoExponent { cell, number } =>
        format!("{}행 {}열: 지수로는 너무 큽니다({number}). 한도는 40입니다", cell.row + 1, cell.col + 1),
    Self::Game => "보드가 아니라 게임 전체의 기보입니다",
    Self::CodeLength(digits) =>
        format!("보드 코드는 앞의 0을 포함해 16, 9, 12, 8자리 중 하나인데 {digits}자리입니다"),
    Self::OtherSize { found, expected } =>
        format!("이 보드는 {found}인데 위에 적힌 크기는 {expected}입니다"),
    Self::NotRowNumber(number) => format!("여기에는 위 보드의 {number}행이 와야 합니다"),
    Self::OtherBand => "이 열들은 위의 열들과 행의 수가 다릅니다",
    Self::NotACell(word) =>
        format!("칸에 올 수 없는 값입니다({word:?}). 타일(2, 4, 8 등)을 쓰고, 빈칸은 0으로 쓰세요"),
    Self::RowLength { found, expected } => format!(
        "이 행은 너무 {}. {expected}칸이어야 하는데 {found}칸입니다",
        if found < expected { "짧습니다" } else { "깁니다" }
    ),
    Self::MissingRow { size, found } =>
        format!("행이 모자랍니다. 크기는 {size}인데 보드가 {found}행에서 끝납니다"),
    Self::ExtraRow => "행이 하나 더 있습니다. 위의 보드는 이미 끝났고, 다음 보드에는 크기 줄이 필요합니다",
    Self::SizeOrAnswer(number) => format!(
        "이 수({number})는 뒤에 오는 보드의 크기가 아닙니다(한 변은 1부터 32까지). 답이라면 `답: {number}`처럼 쓰세요"
    ),
    Self::OneLine { side, found } => format!(
        "한 변이 {side}인 보드를 한 줄에 쓰려면 크기 뒤에 {}칸이 와야 하는데 {found}칸입니다",
        side * side
    ),
    Self::Ambiguous =>
        "보드가 하나인지 여럿인지 알 수 없습니다. 보드마다 2x3처럼 크기 줄을 붙이세요",
    Self::RowOrLabel => "잘못 입력한 행일 수 있습니다. 제목이라면 보드에 2x3처럼 크기 줄을 붙이세요",
    Self::Nested(cause) => in_korean(cause),
});

korean!(NestError {
    Self::TooDeep => "보드라고 하기에는 괄호가 너무 깊이 겹쳐 있습니다",
    Self::WrongBracket => "닫는 괄호가 여는 괄호와 맞지 않습니다",
    Self::OpenBracket => "이 줄에서 연 괄호가 닫히지 않았습니다",
    Self::OpenQuote => "따옴표가 닫히지 않았습니다",
    Self::NoValue => "쉼표 앞에 값이 없습니다",
    Self::NoName => "쌍점 앞에 이름이 없습니다",
    Self::NoBoardField => "이 객체에는 \"board\"가 없고, 원작의 gameState도 아닙니다",
    Self::RaggedColumns => "이 gameState는 열의 길이가 서로 다릅니다",
    Self::NotAList => "보드는 수의 목록인 행들의 목록이거나, 9, 16, 25칸처럼 제곱수 칸의 목록 하나여야 합니다",
    Self::ListForCell => "칸에는 목록이 아니라 수가 와야 합니다",
});

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
