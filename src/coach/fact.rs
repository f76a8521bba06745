//! What a comparison of two moves can find, and the sentence for each.

use super::wording::Percent;
use crate::ai::CERTAIN_TILES;
use crate::board::{ByDirection, Direction, Tile};
use crate::language::{Language, Localized, say};

/// Something that is true after the move played, and not after the better one. Chances are held as
/// they are told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Fact {
    InstantLoss(Risks),
    DeadEnd(Risks),
    LeavesCorner(Tile),
    ForcedMove {
        chance: String,
        tile: Tile,
        from_corner: bool,
    },
    /// The line is the one along that wall.
    OpensRow {
        wall: Direction,
        tile: Tile,
    },
    StaysInMiddle(Tile),
    LeavesEdge(Tile),
    BuriesTile(Tile),
    PartsPair(Tile),
    Crowds {
        free: usize,
        tile: Tile,
        better_free: usize,
    },
    MissedCorner(Tile),
    PartsChain {
        smaller: Tile,
        larger: Tile,
    },
    MissedChain {
        smaller: Tile,
        larger: Tile,
    },
    MissedPair(Tile),
}

/// The chance of a loss after each move. The better one may have none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Risks {
    played: String,
    better: Option<String>,
}

impl Risks {
    pub(super) fn new(played: f64, better: Option<f64>) -> Self {
        let told = |chance| Percent(chance).to_string();
        Self {
            played: told(played),
            better: better.map(told),
        }
    }

    fn told(&self, language: Language) -> (&str, String) {
        let none = || language.pick("none", "0%");
        (&self.played, self.better.clone().unwrap_or_else(none))
    }
}

impl Fact {
    pub(super) fn sentence(&self, better: Direction, language: Language) -> String {
        let better = better.localized(language);
        match self {
            Self::InstantLoss(risks) => {
                let (risk, less) = risks.told(language);
                say!(
                    language,
                    "Its chance of ending the game at once is {risk}; {better} has {less}.",
                    "곧바로 게임이 끝날 확률이 {risk}입니다. {better}은 {less}입니다.",
                )
            }
            Self::DeadEnd(risks) => {
                let (risk, less) = risks.told(language);
                say!(
                    language,
                    "Its chance of losing within {CERTAIN_TILES} moves, whatever you do next, is {risk}; {better} has {less}.",
                    "다음에 어떻게 두어도 {CERTAIN_TILES}수 안에 질 확률이 {risk}입니다. {better}은 {less}입니다.",
                )
            }
            Self::LeavesCorner(tile) => say!(
                language,
                "It pulls the {tile} out of its corner; {better} keeps it there.",
                "{tile} 타일이 구석에서 빠져나옵니다. {better}으로 밀면 그대로 남습니다.",
            ),
            Self::ForcedMove {
                chance,
                tile,
                from_corner,
            } => {
                let place = match from_corner {
                    true => say!(language, "out of its corner", "구석"),
                    false => say!(language, "off the edge", "가장자리"),
                };
                say!(
                    language,
                    "In {chance} of cases it leaves only moves that pull the {tile} {place}; {better} never does.",
                    "{chance} 확률로 {tile} 타일을 {place}에서 빼내는 수만 남습니다. {better}은 그럴 일이 없습니다.",
                )
            }
            Self::OpensRow { wall, tile } => {
                let line = language.pick(
                    ByDirection(["top row", "bottom row", "left column", "right column"])[*wall],
                    ByDirection(["맨 윗줄", "맨 아랫줄", "맨 왼쪽 줄", "맨 오른쪽 줄"])[*wall],
                );
                say!(
                    language,
                    "It leaves a gap in the {line}, which holds the {tile}; after {better} that line is full.",
                    "{tile} 타일이 있는 {line}에 빈칸이 남습니다. {better}으로 밀면 그 줄이 꽉 찹니다.",
                )
            }
            Self::StaysInMiddle(tile) => say!(
                language,
                "It leaves the {tile} in the middle; {better} takes it to the edge.",
                "{tile} 타일이 가운데에 남습니다. {better}으로 밀면 가장자리로 갑니다.",
            ),
            Self::LeavesEdge(tile) => say!(
                language,
                "It pulls the {tile} into the middle; {better} keeps it on the edge.",
                "{tile} 타일이 가운데로 끌려 나옵니다. {better}으로 밀면 가장자리에 남습니다.",
            ),
            Self::BuriesTile(tile) => say!(
                language,
                "It leaves the {tile} shut in by much larger tiles; {better} does not.",
                "{tile} 타일이 훨씬 큰 타일들 사이에 갇힙니다. {better}은 그렇지 않습니다.",
            ),
            Self::PartsPair(tile) => say!(
                language,
                "It parts the two {tile}s that {better} merges.",
                "{better}으로 밀면 합쳐질 {tile} 타일 두 개를 떼어 놓습니다.",
            ),
            Self::Crowds {
                free,
                tile,
                better_free,
            } => {
                let cells = if *free == 1 { "cell" } else { "cells" };
                say!(
                    language,
                    "It leaves only {free} free {cells}; {better} merges two {tile}s and leaves {better_free}.",
                    "빈칸이 {free}개만 남습니다. {better}으로 밀면 {tile} 타일 두 개가 합쳐져 {better_free}개가 남습니다.",
                )
            }
            Self::MissedCorner(tile) => say!(
                language,
                "It leaves the {tile} out of the corner; {better} puts it there.",
                "{tile} 타일이 구석 밖에 남습니다. {better}으로 밀면 구석에 들어갑니다.",
            ),
            Self::PartsChain { smaller, larger } => say!(
                language,
                "It parts the {smaller} from the {larger}; {better} keeps them side by side.",
                "{smaller} 타일이 {larger} 타일에서 떨어집니다. {better}으로 밀면 둘이 나란히 남습니다.",
            ),
            Self::MissedChain { smaller, larger } => say!(
                language,
                "It leaves the {smaller} apart from the {larger}; {better} puts them side by side.",
                "{smaller} 타일이 {larger} 타일과 떨어진 채 남습니다. {better}으로 밀면 둘이 나란히 놓입니다.",
            ),
            Self::MissedPair(tile) => say!(
                language,
                "It leaves no {tile}s ready to merge; {better} lines up two of them.",
                "바로 합칠 수 있는 {tile} 타일이 없습니다. {better}으로 밀면 두 개가 한 줄에 놓입니다.",
            ),
        }
    }
}
