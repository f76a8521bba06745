use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow::Continue;

use super::grade::INACCURACY;
use super::wording::capitalised;
use super::{Exercise, GradedMove, Ladder, PlayedMove};
use crate::ai::{Engines, HintError};
use crate::board::{Board, Direction, Symmetry, Tile};
use crate::game::{Odds, Rules, Setup, TurnRng};
use crate::language::{Language, Localized, display_in_english, say};

/// An exercise that is missed comes back after this many others.
const GAP_AFTER_A_MISS: usize = 3;

/// A round of exercises. Each is shown turned or mirrored, so that the reason must be found again,
/// and one that is missed comes back until it is solved.
///
/// ```
/// use std::ops::ControlFlow::Continue;
/// use tilt2048::coach::{Drill, Exercise};
/// use tilt2048::{Setup, ai::Engine};
///
/// let (setup, now) = (Setup::default(), 1_800_000_000);
/// let mut engine = Engine::new(setup.odds);
/// let mut drill = Drill::new(Exercise::from_engine(&mut engine, setup, 7, 2)?, 10, now, 1);
/// while let Some((board, _)) = drill.question() {
///     let best = engine.hint(&board).best().ok_or("stuck")?;
///     let graded = drill.attempt(best).ok_or("idle")?.grade(&mut engine, || Continue(()))?;
///     assert!(drill.answer(graded, now).is_some_and(|answer| answer.is_right));
/// }
/// assert_eq!(drill.solved_at_once(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Drill {
    /// The unsolved exercises, each with whether it has been missed in this round.
    waiting: VecDeque<(Exercise, bool)>,
    length: usize,
    solved_at_once: usize,
    answers: usize,
    seed: u64,
}

/// How a question was answered.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The move given, on the board as it was shown.
    pub graded: GradedMove,
    /// Whether it was the best move, or about as good.
    pub is_right: bool,
    /// The exercise as it stands now, to be stored.
    pub exercise: Exercise,
}

impl Drill {
    /// Up to `count` exercises: those due at `now`, the longest due first, and then new ones in the
    /// order given. Of two with one board and odds, the first counts. `seed` decides how each is turned.
    pub fn new(
        exercises: impl IntoIterator<Item = Exercise>,
        count: usize,
        now: i64,
        seed: u64,
    ) -> Self {
        let mut seen = HashSet::new();
        let mut exercises: Vec<Exercise> = exercises.into_iter().collect();
        exercises.retain(|exercise| seen.insert((exercise.board.clone(), exercise.odds)));
        exercises.retain(|exercise| exercise.is_new() || exercise.due <= now);
        exercises.retain(|exercise| !exercise.board.legal_moves().is_empty());
        exercises.sort_by_key(|exercise| exercise.due);
        exercises.truncate(count);
        Self {
            length: exercises.len(),
            waiting: exercises.into_iter().map(|it| (it, false)).collect(),
            solved_at_once: 0,
            answers: 0,
            seed,
        }
    }

    /// The board to find a move on, and its odds; `None` once all are solved.
    pub fn question(&self) -> Option<(Board, Odds)> {
        let (exercise, _) = self.waiting.front()?;
        let symmetry = 1 + TurnRng::new(self.seed, self.answers).below(7);
        let turned = Symmetry::ALL[symmetry as usize].board(&exercise.board);
        Some((turned, exercise.odds))
    }

    /// A move on that board, to grade and give to [`Drill::answer`]; `None` if it changes nothing.
    pub fn attempt(&self, played: Direction) -> Option<PlayedMove> {
        let (board, odds) = self.question()?;
        let mut attempt = PlayedMove::on_board(self.answers + 1, board, odds, played)?;
        attempt.locked = self.locked();
        Some(attempt)
    }

    fn locked(&self) -> Option<Tile> {
        self.waiting.front()?.0.locked
    }

    /// The rule that holds on that board, in a sentence, if it is from an endgame's practice.
    pub fn rule(&self, language: Language) -> Option<String> {
        Some(say!(language, practice_task, tile = self.locked()?))
    }

    /// Goes on to the next question; `None` if the move is no attempt at this one.
    pub fn answer(&mut self, graded: GradedMove, now: i64) -> Option<Answer> {
        if self.question()?.0 != *graded.board() {
            return None;
        }
        let (mut exercise, was_missed) = self.waiting.pop_front()?;
        let is_right = graded.loss < INACCURACY;
        self.answers += 1;
        // To solve it just after seeing the answer proves little, so it stays due.
        exercise.answered(is_right && !was_missed, now);
        self.solved_at_once += usize::from(is_right && !was_missed);
        if !is_right {
            let place = GAP_AFTER_A_MISS.min(self.waiting.len());
            self.waiting.insert(place, (exercise.clone(), true));
        }
        Some(Answer {
            graded,
            is_right,
            exercise,
        })
    }

    /// How many exercises the round has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many are solved.
    pub fn solved(&self) -> usize {
        self.length - self.waiting.len()
    }

    /// How many were solved at the first try.
    pub fn solved_at_once(&self) -> usize {
        self.solved_at_once
    }
}

/// How the round has gone so far, in a sentence.
impl Localized for Drill {
    fn localized(&self, language: Language) -> String {
        let missed = self.waiting.iter().filter(|(_, was_missed)| *was_missed);
        let (solved, tried) = (self.solved_at_once, self.solved() + missed.count());
        let count = say!(language, drill_solved, solved, tried);
        match tried {
            0 => say!(language, drill_none_answered),
            _ if solved == tried => count,
            _ => say!(language, drill_some_missed, count),
        }
    }
}

display_in_english!(Drill);

impl Answer {
    /// Whether it was right, and why, in a few sentences.
    pub fn story(&self, language: Language) -> String {
        let GradedMove {
            played,
            better,
            advice,
            ..
        } = &self.graded;
        match (self.is_right, self.graded.why(language)) {
            (true, _) if played == better => {
                say!(language, drill_best, played, why = advice.why(language))
            }
            (true, _) => say!(
                language,
                drill_good,
                played,
                better,
                why = advice.why(language)
            ),
            (false, why) => {
                let (why, better) = (
                    why.unwrap_or_default(),
                    capitalised(better.localized(language)),
                );
                say!(language, drill_wrong, played, why, better)
            }
        }
    }
}

/// All that a round of exercises is chosen from.
#[derive(Debug, Clone)]
pub struct DrillPlan {
    /// Every exercise that has been answered, as it was stored.
    pub answered: Vec<Exercise>,
    /// The player's [mistakes](Exercise::from_mistakes), with the latest game's first.
    pub mistakes: Vec<Exercise>,
    /// Whether the player asked for these games. Then no board of another game is set.
    pub only_these_games: bool,
    /// The rules for simulated boards, which are set when none of the player's is due.
    pub rules: Rules,
    /// Where the player stands. Simulated boards are on the way to its next rung.
    pub ladder: Ladder,
    /// The most boards in the round.
    pub length: usize,
}

impl DrillPlan {
    /// The boards in a round, unless the player asks for another number.
    pub const USUAL_LENGTH: usize = 10;

    /// The round, and whether its boards are simulated. A mistake that has been
    /// answered is set again only when it is due. `now` and `seed` are as in [`Drill::new`].
    pub fn start(self, engines: &Engines, now: i64, seed: u64) -> Result<(Drill, bool), HintError> {
        let is_asked_for = |answered: &Exercise| {
            let is_it = |own: &Exercise| own.board == answered.board && own.odds == answered.odds;
            !self.only_these_games || self.mistakes.iter().any(is_it)
        };
        let answered = self
            .answered
            .into_iter()
            .filter(|it| is_asked_for(it) && it.suits(engines));
        let exercises = answered.chain(self.mistakes.iter().cloned());
        let own = Drill::new(exercises, self.length, now, seed);
        if own.length() > 0 {
            return Ok((own, false));
        }
        let mut setup = Setup::new(self.rules);
        setup.target = Tile::new(self.ladder.goal()).unwrap_or(setup.target);
        let to_the_end = || Continue(());
        let exercises = engines.ask(setup.size, setup.odds, to_the_end, |engine| {
            Exercise::from_engine(engine, setup, seed, self.length)
        })?;
        Ok((Drill::new(exercises, self.length, now, seed), true))
    }
}
