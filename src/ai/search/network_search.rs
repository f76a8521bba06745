//! A network with the searches that use it.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::depth_search::DepthSearch;
use super::downgrade::downgraded;
use super::effort_search::{EffortSearch, Purpose};
use super::limit::{Limit, MAX_DEPTH, usual_effort};
use crate::ai::network::{Network, Objective, Side, View};
use crate::ai::packed::Packed;
use crate::board::ByDirection;
use crate::game::Odds;

/// The usual depth for a network of the score.
const USUAL_DEPTH: u32 = 3;

#[derive(Debug)]
pub(in crate::ai) struct NetworkSearch {
    network: Arc<Network>,
    side: Side,
    usual_effort: u32,
    by_depth: DepthSearch,
    by_effort: EffortSearch,
}

impl NetworkSearch {
    pub(in crate::ai) fn new(network: Arc<Network>, odds: Odds) -> Self {
        Self {
            side: network.side_for(odds),
            usual_effort: usual_effort(odds),
            network,
            by_depth: DepthSearch::new(odds),
            by_effort: EffortSearch::new(odds),
        }
    }

    pub(in crate::ai) fn view(&self) -> View<'_> {
        self.network.view(self.side)
    }

    /// Below this sum of its tiles, the network sees a board as it is.
    pub(in crate::ai) fn plain_sums(&self) -> u32 {
        (2 << self.network.familiar()) - 16
    }

    /// The board as the network sees it; `None` if it is too large for that.
    pub(in crate::ai) fn seen(&self, exponents: [u8; 16]) -> Option<Packed> {
        downgraded(exponents, &self.network)
    }

    /// Drops what earlier moves of a game have left.
    pub(in crate::ai) fn forget(&mut self) {
        self.by_effort.forget();
    }

    /// The network's [`View::value`] of each move, made better by search; `None` for an idle one.
    pub(in crate::ai) fn values(
        &mut self,
        board: Packed,
        limit: Limit,
        purpose: Purpose,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), ByDirection<Option<f32>>> {
        let view = self.network.view(self.side);
        let effort = match (limit, view.objective) {
            (Limit::Depth(depth), _) => {
                return self.by_depth.values(view, board, depth, keep_going);
            }
            (Limit::Usual, Objective::Score) => {
                return self.by_depth.values(view, board, USUAL_DEPTH, keep_going);
            }
            (Limit::Usual, Objective::Risk) => self.usual_effort,
            (Limit::Effort(effort), _) => effort,
        };
        if view.objective == Objective::Risk {
            let risks = self
                .by_effort
                .risks(view, board, effort, purpose, keep_going)?;
            return Continue(risks.map(|risk| risk.map(|risk| -risk)));
        }
        // The work done picks the depth, so nothing may carry over from earlier boards.
        self.by_depth.forget();
        let mut values = ByDirection::default();
        for depth in 1..=MAX_DEPTH {
            values = self.by_depth.values(view, board, depth, keep_going)?;
            if self.by_depth.work >= effort.into() {
                break;
            }
        }
        Continue(values)
    }
}
