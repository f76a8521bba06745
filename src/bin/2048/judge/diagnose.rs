//! Naming the mistake, only where it predicts every answer that the program gave.

use anyhow::Result;

use super::cases::Hunter;
use super::grid::Case;
use super::mistakes::{self, Effort, Mistake};
use super::trials::Trials;
use crate::work::parallel;

/// Fresh cases that the leading suspect would get wrong. Each is a chance to clear it.
const WRONG_CASES: usize = 24;
/// Fresh fragile cases besides, on which any other fault of the program is likely to show.
const OTHER_CASES: usize = 24;

/// The variants that have predicted every answer so far, the commonest first.
pub struct Suspects {
    variants: Vec<Mistake>,
    moves: usize,
    /// How many trials they have been held against.
    checked: usize,
}

impl Suspects {
    pub fn new(moves: usize) -> Self {
        Self {
            variants: mistakes::catalogue(moves),
            moves,
            checked: 0,
        }
    }

    /// The mistake, where one name is left. It is the commonest of the variants left.
    pub fn culprit(&self) -> Option<Mistake> {
        let first = *self.variants.first()?;
        self.variants
            .iter()
            .all(|other| other.name() == first.name())
            .then_some(first)
    }

    /// Drops the variants that a new trial contradicts, or that cannot be checked against it.
    pub fn review(&mut self, trials: &Trials) -> Result<()> {
        let mut new: Vec<_> = trials.log()[self.checked..].iter().collect();
        // A wrong answer clears most suspects, and a small grid does so cheaply.
        new.sort_by_key(|trial| {
            (
                trial.case.grid.side > 8,
                trial.is_pass(),
                trial.case.grid.side,
            )
        });
        let predicts_all = |mistake: &Mistake| {
            new.iter().all(|trial| {
                let predicted =
                    || mistake.answer(&trial.case.grid, self.moves, &mut Effort::millions(500));
                trial
                    .answer()
                    .is_some_and(|answer| predicted() == Some(answer))
            })
        };
        let suspects = std::mem::take(&mut self.variants).into_iter();
        let judge = || |mistake| Some(mistake).filter(predicts_all);
        parallel::in_order(suspects, trials.threads(), judge, |mistake| {
            self.variants.extend(mistake);
            Ok(())
        })?;
        self.checked = trials.log().len();
        Ok(())
    }

    /// Runs the program on fresh cases, chosen to tell the suspects apart and to clear the last.
    pub fn question(&mut self, trials: &mut Trials, hunter: &mut Hunter) -> Result<()> {
        self.review(trials)?;
        let mut confirmed = None;
        while let Some(&leader) = self.variants.first() {
            let cases = match self.telling_case(leader, hunter) {
                Some(case) => vec![case],
                None if confirmed == Some(leader) => break,
                None => {
                    confirmed = Some(leader);
                    self.confirming_cases(leader, hunter)
                }
            };
            trials.until(cases.into_iter(), |trial| trial.answer().is_none())?;
            self.review(trials)?;
        }
        Ok(())
    }

    /// A case on which some suspect's answer differs from the leader's.
    fn telling_case(&self, leader: Mistake, hunter: &mut Hunter) -> Option<Case> {
        let others = &self.variants[1..];
        let tells = |case: &Case, effort: &mut Effort| {
            let mut answer = |mistake: Mistake| mistake.answer(&case.grid, self.moves, effort);
            answer(leader).is_some_and(|lead| {
                others
                    .iter()
                    .any(|&other| answer(other).is_some_and(|own| own != lead))
            })
        };
        others.first()?;
        hunter
            .find(None, &mut Effort::millions(60), tells)
            .or_else(|| {
                // Some mistakes show on tiny grids alone.
                (1..=2).find_map(|side| hunter.find(Some(side), &mut Effort::millions(2), tells))
            })
    }

    fn confirming_cases(&self, leader: Mistake, hunter: &mut Hunter) -> Vec<Case> {
        let fails = |case: &Case, effort: &mut Effort| leader.fails(case, self.moves, effort);
        let mut cases = Vec::new();
        for (side, millions) in [(None, 100), (Some(2), 10)] {
            let (mut effort, wanted) = (Effort::millions(millions), WRONG_CASES - cases.len());
            cases.extend(std::iter::from_fn(|| hunter.find(side, &mut effort, fails)).take(wanted));
        }
        for index in 0..OTHER_CASES {
            let side = hunter.usual_side();
            let grid = hunter.needing(self.moves + index % 2, side);
            cases.push(hunter.case(grid));
        }
        cases
    }
}
