use super::graded_move::LEAST_FALL;
use super::{Assessment, GradedMove, Reason};
use crate::language::{Language, Localized, say};

const MOST: usize = 5;
/// A fall that the game later recovered from counts for this share of one that lasted.
const RECOVERED_WEIGHT: f32 = 0.25;

/// What made a game turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The player's move.
    Move,
    /// The tile that came after it.
    Luck,
}

/// A turn at which a game took a turn for the worse.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its number, from 1.
    pub turn: usize,
    /// The move or the new tile, whichever did more harm.
    pub cause: Cause,
    /// For a move, the first thing that was wrong with it.
    pub reason: Option<Reason>,
}

impl TurningPoint {
    /// A few words in English, such as `leaving the corner` or `bad luck`.
    pub fn gist(&self) -> String {
        self.localized(Language::English)
    }

    /// What happened, in a few sentences. `graded` is the move of this turn.
    pub fn story(&self, graded: &GradedMove, language: Language) -> String {
        let story = graded.story(language);
        match (self.cause, graded.luck) {
            (Cause::Luck, Some(luck)) => format!("{story} {}", luck.localized(language)),
            (Cause::Move, Some(luck)) if luck.is_fatal => {
                say!(language, move_ended_by_tile, story, tile = luck.spawn.tile)
            }
            _ => story,
        }
    }
}

/// The [gist](TurningPoint::gist).
impl Localized for TurningPoint {
    fn localized(&self, language: Language) -> String {
        match (self.cause, self.reason) {
            (Cause::Luck, _) => say!(language, turning_point_bad_luck),
            (Cause::Move, Some(reason)) => reason.localized(language),
            (Cause::Move, None) => say!(language, turning_point_weaker_move),
        }
    }
}

pub(super) fn gravest(moves: &[Assessment]) -> Vec<TurningPoint> {
    let mut falls = Vec::new();
    // `later` is the best health that the game had after a move. An unfinished game may yet
    // recover, so there it starts at the last health.
    let unfinished = moves.last().filter(|last| !last.was_last);
    let mut later = unfinished.map_or(0.0, |last| last.health);
    for (index, assessed) in moves.iter().enumerate().rev() {
        let reason = assessed.reasons().next();
        // A risk that ended the game, and need not have been run, is always told.
        let is_needless_end =
            assessed.was_last && assessed.loss > 0.0 && reason == Some(Reason::InstantLoss);
        let (cause, fall) = if assessed.loss >= -assessed.luck || is_needless_end {
            (Cause::Move, assessed.loss)
        } else {
            (Cause::Luck, -assessed.luck)
        };
        if fall >= LEAST_FALL || is_needless_end {
            let lasting = (assessed.health - later).clamp(0.0, fall);
            let point = TurningPoint {
                turn: index + 1,
                cause,
                reason: reason.filter(|_| cause == Cause::Move),
            };
            let weight = lasting + RECOVERED_WEIGHT * (fall - lasting);
            falls.push((is_needless_end, weight, point));
        }
        later = later.max(assessed.health);
    }
    falls.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
    falls.truncate(MOST);
    falls.sort_by(|a, b| b.1.total_cmp(&a.1));
    falls.into_iter().map(|(_, _, point)| point).collect()
}
