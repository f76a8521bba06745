use std::time::Duration;

use super::marks::Mark;
use super::{Game, Marks, Milestones, Standing, Turn, opening};
use crate::board::Direction;

/// A game in a person's hands: it keeps the marks that decide how the game is ranked.
///
/// ```
/// use tilt2048::{Direction, Game, Setup, Sitting};
///
/// let mut sitting = Sitting::new(Game::new(Setup::default(), 7)?);
/// sitting.play(Direction::Left);
/// assert!(sitting.marks().is_empty());
/// let _ = sitting.undo();
/// assert_eq!(sitting.marks().names(), ["undo"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sitting {
    game: Game,
    marks: Marks,
    /// A target that came with the starting board, or from a recorded game, is no win.
    has_made_target: bool,
    time: Option<Duration>,
    milestones: Milestones,
    /// When the wait for the next move began, while the clock runs.
    waiting_since: Option<Duration>,
}

/// What an undo did.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub enum Undo {
    /// There was no turn to take back.
    Nothing,
    /// It took a turn back.
    Done,
    /// The game had been finished unaided, and keeps its place in the scores: here it is. The
    /// sitting is now another game, a copy with the turn taken back.
    InCopy(Box<Sitting>),
}

impl Sitting {
    /// A longer wait for a move is a break, and only this much of it is playing time.
    const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

    /// Takes up a game that has had no help. One from a set board is marked `set-start`.
    pub fn new(game: Game) -> Self {
        let mut marks = Marks::default();
        let start = match game.custom_start() {
            Some((board, _)) => {
                marks.add(Mark::SetStart);
                board.max_tile()
            }
            None => opening(game.setup(), game.seed()).max_tile(),
        };
        Self {
            has_made_target: game.is_won() && start < Some(game.setup().target),
            time: (game.turns() == 0).then_some(Duration::ZERO),
            milestones: Milestones::of(&game, &Milestones::default()),
            waiting_since: None,
            game,
            marks,
        }
    }

    /// Goes on from where a recorded game stands, with nothing to redo. It is marked `set-start`.
    pub fn branch(mut game: Game) -> Self {
        game.clear_redo();
        let mut sitting = Self::new(game);
        sitting.marks.add(Mark::SetStart);
        sitting.has_made_target = false;
        sitting
    }

    /// Takes in a person's game that was played elsewhere. It is marked `elsewhere`, so it is ranked
    /// apart, but it counts for their progress and drills.
    pub fn from_elsewhere(game: Game) -> Self {
        let mut sitting = Self::new(game);
        sitting.marks = Marks::default();
        sitting.marks.add(Mark::Elsewhere);
        sitting
    }

    /// Takes up a game that was stored with this standing.
    pub fn resume(game: Game, standing: Standing) -> Self {
        Self {
            has_made_target: standing.won && game.is_won(),
            milestones: Milestones::of(&game, &standing.milestones),
            game,
            marks: standing.marks,
            time: standing.time,
            waiting_since: None,
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The help that the player has had.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// How the game stands now.
    pub fn standing(&self) -> Standing {
        let game = &self.game;
        Standing {
            setup: game.setup(),
            seed: game.seed(),
            marks: self.marks,
            turns: game.turns(),
            score: game.score(),
            max_tile: game.board().max_value(),
            won: self.has_made_target,
            over: game.is_over(),
            time: self.time,
            milestones: self.milestones,
        }
    }

    /// As [`Game::play`]. To redo a turn, play its move again.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        self.play_by(direction, None)
    }

    /// `time` is the playing time at this move, if it is known.
    fn play_by(&mut self, direction: Direction, time: Option<Duration>) -> Option<Turn> {
        let had_target = self.game.is_won();
        let turn = self.game.play(direction)?;
        self.has_made_target |= !had_target && self.game.is_won();
        self.milestones.note(&self.game, time);
        Some(turn)
    }

    /// As [`Sitting::play`], and adds the wait since the last move to the playing time. `now` is a
    /// reading of any steady clock. The first move after a game is taken up adds nothing.
    pub fn play_at(&mut self, direction: Direction, now: Duration) -> Option<Turn> {
        let time = self.time_at(now).map(|(time, _)| time);
        let turn = self.play_by(direction, time)?;
        self.time = time;
        self.wait_from(now);
        Some(turn)
    }

    /// Starts the wait for the next move, after a move that was timed elsewhere, as in another tab.
    pub fn wait_from(&mut self, now: Duration) {
        self.waiting_since = (!self.game.is_over()).then_some(now);
    }

    /// The playing time with the wait for the next move, and whether the clock is still running.
    pub fn time_at(&self, now: Duration) -> Option<(Duration, bool)> {
        let wait = self.waiting_since.map(|since| now.saturating_sub(since));
        let counted = wait.unwrap_or_default().min(Self::LONGEST_THOUGHT);
        let is_running = wait.is_some_and(|wait| wait < Self::LONGEST_THOUGHT);
        Some((self.time?.saturating_add(counted), is_running))
    }

    /// Whether the game was played to its end unaided, so that an undo goes on in a copy.
    pub fn is_final(&self) -> bool {
        self.marks.is_empty() && self.game.is_over()
    }

    /// Takes back a turn, and marks the game.
    pub fn undo(&mut self) -> Undo {
        if self.game.turns() == 0 {
            return Undo::Nothing;
        }
        let finished = self.is_final().then(|| Box::new(self.clone()));
        self.marks.add(Mark::Undo);
        self.game.undo();
        self.milestones.note(&self.game, None);
        self.has_made_target &= self.game.is_won();
        finished.map_or(Undo::Done, Undo::InCopy)
    }

    /// Marks the game for a hint that was shown, unless no move is left for it to help with.
    pub fn use_hint(&mut self) {
        self.use_help(Mark::Hints);
    }

    /// Marks the game for a move that the engine is about to make, unless none is left.
    pub fn use_autoplay(&mut self) {
        self.use_help(Mark::Autoplay);
    }

    /// Marks the game for a move that the live coach has looked at, since its silence is help too.
    pub fn use_coach(&mut self) {
        self.use_help(Mark::Coach);
    }

    fn use_help(&mut self, mark: Mark) {
        if !self.game.is_over() {
            self.marks.add(mark);
        }
    }
}
