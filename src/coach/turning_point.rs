use super::advice::ROOMY;
use super::{Assessment, Reason};
use crate::language::{Language, Localized, say};

const MOST: usize = 5;
/// Mistakes come in runs, and those nearer than this are one turning point.
const LEAST_APART: usize = 10;
/// A fall that the game later recovered from counts for this share of one that lasted.
const RECOVERED_WEIGHT: f32 = 0.25;
/// The last scramble is the time since the board was last roomy, within these many moves.
const SCRAMBLE: (usize, usize) = (10, 30);

/// What made a game turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The player's move.
    Move,
    /// A rare tile after a sound move.
    Luck,
}

/// A turn at which a game took a turn for the worse.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its number, from 1.
    pub turn: usize,
    /// The move or the new tile.
    pub cause: Cause,
    /// For a move, the first thing that was wrong with it.
    pub reason: Option<Reason>,
    /// Whether it stands for the last scramble on a crowded board, as its worst moment.
    pub scramble: bool,
}

impl TurningPoint {
    /// A few words in English, such as `leaving the corner` or `bad luck`.
    pub fn gist(&self) -> String {
        self.localized(Language::English)
    }
}

/// The [gist](TurningPoint::gist).
impl Localized for TurningPoint {
    fn localized(&self, language: Language) -> String {
        let gist = match (self.cause, self.reason) {
            (Cause::Luck, _) => say!(language, turning_point_bad_luck),
            (Cause::Move, Some(reason)) => reason.localized(language),
            (Cause::Move, None) => say!(language, turning_point_weaker_move),
        };
        if self.scramble {
            say!(language, turning_point_scramble, gist)
        } else {
            gist
        }
    }
}

/// The index of the first move of the last scramble, which is past the end if the game goes on.
pub(super) fn scramble_start(moves: &[Assessment]) -> usize {
    if !moves.last().is_some_and(|last| last.was_last) {
        return moves.len();
    }
    // The new tile takes one of these cells.
    let crowded = moves
        .iter()
        .rev()
        .take_while(|it| usize::from(it.free_cells) <= ROOMY);
    moves
        .len()
        .saturating_sub(crowded.count().clamp(SCRAMBLE.0, SCRAMBLE.1))
}

/// The health that a mistake or bad luck took, or 0 for any other turn.
pub(super) fn fall(assessed: &Assessment) -> f32 {
    // Where no move has a grade, a danger that was run needlessly still counts.
    let is_risk = assessed.grade.is_none() && assessed.reason.is_some();
    let is_needless_end = assessed.was_last && assessed.reason == Some(Reason::InstantLoss);
    if assessed.is_mistake() || is_risk || is_needless_end {
        assessed.loss.max(f32::MIN_POSITIVE)
    } else if assessed.was_unlucky {
        -assessed.luck
    } else {
        0.0
    }
}

/// The index of the gravest turn from `start` on. A mistake comes before any bad luck.
pub(super) fn worst_from(moves: &[Assessment], start: usize) -> Option<usize> {
    let rank = |&index: &usize| (!moves[index].was_unlucky, fall(&moves[index]).to_bits());
    (start..moves.len())
        .filter(|&index| fall(&moves[index]) > 0.0)
        .max_by_key(rank)
}

/// `told` is the turn that the story tells of. It is among them if anything was wrong with it.
pub(super) fn gravest(moves: &[Assessment], told: Option<usize>) -> Vec<TurningPoint> {
    let scramble = scramble_start(moves);
    let mut falls = Vec::new();
    // The best health that the game had after a move. An unfinished game may yet recover.
    let mut later = moves.last().map_or(0.0, Assessment::health_after);
    for (index, assessed) in moves.iter().enumerate().rev() {
        let fall = fall(assessed);
        if fall > 0.0 && index < scramble {
            let lasting = (assessed.health - later).clamp(0.0, fall);
            falls.push((lasting + RECOVERED_WEIGHT * (fall - lasting), index));
        }
        later = later.max(assessed.health);
    }
    falls.sort_by(|a, b| b.0.total_cmp(&a.0));

    let is_flawed = |&index: &usize| fall(&moves[index]) > 0.0 || moves[index].reason.is_some();
    let told = told
        .map(|turn| turn - 1)
        .filter(is_flawed)
        .filter(|&index| index < scramble);
    let mut chosen: Vec<usize> = told
        .into_iter()
        .chain(worst_from(moves, scramble))
        .collect();
    for (_, index) in falls {
        let is_apart = chosen
            .iter()
            .all(|other| other.abs_diff(index) >= LEAST_APART);
        if is_apart && chosen.len() < MOST {
            chosen.push(index);
        }
    }
    chosen.sort_unstable();
    let point = |index: usize| TurningPoint {
        turn: index + 1,
        cause: if moves[index].was_unlucky {
            Cause::Luck
        } else {
            Cause::Move
        },
        reason: moves[index].reason,
        scramble: index >= scramble,
    };
    chosen.into_iter().map(point).collect()
}
