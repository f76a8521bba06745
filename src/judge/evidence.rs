//! What the runs show of a wrong program that no known mistake fits.

use anyhow::Result;

use super::cases::{Hunter, Probes};
use super::grid::{Case, Grid, value};
use super::slide_tests::{Fault, SlideTests};
use super::trial::{Ruling, Trial};
use crate::cli::stress::Trials;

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
    /// How many of the counter-example's other images get the right answer, and of how many.
    pub right_when_turned: (usize, usize),
}

impl Evidence {
    pub fn gather(trials: &mut Trials, hunter: &mut Hunter, side: usize) -> Result<Option<Self>> {
        let probes = Probes::new(hunter, side);
        trials.try_all(probes.cases())?;
        let Some(simplest) = trials.simplest(Ruling::WrongAnswer) else {
            return Ok(None);
        };
        let (grid, mut images) = (
            simplest.case.grid.clone(),
            Vec::from(simplest.case.images()),
        );
        images.sort_by(|one, other| one.grid.cmp(&other.grid));
        images.dedup_by(|one, other| one.grid == other.grid);
        let lower = grid.with_smallest(1);
        trials.try_all(images.clone())?;
        trials.try_all(vec![hunter.case(lower.clone())])?;

        let is_right = |grid: &Grid| trials.of(grid).is_some_and(Trial::is_pass);
        let count = |wanted: &dyn Fn(&Case, u64) -> bool| {
            let is_wanted = |t: &&Trial| t.answer().is_some_and(|answer| wanted(&t.case, answer));
            trials.log().iter().filter(is_wanted).count()
        };
        let answer = |grid: &Grid| trials.of(grid)?.answer();
        Ok(Some(Self {
            slides: SlideTests::new(&probes, answer),
            too_low: count(&|case, answer| answer < case.expected),
            too_high: count(&|case, answer| answer > case.expected),
            misses_start_tile: count(&|case, answer| answer < value(case.grid.largest())) > 0,
            right_when_smaller: (grid.side > USUAL_SIDE).then(|| {
                count(&|case, answer| case.grid.side < grid.side && answer == case.expected)
            }),
            right_when_lower: is_right(&lower),
            right_when_turned: (
                images.iter().filter(|image| is_right(&image.grid)).count(),
                images.len() - 1,
            ),
        }))
    }

    pub fn fault(&self) -> Option<Fault> {
        // The probes' tiles are small, and only a move too many lets a search answer too high.
        let may_be_slide =
            self.right_when_lower || (self.too_high > 0 && !self.slides.goes_too_far);
        // A program that does not record every board may miss a probe's answer after making it.
        let may_be_search = self.misses_start_tile && self.too_high == 0;
        self.slides.fault().filter(|fault| match fault {
            Fault::Slide => !may_be_search,
            Fault::Search => !may_be_slide,
        })
    }
}
