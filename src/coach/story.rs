//! What decided a game.
//!
//! Every game ends on a crowded board, but the cause is often long before. So the story is the first
//! of these that fits: a corner that was lost for good, a chain that was broken for good, or the
//! worst moment of the last scramble.

use super::assessment::Corner;
use super::turning_point::{fall, scramble_start, worst_from};
use super::wording::capitalised;
use super::{Assessment, Reason, View, review};
use crate::ai::Basis;
use crate::language::{Language, Localized, Message, display_in_english, grouped, message, say};

/// A habit is regained once it is kept for this many moves in a row.
const SETTLED: usize = 20;
/// A lapse of fewer moves is part of the last scramble.
const LEAST_LAPSE: i64 = 15;
/// A lapse is blamed on one of so many moves before it, at most.
const LEAD_UP: usize = 5;
/// Until the largest tile is this, it is still looking for its corner.
const LEAST_SETTLED_TILE: u64 = 64;
/// The mistakes that lead to the end are among this many last moves.
const LAST_MOVES: usize = 100;

/// What decided a game, in one or two sentences, and the one habit to work on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The number of the move to look at, if it tells of one.
    pub turn: Option<usize>,
    /// The kind of mistake to work on, if there was any.
    pub habit: Option<Reason>,
    text: Message,
}

impl Story {
    pub(super) fn of(moves: &[Assessment]) -> Self {
        let for_person = moves.last().is_some_and(|last| last.view == View::Person);
        let of_habit = || lost_corner(moves).or_else(|| broken_chain(moves));
        let story = for_person.then(of_habit).flatten();
        story.unwrap_or_else(|| match moves.last() {
            Some(last) if last.was_last => ending(moves),
            _ => so_far(moves),
        })
    }

    /// The habit and what to do about it, in two sentences.
    pub fn remedy(&self, language: Language) -> Option<String> {
        let habit = self.habit?;
        Some(say!(
            language,
            story_remedy,
            habit,
            remedy = habit.remedy(language)
        ))
    }

    fn after(self, event: Message) -> Self {
        let text = message!(story_two_sentences, event, cause = self.text);
        Self { text, ..self }
    }

    fn new(index: Option<usize>, habit: Option<Reason>, text: Message) -> Self {
        Self {
            turn: index.map(|index| index + 1),
            habit,
            text,
        }
    }
}

impl Localized for Story {
    fn localized(&self, language: Language) -> String {
        self.text.localized(language)
    }
}

display_in_english!(Story);

/// The index of the move from which a habit stayed broken, but for short spells.
fn lasting_lapse(moves: &[Assessment], is_kept: impl Fn(&Assessment) -> bool) -> Option<usize> {
    let last_spell = moves
        .windows(SETTLED)
        .rposition(|spell| spell.iter().all(&is_kept));
    let earliest = last_spell.map_or(0, |first| first + SETTLED);
    // Of the stretches that run to the end, the one where lapses most outweigh kept moves.
    let (mut balance, mut best) = (0, None);
    for index in (earliest..moves.len()).rev() {
        balance += if is_kept(&moves[index]) { -2 } else { 1 };
        best = best.max(Some((balance, index)));
    }
    best.filter(|&(balance, _)| balance >= LEAST_LAPSE)
        .map(|(_, start)| start)
}

fn lost_corner(moves: &[Assessment]) -> Option<Story> {
    let is_held = |assessed: &Assessment| assessed.corner == Corner::Held;
    let start = lasting_lapse(moves, is_held)?;
    let (tile, turn) = (moves[start].largest, number(start));
    if start == 0 || tile.value() < LEAST_SETTLED_TILE {
        let away = moves.iter().filter(|it| !is_held(it)).count();
        let (away, all) = (grouped(away as u64), grouped(moves.len() as u64));
        let text = message!(story_no_corner, away, all);
        let chances =
            (0..moves.len()).filter(|&index| moves[index].reason.is_some_and(Reason::is_of_corner));
        let best_chance = chances.max_by(|&a, &b| moves[a].loss.total_cmp(&moves[b].loss));
        return Some(Story::new(best_chance, Some(Reason::LeavesCorner), text));
    }
    let (came_back, is_over) = (moves[start..].iter().any(is_held), moves.last()?.was_last);
    let event = if tile > moves[start - 1].largest {
        message!(story_made_outside_corner, tile, turn, came_back, is_over)
    } else {
        message!(story_left_corner, tile, turn, came_back, is_over)
    };
    Some(how_corner_was_lost(moves, start).after(event))
}

fn how_corner_was_lost(moves: &[Assessment], start: usize) -> Story {
    let (lapse, before) = (&moves[start], &moves[start - 1]);
    let (index, habit, cause) = match lapse.corner {
        Corner::Dropped if lapse.was_unlucky => (
            start,
            Some(Reason::MissedCorner),
            message!(story_corner_taken),
        ),
        Corner::Dropped => {
            let told =
                |language| capitalised(say!(language, story_needless, better = lapse.better));
            (start, Some(Reason::LeavesCorner), Message::new(&told))
        }
        Corner::OutOfReach if before.reason.is_some() => {
            let cause = message!(
                story_forced_by,
                turn = number(start - 1),
                better = before.better
            );
            (start - 1, Some(Reason::ForcedMove), cause)
        }
        Corner::OutOfReach if before.was_unlucky => {
            let cause = message!(story_began_with_luck, turn = number(start - 1));
            (start - 1, usual_reason(moves), cause)
        }
        Corner::OutOfReach => {
            let chances = moves[start..]
                .iter()
                .filter(|it| it.corner == Corner::Dropped)
                .count();
            let habit = if chances > 0 {
                Reason::MissedCorner
            } else {
                Reason::ForcedMove
            };
            (start, Some(habit), message!(story_forced, chances))
        }
        Corner::Traded | Corner::Held => {
            (start, usual_reason(&moves[..start]), message!(story_traded))
        }
    };
    Story::new(Some(index), habit, cause)
}

/// It tells of the largest tile that was shut out for good, of the three that follow the largest.
fn broken_chain(moves: &[Assessment]) -> Option<Story> {
    let last = moves.last()?;
    let lapse_of = |halvings: u32| {
        let least = last.largest.value() >> halvings;
        lasting_lapse(moves, |it| {
            it.stranded.is_none_or(|tile| tile.value() < least)
        })
    };
    let latest = (1..=3).find_map(lapse_of)?;
    // That tile may have been built from two that were shut out already.
    let half = moves[latest].stranded?.value() / 2;
    let was_out = |it: &&Assessment| it.stranded.is_some_and(|tile| tile.value() >= half);
    let start = latest - moves[..latest].iter().rev().take_while(was_out).count();
    let shut_out = moves[start..]
        .iter()
        .take(SETTLED)
        .filter_map(|it| it.stranded);
    let (&(tile, _), is_over) = (review::commonest(shut_out).first()?, last.was_last);
    let event = message!(story_broken_chain, tile, turn = number(start), is_over);
    // A small tile gets in through a gap that an earlier move has left.
    let mut lead_up = (start.saturating_sub(LEAD_UP)..=start).rev();
    let is_to_blame =
        |it: &Assessment| it.was_unlucky || it.reason.is_some_and(Reason::is_of_formation);
    let Some(index) = lead_up.find(|&index| is_to_blame(&moves[index])) else {
        return Some(Story::new(Some(start), Some(Reason::BreaksChain), event));
    };
    let (Assessment { reason, better, .. }, turn) = (moves[index], number(index));
    let cause = match reason {
        Some(_) => Message::new(&|language| capitalised(say!(language, story_safer, better, turn))),
        None => message!(story_began_with_luck, turn),
    };
    let was_forced = index + 1 == start && !moves[start].was_choice;
    let habit = if was_forced {
        Reason::ForcedMove
    } else {
        reason.unwrap_or(Reason::BreaksChain)
    };
    Some(Story::new(Some(index), Some(habit), cause).after(event))
}

fn ending(moves: &[Assessment]) -> Story {
    let (start, last) = (scramble_start(moves), &moves[moves.len() - 1]);
    let is_held = last.view == View::Person && moves[start].corner == Corner::Held;
    let event = message!(
        story_filled_up,
        turn = number(start),
        tile = last.largest,
        is_held
    );
    let earlier = || worst_from(moves, moves.len().saturating_sub(LAST_MOVES));
    let Some(index) = worst_from(moves, start).or_else(earlier) else {
        let cause = match last.basis {
            Basis::Heuristic => message!(story_no_needless_risk),
            _ => message!(story_no_mistake_at_end),
        };
        return Story::new(None, usual_reason(moves), cause).after(event);
    };
    let (worst, turn) = (&moves[index], number(index));
    let cause = if worst.was_unlucky {
        message!(story_unlucky, turn)
    } else {
        message!(story_way_out, turn, better = worst.better)
    };
    let habit = worst.reason.or_else(|| usual_reason(moves));
    Story::new(Some(index), habit, cause).after(event)
}

fn so_far(moves: &[Assessment]) -> Story {
    let worst = worst_from(moves, 0).filter(|&index| !moves[index].was_unlucky);
    let text = match (worst, moves.last()) {
        (Some(index), _) => message!(
            story_costliest_so_far,
            turn = number(index),
            better = moves[index].better
        ),
        (None, Some(last)) if last.basis == Basis::Heuristic => message!(story_no_risk_so_far),
        (None, _) => message!(story_no_mistake_so_far),
    };
    Story::new(worst, usual_reason(moves), text)
}

/// The commonest reason among the last mistakes, or else among all.
fn usual_reason(moves: &[Assessment]) -> Option<Reason> {
    let late = &moves[moves.len().saturating_sub(LAST_MOVES)..];
    let commonest = |moves: &[Assessment]| {
        let falls = moves.iter().filter(|it| fall(it) > 0.0);
        review::commonest(falls.filter_map(|it| it.reason))
            .first()
            .map(|&(reason, _)| reason)
    };
    commonest(late).or_else(|| commonest(moves))
}

fn number(index: usize) -> String {
    grouped(index as u64 + 1)
}
