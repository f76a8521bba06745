//! Why one move was worse than another.
//!
//! A *finding* is a fact that holds after the move played, and not after the better one. Many such
//! facts are true and do no harm, so each must also account for a good part of the loss:
//!
//! - An exact danger, or a broken habit, has a cost of its own.
//! - Any other fault is mended on the board, with all else left as it is, and the engine is asked again.
//!
//! For a mistake, [`trials`] also look for its cause in the moves that follow.

mod formation;
mod tactics;
#[cfg(test)]
mod tests;
mod trials;

use std::ops::ControlFlow;

use super::grade::MISTAKE;
use super::habits::Posture;
use super::shape::Move;
use super::{Advice, Reason, View};
use crate::ai::{CERTAIN_TILES, Engine, HintError, health_of, risk_of};
use crate::board::{Board, Cell, Direction};
use crate::language::Message;

/// A cause accounts for at least this share of the loss.
const LEAST_SHARE: f64 = 1.0 / 3.0;

/// A fault in a move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub reason: Reason,
    /// The tiles that it speaks of, where they stood before the move.
    pub tiles: Vec<Cell>,
    /// The empty cells that it speaks of, after the move.
    pub gaps: Vec<Cell>,
    /// What the move played does wrong.
    pub(super) fault: Message,
    /// What the better move does right.
    pub(super) merit: Message,
    /// The board after the move played, but without this fault.
    mended: Option<Board>,
}

impl Finding {
    fn new(reason: Reason, tiles: impl Into<Vec<Cell>>, fault: Message, merit: Message) -> Self {
        Self {
            reason,
            tiles: tiles.into(),
            gaps: Vec::new(),
            fault,
            merit,
            mended: None,
        }
    }
}

/// Two moves from one board.
pub(super) struct Comparison<'a> {
    advice: &'a Advice,
    before: &'a Board,
    played: Move,
    better: Move,
    /// After the move played, and after the better one.
    postures: [Posture; 2],
}

impl<'a> Comparison<'a> {
    pub fn new(advice: &'a Advice, played: Direction, better: Direction) -> Self {
        let (before, odds) = (advice.board(), advice.hint().odds());
        let [played, better] = [played, better].map(|direction| Move::new(before, direction));
        let postures = [&played, &better].map(|tried| Posture::after(before, tried.board(), odds));
        Self {
            advice,
            before,
            played,
            better,
            postures,
        }
    }

    /// The findings that need no estimate.
    pub fn dangers(&self) -> Vec<Finding> {
        [Reason::InstantLoss, Reason::DeadEnd]
            .into_iter()
            .filter_map(|it| self.find(it))
            .collect()
    }

    /// The habits that the move played breaks and the better one keeps, each with its cost in health.
    pub fn habits(&self) -> Vec<(f64, Finding)> {
        let costs = Reason::ALL.map(|reason| (self.habit_cost(reason), reason));
        let broken = costs.into_iter().filter(|&(cost, _)| cost > 0.0);
        broken
            .filter_map(|(cost, reason)| Some((cost, self.find(reason)?)))
            .collect()
    }

    /// The finding that most likely accounts for `loss`, without asking the engine.
    pub fn likeliest(&self, loss: f64) -> Option<Finding> {
        let (own, others) = self.findings(loss);
        own.into_iter()
            .next()
            .or_else(|| others.into_iter().find(|it| it.reason.is_of_merge()))
    }

    /// The findings that account for `loss`, the most telling first.
    pub fn causes(
        &self,
        loss: f64,
        engine: &mut Engine,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Vec<Finding>, HintError> {
        let (own, others) = self.findings(loss);
        if !own.is_empty() {
            return Ok(own);
        }
        let mut causes = self.that_mend(others, loss, engine, keep_going)?;
        if loss >= MISTAKE
            && let Some(consequence) = self.consequence(engine)?
        {
            // A fault that can be seen at once is the plainer way to say the same thing.
            let is_same = |it: &Finding| {
                it.reason.is_of_merge()
                    && it.tiles.iter().any(|cell| consequence.tiles.contains(cell))
            };
            match causes.iter().position(is_same) {
                Some(same) => causes[..=same].rotate_right(1),
                None => {
                    causes.retain(|it| it.reason != consequence.reason);
                    causes.insert(0, consequence);
                }
            }
        }
        Ok(causes)
    }

    /// The findings whose own cost accounts for `loss`, and the others.
    fn findings(&self, loss: f64) -> (Vec<Finding>, Vec<Finding>) {
        let found = Reason::ALL.into_iter().filter_map(|it| self.find(it));
        found.partition(|it| self.has_its_cost(it, loss))
    }

    /// The findings whose mending wins back enough of the loss, the most first.
    fn that_mend(
        &self,
        findings: Vec<Finding>,
        loss: f64,
        engine: &mut Engine,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Vec<Finding>, HintError> {
        if findings.is_empty() {
            return Ok(findings);
        }
        let hint = self.advice.hint();
        let mut health = |after: &Board| {
            let engines = hint.health_before(&engine.futures(hint, after, keep_going)?);
            Ok(self
                .advice
                .view()
                .health(engines, || Posture::after(self.before, after, hint.odds())))
        };
        // This search is shallower than the hint's, so it judges the move played as well.
        let unmended = health(self.played.board())?;
        let mut causes = Vec::new();
        for finding in findings {
            let Some(mended) = &finding.mended else {
                continue;
            };
            let regained = health(mended)? - unmended;
            if regained >= LEAST_SHARE * loss {
                causes.push((regained.min(loss), finding));
            }
        }
        causes.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(causes.into_iter().map(|(_, finding)| finding).collect())
    }

    fn find(&self, reason: Reason) -> Option<Finding> {
        match reason {
            Reason::InstantLoss => self.instant_loss(),
            Reason::DeadEnd => self.dead_end(),
            Reason::LeavesCorner => self.leaves_corner(),
            Reason::MissedCorner => self.missed_corner(),
            Reason::ForcedMove => self.forced_move(),
            Reason::OpensRow => self.opens_row(),
            Reason::BreaksChain => self.breaks_chain(),
            Reason::BuriesTile => self.buries_tile(),
            Reason::LeavesEdge => self.leaves_edge(),
            Reason::MissedMerge => self.missed_merge(),
            Reason::MissedPair => self.missed_pair(),
            Reason::BlocksMerge | Reason::CrowdsBoard => None,
        }
    }

    /// Whether the finding's own cost accounts for the loss.
    fn has_its_cost(&self, finding: &Finding, loss: f64) -> bool {
        match finding.reason {
            Reason::InstantLoss => true,
            Reason::DeadEnd => self.cost_of_dead_end() >= LEAST_SHARE * loss,
            reason => self.habit_cost(reason) >= LEAST_SHARE * loss,
        }
    }

    fn habit_cost(&self, reason: Reason) -> f64 {
        let [played, better] = &self.postures;
        let share = match reason {
            _ if self.advice.view() == View::Engine => 0.0,
            // The row goes with the corner.
            Reason::LeavesCorner | Reason::MissedCorner
                if played.corner_cost > better.corner_cost =>
            {
                played.cost() - better.cost()
            }
            Reason::ForcedMove => played.forced_cost - better.forced_cost,
            Reason::MissedMerge => played.delay_cost - better.delay_cost,
            Reason::OpensRow | Reason::BreaksChain => played.row_cost - better.row_cost,
            _ => 0.0,
        };
        share * self.advice.health(self.better.direction).unwrap_or(0.0)
    }

    /// The health that the move played would gain if it had only the exact danger of the better one.
    fn cost_of_dead_end(&self) -> f64 {
        let hint = self.advice.hint();
        let [risk, less] = self.dangers_within(CERTAIN_TILES);
        let health = hint.health(self.played.direction).unwrap_or(0.0);
        if hint.is_of_risk() {
            health_of((risk_of(health) - (risk - less)).max(0.0)) - health
        } else {
            (risk - less) * hint.health(self.better.direction).unwrap_or(0.0)
        }
    }

    /// Something about the board after the move played, and after the better one.
    fn both<T>(&self, look: impl Fn(&Board) -> T) -> [T; 2] {
        [look(self.played.board()), look(self.better.board())]
    }

    /// The finding, mended by putting its tiles where the better move puts them.
    fn with_tiles_moved(&self, mut finding: Finding) -> Finding {
        let mut board = self.played.board().clone();
        let mut places: Vec<Cell> = finding
            .tiles
            .iter()
            .map(|&it| self.played.takes(it))
            .collect();
        for index in 0..places.len() {
            let (from, to) = (places[index], self.better.takes(finding.tiles[index]));
            let displaced = board.set(to, board.get(from));
            board.set(from, displaced);
            places
                .iter_mut()
                .filter(|place| **place == to)
                .for_each(|place| *place = from);
        }
        finding.mended = Some(board);
        finding
    }
}
