//! What the runs show of a wrong program that no known mistake fits. Above all, its answers to the
//! probes tell a wrong slide from a wrong search.

use anyhow::Result;

use super::cases::{Generator, LONGEST_PROBE, probes};
use super::grid::{Case, Grid, value};
use super::trial::{Tester, Trial};
use crate::Direction;

pub struct Evidence {
    pub slides: Vec<SlideTest>,
    pub too_low: usize,
    pub too_high: usize,
    /// Whether some answer is less than a tile of its input.
    pub misses_start_tile: bool,
    /// Whether no grid as small as a probe has failed, or none with tiles as small.
    pub needs_much: bool,
}

pub struct SlideTest {
    pub direction: Direction,
    pub tried: usize,
    pub wrong: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultyPart {
    Slide,
    Search,
}

impl Evidence {
    /// `simplest` is the counter-example.
    pub fn gather(
        tester: &mut impl Tester,
        generator: &mut Generator,
        simplest: &Grid,
    ) -> Result<Self> {
        let mut slides = Vec::new();
        for (direction, cases) in probes(generator) {
            tester.run_all(cases.clone())?;
            let answered = |case: &Case| Some(tester.trials().answer(&case.grid)? == case.expected);
            let are_right: Vec<bool> = cases.iter().filter_map(answered).collect();
            let (tried, wrong) = (are_right.len(), are_right.iter().filter(|&&it| !it).count());
            slides.push(SlideTest {
                direction,
                tried,
                wrong,
            });
        }
        let count = |wanted: &dyn Fn(&Case, u64) -> bool| {
            let is_wanted = |t: &&Trial| t.answer.is_some_and(|answer| wanted(&t.case, answer));
            tester.trials().all().iter().filter(is_wanted).count()
        };
        let is_probed_wrong = slides.iter().any(|test| test.wrong > 0);
        Ok(Self {
            slides,
            too_low: count(&|case, answer| answer < case.expected),
            too_high: count(&|case, answer| answer > case.expected),
            misses_start_tile: count(&|case, answer| answer < value(case.grid.largest())) > 0,
            needs_much: !is_probed_wrong
                && (simplest.side > LONGEST_PROBE || simplest.smallest() > 1),
        })
    }

    pub fn fault(&self) -> Option<FaultyPart> {
        if self.slides.iter().any(SlideTest::is_never_right) {
            return None;
        }
        if self.slides.iter().any(|test| test.wrong > 0) {
            // A program that does not record every board may miss a probe's answer after making it.
            return (!self.misses_start_tile || self.too_high > 0).then_some(FaultyPart::Slide);
        }
        // The probes show no slide that merges too much, or that fails only on more than they hold.
        (self.too_high == 0 && !self.needs_much).then_some(FaultyPart::Search)
    }
}

impl SlideTest {
    /// That is no proof of a wrong slide, since the search may never try this direction first.
    pub fn is_never_right(&self) -> bool {
        self.wrong == self.tried
    }
}
