//! Turns a network's risk into figures that a person can use: the chance to make a tile, and the
//! score still to come. Both are for the engine as it plays by default.
//!
//! The risk of losing has three parts:
//!
//! - A loss within the next few tiles is worked out exactly.
//! - The next few hundred moves come from the network. It learnt its risk from play with no search,
//!   and search escapes much of that, so the risk is scaled down.
//! - For what lies beyond, a table says how often the engine loses at each stage of its own games.
//!
//! Each part is written as a *hazard*. The chance to survive a hazard `h` is `exp(-h)`, so hazards add
//! up where chances would multiply. The first two parts are the *near* hazard.

use libm::{exp, log, log1p, pow};

use super::danger::{CERTAIN_TILES, danger};
use super::network::aim::DISCOUNT;
use super::shapes::Shape;
use crate::board::{Board, Direction, Tile};
use crate::game::{Odds, Rules};

/// A stage is this much growth of the sum of the tiles.
const STAGE: u64 = 256;
/// About this much of a board's sum lies in small tiles when its large ones merge.
const LOOSE_SUM: u64 = 32;
/// The near hazard stands for about this many moves.
const MOVES_IN_VIEW: f64 = 250.0;
/// No game gets further than this many stages.
const MOST_STAGES: u64 = 1024;

/// How dangerous the board after a move is, before [`Calibration`] turns that into a chance.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Threat {
    /// The network's risk, made better by search.
    risk: f32,
    /// The exact chance of losing within a few tiles.
    danger: f64,
    tile_sum: u64,
    shape: Shape,
}

impl Threat {
    pub(super) fn new(board: &Board, direction: Direction, odds: Odds, risk: f32) -> Self {
        let after = board.slide_all(&[direction]).board;
        Self {
            risk,
            danger: danger(&after, odds, CERTAIN_TILES),
            tile_sum: board.tile_sum(),
            shape: Shape::of(&after),
        }
    }

    /// The network's own estimate of the risk of losing soon, from 0 to 1, after search.
    pub fn risk(self) -> f32 {
        self.risk
    }
}

/// The constants that turn a [`Threat`] into the chances of a hint. `cargo bench --bench chances`
/// fits them to the engine's games, so they change whenever its network does.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Calibration {
    /// The hazard of a stage, by how many tiles of 256 and up lie on the board during it.
    pub stage_hazards: [f64; 9],
    /// Where the network gives the hazard `h`, the engine's true one is
    /// `scale * size^growth * h^power + jam * sqrt(size) * h^3`. Here `size` is the sum of the tiles
    /// over 1024, but at least 1. It is at most 64, since the network sees larger boards downgraded.
    pub scale: f64,
    /// How fast the hazard grows with the tiles, which leave search less room to escape.
    pub growth: f64,
    /// Above 1, search escapes a larger share of a small hazard than of a large one.
    pub power: f64,
    /// The weight of a very large hazard, as on a jammed board, which search does not escape.
    pub jam: f64,
    /// What the network's hazard is multiplied by on a block of six tiles, and on one of seven. The
    /// network fears these shapes, but the book and the tables play them well.
    pub blocks: [f64; 2],
    /// The hazard of four large tiles that are out of line. It lies further on than the network sees.
    pub broken_row: f64,
}

const CLASSIC: Calibration = Calibration {
    stage_hazards: [
        6.1e-9, 7.3e-8, 8.7e-7, 1.02e-5, 0.000117, 0.00135, 0.0153, 0.187, 5.4,
    ],
    scale: 0.504,
    growth: 0.0,
    power: 1.17,
    jam: 0.033,
    blocks: [0.79, 0.29],
    broken_row: 0.35,
};
const THIRDS: Calibration = Calibration {
    stage_hazards: [
        2.03e-8, 3.1e-7, 4.8e-6, 7.2e-5, 0.00104, 0.0141, 0.17, 1.15, 6.0,
    ],
    scale: 0.106,
    growth: 0.46,
    power: 2.02,
    jam: 0.0,
    blocks: [1.0, 1.0],
    broken_row: 0.0,
};

impl Calibration {
    /// The engine's own constants. They are fitted for the odds of the two rules, and interpolated
    /// for any others.
    pub fn at(odds: Odds) -> Self {
        let [classic, thirds] =
            [Rules::Classic, Rules::Thirds].map(|rules| rules.odds().chance_of_four());
        let along = ((odds.chance_of_four() - classic) / (thirds - classic)).clamp(0.0, 1.5);
        let between = |a: f64, b: f64| exp(log(a) + along * log(b / a));
        let straight = |a: f64, b: f64| (a + along * (b - a)).max(0.0);
        Self {
            stage_hazards: std::array::from_fn(|tiles| {
                between(CLASSIC.stage_hazards[tiles], THIRDS.stage_hazards[tiles])
            }),
            scale: between(CLASSIC.scale, THIRDS.scale),
            power: between(CLASSIC.power, THIRDS.power),
            blocks: [0, 1].map(|nth| between(CLASSIC.blocks[nth], THIRDS.blocks[nth])),
            broken_row: straight(CLASSIC.broken_row, THIRDS.broken_row),
            jam: straight(CLASSIC.jam, THIRDS.jam),
            growth: straight(CLASSIC.growth, THIRDS.growth),
        }
    }

    /// The chance to make `goal` from `board`, after a move that has this threat and does not make it.
    pub fn chance(&self, board: &Board, odds: Odds, threat: Threat, goal: Tile) -> f64 {
        exp(-self.near_hazard(threat)) * self.far_chance(board, odds, goal)
    }

    /// The hazard of the next few hundred moves.
    pub(super) fn near_hazard(&self, threat: Threat) -> f64 {
        let hazard = |chance: f64| -log1p(-chance.min(1.0));
        // A loss at the very next tile has been discounted once.
        let estimated = hazard((f64::from(threat.risk) / f64::from(DISCOUNT)).min(0.9999));
        let (certain, size) = (
            hazard(threat.danger),
            threat.tile_sum.clamp(1024, 65_536) as f64 / 1024.0,
        );
        let (trust, unseen) = match threat.shape {
            Shape::Usual => (1.0, 0.0),
            Shape::BrokenRow => (1.0, self.broken_row),
            Shape::BlockOfSix => (self.blocks[0], 0.0),
            Shape::BlockOfSeven => (self.blocks[1], 0.0),
        };
        let rest = trust * (estimated - certain).max(0.0);
        certain
            + unseen
            + self.scale * pow(size, self.growth) * pow(rest, self.power)
            + self.jam * size.sqrt() * rest * rest * rest
    }

    /// The chance to get through what lies further on, until `goal` is made.
    pub(super) fn far_chance(&self, board: &Board, odds: Odds, goal: Tile) -> f64 {
        let before_goal = self
            .stages(board, odds)
            .take_while(|&(stage, _)| stage * STAGE < goal.value());
        exp(-before_goal.map(|(_, hazard)| hazard).sum::<f64>())
    }

    /// The mean score still to come, for a player who survives the near risk.
    pub(super) fn far_score(&self, board: &Board, odds: Odds) -> f64 {
        let built: f64 = board.tiles().map(|(_, tile)| score_for(tile.value())).sum();
        let (four, sum_now) = (odds.chance_of_four(), board.tile_sum() as f64);
        // A new 4 brings a sum that no merge scored for.
        let unscored_share = 4.0 * four / (2.0 + 2.0 * four);
        let (mut alive, mut mean) = (1.0, 0.0);
        for (stage, hazard) in self.stages(board, odds) {
            // A lost board holds the large tiles of its stage, and a jam of small ones.
            let sum = stage * STAGE + STAGE * 3 / 4;
            let score = score_for(sum) - built - unscored_share * (sum as f64 - sum_now);
            let lost = alive * (1.0 - exp(-hazard));
            (alive, mean) = (alive - lost, mean + lost * score.max(0.0));
            if alive < 1e-4 {
                break;
            }
        }
        mean.max(1.0)
    }

    /// Each stage from the board's on, with the part of its hazard that is not near.
    fn stages(&self, board: &Board, odds: Odds) -> impl Iterator<Item = (u64, f64)> {
        let now = board.tile_sum().saturating_sub(LOOSE_SUM);
        let sum_in_view = (2.0 + 2.0 * odds.chance_of_four()) * MOVES_IN_VIEW;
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

/// What it scores to build from 2s a tile for each bit of an even `sum`.
fn score_for(sum: u64) -> f64 {
    // A tile 2^e scores (e - 1) 2^e. These masks hold the tiles whose e has each binary digit.
    const WITH_DIGIT: [u64; 6] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];
    let by_digit = (0..)
        .zip(WITH_DIGIT)
        .map(|(digit, mask)| (sum & mask) << digit);
    (by_digit.sum::<u64>() - sum) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_scores_what_its_tiles_do() {
        let of_tile = |exponent: u64| ((exponent - 1) << exponent) as f64;
        for exponent in 2..=44 {
            assert_eq!(score_for(1 << exponent | 2), of_tile(exponent));
            assert_eq!(
                score_for(3 << exponent),
                of_tile(exponent) + of_tile(exponent + 1)
            );
        }
    }
}
