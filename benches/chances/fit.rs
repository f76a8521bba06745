//! The constants under which the outcomes are most likely, by trying a step in each in turn.

use tilt2048::Odds;
use tilt2048::ai::Calibration;

use crate::samples::Sample;

/// The boards of one game share its luck, so each counts for this much of an independent one.
const OWN_WEIGHT: f64 = 0.015;
/// Stages in which no game was lost follow the trend of the others.
const SMOOTHNESS: f64 = 1.0;

type Games = [Vec<Sample>];

pub fn best(odds: Odds, own: &Games, poor: &Games, endgames: &Games) -> Calibration {
    let cost = |fit: &Calibration, poor: &Games| {
        let surprise = |sample: &Sample| {
            let chance = fit.chance(&sample.board, odds, sample.threat, sample.goal);
            let chance = chance.max(sample.floor);
            -(if sample.is_success() {
                chance
            } else {
                1.0 - chance
            })
            .max(1e-4)
            .ln()
        };
        let total = |games: &Games| games.iter().flatten().map(surprise).sum::<f64>();
        let bend = |three: &[f64]| (three[0] * three[2] / three[1].powi(2)).ln().powi(2);
        OWN_WEIGHT * total(own)
            + total(poor)
            + total(endgames)
            + SMOOTHNESS * fit.stage_hazards.windows(3).map(bend).sum::<f64>()
    };
    let mut fit = Calibration::at(odds);
    for step in [0.4, 0.2, 0.1, 0.04].into_iter().flat_map(|step| [step; 6]) {
        for (index, factor) in (0..).zip([1.0 + step, 1.0 / (1.0 + step)].repeat(16)) {
            let mut tried = fit;
            match index / 2 {
                0 => tried.scale *= factor,
                1 => tried.power *= f64::sqrt(factor),
                2 => tried.growth = (tried.growth + 0.2 * factor.ln()).max(0.0),
                3 => tried.jam = (tried.jam + 0.1 * factor.ln()).max(0.0),
                4 => tried.broken_row *= factor,
                block @ (5 | 6) => tried.blocks[block - 5] *= factor,
                stage => tried.stage_hazards[stage - 7] *= factor,
            }
            // A poor player's board stays untidy for long, which is no fault of its stage.
            let poor = if index / 2 < 4 { poor } else { &[] };
            if cost(&tried, poor) < cost(&fit, poor) {
                fit = tried;
            }
        }
    }
    fit
}
