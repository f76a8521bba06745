use std::fmt;

use crate::language::{Language, Localized};

/// A kind of fault in a move. They sort from the most telling to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It had a higher chance of ending the game at once.
    InstantLoss,
    /// It had a higher chance of a loss within three tiles that no play could avoid.
    DeadEnd,
    /// It took the largest tile out of its corner.
    LeavesCorner,
    /// It could leave only moves that pull the largest tile away.
    ForcedMove,
    /// It left a gap in the row or column of the large tiles.
    OpensRow,
    /// It took a large tile off the edge.
    LeavesEdge,
    /// It shut a small tile in among large ones.
    BuriesTile,
    /// It passed up a merge that was needed.
    MissedMerge,
    /// It did not bring the largest tile to a corner.
    MissedCorner,
    /// It left two large tiles apart that follow one another in size.
    BreaksChain,
    /// It did not line up two equal tiles.
    MissedPair,
}

impl Reason {
    /// A kept review numbers them in this order.
    pub(crate) const ALL: [Self; 11] = [
        Self::InstantLoss,
        Self::DeadEnd,
        Self::LeavesCorner,
        Self::ForcedMove,
        Self::OpensRow,
        Self::LeavesEdge,
        Self::BuriesTile,
        Self::MissedMerge,
        Self::MissedCorner,
        Self::BreaksChain,
        Self::MissedPair,
    ];

    /// Its name in JSON, such as `instant-loss`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What to do about it next time, in a sentence.
    pub fn advice(self) -> &'static str {
        self.words().2
    }

    /// As [`Reason::advice`], in a language.
    pub fn advice_in(self, language: Language) -> String {
        language.pick(self.advice(), self.korean_words().1)
    }

    fn korean_words(self) -> (&'static str, &'static str) {
        match self {
            Self::InstantLoss => (
                "바로 질 위험 감수",
                "빈칸이 하나만 남는 수라면, 거기에 2나 4가 나와도 합칠 수 있는지 확인하세요.",
            ),
            Self::DeadEnd => (
                "막다른 길로 향함",
                "보드가 붐빌 때는 다음에 합칠 타일이 남는 수를 고르세요.",
            ),
            Self::LeavesCorner => (
                "구석에서 벗어남",
                "가장 큰 타일은 한 구석에 두고, 그 줄이 꽉 찼을 때만 반대쪽으로 미세요.",
            ),
            Self::ForcedMove => (
                "나쁜 수만 남김",
                "타일을 빈틈없는 덩어리로 쌓지 마세요. 구석에서 멀어지는 수밖에 남지 않습니다.",
            ),
            Self::OpensRow => (
                "큰 타일의 줄을 비움",
                "가장 큰 타일들이 있는 줄은 밀리지 않도록 꽉 채워 두세요.",
            ),
            Self::LeavesEdge => (
                "큰 타일을 안쪽으로 끌어냄",
                "큰 타일은 가장자리에 두세요. 가운데에 있으면 작은 타일들을 갈라놓습니다.",
            ),
            Self::BuriesTile => (
                "작은 타일을 가둠",
                "작은 타일은 합칠 수 있도록 트인 쪽에 모아 두세요.",
            ),
            Self::MissedMerge => (
                "합칠 기회를 놓침",
                "보드가 차고 있거나 다른 수가 짝을 떼어 놓는다면, 합칠 수 있을 때 합치세요.",
            ),
            Self::MissedCorner => (
                "구석에 넣을 기회를 놓침",
                "가장 큰 타일이 구석 밖에 있다면, 기회가 오는 대로 구석에 넣으세요.",
            ),
            Self::BreaksChain => (
                "큰 타일들을 떼어 놓음",
                "큰 타일은 차례로 합칠 수 있도록 그다음으로 큰 타일 옆에 두세요.",
            ),
            Self::MissedPair => (
                "짝을 맞추지 않음",
                "한 수 앞을 보고, 같은 타일 두 개를 한 줄에 놓을 수 있는지 찾아보세요.",
            ),
        }
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::InstantLoss => (
                "instant-loss",
                "risking an instant loss",
                "When a move leaves one free cell, check that a 2 or a 4 there still lets you merge.",
            ),
            Self::DeadEnd => (
                "dead-end",
                "heading for a dead end",
                "On a crowded board, choose the move that leaves another merge ready.",
            ),
            Self::LeavesCorner => (
                "leaves-corner",
                "leaving the corner",
                "Keep the largest tile in one corner, and move away from it only along a full line.",
            ),
            Self::ForcedMove => (
                "forced-move",
                "leaving only a bad move",
                "Avoid packing the tiles into a solid block, which can only move away from your corner.",
            ),
            Self::OpensRow => (
                "opens-row",
                "opening the row of large tiles",
                "Keep the line of your largest tiles full, so that it cannot shift.",
            ),
            Self::LeavesEdge => (
                "leaves-edge",
                "pulling a large tile inward",
                "Keep large tiles on the edge: in the middle they part the small ones.",
            ),
            Self::BuriesTile => (
                "buries-tile",
                "burying a small tile",
                "Keep small tiles together on the open side, where they can be merged.",
            ),
            Self::MissedMerge => (
                "missed-merge",
                "passing up a merge",
                "Take a merge when the board is filling, or when the move would part the pair.",
            ),
            Self::MissedCorner => (
                "missed-corner",
                "passing up the corner",
                "When the largest tile is out of the corner, take the first chance to put it there.",
            ),
            Self::BreaksChain => (
                "breaks-chain",
                "parting the large tiles",
                "Keep each large tile next to the next largest, so that they can merge in turn.",
            ),
            Self::MissedPair => (
                "missed-pair",
                "not lining up a pair",
                "Look one move ahead for two equal tiles that you can bring together.",
            ),
        }
    }
}

/// A few words, such as `leaving the corner`.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().1)
    }
}

impl Localized for Reason {
    fn localized(&self, language: Language) -> String {
        language.pick(self, self.korean_words().0)
    }
}
