use super::{SIGNATURE, VERSION};
use crate::board::{BoardError, Cell, ParseMovesError, TileError};
use crate::game::{OddsError, ParseRulesError, SetupError, TurnError};
use crate::language::{Language, Localized, display_in_english, say};
use crate::text::korean::{in_korean, korean};

/// Why a text is not the record of a legal game. Its message names the line and the move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordError {
    pub(super) source: Source,
    pub(super) turn: Option<usize>,
    pub(super) cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Line(usize),
    /// Its line breaks mean nothing.
    Replay,
}

impl RecordError {
    /// The line at fault, from 1. A replay counts as one line.
    pub fn line(&self) -> usize {
        match self.source {
            Source::Line(line) => line,
            Source::Replay => 1,
        }
    }

    /// The move at fault, from 1, if it is a move that is at fault.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "not a game record: one begins with `{SIGNATURE} {VERSION}`, and a 2048verse replay with the likes of `4x4-1_` or `replay_`"
    )]
    NoSignature,
    #[error("the record has version {0}, and this release reads version {VERSION}")]
    Version(u64),
    #[error("expected `{0}` and its value")]
    NoField(&'static str),
    #[error("the record is cut short before `{0}`")]
    CutShort(&'static str),
    #[error("expected `opening` or `start`, and a board")]
    NoStart,
    #[error("these rules and this seed open with {0}")]
    OtherOpening(String),
    #[error("expected a number, a move, the new tile, its row and its column")]
    NoTurn,
    #[error("the line is numbered {0}")]
    Misnumbered(u64),
    #[error("a line holds one move: U, D, L or R")]
    SeveralMoves,
    #[error("rows and columns count from 1")]
    Place,
    #[error("{0:?} is not a whole number below 2^64")]
    NotANumber(String),
    #[error("there is more text after `end`")]
    AfterEnd,
    #[error("the sides of its board are limited to 2 to 8")]
    ReplaySize,
    #[error("it ends before its two opening tiles")]
    NoOpening,
    #[error("the replay is cut short: a turn has three characters")]
    PartTurn,
    #[error("the new tile is neither a 2 nor a 4")]
    ReplayTile,
    #[error("the new tile, at row {}, column {}, is off the board", .0.row + 1, .0.col + 1)]
    OffBoard(Cell),
    #[error("{0:?} is not a character of such a replay")]
    ReplayDigit(char),
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    #[error(transparent)]
    Odds(#[from] OddsError),
    #[error(transparent)]
    Tile(#[from] TileError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Move(#[from] ParseMovesError),
    #[error(transparent)]
    Turn(#[from] TurnError),
}

impl std::error::Error for RecordError {}

display_in_english!(RecordError);

impl Localized for RecordError {
    fn localized(&self, language: Language) -> String {
        let place = match (self.source, self.turn) {
            (Source::Line(line), None) => say!(language, "line {line}", "{line}번째 줄"),
            (Source::Line(line), Some(turn)) => {
                say!(
                    language,
                    "line {line}: move {turn}",
                    "{line}번째 줄: {turn}번째 수"
                )
            }
            (Source::Replay, None) => say!(language, "the replay's opening", "리플레이의 시작"),
            (Source::Replay, Some(turn)) => say!(language, "turn {turn}", "{turn}번째 수"),
        };
        format!("{place}: {}", self.cause.localized(language))
    }
}

korean!(Cause {
    Self::NoSignature => format!(
        "기보가 아닙니다. 기보의 첫 줄은 `{SIGNATURE} {VERSION}`이고, 2048verse 리플레이는 `4x4-1_`이나 `replay_`처럼 시작합니다"
    ),
    Self::Version(version) =>
        format!("기보의 버전은 {version}인데, 이 프로그램이 읽는 버전은 {VERSION}입니다"),
    Self::NoField(name) => format!("`{name}` 항목과 그 값이 와야 합니다"),
    Self::CutShort(name) => format!("기보가 `{name}` 앞에서 잘렸습니다"),
    Self::NoStart => "`opening` 또는 `start` 항목과 보드가 와야 합니다",
    Self::OtherOpening(board) => format!("이 규칙과 시드의 첫 보드는 {board}입니다"),
    Self::NoTurn => "번호, 이동, 새 타일, 그 행과 열이 와야 합니다",
    Self::Misnumbered(number) => format!("줄의 번호가 {number}입니다"),
    Self::SeveralMoves => "한 줄에는 U, D, L, R 중 하나만 씁니다",
    Self::Place => "행과 열은 1부터 셉니다",
    Self::NotANumber(word) => format!("2^64보다 작은 0 이상의 정수가 아닙니다({word:?})"),
    Self::AfterEnd => "`end` 뒤에 내용이 더 있습니다",
    Self::ReplaySize => "보드의 한 변은 2부터 8까지입니다",
    Self::NoOpening => "처음 두 타일이 나오기 전에 끝납니다",
    Self::PartTurn => "리플레이가 잘렸습니다. 한 수는 세 글자입니다",
    Self::ReplayTile => "새 타일이 2도 4도 아닙니다",
    Self::OffBoard(cell) => format!("새 타일의 자리({}행 {}열)가 보드 밖입니다", cell.row + 1, cell.col + 1),
    Self::ReplayDigit(found) => format!("이런 리플레이에 올 수 없는 글자입니다({found:?})"),
    Self::Rules(cause) => in_korean(cause),
    Self::Odds(cause) => in_korean(cause),
    Self::Tile(cause) => in_korean(cause),
    Self::Board(cause) => in_korean(cause),
    Self::Setup(cause) => in_korean(cause),
    Self::Move(cause) => in_korean(cause),
    Self::Turn(cause) => in_korean(cause),
});
