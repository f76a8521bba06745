use std::time::Duration;

use super::grade::{INACCURACY, MISTAKE};
use super::outlook::Prospect;
use super::wording::{ExactPercent, Percent, capitalised, one_in, span};
use super::{Advice, Finding, Grade, Luck, View};
use crate::ai::{Hint, risk_of};
use crate::board::{Board, Cell, Direction};
use crate::game::Turn;
use crate::language::{Language, Localized, say};

/// A fall in the chance of the goal that is worth saying.
const LEAST_FALL_IN_CHANCE: f64 = 0.03;

/// A move, and what the coach thinks of it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GradedMove {
    /// Its number, from 1.
    pub turn: usize,
    /// The move.
    pub played: Direction,
    /// The move that the coach advises.
    pub better: Direction,
    /// The board that it was made on, and what each move from there was worth.
    pub advice: Advice,
    /// As [`Advice::loss`].
    pub loss: f64,
    /// As [`Advice::grade`].
    pub grade: Option<Grade>,
    /// What its new tile did; `None` for a move that got none.
    pub luck: Option<Luck>,
    /// What was wrong with it, the most telling first.
    pub findings: Vec<Finding>,
    /// For a flawed move that has no finding: how the game may go wrong. Each turn comes with the
    /// board after it, and the first is the move played.
    pub feared: Vec<(Turn, Board)>,
    /// How long it was thought about, where the game's source says so.
    pub thinking_time: Option<Duration>,
    pub(super) prospect: Option<Prospect>,
}

impl GradedMove {
    /// With a grade, and no reasons or luck.
    pub(super) fn by_advice(turn: usize, played: Direction, advice: Advice) -> Self {
        Self {
            turn,
            played,
            better: advice.direction().unwrap_or(played),
            loss: advice.loss(played).unwrap_or(0.0),
            grade: advice.grade(played),
            advice,
            luck: None,
            findings: Vec::new(),
            feared: Vec::new(),
            thinking_time: None,
            prospect: None,
        }
    }

    /// The board that it was made on.
    pub fn board(&self) -> &Board {
        self.advice.board()
    }

    /// Whether another move was better by enough to show it.
    pub fn has_better(&self) -> bool {
        self.played != self.better && (self.grade > Some(Grade::Best) || !self.findings.is_empty())
    }

    /// Such as `Left was a blunder; down was better.`
    pub fn headline(&self, language: Language) -> String {
        let (played, better) = (self.played, self.better);
        let is_engines = self.advice.hint().best() == Some(played);
        capitalised(match self.grade {
            _ if self.board().legal_moves().len() == 1 => say!(language, move_only, played),
            None if self.has_better() => say!(language, move_riskier, played, better),
            None => say!(language, move_not_judged, played),
            Some(Grade::Best) => say!(language, move_best, played),
            Some(Grade::Good) if is_engines => say!(language, move_engines_own, played, better),
            Some(Grade::Good) => say!(language, move_good, played, better),
            Some(grade) => say!(language, move_flawed, played, grade, better),
        })
    }

    /// Why the move was bad, in a sentence: its first finding, or else the feared line.
    pub fn why(&self, language: Language) -> Option<String> {
        let hint = self.advice.hint();
        if hint.locked().is_some() && self.has_better() {
            let [chance, best] =
                [self.played, self.better].map(|way| hint.chance(way).map(ExactPercent));
            return Some(say!(
                language,
                move_lock_chance,
                chance = chance?,
                best = best?,
                better = self.better
            ));
        }
        if let Some(finding) = self.findings.first() {
            return Some(finding.fault.localized(language));
        }
        let (first, _) = self.feared.first()?;
        Some(say!(
            language,
            move_feared,
            tile = first.spawn.tile,
            place = first.spawn.cell
        ))
    }

    /// A few words for each turn of the feared line, such as `left, then a 2`.
    pub fn feared_captions(&self, language: Language) -> Vec<String> {
        let caption = |(turn, _): &(Turn, Board)| {
            say!(
                language,
                move_feared_turn,
                direction = turn.direction,
                tile = turn.spawn.tile
            )
        };
        self.feared.iter().map(caption).collect()
    }

    /// What the live coach says before the move is made. It is silent unless that is a real mistake
    /// for a person, which even the engine's own move can be.
    pub fn warning(&self, language: Language) -> Option<String> {
        let why = self
            .why(language)
            .filter(|_| self.advice.shortfall(self.played) >= Some(MISTAKE))?;
        Some(say!(language, move_warning, played = self.played, why))
    }

    /// What an inaccuracy or worse cost the engine, in a sentence. A person's view has none, since
    /// the engine's figures are not theirs.
    pub fn cost(&self, language: Language) -> Option<String> {
        let hint = self.advice.hint();
        let both = |figure: fn(&Hint, Direction) -> Option<f64>| {
            figure(hint, self.better).zip(figure(hint, self.played))
        };
        if self.grade < Some(Grade::Inaccuracy)
            || self.advice.view() == View::Person
            || hint.locked().is_some()
        {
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
        let time = span(
            self.thinking_time.filter(|_| self.loss >= INACCURACY)?,
            language,
        );
        Some(say!(language, move_thinking_time, time))
    }

    /// Why, the cost and the time, together.
    pub fn explanation(&self, language: Language) -> Option<String> {
        let sentences = [
            self.why(language),
            self.cost(language),
            self.thought(language),
        ];
        sentences
            .into_iter()
            .flatten()
            .reduce(|all, next| all + " " + &next)
    }

    /// The headline, the explanation and any stroke of luck, together.
    pub fn comment(&self, language: Language) -> String {
        let rest = [self.explanation(language), self.stroke_of_luck(language)];
        rest.into_iter()
            .flatten()
            .fold(self.headline(language), |all, next| all + " " + &next)
    }

    /// What its new tile did, in a sentence, where that was luck.
    pub fn stroke_of_luck(&self, language: Language) -> Option<String> {
        Some(self.stroke()?.sentence(language))
    }

    /// Only a rare tile that changed much is luck, and it is bad luck only after a sound move.
    pub(super) fn stroke(&self) -> Option<Luck> {
        let is_sound = self.loss < INACCURACY && self.findings.is_empty();
        let is_stroke = |luck: &Luck| {
            luck.gain >= MISTAKE || is_sound && (luck.gain <= -MISTAKE || luck.is_fatal)
        };
        self.luck.filter(|luck| luck.is_rare() && is_stroke(luck))
    }

    /// The cells that [`GradedMove::why`] speaks of: on the board before the move, or after this one.
    pub fn marked(&self, after: Option<Direction>) -> Vec<Cell> {
        let is_after_played = after == Some(self.played);
        let Some(finding) = self.findings.first() else {
            let feared = self.feared.first().filter(|_| is_after_played);
            return feared.iter().map(|(turn, _)| turn.spawn.cell).collect();
        };
        let Some(direction) = after else {
            return finding.tiles.clone();
        };
        let motions = self.board().slide(direction).motions.into_iter();
        let tiles = motions.filter(|motion| finding.tiles.contains(&motion.from));
        let gaps = finding.gaps.iter().filter(|_| is_after_played);
        tiles.map(|motion| motion.to).chain(gaps.copied()).collect()
    }
}
