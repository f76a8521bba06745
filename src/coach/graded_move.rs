use super::turning_point::LEAST_FALL;
use super::wording::{Percent, capitalised, one_in, place};
use super::{Finding, Luck};
use crate::ai::{Basis, Grade, Hint, Verdict, risk_of};
use crate::board::{Board, Cell, Direction};
use crate::game::Spawn;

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
}

impl GradedMove {
    /// Such as `Left was a blunder; down was better.`
    pub fn headline(&self) -> String {
        let (played, best) = (capitalised(self.played), self.best);
        let is_rough = self.hint.basis() == Basis::Heuristic;
        match self.grade.verdict {
            _ if self.board.legal_moves().len() == 1 => format!("{played} was the only move."),
            Verdict::Best if is_rough => format!("{played} was best by a rule of thumb."),
            Verdict::Good if is_rough => {
                format!("{played} was sound; a rule of thumb prefers {best}.")
            }
            Verdict::Best => format!("{played} was best."),
            Verdict::Good => format!("{played} was good; the engine prefers {best}."),
            Verdict::Inaccuracy => format!("{played} was an inaccuracy; {best} was better."),
            verdict => format!("{played} was a {verdict}; {best} was better."),
        }
    }

    /// Why the move was bad, in a sentence: its first finding, or else the line that the engine fears.
    pub fn why(&self) -> Option<String> {
        if let Some(finding) = self.findings.first() {
            return Some(finding.sentence.clone());
        }
        let mut line = String::new();
        let mut lead = "No simple reason fits. The engine fears".to_owned();
        for &(Spawn { cell, tile }, reply) in &self.feared {
            line += &format!("{lead} a {tile} at {}", place(cell));
            lead = reply.map_or(String::new(), |reply| format!("; then {reply} and"));
        }
        (!line.is_empty()).then(|| line + ".")
    }

    /// What an inaccuracy or worse cost, in a sentence. A rule of thumb gives none.
    pub fn cost(&self) -> Option<String> {
        let hint = &self.hint;
        let both = |figure: fn(&Hint, Direction) -> Option<f64>| {
            figure(hint, self.best).zip(figure(hint, self.played))
        };
        if self.grade.verdict < Verdict::Inaccuracy || hint.basis() == Basis::Heuristic {
            return None;
        }
        if !hint.is_of_risk() {
            let (best, played) = both(Hint::value)?;
            return Some(format!("On average it costs {:.0} points.", best - played));
        }
        let (best, played) = both(Hint::chance)?;
        if best - played >= TELLING_FALL {
            let (best, played, goal) = (Percent(best), Percent(played), hint.goal());
            return Some(format!(
                "The engine's chance of making {goal} falls from {best} to {played}."
            ));
        }
        let (best, played) = both(Hint::health)?;
        let [best, played] = [best, played].map(|health| one_in(risk_of(health)));
        Some(format!(
            "The engine's risk of losing soon rises from {best} to {played}."
        ))
    }

    /// The headline, why and the cost, together.
    pub fn story(&self) -> String {
        let sentences = [Some(self.headline()), self.why(), self.cost()];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    /// What its new tile did, in a sentence, where that was much.
    pub fn stroke_of_luck(&self) -> Option<String> {
        let luck = self
            .luck
            .filter(|luck| luck.gain.abs() >= LEAST_FALL.into());
        luck.map(|luck| luck.to_string())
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
