//! Each mistake in words.

use super::{Bound, EVERY, Leak, LeftOut, Mistake, Pruning, SlideFlaw};
use crate::language::say;
use crate::{Direction, Language, Localized};

impl Mistake {
    pub fn description(self, language: Language) -> String {
        let named = |directions: &[Direction]| {
            directions
                .iter()
                .map(|way| way.localized(language))
                .collect::<Vec<_>>()
        };
        match self {
            Self::Slide(flaw, EVERY) => flaw.description(language),
            Self::Slide(flaw, some) => {
                let some = named(some)
                    .into_iter()
                    .reduce(|first, second| say!(language, mistake_list_and, first, second));
                let (flaw, some) = (flaw.description(language), some.unwrap_or_default());
                say!(language, mistake_some_directions, flaw, some)
            }
            Self::TooFewMoves(limit) => say!(language, mistake_too_few_moves, limit),
            Self::TooManyMoves(limit) => say!(language, mistake_too_many_moves, limit),
            Self::Missing(some) => {
                let some = named(some)
                    .into_iter()
                    .reduce(|first, second| say!(language, mistake_list_or, first, second));
                let some = some.unwrap_or_default();
                say!(language, mistake_missing_direction, some)
            }
            Self::NotRestored(Leak::CopyPerCall, _) => say!(language, mistake_one_copy),
            Self::NotRestored(..) => say!(language, mistake_not_restored),
            Self::LeftRotated(_) => say!(language, mistake_left_rotated),
            Self::WrongTurn { .. } => say!(language, mistake_wrong_turn),
            Self::CountsRealMovesOnly(_) => say!(language, mistake_real_moves_only),
            Self::CountsMergesOnly(_) => say!(language, mistake_merges_only),
            Self::LeavesOut { moves, .. } => moves.description(language),
            Self::Prunes(Pruning::Visited { .. }, _) => say!(language, mistake_visited),
            Self::Prunes(Pruning::Bound { bound, .. }, _) => {
                let cut = bound.description(language);
                say!(language, mistake_bound, cut)
            }
            Self::Prunes(Pruning::IdleEndsLoop, _) => say!(language, mistake_idle_ends_loop),
        }
    }
}

impl Bound {
    fn description(self, language: Language) -> String {
        let times = |factor: u8| match factor {
            1 => String::new(),
            _ => format!(" * {factor}"),
        };
        match self {
            Self::Linear => say!(language, mistake_bound_linear),
            Self::BehindAnswer(factor) => {
                let times = times(factor);
                say!(language, mistake_bound_behind_answer, times)
            }
            Self::BehindDepth(factor) => {
                let times = times(factor);
                say!(language, mistake_bound_behind_depth, times)
            }
            Self::NotAheadOfDepth => say!(language, mistake_bound_not_ahead),
            Self::BehindNextDepth => say!(language, mistake_bound_behind_next),
        }
    }
}

impl LeftOut {
    fn description(self, language: Language) -> String {
        match self {
            Self::Repeat => say!(language, mistake_no_repeat),
            Self::Opposite => say!(language, mistake_no_opposite),
            Self::RepeatAndOpposite => say!(language, mistake_alternates),
            Self::Change => say!(language, mistake_one_direction),
            Self::Earlier(_) => say!(language, mistake_combinations),
            Self::Quiet(allowed) => {
                let run = allowed + 1;
                say!(language, mistake_stops_without_merge, run)
            }
            Self::NoGrowth(allowed) => {
                let run = allowed + 1;
                say!(language, mistake_stops_without_growth, run)
            }
        }
    }
}

impl SlideFlaw {
    fn description(self, language: Language) -> String {
        match self {
            Self::ChainsForward => say!(language, slide_chains_forward),
            Self::CascadesBack => say!(language, slide_cascades_back),
            Self::ChainsAndCascades => say!(language, slide_chains_and_cascades),
            Self::ChainsAcrossGap => say!(language, slide_chains_across_gap),
            Self::FarPairFirst => say!(language, slide_far_pair_first),
            Self::GapBlocksMerge => say!(language, slide_gap_blocks_merge),
            Self::LeavesHoles => say!(language, slide_leaves_holes),
            Self::FarCellStays => say!(language, slide_far_cell_stays),
            Self::FarCellLost => say!(language, slide_far_cell_lost),
            Self::WallCellStays => say!(language, slide_wall_cell_stays),
            Self::FirstLineStays => say!(language, slide_first_line_stays),
            Self::LastLineStays => say!(language, slide_last_line_stays),
            Self::OneMergeOnly => say!(language, slide_one_merge_only),
            Self::ComparesByTwos => say!(language, slide_compares_by_twos),
            Self::NeverMerges => say!(language, slide_never_merges),
            Self::MergesThroughTile => say!(language, slide_merges_through_tile),
        }
    }
}
