use crate::language::{Language, Localized, display_in_english, say};

/// A kind of fault in a move. They sort from the most telling to the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It had a higher chance of ending the game at once.
    InstantLoss,
    /// It had a higher chance of a loss within three tiles that no play could avoid.
    DeadEnd,
    /// It took the largest tile out of its corner.
    LeavesCorner,
    /// It did not bring the largest tile to a corner.
    MissedCorner,
    /// It could leave only moves that pull the largest tile out of its corner.
    ForcedMove,
    /// It left a gap in the row or column of the large tiles.
    OpensRow,
    /// It left the large tiles out of order, or apart.
    BreaksChain,
    /// It shut a small tile in among large ones.
    BuriesTile,
    /// It took a large tile off the edge.
    LeavesEdge,
    /// It passed up a merge that was needed.
    MissedMerge,
    /// It did not line up two equal tiles.
    MissedPair,
    /// It made a needed merge much less likely in the next few moves.
    BlocksMerge,
    /// It made a full board much more likely in the next few moves.
    CrowdsBoard,
}

impl Reason {
    /// A kept review numbers them in this order.
    pub(crate) const ALL: [Self; 13] = [
        Self::InstantLoss,
        Self::DeadEnd,
        Self::LeavesCorner,
        Self::MissedCorner,
        Self::ForcedMove,
        Self::OpensRow,
        Self::BreaksChain,
        Self::BuriesTile,
        Self::LeavesEdge,
        Self::MissedMerge,
        Self::MissedPair,
        Self::BlocksMerge,
        Self::CrowdsBoard,
    ];

    pub(super) fn is_of_corner(self) -> bool {
        matches!(self, Self::LeavesCorner | Self::MissedCorner)
    }

    pub(super) fn is_of_merge(self) -> bool {
        matches!(self, Self::MissedMerge | Self::MissedPair)
    }

    /// What to do about it next time, in a sentence.
    pub fn remedy(self, language: Language) -> String {
        match self {
            Self::InstantLoss => say!(language, remedy_instant_loss),
            Self::DeadEnd => say!(language, remedy_dead_end),
            Self::LeavesCorner => say!(language, remedy_leaves_corner),
            Self::ForcedMove => say!(language, remedy_forced_move),
            Self::OpensRow => say!(language, remedy_opens_row),
            Self::LeavesEdge => say!(language, remedy_leaves_edge),
            Self::BuriesTile => say!(language, remedy_buries_tile),
            Self::MissedMerge => say!(language, remedy_missed_merge),
            Self::MissedCorner => say!(language, remedy_missed_corner),
            Self::BreaksChain => say!(language, remedy_breaks_chain),
            Self::MissedPair => say!(language, remedy_missed_pair),
            Self::BlocksMerge => say!(language, remedy_blocks_merge),
            Self::CrowdsBoard => say!(language, remedy_crowds_board),
        }
    }
}

/// A few words, such as `leaving the corner`.
impl Localized for Reason {
    fn localized(&self, language: Language) -> String {
        match self {
            Self::InstantLoss => say!(language, reason_instant_loss),
            Self::DeadEnd => say!(language, reason_dead_end),
            Self::LeavesCorner => say!(language, reason_leaves_corner),
            Self::ForcedMove => say!(language, reason_forced_move),
            Self::OpensRow => say!(language, reason_opens_row),
            Self::LeavesEdge => say!(language, reason_leaves_edge),
            Self::BuriesTile => say!(language, reason_buries_tile),
            Self::MissedMerge => say!(language, reason_missed_merge),
            Self::MissedCorner => say!(language, reason_missed_corner),
            Self::BreaksChain => say!(language, reason_breaks_chain),
            Self::MissedPair => say!(language, reason_missed_pair),
            Self::BlocksMerge => say!(language, reason_blocks_merge),
            Self::CrowdsBoard => say!(language, reason_crowds_board),
        }
    }
}

display_in_english!(Reason);
