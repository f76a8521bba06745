//! The values of the boards of one layer, listed or not.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;

use super::Estimator;
use super::chapter::Anchors;
use crate::ai::fast_board::FastBoard;
use crate::ai::locked::Layer;
use crate::ai::network::evaluator::Evaluator;
use crate::ai::network::tuples::Features;
use crate::ai::packed::Packed;
use crate::board::{ByDirection, Direction};

/// The hoped odds of a loss on an unlisted board, as a share of the network's.
const HOPE: f32 = 0.2;
/// A table counts the first merge as a win, but a little can go wrong after it.
const RISK_AFTER_MERGE: f32 = 0.01;

/// Large tiles that leave their places cost little just before 32768, and half of the chance a stage or two
/// earlier. One entry serves all these stages, so a study adds this risk.
const RISK_OF_STRAYING: f32 = 0.25;

pub type BoardMap<T> = HashMap<u64, T, FxBuildHasher>;

/// Two estimates of the risk of losing soon, which differ in what they think of unlisted boards.
#[derive(Debug, Clone, Copy, Default)]
pub struct Risks {
    /// They are as risky as the network says. It learnt from play with no search, so that is
    /// cautious, and the book goes by this.
    pub sure: f32,
    /// They are much safer. This draws the study to boards that may be worth listing.
    pub hoped: f32,
}

impl Risks {
    pub const LOST: Self = Self {
        sure: 1.0,
        hoped: 1.0,
    };

    pub fn least(self, other: Self) -> Self {
        Self {
            sure: self.sure.min(other.sure),
            hoped: self.hoped.min(other.hoped),
        }
    }
}

/// The exact chances of a layer's boards that keep a lock.
pub struct Floor<'a> {
    pub layer: Layer<'a>,
    pub locked: Anchors,
    /// What a loss at the goal counts for from here.
    pub discount: f32,
}

pub struct Judge<'a> {
    pub network: &'a Estimator,
    pub tile_sum: u32,
    pub listed: Vec<(Packed, Risks)>,
    pub floor: Option<Floor<'a>>,
    pub anchors: Option<Anchors>,
}

/// A judge at work on one thread. It remembers what the network has said.
pub struct Hearing<'a> {
    judge: &'a Judge<'a>,
    known: BoardMap<Risks>,
    features: ByDirection<Features>,
}

impl Judge<'_> {
    pub fn hearing(&self) -> Hearing<'_> {
        let mut known = BoardMap::with_capacity_and_hasher(4 * self.listed.len(), FxBuildHasher);
        known.extend(self.listed.iter().map(|&(board, risks)| (board.0, risks)));
        Hearing {
            judge: self,
            known,
            features: ByDirection::default(),
        }
    }

    /// For a board whose tiles the study will not see come back to their places.
    pub fn with_straying(&self, board: Packed, risks: Risks) -> Risks {
        if self.anchors.is_none_or(|it| it.hold(board)) {
            return risks;
        }
        let raised = |risk| risk + (1.0 - risk) * RISK_OF_STRAYING;
        Risks {
            sure: raised(risks.sure),
            hoped: raised(risks.hoped),
        }
    }

    /// No board is riskier than it is when its tiles stay locked.
    pub fn at_most_locked(&self, board: Packed, risks: Risks) -> Risks {
        let floor = self.floor.as_ref().filter(|it| it.locked.hold(board));
        let locked = floor.and_then(|it| Some((1.0 - it.layer.share(board)? as f32) * it.discount));
        locked.map_or(risks, |risk| {
            risks.least(Risks {
                sure: risk + RISK_AFTER_MERGE,
                hoped: risk + RISK_AFTER_MERGE,
            })
        })
    }
}

impl Hearing<'_> {
    /// The board after each move, with its risks; `None` for an idle one.
    #[inline]
    pub fn moves(&mut self, board: Packed) -> ByDirection<Option<(Packed, Risks)>> {
        let (
            Judge {
                network, tile_sum, ..
            },
            slides,
        ) = (self.judge, board.slides());
        let (mut moves, mut is_new) = (ByDirection::default(), ByDirection::default());
        for (way, after) in slides.iter().filter(|(_, after)| after.board != board) {
            match self.known.get(&after.board.0) {
                Some(&risks) => moves[way] = Some((after.board, risks)),
                None => {
                    network.locate(after.board, &mut self.features[way]);
                    is_new[way] = true;
                }
            }
        }
        for way in Direction::ALL.into_iter().filter(|&way| is_new[way]) {
            let risk = -network.value(&self.features[way], *tile_sum);
            let hoped = HOPE * risk / (1.0 - risk + HOPE * risk);
            let risks = Risks { sure: risk, hoped };
            let risks = self.judge.with_straying(slides[way].board, risks);
            let risks = self.judge.at_most_locked(slides[way].board, risks);
            self.known.insert(slides[way].board.0, risks);
            moves[way] = Some((slides[way].board, risks));
        }
        moves
    }
}

/// The least risks of any move.
#[inline]
pub fn least(moves: &ByDirection<Option<(Packed, Risks)>>) -> Risks {
    moves
        .0
        .iter()
        .flatten()
        .fold(Risks::LOST, |least, &(_, risks)| least.least(risks))
}

/// How much a choice between moves of about this risk can matter.
#[inline]
pub fn stake(risk: f32) -> f32 {
    risk * (1.0 - risk) + f32::MIN_POSITIVE
}
