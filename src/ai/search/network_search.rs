//! A network with the searches that suit its kind.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::depth_search::DepthSearch;
use super::downgrade::KnownBoards;
use super::effort_search::{EffortSearch, Purpose};
use super::limit::{Limit, MAX_DEPTH, usual_effort};
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::risk::{self, Head, RiskNetwork};
use crate::ai::network::score::ScoreNetwork;
use crate::ai::network::weights::SparseWeights;
use crate::ai::network::{AnyNetwork, Network};
use crate::ai::packed::{self, Packed};
use crate::ai::quick::QuickGame;
use crate::board::{ByDirection, Direction};
use crate::game::Odds;

/// The usual depth for a network of the score.
const USUAL_DEPTH: u32 = 3;

/// What a search says of each move; `None` for an idle one.
#[derive(Debug, Clone, Copy)]
pub enum NetworkValues {
    Scores(ByDirection<Option<f32>>),
    Risks(ByDirection<Option<f32>>),
}

impl NetworkValues {
    pub fn best(self) -> Option<Direction> {
        match self {
            Self::Scores(scores) => scores.best(),
            Self::Risks(risks) => negated(risks).best(),
        }
    }
}

#[derive(Debug)]
pub struct NetworkSearch {
    known: KnownBoards,
    by_depth: DepthSearch,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Score(Arc<ScoreNetwork>),
    Risk(RiskSearch),
}

#[derive(Debug)]
struct RiskSearch {
    network: Arc<RiskNetwork<SparseWeights>>,
    head: Head,
    usual_effort: u32,
    by_effort: EffortSearch,
}

impl NetworkSearch {
    pub fn new(network: &Network, odds: Odds) -> Self {
        let (largest_exponent, sum_limit, kind) = match &network.kind {
            AnyNetwork::Score(score) => {
                // With the tiles that appear during a search, there must still be no 65536 to make.
                let sum_limit = Packed::SUM_LIMIT - 4 * MAX_DEPTH;
                (
                    score.largest_known,
                    sum_limit,
                    Kind::Score(Arc::clone(score)),
                )
            }
            AnyNetwork::Risk(risk) => {
                let search = RiskSearch {
                    network: Arc::clone(risk),
                    head: risk.nearest_head(network.odds, odds),
                    usual_effort: usual_effort(odds),
                    by_effort: EffortSearch::new(odds),
                };
                (packed::MAX_EXPONENT, risk::SUM_LIMIT, Kind::Risk(search))
            }
        };
        Self {
            known: KnownBoards {
                largest_exponent,
                sum_limit,
            },
            by_depth: DepthSearch::new(odds),
            kind,
        }
    }

    /// The board as the network sees it; `None` if it is too large for that.
    pub fn downgrade(&self, exponents: [u8; 16]) -> Option<Packed> {
        self.known.downgrade(exponents)
    }

    /// Drops what earlier moves of a game have left.
    pub fn forget(&mut self) {
        if let Kind::Risk(search) = &mut self.kind {
            search.by_effort.forget();
        }
    }

    pub fn values(
        &mut self,
        board: Packed,
        limit: Limit,
        purpose: Purpose,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), NetworkValues> {
        let by_depth = &mut self.by_depth;
        Continue(match &mut self.kind {
            Kind::Score(network) => NetworkValues::Scores(match limit {
                Limit::Usual => by_depth.values(&**network, board, USUAL_DEPTH, keep_going)?,
                Limit::Depth(depth) => by_depth.values(&**network, board, depth, keep_going)?,
                Limit::Effort(effort) => by_depth.deepen(&**network, board, effort, keep_going)?,
            }),
            Kind::Risk(search) => {
                let (view, by_effort) = (search.network.view(search.head), &mut search.by_effort);
                let usual = search.usual_effort;
                NetworkValues::Risks(match limit {
                    Limit::Usual => by_effort.risks(view, board, usual, purpose, keep_going)?,
                    Limit::Depth(depth) => {
                        negated(by_depth.values(view, board, depth, keep_going)?)
                    }
                    Limit::Effort(effort) => {
                        by_effort.risks(view, board, effort, purpose, keep_going)?
                    }
                })
            }
        })
    }

    /// Plays the moves that a search of depth 1 would, without the cost of setting one up for each.
    /// It stops early at a board that is not packed, or is too large for the network.
    pub fn play_without_search(&self, game: &mut QuickGame, max_turns: usize) -> Vec<Direction> {
        match &self.kind {
            Kind::Score(network) => self.play_by(&**network, game, max_turns),
            Kind::Risk(search) => self.play_by(search.network.view(search.head), game, max_turns),
        }
    }

    fn play_by(
        &self,
        network: impl Evaluator,
        game: &mut QuickGame,
        max_turns: usize,
    ) -> Vec<Direction> {
        let (mut moves, mut scratch) = (Vec::new(), ByDirection::default());
        let mut tile_sum = game.board().packed().map_or(0, Packed::tile_sum);
        while moves.len() < max_turns
            && let Some(board) = game.board().packed()
        {
            let (seen, seen_sum) = if tile_sum < self.known.least_downgraded_sum() {
                (board, tile_sum)
            } else if let Some(seen) = self.downgrade(board.exponents()) {
                (seen, seen.tile_sum())
            } else {
                break;
            };
            let Some((direction, mut after)) = network.best_move(seen, seen_sum, &mut scratch)
            else {
                break;
            };
            if seen != board {
                after = board.slide(direction);
            }
            tile_sum += game.finish_packed_turn(after).value() as u32;
            moves.push(direction);
        }
        moves
    }
}

/// Turns risks into values, where higher is better, and back.
fn negated(values: ByDirection<Option<f32>>) -> ByDirection<Option<f32>> {
    values.map(|value| Some(-value?))
}
