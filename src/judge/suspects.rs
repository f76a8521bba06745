//! Naming the mistake, only where it predicts every answer that the program gave.

use std::mem::take;

use anyhow::Result;

use super::cases::Hunter;
use super::grid::{Case, Grid};
use super::mistakes::{Effort, Model, catalogue};
use super::trial::Trial;
use crate::cli::stress::Trials;
use crate::host::parallel;

/// Fresh cases that the leading suspect would get wrong. Each is a chance to clear it.
const WRONG_CASES: usize = 24;
/// Fresh fragile cases besides, on which any other fault of the program is likely to show.
const OTHER_CASES: usize = 24;
/// Among so many variants, one may predict fewer wrong answers than this by chance.
const FEWEST_WRONG: usize = 4;
/// Rounds of questions that may end mostly in crashes or timeouts.
const SILENCES: usize = 2;

/// The models that have predicted every answer so far, the commonest first.
pub struct Suspects {
    left: Vec<Suspect>,
    moves: usize,
    /// How many trials they have been held against.
    checked: usize,
    /// The leader that fresh cases have failed to clear.
    confirmed: Option<Model>,
    /// The grids that the program got wrong, among those trials.
    wrong: Vec<Grid>,
}

struct Suspect {
    model: Model,
    /// The others of its gist. They are slow to check, so each waits until the one before it is
    /// cleared.
    stand_ins: Vec<Model>,
}

impl Suspects {
    pub fn with_one_mistake(moves: usize) -> Self {
        Self::new(
            catalogue::all(moves).into_iter().map(Model::from).collect(),
            moves,
        )
    }

    pub fn with_two_mistakes(moves: usize) -> Self {
        Self::new(catalogue::pairs(moves), moves)
    }

    fn new(all: Vec<Model>, moves: usize) -> Self {
        let mut left = Vec::<Suspect>::new();
        for model in all {
            match left
                .iter_mut()
                .find(|other| other.model.gist() == model.gist())
            {
                Some(other) => other.stand_ins.push(model),
                None => left.push(Suspect {
                    model,
                    stand_ins: Vec::new(),
                }),
            }
        }
        Self {
            left,
            moves,
            checked: 0,
            confirmed: None,
            wrong: Vec::new(),
        }
    }

    pub fn are_cleared(&self) -> bool {
        self.left.is_empty()
    }

    fn models(&self) -> impl Iterator<Item = Model> {
        self.left.iter().map(|suspect| suspect.model)
    }

    fn leader(&self) -> Option<Model> {
        self.models().next()
    }

    /// The commonest of the models left, where all of them go by the same names.
    pub fn culprit(&self) -> Option<Model> {
        let first = self
            .leader()
            .filter(|&leader| self.confirmed == Some(leader))?;
        let is_alone = self.models().all(|other| other.names() == first.names());
        (is_alone && self.wrong.len() >= FEWEST_WRONG).then_some(first)
    }

    /// Runs the program on fresh cases, chosen to tell the suspects apart and to clear the last.
    pub fn question(&mut self, trials: &mut Trials, hunter: &mut Hunter) -> Result<()> {
        self.review(trials)?;
        let mut silences = 0;
        while let Some(leader) = self.leader()
            && self.confirmed != Some(leader)
            && silences < SILENCES
        {
            let telling = self.telling_case(leader, trials, hunter);
            let is_last_test = telling.is_none();
            let cases = telling.map_or_else(|| self.confirming_cases(leader, hunter), |c| vec![c]);
            trials.try_all(cases.clone())?;
            self.review(trials)?;
            let is_answered = |case: &Case| trials.of(&case.grid).and_then(Trial::answer).is_some();
            if 2 * cases.iter().filter(|case| is_answered(case)).count() < cases.len() {
                silences += 1;
            } else if is_last_test {
                self.confirmed = Some(leader);
            }
        }
        Ok(())
    }

    /// Drops the models that a new answer contradicts, or that cannot be checked against it.
    fn review(&mut self, trials: &Trials) -> Result<()> {
        let (all, new) = (
            answers(trials.log()),
            answers(&trials.log()[self.checked..]),
        );
        let wrong = new.iter().filter(|(case, answer)| case.expected != *answer);
        self.wrong.extend(wrong.map(|(case, _)| case.grid.clone()));
        let (moves, interrupt) = (self.moves, trials.runner.interrupt());
        let predicts = |model: Model, answers: &[(&Case, u64)]| {
            answers.iter().all(|&(case, answer)| {
                !interrupt.is_requested()
                    && model.answer(&case.grid, moves, &mut Effort::millions(500)) == Some(answer)
            })
        };
        let survivor = |suspect: Suspect| {
            if predicts(suspect.model, &new) {
                return Some(suspect);
            }
            let mut others = suspect.stand_ins.into_iter();
            let model = others.find(|&other| predicts(other, &all))?;
            let stand_ins = others.collect();
            Some(Suspect { model, stand_ins })
        };
        let suspects = take(&mut self.left).into_iter();
        parallel::in_order(
            suspects,
            trials.threads(),
            || survivor,
            |survivor| {
                self.left.extend(survivor);
                Ok(interrupt.check()?)
            },
        )?;
        self.checked = trials.log().len();
        Ok(())
    }

    /// A case on which some suspect's answer differs from the leader's.
    fn telling_case(&self, leader: Model, trials: &Trials, hunter: &mut Hunter) -> Option<Case> {
        let others = &self.left[1..];
        let tells = |case: &Case, effort: &mut Effort| {
            let mut answer = |model: Model| model.answer(&case.grid, self.moves, effort);
            trials.of(&case.grid).is_none()
                && answer(leader).is_some_and(|lead| {
                    others
                        .iter()
                        .any(|other| answer(other.model).is_some_and(|own| own != lead))
                })
        };
        others.first()?;
        (hunter.find_near(&self.wrong, &mut Effort::millions(20), tells))
            .or_else(|| hunter.find(None, &mut Effort::millions(60), tells))
            .or_else(|| {
                // Some mistakes show on tiny grids alone.
                (1..=2).find_map(|side| hunter.find(Some(side), &mut Effort::millions(2), tells))
            })
    }

    fn confirming_cases(&self, leader: Model, hunter: &mut Hunter) -> Vec<Case> {
        let fails = |case: &Case, effort: &mut Effort| leader.fails(case, self.moves, effort);
        let mut cases = Vec::new();
        for (side, millions) in [(None, 100), (Some(2), 10)] {
            let (mut effort, wanted) = (Effort::millions(millions), WRONG_CASES - cases.len());
            cases.extend(std::iter::from_fn(|| hunter.find(side, &mut effort, fails)).take(wanted));
        }
        // A mistake that random grids never show is found again near where it showed.
        let (mut effort, wanted) = (Effort::millions(200), WRONG_CASES - cases.len());
        let near = std::iter::from_fn(|| hunter.find_near(&self.wrong, &mut effort, fails));
        cases.extend(near.take(wanted));
        for index in 0..OTHER_CASES {
            let side = hunter.usual_side();
            let grid = hunter.needing(self.moves + index % 2, side);
            cases.push(hunter.case(grid));
        }
        cases
    }
}

/// The program's answers. A wrong one clears most suspects, and a small grid does so cheaply, so
/// those come first.
fn answers(log: &[Trial]) -> Vec<(&Case, u64)> {
    let answered = log
        .iter()
        .filter_map(|trial| Some((&trial.case, trial.answer()?)));
    let mut answers = Vec::from_iter(answered);
    answers.sort_by_key(|&(case, answer)| {
        let side = case.grid.side;
        (side > 5, case.expected == answer, side)
    });
    answers
}
