use std::fmt;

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
