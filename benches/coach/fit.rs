//! Fits the outlook by logistic regression, with Newton's method.

use anyhow::Result;
use tilt2048::Rules;
use tilt2048::coach::OutlookFit;

use crate::Args;
use crate::reviews::{fitted_levels, outcomes, reviewed};

const TERMS: usize = OutlookFit::TERMS;
const STEPS: usize = 12;
/// Keeps the weights small where few games say what they should be.
const RIDGE: f64 = 1e-4;

struct Sample {
    terms: [f64; TERMS],
    lasted: bool,
    /// Each level counts the same, however long its games.
    weight: f64,
}

pub fn print(args: &Args) -> Result<()> {
    let mut samples = Vec::new();
    for rules in [Rules::Classic, Rules::Thirds] {
        for pupil in fitted_levels() {
            let games = reviewed(args, rules, pupil)?;
            let moves = games
                .iter()
                .flat_map(|(game, review)| OutlookFit::terms(review).zip(outcomes(game)));
            let moves: Vec<_> = moves
                .filter_map(|(terms, lasted)| Some((terms?, lasted)))
                .collect();
            let weight = 1.0 / moves.len() as f64;
            samples.extend(moves.into_iter().map(|(terms, lasted)| Sample {
                terms,
                lasted,
                weight,
            }));
        }
    }
    let mut fit = OutlookFit([0.0; TERMS]);
    for _ in 0..STEPS {
        fit = improved(fit, &samples);
    }
    println!("{:.4?}", fit.0);
    Ok(())
}

fn improved(fit: OutlookFit, samples: &[Sample]) -> OutlookFit {
    // A row for each term: the curvature, and last the slope.
    let mut rows = [[0.0; TERMS + 1]; TERMS];
    for (index, row) in rows.iter_mut().enumerate() {
        (row[index], row[TERMS]) = (RIDGE, -RIDGE * fit.0[index]);
    }
    for Sample {
        terms,
        lasted,
        weight,
    } in samples
    {
        let chance = fit.chance(terms);
        for (row, term) in rows.iter_mut().zip(terms) {
            for (cell, other) in row.iter_mut().zip(terms) {
                *cell += weight * chance * (1.0 - chance) * term * other;
            }
            row[TERMS] += weight * (f64::from(*lasted) - chance) * term;
        }
    }
    // The curvature is positive definite, so elimination needs no pivoting.
    for pivot in 0..TERMS {
        let unit_row = rows[pivot].map(|cell| cell / rows[pivot][pivot]);
        for row in &mut rows {
            let factor = row[pivot];
            row.iter_mut()
                .zip(unit_row)
                .for_each(|(cell, unit)| *cell -= factor * unit);
        }
        rows[pivot] = unit_row;
    }
    OutlookFit(std::array::from_fn(|index| {
        fit.0[index] + rows[index][TERMS]
    }))
}
