use super::habits::{is_cornered, is_cornered_after, stranded};
use super::outlook::Prospect;
use super::{Grade, GradedMove, Reason, View};
use crate::ai::Basis;
use crate::board::{Direction, Tile};

/// The little that a review keeps of a [`GradedMove`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// How well the game stood before the move, from 0 (lost) to 1, in the unit of `loss`.
    pub health: f32,
    /// As [`Advice::loss`](super::Advice::loss).
    pub loss: f32,
    /// As in [`Luck::gain`](super::Luck::gain).
    pub luck: f32,
    /// As [`Advice::grade`](super::Advice::grade).
    pub grade: Option<Grade>,
    /// The first thing that was wrong with it.
    pub reason: Option<Reason>,
    /// What the grade rests on.
    pub basis: Basis,
    /// Whom it was graded for.
    pub view: View,
    /// Whether it mattered which move was made.
    pub was_choice: bool,
    /// Whether the game was over after it.
    pub was_last: bool,
    /// Whether it was sound, and a rare tile did much harm.
    pub was_unlucky: bool,
    pub(crate) better: Direction,
    /// The rest is of the board after the move.
    pub(crate) largest: Tile,
    pub(crate) free_cells: u8,
    pub(crate) corner: Corner,
    /// See [`stranded`].
    pub(crate) stranded: Option<Tile>,
    pub(crate) prospect: Option<Prospect>,
}

/// Where a move left the largest tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Corner {
    Held,
    /// Outside a corner, though the advised move had it in one.
    Dropped,
    /// Outside, since the moves that had it in one were too dangerous.
    Traded,
    /// Outside, as after every move.
    OutOfReach,
}

impl Assessment {
    /// The health that the move left, or 0 if the game was then over.
    pub fn health_after(&self) -> f32 {
        if self.was_last {
            0.0
        } else {
            (self.health - self.loss).max(0.0)
        }
    }

    /// Whether it was a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.grade >= Some(Grade::Mistake)
    }
}

impl From<&GradedMove> for Assessment {
    fn from(graded: &GradedMove) -> Self {
        let (advice, before) = (&graded.advice, graded.board());
        let after = before.slide_all(&[graded.played]).board;
        let holds = |direction| is_cornered_after(before, direction);
        let corner = match () {
            () if is_cornered(&after) => Corner::Held,
            () if holds(graded.better) => Corner::Dropped,
            () if before.legal_moves().into_iter().any(holds) => Corner::Traded,
            () => Corner::OutOfReach,
        };
        Self {
            health: advice.health(graded.better).unwrap_or(0.0).clamp(0.0, 1.0) as f32,
            loss: graded.loss as f32,
            luck: graded.luck.map_or(0.0, |luck| luck.gain as f32),
            grade: graded.grade,
            reason: graded.findings.first().map(|finding| finding.reason),
            basis: advice.hint().basis(),
            view: advice.view(),
            was_choice: graded.grade.is_some() && advice.is_choice(),
            was_last: graded.luck.is_some_and(|luck| luck.is_fatal),
            was_unlucky: graded.stroke().is_some_and(|luck| luck.gain < 0.0),
            better: graded.better,
            largest: after.max_tile().unwrap_or(Tile::TWO),
            free_cells: after.empty_cells().count().min(u8::MAX.into()) as u8,
            corner,
            stranded: stranded(&after),
            prospect: graded.prospect,
        }
    }
}
