//! What the reader tells people: its errors and notes, and the line that they point to.

use std::sync::Arc;
use std::{fmt, io};

use crate::board::{BoardError, Cell, Size, SizeError};
use crate::game::{OddsError, ParseRulesError};
use crate::language::{Language, Localized};
use crate::text::korean::{in_korean, korean};

pub type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A line of the input.
#[derive(Clone, Default)]
pub struct Place {
    /// From 1.
    pub number: usize,
    /// The comment or quotation marks before `text`.
    pub margin: Arc<str>,
    pub text: Arc<str>,
    /// Where in `text` a remark begins, if one follows the cells.
    pub remark: Option<usize>,
}

impl Place {
    pub fn new(number: usize, text: &str) -> Self {
        let mut place = Self::default();
        (place.number, place.text) = (number, text.into());
        place
    }

    /// `1 2` looks like a header or a size, but is a side and its one cell, and waits for no more.
    pub fn is_smallest_board(&self) -> bool {
        self.text.trim_end() == "1 2"
    }

    pub fn whole_line(&self) -> String {
        format!("{}{}", self.margin, self.text)
    }

    pub fn has_margin_of(&self, other: &Self) -> bool {
        let is_mark = |c: &char| !c.is_whitespace();
        (self.margin.chars().filter(is_mark)).eq(other.margin.chars().filter(is_mark))
    }

    pub fn error(&self, cause: impl Into<Cause>) -> ReadError {
        let (line, cause) = (Some(self.number), cause.into());
        let text = excerpt(&[&self.margin, &self.text], 120);
        ReadError { line, text, cause }
    }

    pub fn not_a_cell(&self, word: &str) -> ReadError {
        self.error(Cause::NotACell(excerpt(&[word], 24)))
    }

    /// After a row that is too short, what looked like a remark is a mistyped cell.
    pub fn wrong_length(&self, found: usize, expected: usize) -> ReadError {
        match self.remark {
            Some(start) if found < expected => self.not_a_cell(&self.text[start..]),
            _ => self.error(Cause::RowLength { found, expected }),
        }
    }

    pub fn note(&self, kind: NoteKind) -> Note {
        let (line, text) = (self.number, excerpt(&[&self.margin, &self.text], 60));
        Note { line, text, kind }
    }
}

/// The first `length` characters, and a mark if there were more.
fn excerpt(parts: &[&str], length: usize) -> String {
    let mut chars = parts.iter().flat_map(|part| part.chars());
    let mut start: String = chars.by_ref().take(length).collect();
    start.extend(chars.next().map(|_| '…'));
    start.trim_end().to_owned()
}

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

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        let (line, text) = (None, String::new());
        Self { line, text, cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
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
    #[error("this row does not begin with the same comment or quotation mark as the row above")]
    OtherMargin,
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
    Self::OtherMargin => "이 행은 맨 앞의 주석이나 인용 표시가 위의 행과 다릅니다",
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

/// Something that was skipped or guessed on the way to a board. It displays as what was done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
    kind: NoteKind,
}

impl Note {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The start of that line. It may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoteKind {
    #[error("skipped a label")]
    Label,
    #[error("skipped an answer or a score")]
    Answer,
    #[error("skipped empty fields as padding (a size line would keep them)")]
    Padding,
    #[error("skipped the numbers of the columns")]
    Header,
    #[error("skipped the number or name that begins each row")]
    Index,
    #[error("skipped the comment or quotation mark that begins each row")]
    Margin,
    #[error("skipped the text beside the table")]
    Beside,
    #[error(
        "read the separator that ends each row as one more empty cell (a size line would drop it)"
    )]
    BlankColumn,
    #[error("read a side and all its cells (the size line {0} would make this a row)")]
    SideAndCells(Size),
    #[error("read this as the size {0} (the size line {1} above it would make it a row)")]
    SizePair(Size, Size),
    #[error("read {} cells as a board of {} (the size line {} would keep them one row)", .0.area(), .0, .1)]
    Flat(Size, Size),
    #[error("read {} cells as a board of {} (a size line would give another shape)", .0.area(), .0)]
    LongFlat(Size),
    #[error("read these lines as one board of {0} (the size line {1} would make each a board)")]
    LargeSquare(Size, Size),
    #[error("read 4 cells as one row (the size line 2x2 would make them a square)")]
    RowOfFour,
    #[error(
        "read the code of a board of {0} (a size line would give another reading; a 4x4 code has 16 digits)"
    )]
    Code(Size),
    #[error("read a board of {0}, which is not square and has no size line")]
    Rectangle(Size),
}

korean!(Note {
    Self { kind, .. } => in_korean(kind),
});

korean!(NoteKind {
    Self::Label => "제목으로 보고 건너뛰었습니다",
    Self::Answer => "답이나 점수로 보고 건너뛰었습니다",
    Self::Padding => "빈 필드를 여백으로 보고 건너뛰었습니다(크기 줄이 있으면 칸으로 읽습니다)",
    Self::Header => "열 번호로 보고 건너뛰었습니다",
    Self::Index => "각 행의 맨 앞을 행 번호로 보고 건너뛰었습니다",
    Self::Margin => "각 행 맨 앞의 주석이나 인용 표시를 건너뛰었습니다",
    Self::Beside => "표 옆의 글을 건너뛰었습니다",
    Self::BlankColumn => "행 끝의 구분자를 빈칸 하나로 읽었습니다(크기 줄이 있으면 버립니다)",
    Self::SideAndCells(other) =>
        format!("한 변의 길이와 그 칸들로 읽었습니다(크기 줄을 {other}처럼 붙이면 행으로 읽습니다)"),
    Self::SizePair(size, other) =>
        format!("{size} 크기로 읽었습니다(그 위에 크기 줄을 {other}처럼 붙이면 행으로 읽습니다)"),
    Self::Flat(size, other) =>
        format!("{}칸을 {size} 보드로 읽었습니다(크기 줄을 {other}처럼 붙이면 한 행으로 읽습니다)", size.area()),
    Self::LongFlat(size) =>
        format!("{}칸을 {size} 보드로 읽었습니다(크기 줄을 붙이면 다른 모양으로 읽습니다)", size.area()),
    Self::LargeSquare(size, other) =>
        format!("이 줄들을 {size} 보드 하나로 읽었습니다(크기 줄을 {other}처럼 붙이면 줄마다 보드 하나로 읽습니다)"),
    Self::RowOfFour => "4칸을 한 행으로 읽었습니다(크기 줄을 2x2처럼 붙이면 정사각형으로 읽습니다)",
    Self::Code(size) =>
        format!("{size} 보드의 코드로 읽었습니다(크기 줄을 붙이면 다르게 읽습니다. 4x4 코드는 16자리입니다)"),
    Self::Rectangle(size) => format!("크기 줄이 없어 정사각형이 아닌 {size} 보드로 읽었습니다"),
});
