use std::time::Duration;

use super::turning_point::LEAST_FALL;
use super::wording::{Percent, capitalised, one_in, place, span};
use super::{Finding, Luck};
use crate::ai::{Basis, Grade, Hint, Verdict, risk_of};
use crate::board::{Board, Cell, Direction};
use crate::game::Spawn;
use crate::language::{Language, Localized, say};

/// A fall in the chance of the goal that is worth saying.
const TELLING_FALL: f64 = 0.03;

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
    pub fn headline(&self) -> String {
        self.headline_in(Language::English)
    }

    /// As [`GradedMove::headline`], in a language.
    pub fn headline_in(&self, language: Language) -> String {
        let [played, best] = [self.played, self.best].map(|it| it.localized(language));
        let verdict = self.grade.verdict.localized(language);
        let is_rough = self.hint.basis() == Basis::Heuristic;
        capitalised(match self.grade.verdict {
            _ if self.board.legal_moves().len() == 1 => say!(
                language,
                "{played} was the only move.",
                "{played}이 유일한 수였습니다.",
            ),
            Verdict::Best if is_rough => say!(
                language,
                "{played} was best by a rule of thumb.",
                "어림 규칙으로는 {played}이 최선이었습니다.",
            ),
            Verdict::Good if is_rough => say!(
                language,
                "{played} was sound; a rule of thumb prefers {best}.",
                "{played}도 무난했습니다. 어림 규칙은 {best}을 고릅니다.",
            ),
            Verdict::Best => say!(language, "{played} was best.", "{played}이 최선이었습니다."),
            Verdict::Good => say!(
                language,
                "{played} was good; the engine prefers {best}.",
                "{played}도 좋은 수였습니다. 엔진은 {best}을 고릅니다.",
            ),
            flaw => {
                let a = if flaw == Verdict::Inaccuracy {
                    "an"
                } else {
                    "a"
                };
                say!(
                    language,
                    "{played} was {a} {verdict}; {best} was better.",
                    "{played}은 {verdict}였습니다. {best}이 더 나았습니다.",
                )
            }
        })
    }

    /// Why the move was bad, in a sentence: its first finding, or else the line that the engine fears.
    pub fn why(&self) -> Option<String> {
        self.why_in(Language::English)
    }

    /// As [`GradedMove::why`], in a language.
    pub fn why_in(&self, language: Language) -> Option<String> {
        if let Some(finding) = self.findings.first() {
            return Some(finding.fact.sentence(self.best, language));
        }
        let (mut line, mut lead) = (String::new(), String::new());
        for &(Spawn { cell, tile }, reply) in &self.feared {
            let place = place(cell, language);
            line += &say!(
                language,
                "{lead}a {tile} at {place}",
                "{lead}{place}에 {tile} 타일"
            );
            lead = reply.map_or(String::new(), |reply| {
                let reply = reply.localized(language);
                say!(
                    language,
                    "; then {reply} and ",
                    ", 이어서 {reply}으로 민 뒤 "
                )
            });
        }
        (!line.is_empty()).then(|| {
            say!(
                language,
                "No simple reason fits. The engine fears {line}.",
                "간단한 이유는 없습니다. 엔진은 {line}이 나오는 경우를 걱정합니다.",
            )
        })
    }

    /// What an inaccuracy or worse cost, in a sentence. A rule of thumb gives none.
    pub fn cost(&self) -> Option<String> {
        self.cost_in(Language::English)
    }

    /// As [`GradedMove::cost`], in a language.
    pub fn cost_in(&self, language: Language) -> Option<String> {
        let hint = &self.hint;
        let both = |figure: fn(&Hint, Direction) -> Option<f64>| {
            figure(hint, self.best).zip(figure(hint, self.played))
        };
        if self.grade.verdict < Verdict::Inaccuracy || hint.basis() == Basis::Heuristic {
            return None;
        }
        if !hint.is_of_risk() {
            let points = both(Hint::value).map(|(best, played)| best - played)?;
            return Some(say!(
                language,
                "On average it costs {points:.0} points.",
                "평균 {points:.0}점을 잃습니다.",
            ));
        }
        let (best, played) = both(Hint::chance)?;
        if best - played >= TELLING_FALL {
            let (best, played, goal) = (Percent(best), Percent(played), hint.goal());
            return Some(say!(
                language,
                "The engine's chance of making {goal} falls from {best} to {played}.",
                "엔진이 {goal} 타일을 만들 확률이 {best}에서 {played}로 떨어집니다.",
            ));
        }
        let (best, played) = both(Hint::health)?;
        let [best, played] = [best, played].map(|health| one_in(risk_of(health), language));
        Some(say!(
            language,
            "The engine's risk of losing soon rises from {best} to {played}.",
            "엔진이 머지않아 질 위험이 {best}에서 {played}까지 오릅니다.",
        ))
    }

    /// How long an inaccuracy or worse was thought about, in a sentence, where that is known.
    pub fn thought_in(&self, language: Language) -> Option<String> {
        let is_flawed = self.grade.verdict >= Verdict::Inaccuracy;
        let time = span(self.thinking_time.filter(|_| is_flawed)?, language);
        Some(say!(
            language,
            "It was played after {time}.",
            "{time} 만에 둔 수입니다."
        ))
    }

    /// The headline, why, the cost and the time, together.
    pub fn story(&self) -> String {
        let thought = self.thought_in(Language::English);
        let sentences = [Some(self.headline()), self.why(), self.cost(), thought];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    /// What its new tile did, in a sentence, where that was much.
    pub fn stroke_of_luck(&self) -> Option<String> {
        self.stroke_of_luck_in(Language::English)
    }

    /// As [`GradedMove::stroke_of_luck`], in a language.
    pub fn stroke_of_luck_in(&self, language: Language) -> Option<String> {
        let luck = self
            .luck
            .filter(|luck| luck.gain.abs() >= LEAST_FALL.into());
        luck.map(|luck| luck.localized(language))
    }

    /// The cells that [`GradedMove::why`] speaks of: on the board before the move, or after this one.
    pub fn marked(&self, after: Option<Direction>) -> Vec<Cell> {
        let is_after_played = after == Some(self.played);
        let Some(finding) = self.findings.first() else {
            let feared = self.feared.first().filter(|_| is_after_played);
            return Vec::from_iter(feared.map(|(spawn, _)| spawn.cell));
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
