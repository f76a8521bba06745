//! What the runs show of a wrong program that no known mistake fits. Above all, its answers to the
//! probes tell a wrong slide from a wrong search.

use anyhow::Result;

use super::cases::{Generator, Probes};
use super::grid::{Case, Grid, value};
use super::trial::{RunVerdict, Tester, Trial};
use crate::Direction;

/// Up to this side, a counter-example's size is no clue.
const USUAL_SIDE: usize = 5;

pub struct Evidence {
    pub slides: SlideTests,
    pub too_low: usize,
    pub too_high: usize,
    /// Whether some answer is less than a tile of its input.
    pub misses_start_tile: bool,
    /// The right answers on sides below the counter-example's, where that is large.
    pub right_when_smaller: Option<usize>,
    /// Whether the counter-example is right with all its tiles made smaller alike.
    pub right_when_lower: bool,
    /// How many of the counter-example's other symmetries get the right answer, and of how many.
    pub right_when_turned: (usize, usize),
}

impl Evidence {
    pub fn gather(
        tester: &mut impl Tester,
        generator: &mut Generator,
        side: usize,
    ) -> Result<Option<Self>> {
        let probes = Probes::new(generator, side);
        tester.run_all(probes.cases())?;
        let Some(simplest) = tester.trials().simplest(RunVerdict::WrongAnswer) else {
            return Ok(None);
        };
        let grid = simplest.case.grid.clone();
        let mut symmetries = Vec::from(simplest.case.symmetries());
        symmetries.sort_by(|one, other| one.grid.cmp(&other.grid));
        symmetries.dedup_by(|one, other| one.grid == other.grid);
        let lower = grid.with_smallest(1);
        tester.run_all(symmetries.clone())?;
        tester.run_all(vec![generator.case(lower.clone())])?;

        let trials = tester.trials();
        let is_right = |grid: &Grid| trials.of(grid).is_some_and(Trial::is_pass);
        let count = |wanted: &dyn Fn(&Case, u64) -> bool| {
            let is_wanted = |t: &&Trial| t.answer.is_some_and(|answer| wanted(&t.case, answer));
            trials.all().iter().filter(is_wanted).count()
        };

        let right_symmetries = symmetries.iter().filter(|case| is_right(&case.grid));
        Ok(Some(Self {
            slides: SlideTests::new(&probes, |grid| trials.answer(grid)),
            too_low: count(&|case, answer| answer < case.expected),
            too_high: count(&|case, answer| answer > case.expected),
            misses_start_tile: count(&|case, answer| answer < value(case.grid.largest())) > 0,
            right_when_smaller: (grid.side > USUAL_SIDE).then(|| {
                count(&|case, answer| case.grid.side < grid.side && answer == case.expected)
            }),
            right_when_lower: is_right(&lower),
            right_when_turned: (right_symmetries.count(), symmetries.len() - 1),
        }))
    }

    pub fn fault(&self) -> Option<FaultyPart> {
        // The probes' tiles are small, and only a move too many lets a search answer too high.
        let may_be_slide =
            self.right_when_lower || (self.too_high > 0 && !self.slides.goes_too_far);
        // A program that does not record every board may miss a probe's answer after making it.
        let may_be_search = self.misses_start_tile && self.too_high == 0;
        self.slides.fault().filter(|fault| match fault {
            FaultyPart::Slide => !may_be_search,
            FaultyPart::Search => !may_be_slide,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultyPart {
    Slide,
    Search,
}

pub struct SlideTests {
    pub directions: Vec<SlideTest>,
    /// Whether most controls were too high. Then any probe may be too high, whatever the slide
    /// does.
    pub goes_too_far: bool,
}

pub struct SlideTest {
    pub direction: Direction,
    pub tried: usize,
    pub wrong: usize,
    pub fails_long_lines: bool,
    /// Whether every short probe was wrong. That is no proof of a wrong slide, since the search may
    /// never try this direction first.
    pub is_never_right: bool,
    /// The simplest short probe that it got wrong, and what it answered.
    pub example: Option<(Case, u64)>,
}

impl SlideTests {
    pub fn new(probes: &Probes, answer: impl Fn(&Grid) -> Option<u64>) -> Self {
        let answered = |cases: &[Case]| {
            let answered = |case: &Case| Some((case.clone(), answer(&case.grid)?));
            cases.iter().filter_map(answered).collect::<Vec<_>>()
        };
        let too_high = |answers: &[(Case, u64)]| {
            let answers = answers.iter();
            answers.filter(|(case, got)| *got > case.expected).count()
        };
        let controls = answered(&probes.controls);
        let goes_too_far = 2 * too_high(&controls) > controls.len();
        let tests = probes.directions.iter().map(|own| {
            let is_controlled = !controls.is_empty() && !goes_too_far;
            let tempting = answered(if is_controlled { &own.tempting } else { &[] });
            let mut short = answered(&own.short);
            let tried = short.len();
            short.retain(|(case, got)| *got != case.expected);
            let is_right = |case: &Case| answer(&case.grid).map(|got| got == case.expected);
            let is_long_right = match &own.long {
                Some([long, short]) if is_right(short) == Some(true) => is_right(long),
                _ => None,
            };
            let fails_long_lines = is_long_right == Some(false);
            SlideTest {
                direction: own.direction,
                tried: tried + tempting.len() + usize::from(is_long_right.is_some()),
                wrong: short.len() + too_high(&tempting) + usize::from(fails_long_lines),
                fails_long_lines,
                is_never_right: tried > 0 && short.len() == tried,
                example: short.into_iter().min_by_key(|(case, _)| case.grid.clone()),
            }
        });
        Self {
            directions: tests.collect(),
            goes_too_far,
        }
    }

    pub fn fault(&self) -> Option<FaultyPart> {
        let tests = || self.directions.iter();
        if tests().any(|test| test.tried == 0 || test.is_never_right) {
            None
        } else if tests().any(|test| test.wrong > 0) {
            Some(FaultyPart::Slide)
        } else {
            Some(FaultyPart::Search)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::cases::Purpose;
    use crate::judge::mistakes::{Budget, Model, catalogue};

    /// For the mistakes in a slide and for the others: how many are put down to the slide, to the
    /// search, and to neither.
    fn tally(moves: usize) -> [[usize; 3]; 2] {
        let probes = Probes::new(&mut Generator::new(0, Purpose::Diagnosis, moves), 3);
        let mut tally = [[0; 3]; 2];
        for mistake in catalogue::all(moves) {
            let model = Model::from(mistake);
            let answer = |grid: &Grid| model.answer(grid, moves, &mut Budget::millions(10));
            let fault = SlideTests::new(&probes, answer).fault();
            let row = &mut tally[usize::from(!mistake.is_in_slide())];
            row[fault.map_or(2, |fault| fault as usize)] += 1;
        }
        tally
    }

    #[test]
    #[ignore = "slow"]
    fn the_probes_seldom_blame_the_wrong_part() {
        for moves in [5, 10] {
            let [slides, searches] = tally(moves);
            println!("{moves} moves, as slide, search, neither: {slides:?}, {searches:?}");
            assert!(slides[0] > 5 * slides[1] && slides[0] > 5 * slides[2]);
            assert!(searches[0] == 0 && searches[1] > 5 * searches[2]);
        }
    }
}
