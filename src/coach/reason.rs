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

    /// What to do about it next time, in a sentence.
    pub fn advice(self, language: Language) -> String {
        match self {
            Self::InstantLoss => say!(language, advice_instant_loss),
            Self::DeadEnd => say!(language, advice_dead_end),
            Self::LeavesCorner => say!(language, advice_leaves_corner),
            Self::ForcedMove => say!(language, advice_forced_move),
            Self::OpensRow => say!(language, advice_opens_row),
            Self::LeavesEdge => say!(language, advice_leaves_edge),
            Self::BuriesTile => say!(language, advice_buries_tile),
            Self::MissedMerge => say!(language, advice_missed_merge),
            Self::MissedCorner => say!(language, advice_missed_corner),
            Self::BreaksChain => say!(language, advice_breaks_chain),
            Self::MissedPair => say!(language, advice_missed_pair),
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
        }
    }
}

display_in_english!(Reason);
