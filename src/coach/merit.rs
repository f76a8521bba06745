//! What speaks for a sound move: what it does that worse moves do not.

use super::advice::LEAST_STAKE;
use super::comparison::{Comparison, Finding};
use super::grade::INACCURACY;
use super::wording::Percent;
use super::{Advice, Reason, Topic, shape};
use crate::ai::{CERTAIN_TILES, danger};
use crate::board::{Cell, Direction, Tile};
use crate::language::{Language, Localized, Message, message};

impl Advice {
    /// Why to make the advised move, in a sentence.
    pub fn why(&self, language: Language) -> String {
        self.own_merit().sentence.localized(language)
    }

    /// The tiles that [`Advice::why`] speaks of.
    pub fn marked(&self) -> Vec<Cell> {
        self.own_merit().tiles
    }

    fn own_merit(&self) -> Merit {
        let stuck = || Merit::plain(message!(why_stuck));
        self.direction()
            .map_or_else(stuck, |advised| self.merit_for(self.topic, advised))
    }

    /// What speaks for a move, in the terms of any lesson if it can be put so.
    pub(super) fn merit_for(&self, topic: Option<Topic>, chosen: Direction) -> Merit {
        let in_lesson = topic.and_then(|topic| self.merit_in(topic, chosen));
        in_lesson.unwrap_or_else(|| self.merit(chosen))
    }

    pub(super) fn merit(&self, chosen: Direction) -> Merit {
        let others = self.others(chosen);
        if others.is_empty() {
            return Merit::plain(message!(why_only_move));
        }
        if let Some(tile) = self.hint().locked() {
            let has_chance = |&way: &Direction| self.hint().chance(way) > Some(0.0);
            let merges = shape::pairs(self.board(), chosen)
                .iter()
                .any(|pair| pair.0 == tile);
            return Merit::plain(match self.hint().chance(chosen) {
                Some(1.0) if merges => message!(why_lock_merges, tile),
                _ if others.iter().any(has_chance) => message!(why_lock_best, tile),
                _ if has_chance(&chosen) => message!(why_lock_only, tile),
                _ => message!(why_lock_lost, tile),
            });
        }
        let is_worse = |&other: &Direction| self.lead(chosen, other) >= LEAST_STAKE;
        let over = |other| {
            Comparison::new(self, other, chosen)
                .likeliest(self.lead(chosen, other))
                .map(Merit::from)
        };
        // Where the engine would play otherwise, that is the move to answer.
        let engines = self.hint().best().filter(is_worse);
        // If another move is as good, what the bad ones do is not the point.
        let has_equal = !is_worse(&others[0]);
        let mut worse = others.iter().copied().filter(is_worse);
        let found = others
            .iter()
            .find_map(|&other| self.broken_habit(chosen, other))
            .or_else(|| self.large_merge(chosen))
            .or_else(|| engines.and_then(over))
            .or_else(|| self.merge_merit(chosen).filter(|_| has_equal))
            .or_else(|| worse.next().and_then(over))
            .or_else(|| self.merge_merit(chosen))
            .or_else(|| worse.find_map(over));
        match found {
            Some(merit) => merit,
            None if self.is_choice() => Merit::plain(message!(why_best_chance_to_merge)),
            None => Merit::plain(message!(why_little_difference)),
        }
    }

    /// What speaks for a move in the terms of a lesson, if anything does.
    pub(super) fn merit_in(&self, topic: Topic, chosen: Direction) -> Option<Merit> {
        let over = |other| {
            let lead = Some(self.lead(chosen, other)).filter(|&lead| lead >= LEAST_STAKE)?;
            let finding = Comparison::new(self, other, chosen).likeliest(lead)?;
            topic.covers(finding.reason).then(|| finding.into())
        };
        let merge = self.large_merge(chosen).filter(|_| topic == Topic::Chain);
        merge.or_else(|| self.others(chosen).into_iter().find_map(over))
    }

    /// The other moves, the best first.
    fn others(&self, chosen: Direction) -> Vec<Direction> {
        let mut others = self.board().legal_moves();
        others.retain(|&other| other != chosen);
        others.sort_by(|&a, &b| self.lead(chosen, a).total_cmp(&self.lead(chosen, b)));
        others
    }

    /// How much more health one move leaves than another.
    fn lead(&self, chosen: Direction, other: Direction) -> f64 {
        let healths = self.health(chosen).zip(self.health(other));
        healths.map_or(0.0, |(chosen, other)| chosen - other)
    }

    /// Says so if `chosen` gives up a habit that `other` keeps, to escape a danger.
    fn broken_habit(&self, chosen: Direction, other: Direction) -> Option<Merit> {
        if self.lead(chosen, other) <= 0.0 {
            return None;
        }
        let kept = Comparison::new(self, chosen, other).habits();
        let (_, finding) = kept
            .into_iter()
            .find(|(cost, it)| *cost >= 2.0 * INACCURACY && it.reason.is_of_formation())?;
        let risk = |direction| {
            let after = self.board().slide_all(&[direction]).board;
            danger(&after, self.hint().odds(), CERTAIN_TILES)
        };
        let [avoided, taken] = [other, chosen].map(risk);
        let (chance, certain_tiles) = (Percent(avoided), CERTAIN_TILES);
        let peril = if avoided >= taken + 0.01 {
            message!(why_peril_exact, other, chance, certain_tiles)
        } else {
            message!(why_peril_jam, other)
        };
        let sentence = match finding.reason {
            Reason::LeavesCorner | Reason::MissedCorner => message!(why_gives_up_corner, peril),
            Reason::ForcedMove => message!(why_risks_corner, peril),
            _ => message!(why_loosens_row, peril),
        };
        Some(Merit::plain(sentence))
    }

    /// A merge that makes one of the largest tiles.
    fn large_merge(&self, chosen: Direction) -> Option<Merit> {
        let &(tile, _) = shape::pairs(self.board(), chosen).first()?;
        let is_large = 4 * tile.value() >= self.board().max_value().max(64);
        self.merge_merit(chosen).filter(|_| is_large)
    }

    /// The largest merge that a move makes, or else lines up.
    fn merge_merit(&self, chosen: Direction) -> Option<Merit> {
        let (sentence, tiles) = match shape::pairs(self.board(), chosen).first() {
            Some(&(tile, cells)) => (message!(why_merges, tile), cells.to_vec()),
            None => {
                let after = shape::Move::new(self.board(), chosen);
                let were_ready = shape::ready_pairs(self.board());
                let is_new = |&(tile, _): &(Tile, _)| were_ready.iter().all(|pair| pair.0 != tile);
                let (tile, cells) = shape::ready_pairs(after.board()).into_iter().find(is_new)?;
                (message!(why_lines_up, tile), after.origins(&cells))
            }
        };
        Some(Merit {
            reason: None,
            sentence,
            tiles,
        })
    }
}

/// What speaks for a move.
pub(super) struct Merit {
    /// The fault that it avoids.
    pub reason: Option<Reason>,
    pub sentence: Message,
    pub tiles: Vec<Cell>,
}

impl Merit {
    fn plain(sentence: Message) -> Self {
        Self {
            reason: None,
            sentence,
            tiles: Vec::new(),
        }
    }
}

impl From<Finding> for Merit {
    fn from(finding: Finding) -> Self {
        Self {
            reason: Some(finding.reason),
            sentence: finding.merit,
            tiles: finding.tiles,
        }
    }
}
