//! From a network's risk to figures that a person can use: the chance to make a tile, and the score
//! still to come. Both are for the engine as it plays by default.
//!
//! The risk covers the next few hundred moves, and discounts what lies beyond. The part that it
//! discounts away is taken from how often the engine loses at each stage of its own games. Each part
//! is a hazard: they add up, and the chance to survive a hazard of `h` is `exp(-h)`.

use libm::{exp, log, log1p, pow};

use super::network::DISCOUNT;
use crate::board::{Board, Tile};
use crate::game::{Odds, Rules};

/// A stage is this much growth of the sum of the tiles.
const STAGE: u64 = 256;
/// About this much of a board's sum lies in small tiles when its large ones merge.
const LOOSE_SUM: u64 = 32;
/// No game gets further than this many stages.
const MOST_STAGES: u64 = 1024;

/// What is fitted to the engine's games under one set of rules.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fit {
    /// The hazard of a stage, by how many tiles of 256 and up lie on the board during it.
    pub stage_hazards: [f64; 9],
    /// The network's hazard `h` is really `scale * h ^ power`, up to `most * h`: search escapes
    /// much of a small one, but not what it has seen coming.
    pub scale: f64,
    /// See `scale`.
    pub power: f64,
    /// See `scale`.
    pub most: f64,
}

const CLASSIC: Fit = Fit {
    stage_hazards: [
        1e-5, 3e-5, 8e-5, 0.00022, 0.00073, 0.00325, 0.0236, 0.3, 5.17,
    ],
    scale: 0.99,
    power: 1.26,
    most: 1.54,
};
const THIRDS: Fit = Fit {
    stage_hazards: [
        4e-5, 9e-5, 0.00023, 0.00068, 0.00281, 0.0172, 0.159, 1.8, 20.2,
    ],
    scale: 0.551,
    power: 2.58,
    most: 0.755,
};

impl Fit {
    /// At other odds than those of the two rules, it is drawn through both.
    pub fn at(odds: Odds) -> Self {
        let [classic, thirds] =
            [Rules::Classic, Rules::Thirds].map(|rules| rules.odds().chance_of_four());
        let along = ((odds.chance_of_four() - classic) / (thirds - classic)).clamp(0.0, 1.5);
        let between = |a: f64, b: f64| exp(log(a) + along * log(b / a));
        Self {
            stage_hazards: std::array::from_fn(|tiles| {
                between(CLASSIC.stage_hazards[tiles], THIRDS.stage_hazards[tiles])
            }),
            scale: between(CLASSIC.scale, THIRDS.scale),
            power: between(CLASSIC.power, THIRDS.power),
            most: between(CLASSIC.most, THIRDS.most),
        }
    }

    /// The chance to survive what a network's risk stands for.
    pub fn near_chance(&self, risk: f32) -> f64 {
        // A loss at the very next tile has been discounted once.
        let hazard = match f64::from(risk) / f64::from(DISCOUNT) {
            0.9999.. => return 0.0,
            risk => -log1p(-risk),
        };
        exp(-(self.scale * pow(hazard, self.power)).min(self.most * hazard))
    }

    /// The chance to get through what lies further on, until `goal` is made.
    pub fn far_chance(&self, board: &Board, odds: Odds, goal: Tile) -> f64 {
        let before_goal = self
            .stages(board, odds)
            .take_while(|&(stage, _)| stage * STAGE < goal.value());
        exp(-before_goal.map(|(_, hazard)| hazard).sum::<f64>())
    }

    /// The mean score still to come, for a player who survives the near risk.
    pub fn far_score(&self, board: &Board, odds: Odds) -> f64 {
        let built: f64 = board.tiles().map(|(_, tile)| score_for(tile.value())).sum();
        let (four, sum_now) = (odds.chance_of_four(), tile_sum(board) as f64);
        // A new 4 brings a sum that no merge scored for.
        let unscored_share = 4.0 * four / (2.0 + 2.0 * four);
        let (mut alive, mut mean) = (1.0, 0.0);
        for (stage, hazard) in self.stages(board, odds) {
            // A lost board holds the large tiles of its stage, and a jam of small ones.
            let sum = stage * STAGE + STAGE * 3 / 4;
            let bits = (0..64).map(|bit| sum & 1 << bit);
            let score =
                bits.map(score_for).sum::<f64>() - built - unscored_share * (sum as f64 - sum_now);
            let lost = alive * (1.0 - exp(-hazard));
            (alive, mean) = (alive - lost, mean + lost * score.max(0.0));
            if alive < 1e-4 {
                break;
            }
        }
        mean.max(1.0)
    }

    /// Each stage from the board's on, with the part of its hazard that the risk has discounted away.
    fn stages(&self, board: &Board, odds: Odds) -> impl Iterator<Item = (u64, f64)> {
        let now = tile_sum(board).saturating_sub(LOOSE_SUM);
        let sum_in_view = (2.0 + 2.0 * odds.chance_of_four()) / f64::from(1.0 - DISCOUNT);
        let kept_per_stage = exp(-(STAGE as f64) / sum_in_view);
        let part_left = 1.0 - (now % STAGE) as f64 / STAGE as f64;
        let mut kept = exp((0.5 - part_left) * STAGE as f64 / sum_in_view);
        (now / STAGE..)
            .take(MOST_STAGES as usize)
            .map(move |stage| {
                let tiles = (stage.count_ones() as usize).min(self.stage_hazards.len() - 1);
                let hazard = self.stage_hazards[tiles] * (1.0 - kept).max(0.0);
                kept *= kept_per_stage;
                (stage, hazard)
            })
    }
}

fn tile_sum(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

/// What building a tile from 2s scores.
fn score_for(value: u64) -> f64 {
    value as f64 * f64::from(value.max(2).ilog2() - 1)
}
