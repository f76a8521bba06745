//! Telling a wrong slide from a wrong search, by a program's answers to the probes.

use super::cases::Probes;
use super::grid::{Case, Grid};
use crate::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Slide,
    Search,
}

pub struct SlideTests {
    pub directions: Vec<SlideTest>,
    /// Whether most controls were too high. Then so may any probe be, whatever the slide does.
    pub goes_too_far: bool,
}

pub struct SlideTest {
    pub direction: Direction,
    pub tried: usize,
    pub wrong: usize,
    pub fails_long_lines: bool,
    /// Then the search may as well never try this direction on the board as given.
    pub is_never_right: bool,
    /// The simplest short probe that it got wrong, and what it answered.
    pub example: Option<(Case, u64)>,
}

impl SlideTests {
    pub fn new(probes: &Probes, answer: impl Fn(&Grid) -> Option<u64>) -> Self {
        let answered = |cases: &[Case]| {
            let answered = |case: &Case| Some((case.clone(), answer(&case.grid)?));
            Vec::from_iter(cases.iter().filter_map(answered))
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
            let long = own
                .long
                .as_ref()
                .filter(|[_, short]| is_right(short) == Some(true));
            let is_long_right = long.and_then(|[long, _]| is_right(long));
            SlideTest {
                direction: own.direction,
                tried: tried + tempting.len() + usize::from(is_long_right.is_some()),
                wrong: short.len()
                    + too_high(&tempting)
                    + usize::from(is_long_right == Some(false)),
                fails_long_lines: is_long_right == Some(false),
                is_never_right: tried > 0 && short.len() == tried,
                example: short.into_iter().min_by_key(|(case, _)| case.grid.clone()),
            }
        });
        Self {
            directions: tests.collect(),
            goes_too_far,
        }
    }

    pub fn fault(&self) -> Option<Fault> {
        let tests = || self.directions.iter();
        if tests().any(|test| test.tried == 0 || test.is_never_right) {
            None
        } else if tests().any(|test| test.wrong > 0) {
            Some(Fault::Slide)
        } else {
            Some(Fault::Search)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::cases::{GridRng, Hunter};
    use crate::judge::mistakes::{Effort, Model, catalogue};

    /// For the mistakes in a slide and for the others: how many are put down to the slide, to the
    /// search, and to neither.
    fn tally(moves: usize) -> [[usize; 3]; 2] {
        let probes = Probes::new(&mut Hunter::new(GridRng::new(0, 1), moves), 3);
        let mut tally = [[0; 3]; 2];
        for mistake in catalogue::all(moves) {
            let model = Model::from(mistake);
            let answer = |grid: &Grid| model.answer(grid, moves, &mut Effort::millions(10));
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
