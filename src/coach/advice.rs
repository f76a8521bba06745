//! The move for a person: the engine's tactics, within the [habits](super::habits).

use super::Topic;
use super::grade::{Grade, MISTAKE};
use super::habits::{Posture, is_cornered};
use crate::ai::{Basis, Future, Hint};
use crate::board::{Board, ByDirection, Direction};

/// With this many free cells, no danger is worth a corner.
pub(super) const ROOMY: usize = 5;
/// A turn is a choice if some move loses this much.
pub(super) const LEAST_STAKE: f64 = 0.003;

/// Whom the coach judges a move for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum View {
    /// A person, who is safer with the largest tile in a corner and its row in order. This needs a
    /// network of the risk, as on 4×4 and larger boards. Elsewhere it is the same as the engine's view.
    #[default]
    Person,
    /// A bot or an expert: moves are set against the engine's, and no habit counts.
    Engine,
}

impl View {
    /// What the engine's health of a board comes to in this view.
    pub(super) fn health(self, engines: f64, posture: impl FnOnce() -> Posture) -> f64 {
        match self {
            Self::Person => engines * (1.0 - posture().cost()),
            Self::Engine => engines,
        }
    }

    /// The health after each reply to a new tile.
    pub(super) fn replies(self, future: &Future) -> ByDirection<Option<f64>> {
        ByDirection::from_fn(|reply| {
            let after = || future.board.slide_all(&[reply]).board;
            let posture = || Posture::at_a_glance(&future.board, &after());
            Some(self.health(future.healths[reply]?, posture))
        })
    }
}

/// The coach's move for a board, with its reason, and a grade for every other move.
///
/// ```
/// use tilt2048::coach::{Advice, Grade, View};
/// use tilt2048::{Board, Direction, Language, Rules, ai::Engine};
///
/// let board = Board::from_rows(&[[0, 0, 0, 0], [0, 0, 0, 0], [16, 8, 2, 0], [128, 32, 4, 2]])?;
/// let hint = Engine::new(Rules::Classic.odds()).hint(&board);
/// let advice = Advice::new(board, hint, View::Person);
/// assert_eq!(advice.direction(), Some(Direction::Right));
/// assert_eq!(advice.grade(Direction::Right), Some(Grade::Best));
/// assert_eq!(advice.why(Language::English), "It keeps the 128 in its corner.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    board: Board,
    hint: Hint,
    view: View,
    healths: ByDirection<Option<f64>>,
    direction: Option<Direction>,
    /// The lesson in whose terms the reason is given, where that is possible.
    pub(super) topic: Option<Topic>,
}

impl Advice {
    /// `hint` is the engine's, for this board.
    pub fn new(board: Board, hint: Hint, view: View) -> Self {
        let view = if hint.is_of_risk() {
            view
        } else {
            View::Engine
        };
        let after = |direction| board.slide_all(&[direction]).board;
        let healths = ByDirection::from_fn(|direction| {
            let posture = || Posture::after(&board, &after(direction), hint.odds());
            Some(view.health(hint.health(direction)?, posture))
        });
        let direction = match view {
            View::Person => {
                let is_roomy = board.empty_cells().count() >= ROOMY;
                let rank = |direction| {
                    let has_corner = is_roomy && is_cornered(&after(direction));
                    Some((
                        has_corner,
                        healths[direction]?,
                        hint.best() == Some(direction),
                    ))
                };
                ByDirection::from_fn(rank).best()
            }
            View::Engine => hint.best(),
        };
        Self {
            board,
            hint,
            view,
            healths,
            direction,
            topic: None,
        }
    }

    /// The board that it is about.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the engine thinks.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The view that applies to this board.
    pub fn view(&self) -> View {
        self.view
    }

    /// The move to make; `None` if there is none.
    pub fn direction(&self) -> Option<Direction> {
        self.direction
    }

    /// The health that a move gives up, from 0 to 1; `None` if it changes nothing. The engine's own
    /// move gives up none. With only a rule of thumb, just the exact risk of losing soon counts.
    pub fn loss(&self, played: Direction) -> Option<f64> {
        let shortfall = self.shortfall(played)?;
        Some(if self.hint.best() == Some(played) {
            0.0
        } else {
            shortfall
        })
    }

    /// The loss in a word; `None` if the move changes nothing, or the engine has only a rule of thumb.
    pub fn grade(&self, played: Direction) -> Option<Grade> {
        if self.hint.basis() == Basis::Heuristic {
            return None;
        }
        let (hint, advised) = (&self.hint, self.direction?);
        let is_as_good = self.healths[played] == self.healths[advised]
            && hint.danger(played) <= hint.danger(advised)
            && hint.value(played) >= hint.value(advised);
        Some(if is_as_good {
            Grade::Best
        } else {
            Grade::of_loss(self.loss(played)?)
        })
    }

    pub(super) fn health(&self, direction: Direction) -> Option<f64> {
        self.healths[direction]
    }

    /// The loss, but with no favour to the engine's own move.
    pub(super) fn shortfall(&self, played: Direction) -> Option<f64> {
        let advised = self.direction?;
        let gap = self.healths[advised]? - self.healths[played]? - self.hint.margin_of_error();
        let shortfall = gap.clamp(0.0, 1.0);
        // However little hope there was, it is a mistake to throw it away, unless for points worth as much.
        let is_fatal = |direction| self.hint.danger(direction) >= Some(1.0 - 1e-9);
        let gives_up = is_fatal(played) && !is_fatal(advised) && gap >= 0.0;
        Some(if gives_up {
            shortfall.max(MISTAKE)
        } else {
            shortfall
        })
    }

    /// Whether it matters which move is made.
    pub(super) fn is_choice(&self) -> bool {
        let matters = |direction| self.loss(direction) >= Some(LEAST_STAKE);
        Direction::ALL.into_iter().any(matters)
    }
}
