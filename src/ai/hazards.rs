//! What the risks of a 4×4 board come to, together with any exact table that covers the board.

use libm::{exp, log};

use super::calibration::{Calibration, Threat};
use super::health::ByMove;
use crate::board::{Board, ByDirection, Direction, Tile};
use crate::game::Odds;

#[derive(Debug, Clone, Copy)]
pub(super) struct Hazards {
    /// Each move's [near hazard](super::calibration).
    near: ByMove,
    threats: ByDirection<Option<Threat>>,
    pub best: Option<Direction>,
    /// The exact chances to double the largest tile with a [chain](super::shapes::Chain) locked.
    floors: ByMove,
    odds: Odds,
}

impl Hazards {
    pub fn new(
        board: &Board,
        risks: ByDirection<Option<f32>>,
        odds: Odds,
        calibration: &Calibration,
    ) -> Self {
        let threats = ByDirection::from_fn(|way| Some(Threat::new(board, way, odds, risks[way]?)));
        Self {
            near: threats.map(|threat| Some(calibration.near_hazard(threat?))),
            threats,
            best: risks.map(|risk| Some(-risk?)).best(),
            floors: ByMove::default(),
            odds,
        }
    }

    /// Takes a table's chances into account. Its move becomes the best only where it promises more
    /// than the search does, since a lock can cost a lot. A book's move stands if it keeps the lock.
    pub fn with_floors(
        mut self,
        board: &Board,
        floors: ByMove,
        is_by_book: bool,
        calibration: &Calibration,
    ) -> Self {
        let (Some(mut best), Some(largest)) = (self.best, board.max_tile()) else {
            return self;
        };
        let mut least = self.least();
        let far_chance = calibration.far_chance(board, self.odds, largest.doubled());
        if floors.most() > exp(-least) * far_chance {
            if !(is_by_book && floors[best] > Some(0.0)) {
                best = floors.best().unwrap_or(best);
            }
            least = least.min(-log(floors.most()));
        }
        self.near = ByDirection::from_fn(|way| Some(self.near[way]?.min(-log(floors[way]?))));
        (self.best, self.floors) = (Some(best), floors);
        // The search or the book prefers this move to the table's, so it gets at least that chance.
        (self.near[best], self.floors[best]) = (Some(least), Some(floors.most()));
        self
    }

    fn least(&self) -> f64 {
        self.best.and_then(|best| self.near[best]).unwrap_or(0.0)
    }

    /// Calibration can rank two close moves the other way round, but the search has the last word.
    pub fn near(&self) -> ByMove {
        self.near.map(|hazard| Some(hazard?.max(self.least())))
    }

    /// That of the best move.
    pub fn threat(&self) -> Option<Threat> {
        self.threats[self.best?]
    }

    /// For each move, the score still to come.
    pub fn scores(&self, board: &Board, calibration: &Calibration) -> ByMove {
        let far_score = calibration.far_score(board, self.odds);
        self.near().map(|hazard| Some(exp(-hazard?) * far_score))
    }

    /// For each move, the chance to make the goal.
    pub fn chances(&self, board: &Board, goal: Tile, calibration: &Calibration) -> ByMove {
        let (near, far_chance) = (self.near(), calibration.far_chance(board, self.odds, goal));
        let is_near_goal = board.max_tile().map(Tile::doubled) >= Some(goal);
        ByDirection::from_fn(|way| {
            let chance = exp(-near[way]?) * far_chance;
            Some(if !is_near_goal {
                chance
            } else if board.slide_all(&[way]).board.max_tile() >= Some(goal) {
                1.0
            } else {
                chance.max(self.floors[way].unwrap_or(0.0))
            })
        })
    }
}
