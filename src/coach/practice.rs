//! Practising an endgame against its exact table.

use std::ops::ControlFlow::Continue;

use super::grade::INACCURACY;
use super::wording::{ExactPercent, Percent, capitalised};
use super::{Advice, Ending, Exercise, Formation, GradedMove, View};
use crate::ai::{Engines, HintError, Lock};
use crate::board::{Board, Cell, Direction};
use crate::game::{Game, Rules, Setup, Turn, TurnRng};
use crate::language::{Language, Localized, display_in_english, say};

/// A move matches perfect play if it gives up less than this share of the chance.
const MATCH: f64 = 0.001;
/// A round begins with up to this many tenths of the way to the goal played.
const MOST_TENTHS_PLAYED: u64 = 6;
/// Perfect play is tried so many times for a start, and the one with the best chance is set.
const STARTS_TRIED: u64 = 3;

/// Rounds of one endgame. Each begins on a board that perfect play comes to, and ends when the tile
/// has merged or no longer can. A move that would shift a locked tile is taken back.
///
/// ```
/// use tilt2048::ai::{EngineOptions, Engines, TablesInMemory};
/// use tilt2048::coach::{Formation, Practice};
/// use tilt2048::Rules;
///
/// let engines = Engines::new(EngineOptions::default(), TablesInMemory);
/// let [easiest, ..] = Formation::BlockOfEight.endings();
/// let mut practice = Practice::new(easiest, Rules::Classic, 7, &engines)?;
/// while let Some(best) = practice.advice().and_then(|advice| advice.direction()) {
///     practice.play(best, 0, &engines)?;
/// }
/// assert_eq!(practice.match_rate(), Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Practice {
    ending: Ending,
    lock: Lock,
    game: Game,
    round: Round,
    /// After a hint or a move that was taken back, the next move does not count for the match rate.
    is_helped: bool,
    rounds_won: usize,
    rounds_played: usize,
    /// The moves at which there was a choice to get wrong, and how many of them matched.
    choices: usize,
    matched: usize,
    errors: usize,
}

#[derive(Debug, Clone)]
enum Round {
    Open(Box<Advice>),
    Won,
    Lost,
}

/// A move in a [`Practice`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PracticeMove {
    /// The move, with the exact chance of every move from its board.
    pub graded: GradedMove,
    /// `None` if it was taken back.
    pub turn: Option<Turn>,
    /// If it was an error, its board, to be stored for the drills.
    pub exercise: Option<Exercise>,
}

impl Practice {
    /// Solves the endgame, and begins the first round. `seed` decides the starts and the new tiles.
    pub fn new(
        ending: Ending,
        rules: Rules,
        seed: u64,
        engines: &Engines,
    ) -> Result<Self, HintError> {
        let mut practice = Self {
            ending,
            lock: Lock::all(&ending.board(), ending.tile).map_err(HintError::Lock)?[0],
            game: game_from(ending.root(), Setup::new(rules), seed),
            round: Round::Lost,
            is_helped: false,
            rounds_won: 0,
            rounds_played: 0,
            choices: 0,
            matched: 0,
            errors: 0,
        };
        practice.begin_round(engines)?;
        Ok(practice)
    }

    /// Those that these engines can solve.
    pub fn endings(rules: Rules, engines: &Engines) -> Vec<Ending> {
        let can_solve = |ending: &Ending| {
            let locks = Lock::all(&ending.board(), ending.tile);
            locks.is_ok_and(|locks| engines.can_solve(locks[0], rules.odds()))
        };
        Formation::ALL
            .into_iter()
            .flat_map(Formation::endings)
            .filter(can_solve)
            .collect()
    }

    /// Sets another start. A round that is left unfinished does not count.
    pub fn begin_round(&mut self, engines: &Engines) -> Result<(), HintError> {
        let (setup, mut seed) = (self.game.setup(), Game::seed_after(self.game.seed()));
        // A turn adds a little over 2 to the sum.
        let turns =
            TurnRng::new(seed, 0).below(self.ending.tile.value() / 2 * MOST_TENTHS_PLAYED / 10);
        let root = self.advise(&self.ending.root(), engines)?;
        let mut start: Option<Advice> = None;
        for _ in 0..STARTS_TRIED {
            let (mut game, mut advice) = (game_from(self.ending.root(), setup, seed), root.clone());
            for _ in 0..=turns {
                if let Some(best) = advice.direction().filter(|_| best_chance(&advice) > 0.0) {
                    game.play(best);
                    advice = self.advise(game.board(), engines)?;
                }
            }
            if best_chance(&advice) > start.as_ref().map_or(0.0, best_chance) {
                start = Some(advice);
            }
            seed = Game::seed_after(seed);
        }
        let start = start.unwrap_or(root);
        self.game = game_from(start.board().clone(), setup, seed);
        (self.round, self.is_helped) = (Round::Open(start.into()), false);
        Ok(())
    }

    fn advise(&self, board: &Board, engines: &Engines) -> Result<Advice, HintError> {
        let hint =
            engines.locked_hint(board, &[self.lock], self.game.setup().odds, || Continue(()))?;
        Ok(Advice::new(board.clone(), hint, View::Engine))
    }

    /// `None` if the move changes nothing, or the round is over. `now` is in Unix seconds.
    pub fn play(
        &mut self,
        played: Direction,
        now: i64,
        engines: &Engines,
    ) -> Result<Option<PracticeMove>, HintError> {
        let Some(advice) = self
            .advice()
            .filter(|it| it.board().can_slide(played))
            .cloned()
        else {
            return Ok(None);
        };
        let graded = GradedMove::by_advice(self.game.turns() + 1, played, advice);
        let (board, mut turn) = (graded.board(), None);
        if !self.lock.is_broken_by(board, played) {
            let mut game = self.game.clone();
            turn = game.play(played);
            self.round = if self.lock.is_merged_by(board, played) {
                Round::Won
            } else {
                let next = self.advise(game.board(), engines)?;
                if best_chance(&next) > 0.0 {
                    Round::Open(next.into())
                } else {
                    Round::Lost
                }
            };
            self.game = game;
            self.rounds_played += usize::from(self.advice().is_none());
            self.rounds_won += usize::from(matches!(self.round, Round::Won));
        }

        let is_allowed = |way: &&Direction| !self.lock.is_broken_by(board, **way);
        let is_match = graded.loss < MATCH;
        let is_choice = !is_match || board.legal_moves().iter().filter(is_allowed).count() > 1;
        let was_helped = std::mem::replace(&mut self.is_helped, turn.is_none());
        if is_choice && !was_helped {
            self.choices += 1;
            self.matched += usize::from(is_match);
        }
        // Beside a second such tile, a stored board would not show which is the locked one.
        let is_clear = Lock::all(board, self.ending.tile).is_ok_and(|locks| locks == [self.lock]);
        let exercise = (graded.loss >= INACCURACY && turn.is_some() && is_clear).then(|| {
            let mut exercise = Exercise::new(board.clone(), self.game.setup().odds);
            exercise.locked = Some(self.ending.tile);
            exercise.answered(false, now);
            exercise
        });
        self.errors += usize::from(exercise.is_some());
        Ok(Some(PracticeMove {
            graded,
            turn,
            exercise,
        }))
    }

    /// What is practised.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The game of this round.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The cells whose tiles must stay.
    pub fn locked_cells(&self) -> Vec<Cell> {
        self.lock.cells()
    }

    /// The best move on the board, and the chance of each; `None` once the round is over.
    pub fn advice(&self) -> Option<&Advice> {
        match &self.round {
            Round::Open(advice) => Some(advice),
            Round::Won | Round::Lost => None,
        }
    }

    /// The [advice](Practice::advice), to be shown. The move that follows it does not count for the match rate.
    pub fn hint(&mut self) -> Option<&Advice> {
        self.is_helped = true;
        self.advice()
    }

    /// The chance to win the round from here, with perfect play.
    pub fn chance(&self) -> f64 {
        match &self.round {
            Round::Open(advice) => best_chance(advice),
            Round::Won => 1.0,
            Round::Lost => 0.0,
        }
    }

    /// The share of the player's choices that matched perfect play; `None` before the first.
    pub fn match_rate(&self) -> Option<f64> {
        (self.choices > 0).then(|| self.matched as f64 / self.choices as f64)
    }

    /// What to do, or how the round has ended, in a sentence.
    pub fn task(&self, language: Language) -> String {
        let (tile, goal) = (self.ending.tile, self.ending.goal());
        match self.round {
            Round::Open(_) => say!(language, practice_task, tile),
            Round::Won => say!(language, practice_won, goal),
            Round::Lost => say!(language, practice_lost, tile),
        }
    }
}

fn best_chance(advice: &Advice) -> f64 {
    advice
        .direction()
        .and_then(|best| advice.hint().chance(best))
        .unwrap_or(0.0)
}

fn game_from(board: Board, setup: Setup, seed: u64) -> Game {
    Game::from_board(setup, seed, board, 0).expect("this is a board of the usual size")
}

/// How the rounds have gone so far, in a few sentences.
impl Localized for Practice {
    fn localized(&self, language: Language) -> String {
        let Self {
            rounds_won,
            rounds_played,
            choices,
            matched,
            errors,
            ..
        } = *self;
        match self.match_rate() {
            Some(rate) => say!(
                language,
                practice_result,
                rate = Percent(rate),
                matched,
                choices,
                rounds_won,
                rounds_played,
                errors
            ),
            None => say!(language, practice_no_choice),
        }
    }
}

display_in_english!(Practice);

impl PracticeMove {
    /// What the move was worth, in a sentence.
    pub fn verdict(&self, language: Language) -> String {
        let GradedMove {
            played,
            better,
            loss,
            ..
        } = self.graded;
        match self.turn {
            None => capitalised(say!(language, practice_shifts, played)),
            Some(_) if loss < MATCH && played != better => {
                capitalised(say!(language, practice_as_good, played, better))
            }
            Some(_) => self.graded.headline(language),
        }
    }

    /// The verdict, and the chance of each move if this one was made.
    pub fn account(&self, language: Language) -> String {
        let (verdict, chances) = (self.verdict(language), self.graded.advice.chances(language));
        match self.turn {
            None => verdict,
            Some(_) => say!(language, practice_account, verdict, chances),
        }
    }
}

impl Advice {
    /// The chance of each move, the best first, such as `up 81.18%, down 81.10%`.
    pub fn chances(&self, language: Language) -> String {
        let chance = |way| Some((way, self.hint().chance(way)?));
        let mut chances: Vec<_> = Direction::ALL.into_iter().filter_map(chance).collect();
        chances.sort_by(|a, b| b.1.total_cmp(&a.1));
        let told = |&(way, chance): &(Direction, f64)| {
            format!("{} {}", way.localized(language), ExactPercent(chance))
        };
        chances.iter().map(told).collect::<Vec<_>>().join(", ")
    }
}
