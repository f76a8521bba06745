//! What the runs show of a wrong program that no known mistake fits.

use anyhow::Result;
use tilt2048::Direction;

use super::cases::{Hunter, probes};
use super::grid::{Case, Grid};
use super::trial::{Ruling, Trial};
use super::trials::Trials;

/// Up to this side, a counter-example's size is no clue.
const USUAL_SIDE: usize = 5;

pub struct Evidence {
    pub slides: Vec<SlideTest>,
    pub too_low: usize,
    pub too_high: usize,
    /// The right answers on sides below the counter-example's, where that is large.
    pub right_when_smaller: Option<usize>,
    /// Whether the counter-example is right with all its tiles made smaller alike.
    pub right_when_lower: bool,
    /// How many of the counter-example's other images get the right answer, and of how many.
    pub right_when_turned: (usize, usize),
}

/// How a program did on the probes of one direction.
pub struct SlideTest {
    pub direction: Direction,
    pub tried: usize,
    pub wrong: usize,
    /// The simplest probe that it got wrong, and what it answered.
    pub example: Option<(Case, u64)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Slide,
    Search,
}

impl Evidence {
    pub fn gather(trials: &mut Trials, hunter: &mut Hunter, side: usize) -> Result<Option<Self>> {
        let probes = probes(hunter, side);
        trials.try_all(probes.iter().flat_map(|(_, cases)| cases.clone()).collect())?;
        let simplest = |trials: &Trials| Some(trials.simplest(Ruling::WrongAnswer)?.case.clone());
        let Some(Case { grid, expected }) = simplest(trials) else {
            return Ok(None);
        };
        let mut images = Vec::from(grid.images());
        images.sort();
        images.dedup();
        let same_answer = |grid: &Grid| Case {
            grid: grid.clone(),
            expected,
        };
        trials.try_all(images.iter().map(same_answer).collect())?;
        trials.try_all(vec![hunter.case(grid.with_smallest(1))])?;

        let is_right = |grid: &Grid| trials.of(grid).is_some_and(Trial::is_pass);
        let count = |wanted: &dyn Fn(&Case, u64) -> bool| {
            let is_wanted = |t: &&Trial| t.answer().is_some_and(|answer| wanted(&t.case, answer));
            trials.log().iter().filter(is_wanted).count()
        };
        let answer = |grid: &Grid| trials.of(grid)?.answer();
        Ok(Some(Self {
            slides: SlideTest::all(probes, answer),
            too_low: count(&|case, answer| answer < case.expected),
            too_high: count(&|case, answer| answer > case.expected),
            right_when_smaller: (grid.side > USUAL_SIDE).then(|| {
                count(&|case, answer| case.grid.side < grid.side && answer == case.expected)
            }),
            right_when_lower: is_right(&grid.with_smallest(1)),
            right_when_turned: (
                images.iter().filter(|image| is_right(image)).count(),
                images.len() - 1,
            ),
        }))
    }

    pub fn fault(&self) -> Option<Fault> {
        // The probes' tiles are small, so they would miss a slide that fails on large ones.
        SlideTest::fault(&self.slides)
            .filter(|&fault| fault == Fault::Slide || !self.right_when_lower)
    }
}

impl SlideTest {
    fn all(
        probes: Vec<(Direction, Vec<Case>)>,
        answer: impl Fn(&Grid) -> Option<u64>,
    ) -> Vec<Self> {
        let test = |(direction, cases): (Direction, Vec<Case>)| {
            let answered = |case: Case| answer(&case.grid).map(|answer| (case, answer));
            let mut answers = Vec::from_iter(cases.into_iter().filter_map(answered));
            let tried = answers.len();
            answers.retain(|(case, answer)| case.expected != *answer);
            Self {
                direction,
                tried,
                wrong: answers.len(),
                example: answers
                    .into_iter()
                    .min_by_key(|(case, _)| case.grid.clone()),
            }
        };
        probes.into_iter().map(test).collect()
    }

    /// A direction that fails nearly every probe may as well be one that the search never tries on
    /// the board as given.
    pub fn is_never_right(&self) -> bool {
        self.wrong > 0 && 4 * self.wrong >= 3 * self.tried
    }

    fn fault(tests: &[Self]) -> Option<Fault> {
        if tests
            .iter()
            .any(|test| test.tried == 0 || test.is_never_right())
        {
            None
        } else if tests.iter().any(|test| test.wrong > 0) {
            Some(Fault::Slide)
        } else {
            Some(Fault::Search)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::judge::cases::GridRng;
    use crate::judge::mistakes::{Effort, Model, catalogue};

    #[test]
    fn confusion() {
        for moves in [5, 10] {
            let t = std::time::Instant::now();
            let probes = probes(&mut Hunter::new(GridRng::new(0, 1), moves), 3);
            println!("{} probes {:?}", probes[0].1.len(), t.elapsed());
            let mut table = BTreeMap::<_, [usize; 3]>::new();
            for mistake in catalogue::all(moves) {
                let answer = |grid: &Grid| {
                    Model::from(mistake).answer(grid, moves, &mut Effort::millions(10))
                };
                let fault = SlideTest::fault(&SlideTest::all(probes.clone(), answer));
                let name = format!("{mistake:?}");
                let name = name.split(',').next().unwrap().to_owned();
                table.entry(name).or_default()[fault.map_or(2, |f| f as usize)] += 1;
            }
            for (k, v) in table {
                println!("{moves} {v:?} {k}");
            }
        }
    }
}
