//! The errors of boards and games in Korean. Their English stands with each type.

use crate::board::{BoardError, ParseMovesError, Size, SizeError, Tile, TileError};
use crate::game::{OddsError, ParseDailyError, ParseRulesError, SetupError, TurnError};
use crate::language::{Language, Localized};

/// Implements [`Localized`] with `Display` for English, and these arms for Korean.
macro_rules! korean {
    ($type:ty { $($pattern:pat => $text:expr),+ $(,)? }) => {
        impl Localized for $type {
            fn localized(&self, language: Language) -> String {
                match self {
                    $($pattern => language.pick(self, $text)),+
                }
            }
        }
    };
}
pub(super) use korean;

pub(super) fn in_korean(cause: &impl Localized) -> String {
    cause.localized(Language::Korean)
}

korean!(TileError {
    Self::NotAPowerOfTwo(number) =>
        format!("타일이 아닌 수입니다({number}). 타일은 2, 4, 8, 16과 같은 2의 거듭제곱입니다"),
    Self::TooLarge => format!("타일이 너무 큽니다. 한도는 2^40 = {}입니다", Tile::MAX_INPUT),
});

korean!(SizeError {
    Self::Malformed => "크기는 4처럼 한 변의 길이로 쓰거나, 3x5처럼 행x열로 씁니다",
    Self::OutOfRange => format!("보드의 한 변은 1부터 {}까지입니다", Size::MAX_SIDE),
});

korean!(BoardError {
    Self::Size(cause) => in_korean(cause),
    Self::Ragged { row, found, expected } =>
        format!("{}행은 {found}칸인데 첫 행은 {expected}칸입니다", row + 1),
    Self::Tile { cell, cause } =>
        format!("{}행 {}열: {}", cell.row + 1, cell.col + 1, in_korean(cause)),
});

korean!(ParseMovesError {
    Self { found } => format!(
        "이동이 아닙니다({found:?}). 글자(LLUR), 단어(left,up), 숫자(0 위, 1 아래, 2 왼쪽, 3 오른쪽) 중 하나로 쓰세요"
    ),
});

korean!(OddsError {
    Self::Malformed => "비율은 9:1처럼 2가 나올 몫과 4가 나올 몫을 정수 두 개로 씁니다",
    Self::BothZero => "비율이 0:0이면 아무 타일도 나올 수 없습니다",
    Self::TooLarge => "비율의 두 수는 합이 2^64보다 작아야 합니다",
});

korean!(ParseRulesError {
    _ => "규칙은 thirds 또는 classic입니다",
});

korean!(ParseDailyError {
    _ => "날짜는 2027-01-31처럼 연-월-일로 씁니다(1970년부터 2999년까지)",
});

korean!(SetupError {
    Self::Size(size) => format!("{size} 보드에서는 게임을 할 수 없습니다. 한 변은 2부터 16까지입니다"),
    Self::NoTiles => "타일이 없는 보드로는 게임을 시작할 수 없습니다",
    Self::Tile(cause) => in_korean(cause),
});

korean!(TurnError {
    Self::Idle(direction) => format!("여기서는 {}으로 밀어도 바뀌는 것이 없습니다", in_korean(direction)),
    Self::NotEmpty(cell) => format!(
        "{}행 {}열은 빈칸이 아니어서 타일이 나올 수 없습니다",
        cell.row.saturating_add(1),
        cell.col.saturating_add(1)
    ),
    Self::ImpossibleTile(tile) => format!("이 게임에서는 {tile} 타일이 새로 나올 수 없습니다"),
});
