use std::time::Duration;

use super::wording::{Percent, capitalised, one_in, span};
use super::{Finding, Luck};
use crate::ai::{Basis, Grade, Hint, Verdict, risk_of};
use crate::board::{Board, Cell, Direction};
use crate::game::Spawn;
use crate::language::{Language, Localized, say};

/// A smaller change in health is not worth a mention.
pub(super) const LEAST_FALL: f32 = 0.03;

/// A fall in the chance of the goal that is worth saying.
const LEAST_FALL_IN_CHANCE: f64 = 0.03;

/// A move, and what the engine thinks of it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GradedMove {
    /// Its number, from 1.
    pub turn: usize,
    /// The board that it was made on.
    pub board: Board,
    /// The move.
    pub played: Direction,
    /// The engine's move.
    pub best: Direction,
    /// What each move from that board was worth.
    pub hint: Hint,
    /// How it compares with the best of them.
    pub grade: Grade,
    /// What its new tile did; `None` for a move in a drill, which gets none.
    pub luck: Option<Luck>,
    /// What was wrong with it, the most telling first.
    pub findings: Vec<Finding>,
    /// For an inaccuracy or worse that has no finding: the new tiles that the engine fears after
    /// it, each with the best reply.
    pub feared: Vec<(Spawn, Option<Direction>)>,
    /// How long it was thought about, where the game's source says so.
    pub thinking_time: Option<Duration>,
}

impl GradedMove {
    /// Such as `Left was a blunder; down was better.`
    pub fn headline(&self, language: Language) -> String {
        let (played, best) = (self.played, self.best);

        let is_rough = self.hint.basis() == Basis::Heuristic;
        capitalised(match self.grade.verdict {
            _ if self.board.legal_moves().len() == 1 => say!(language, move_only, played),
            Verdict::Best if is_rough => say!(language, move_best_by_rule, played),
            Verdict::Good if is_rough => say!(language, move_good_by_rule, played, best),
            Verdict::Best => say!(language, move_best, played),
            Verdict::Good => say!(language, move_good, played, best),
            verdict => say!(language, move_flawed, played, verdict, best),
        })
    }

    /// Why the move was bad, in a sentence: its first finding, or else the line that the engine fears.
    pub fn why(&self, language: Language) -> Option<String> {
        if let Some(finding) = self.findings.first() {
            return Some(finding.sentence.localized(language));
        }
        let (mut line, mut lead) = (String::new(), String::new());
        for &(Spawn { cell, tile }, reply) in &self.feared {
            line += &say!(language, move_feared_tile, lead, tile, place = cell);
            lead = reply.map_or(String::new(), |reply| {
                say!(language, move_feared_reply, reply)
            });
        }
        (!line.is_empty()).then(|| say!(language, move_feared, line))
    }

    /// What an inaccuracy or worse cost, in a sentence. A rule of thumb gives none.
    pub fn cost(&self, language: Language) -> Option<String> {
        let hint = &self.hint;
        let both = |figure: fn(&Hint, Direction) -> Option<f64>| {
            figure(hint, self.best).zip(figure(hint, self.played))
        };
        if self.grade.verdict < Verdict::Inaccuracy || hint.basis() == Basis::Heuristic {
            return None;
        }
        if !hint.is_of_risk() {
            let points = both(Hint::value).map(|(best, played)| best - played)?;
            let points = format!("{points:.0}");
            return Some(say!(language, move_costs_points, points));
        }
        let (best, played) = both(Hint::chance)?;
        if best - played >= LEAST_FALL_IN_CHANCE {
            let (best, played, goal) = (Percent(best), Percent(played), hint.goal());
            return Some(say!(language, move_costs_chance, goal, best, played));
        }
        let (best, played) = both(Hint::health)?;
        let [best, played] = [best, played].map(|health| one_in(risk_of(health), language));
        Some(say!(language, move_costs_risk, best, played))
    }

    /// How long an inaccuracy or worse was thought about, in a sentence, where that is known.
    pub fn thought(&self, language: Language) -> Option<String> {
        let is_flawed = self.grade.verdict >= Verdict::Inaccuracy;
        let time = span(self.thinking_time.filter(|_| is_flawed)?, language);
        Some(say!(language, move_thinking_time, time))
    }

    /// The headline, why, the cost and the time, together.
    pub fn story(&self, language: Language) -> String {
        let sentences = [
            Some(self.headline(language)),
            self.why(language),
            self.cost(language),
            self.thought(language),
        ];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        sentences.join(" ")
    }

    /// What its new tile did, in a sentence, where that was much.
    pub fn stroke_of_luck(&self, language: Language) -> Option<String> {
        let luck = self.luck?;
        (luck.gain.abs() >= LEAST_FALL.into()).then(|| luck.localized(language))
    }

    /// The cells that [`GradedMove::why`] speaks of: on the board before the move, or after this one.
    pub fn marked(&self, after: Option<Direction>) -> Vec<Cell> {
        let is_after_played = after == Some(self.played);
        let Some(finding) = self.findings.first() else {
            let feared = self.feared.first().filter(|_| is_after_played);
            return feared.iter().map(|(spawn, _)| spawn.cell).collect();
        };
        let Some(direction) = after else {
            return finding.tiles.clone();
        };
        let motions = self.board.slide(direction).motions.into_iter();
        let tiles = motions.filter(|motion| finding.tiles.contains(&motion.from));
        let gaps = finding.gaps.iter().filter(|_| is_after_played);
        tiles.map(|motion| motion.to).chain(gaps.copied()).collect()
    }
}
