//! Naming the mistake. Every model is a suspect until it mispredicts one of the program's answers.

use std::mem::take;

use anyhow::Result;

use super::cases::Generator;
use super::grid::{Case, Grid};
use super::mistakes::{Budget, Mistake, Model, catalogue};
use super::trial::{Tester, Trial, Trials};

/// Fresh cases that the leading suspect would get wrong. Each is a chance to clear it.
const WRONG_CASES: usize = 24;
/// Fresh fragile cases besides, on which any other fault of the program is likely to show.
const OTHER_CASES: usize = 24;
/// Among so many variants, one may predict fewer wrong answers than this by chance.
const FEWEST_WRONG: usize = 4;
/// After this many rounds of cases that mostly crash or time out, the search gives up.
const FAILED_ROUNDS: usize = 2;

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
    /// The other variants of its family. They are slow to check, so each waits until the one before it is
    /// cleared.
    variants: Vec<Model>,
}

impl Suspects {
    pub fn with_one_mistake(moves: usize) -> Self {
        Self::new(catalogue::all(moves).into_iter().map(Model::from), moves)
    }

    pub fn with_two_mistakes(moves: usize) -> Self {
        Self::new(catalogue::pairs(moves), moves)
    }

    fn new(all: impl IntoIterator<Item = Model>, moves: usize) -> Self {
        let mut left = Vec::<Suspect>::new();
        for model in all {
            let is_kin = |other: &&mut Suspect| other.model.family() == model.family();
            match left.iter_mut().find(is_kin) {
                Some(other) => other.variants.push(model),
                None => left.push(Suspect {
                    model,
                    variants: Vec::new(),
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

    fn leader(&self) -> Option<Model> {
        Some(self.left.first()?.model)
    }

    /// The models that fresh cases could neither clear nor tell apart, the commonest first.
    pub fn culprits(&self) -> Vec<Model> {
        let is_confirmed = self.confirmed == self.leader() && self.wrong.len() >= FEWEST_WRONG;
        let left = self.left.iter().map(|suspect| suspect.model);
        left.filter(|_| is_confirmed).collect()
    }

    /// Runs the program on fresh cases, chosen to tell the suspects apart and to clear the last.
    pub fn question(&mut self, tester: &mut impl Tester, generator: &mut Generator) -> Result<()> {
        self.check(tester)?;
        let mut failed_rounds = 0;
        while let Some(leader) = self.leader()
            && self.confirmed != Some(leader)
            && failed_rounds < FAILED_ROUNDS
        {
            let deciding = self.deciding_case(leader, tester.trials(), generator);
            let is_last_test = deciding.is_none();
            let cases =
                deciding.map_or_else(|| self.confirming_cases(leader, generator), |c| vec![c]);
            tester.run_all(cases.clone())?;
            self.check(tester)?;
            let is_answered = |case: &Case| tester.trials().answer(&case.grid).is_some();
            if 2 * cases.iter().filter(|case| is_answered(case)).count() < cases.len() {
                failed_rounds += 1;
            } else if is_last_test {
                self.confirmed = Some(leader);
            }
        }
        Ok(())
    }

    /// Drops the models that a new answer contradicts, or that cannot be checked against it.
    fn check(&mut self, tester: &impl Tester) -> Result<()> {
        let trials = tester.trials().all();
        let (all, new) = (answers(trials), answers(&trials[self.checked..]));
        let wrong = new.iter().filter(|(case, answer)| case.expected != *answer);
        self.wrong.extend(wrong.map(|(case, _)| case.grid.clone()));
        let moves = self.moves;
        let predicts = |model: Model, answers: &[(&Case, u64)]| {
            answers.iter().all(|&(case, answer)| {
                !tester.is_interrupted()
                    && model.answer(&case.grid, moves, &mut Budget::millions(500)) == Some(answer)
            })
        };
        let survivor = |suspect: Suspect| {
            if predicts(suspect.model, &new) {
                return Some(suspect);
            }
            let mut others = suspect.variants.into_iter();
            let model = others.find(|&other| predicts(other, &all))?;
            let variants = others.collect();
            Some(Suspect { model, variants })
        };
        self.left = tester.filter_map(take(&mut self.left), survivor)?;
        self.checked = trials.len();
        Ok(())
    }

    /// A case on which some suspect's answer differs from the leader's.
    fn deciding_case(
        &self,
        leader: Model,
        trials: &Trials,
        generator: &mut Generator,
    ) -> Option<Case> {
        let others = &self.left[1..];
        if others.is_empty() {
            return None;
        }
        let tells = |case: &Case, budget: &mut Budget| {
            let mut answer = |model: Model| model.answer(&case.grid, self.moves, budget);
            if trials.of(&case.grid).is_some() {
                return false;
            }
            let Some(lead) = answer(leader) else {
                return false;
            };
            let differs = |other: &Suspect| answer(other.model).is_some_and(|own| own != lead);
            others.iter().any(differs)
        };
        (generator.find_near(&self.wrong, &mut Budget::millions(20), tells))
            .or_else(|| generator.find(None, &mut Budget::millions(60), tells))
            .or_else(|| {
                // Some mistakes show on tiny grids alone.
                (1..=2).find_map(|side| generator.find(Some(side), &mut Budget::millions(2), tells))
            })
    }

    fn confirming_cases(&self, leader: Model, generator: &mut Generator) -> Vec<Case> {
        let fails = |case: &Case, budget: &mut Budget| leader.fails(case, self.moves, budget);
        let mut cases = Vec::new();
        for (side, millions) in [(None, 100), (Some(2), 10)] {
            let (mut budget, wanted) = (Budget::millions(millions), WRONG_CASES - cases.len());
            let found = std::iter::from_fn(|| generator.find(side, &mut budget, fails));
            cases.extend(found.take(wanted));
        }
        // A mistake that random grids never show is found again near where it showed.
        let (mut budget, wanted) = (Budget::millions(200), WRONG_CASES - cases.len());
        let near = std::iter::from_fn(|| generator.find_near(&self.wrong, &mut budget, fails));
        cases.extend(near.take(wanted));
        for index in 0..OTHER_CASES {
            let side = generator.usual_side();
            let grid = generator.needing(self.moves + index % 2, side);
            cases.push(generator.case(grid));
        }
        cases
    }
}

/// The variants of one named mistake that fit the program's answers.
pub struct Cause {
    pub name: &'static str,
    pub variants: Vec<Mistake>,
    /// Whether every model that fits has it.
    pub is_certain: bool,
}

impl Cause {
    /// The certain ones come first, beginning with one that gives the trial's answer by itself.
    pub fn all(models: &[Model], trial: &Trial, moves: usize) -> Vec<Self> {
        let mut causes: Vec<Self> = Vec::new();
        for mistake in models.iter().flat_map(|model| model.mistakes()) {
            let name = mistake.name();
            if let Some(cause) = causes.iter_mut().find(|cause| cause.name == name) {
                cause.variants.push(mistake);
                continue;
            }
            let has_it = |model: &Model| model.mistakes().any(|it| it.name() == name);
            let (variants, is_certain) = (vec![mistake], models.iter().all(has_it));
            causes.push(Self {
                name,
                variants,
                is_certain,
            });
        }
        causes.sort_by_cached_key(|cause| {
            let (model, budget) = (Model::from(cause.variants[0]), &mut Budget::millions(500));
            (
                !cause.is_certain,
                model.answer(&trial.case.grid, moves, budget) != trial.answer,
            )
        });
        causes
    }
}

/// The program's answers. A wrong one clears most suspects, and a small grid does so cheaply, so
/// those come first.
fn answers(log: &[Trial]) -> Vec<(&Case, u64)> {
    let answered = log.iter().filter_map(|it| Some((&it.case, it.answer?)));
    let mut answers: Vec<_> = answered.collect();
    answers.sort_by_key(|&(case, answer)| {
        let side = case.grid.side;
        (side > 5, case.expected == answer, side)
    });
    answers
}
