//! Findings that show only some moves later.
//!
//! The engine plays on from both moves many times, with the same seeds for the new tiles. An event,
//! such as a large merge, is the cause if it is much likelier after one of the moves, and if the
//! trials with it and without it end so differently that this accounts for the gap between the moves.

use super::{Comparison, Finding, LEAST_SHARE};
use crate::ai::{Engine, HintError};
use crate::board::{Board, Direction, Tile};
use crate::coach::habits::{Posture, is_cornered, stranded};
use crate::coach::shape::{Move, cells_of};
use crate::coach::{Reason, View};
use crate::game::TurnRng;
use crate::language::{Message, message};

const TRIALS: u64 = 100;
/// How far the trials go. Each length is tried in turn, since the nearest cause is the plainest.
const LENGTHS: [usize; 4] = [3, 6, 10, 16];
/// The chances of an event after the two moves must differ by more than this.
const LEAST_DIFFERENCE: f64 = 0.11;
/// With such a difference, longer trials are not needed.
const CLEAR_DIFFERENCE: f64 = 0.3;
/// A board with no more free cells than this is jammed.
const JAMMED: usize = 1;

/// One way that the game went on.
struct Trial {
    /// The board after the last move.
    board: Board,
    is_over: bool,
    /// The sum of the different tiles that were made, so a bit for each.
    made: u64,
}

/// Something bad that can happen in a trial.
#[derive(Clone, Copy)]
enum Event {
    GameOver,
    CornerLost,
    ChainBroken,
    NotMade(Tile),
    Jam,
}

impl Event {
    fn happened(self, trial: &Trial) -> bool {
        match self {
            Self::GameOver => trial.is_over,
            Self::CornerLost => !is_cornered(&trial.board),
            Self::ChainBroken => stranded(&trial.board).is_some(),
            Self::NotMade(tile) => trial.made & tile.value() == 0,
            Self::Jam => trial.board.empty_cells().count() <= JAMMED,
        }
    }
}

impl Comparison<'_> {
    /// What the move played leads to that accounts for its loss, if any one thing does.
    pub(super) fn consequence(&self, engine: &mut Engine) -> Result<Option<Finding>, HintError> {
        let mut trials: Vec<Trial> = [&self.played, &self.better]
            .into_iter()
            .flat_map(|tried| (0..TRIALS).map(|_| self.trial(tried)))
            .collect();
        let (mut step, mut clearest) = (0, None);
        for length in LENGTHS {
            for (seed, trial) in (0..TRIALS).cycle().zip(&mut trials) {
                for step in step..length {
                    self.play_on(trial, TurnRng::new(seed, step), engine)?;
                }
            }
            step = length;
            let healths = trials.iter().map(|trial| self.health_of(trial, engine));
            let healths = healths.collect::<Result<Vec<_>, _>>()?;
            let least = clearest
                .as_ref()
                .map_or(LEAST_DIFFERENCE, |&(difference, _)| difference);
            clearest = self.explain(&trials, &healths, length, least).or(clearest);
            if clearest
                .as_ref()
                .is_some_and(|&(difference, _)| difference >= CLEAR_DIFFERENCE)
            {
                break;
            }
        }
        Ok(clearest.map(|(_, finding)| finding))
    }

    fn trial(&self, tried: &Move) -> Trial {
        Trial {
            board: tried.board().clone(),
            is_over: false,
            made: made(self.before, tried.direction),
        }
    }

    fn play_on(
        &self,
        trial: &mut Trial,
        mut random: TurnRng,
        engine: &mut Engine,
    ) -> Result<(), HintError> {
        let Some(spawn) = random.spawn(&trial.board, self.advice.hint().odds()) else {
            return Ok(());
        };
        trial.board.set(spawn.cell, Some(spawn.tile));
        match engine.move_at_a_glance(&trial.board)? {
            Some(direction) => {
                trial.made |= made(&trial.board, direction);
                trial.board.slide_in_place(direction, |_| {});
            }
            None => trial.is_over = true,
        }
        Ok(())
    }

    fn health_of(&self, trial: &Trial, engine: &mut Engine) -> Result<f64, HintError> {
        let mut board = trial.board.clone();
        if let Some(spawn) = TurnRng::new(0, 0).spawn(&board, self.advice.hint().odds()) {
            board.set(spawn.cell, Some(spawn.tile));
        }
        let health = engine.health_at_a_glance(self.advice.hint(), &board)?;
        Ok(self
            .advice
            .view()
            .health(health, || Posture::of(&trial.board)))
    }

    /// The cause whose chances differ by more than `least`, with that difference. The first half of
    /// the trials follow the move played.
    fn explain(
        &self,
        trials: &[Trial],
        healths: &[f64],
        length: usize,
        least: f64,
    ) -> Option<(f64, Finding)> {
        let mean = |wanted: &dyn Fn(usize) -> bool| {
            let chosen = (0..trials.len()).filter(|&index| wanted(index));
            chosen.clone().map(|index| healths[index]).sum::<f64>() / chosen.count().max(1) as f64
        };
        let half = trials.len() / 2;
        let gap = mean(&|index| index >= half) - mean(&|index| index < half);
        let weighed = self.events().filter_map(|event| {
            let happened: Vec<bool> = trials.iter().map(|trial| event.happened(trial)).collect();
            let chance = |part: &[bool]| part.iter().filter(|&&it| it).count() as f64 / half as f64;
            let chances = [chance(&happened[..half]), chance(&happened[half..])];
            let harm = mean(&|index| !happened[index]) - mean(&|index| happened[index]);
            let (difference, cost) = (chances[0] - chances[1], (chances[0] - chances[1]) * harm);
            let is_cause = difference > least && gap > 0.0 && cost >= LEAST_SHARE * gap;
            is_cause.then_some((cost, event, chances))
        });
        let (_, event, chances) = weighed.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((
            chances[0] - chances[1],
            self.finding(event, chances, length)?,
        ))
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        let largest = self.before.max_tile().map_or(0, Tile::exponent);
        let tiles = (3..=largest + 1).filter_map(Tile::from_exponent);
        let has_corner = self.advice.view() == View::Person && is_cornered(self.before);
        let has_chain = has_corner && stranded(self.before).is_none();
        let of_habits = [
            has_corner.then_some(Event::CornerLost),
            has_chain.then_some(Event::ChainBroken),
        ];
        [Event::GameOver, Event::Jam]
            .into_iter()
            .chain(of_habits.into_iter().flatten())
            .chain(tiles.map(Event::NotMade))
    }

    fn finding(&self, event: Event, chances: [f64; 2], moves: usize) -> Option<Finding> {
        let (better, tile) = (&self.better, self.before.max_tile()?);
        let odds = |chances: [f64; 2]| {
            let [played, other] = chances.map(how_often);
            message!(fault_in_trials, played, other, better)
        };
        let cells = |tile| cells_of(self.before, tile).collect::<Vec<_>>();
        let (reason, tiles, fault): (_, _, Message) = match event {
            Event::GameOver => (
                Reason::DeadEnd,
                Vec::new(),
                message!(fault_later_loss, moves, odds = odds(chances)),
            ),
            Event::Jam => (
                Reason::CrowdsBoard,
                Vec::new(),
                message!(fault_later_jam, moves, odds = odds(chances)),
            ),
            Event::CornerLost => (
                Reason::ForcedMove,
                cells(tile),
                message!(fault_later_corner, tile, moves, odds = odds(chances)),
            ),
            Event::ChainBroken => (
                Reason::BreaksChain,
                Vec::new(),
                message!(fault_later_chain, moves, odds = odds(chances)),
            ),
            Event::NotMade(tile) => {
                let halves = cells(Tile::from_exponent(tile.exponent() - 1)?);
                let odds = odds(chances.map(|chance| 1.0 - chance));
                (
                    Reason::BlocksMerge,
                    halves,
                    message!(fault_later_merge, tile, moves, odds),
                )
            }
        };
        Some(Finding::new(reason, tiles, fault.clone(), fault))
    }
}

/// A hundred trials tell a chance no finer than to 5%.
fn how_often(chance: f64) -> Message {
    match 5 * (20.0 * chance).round() as u8 {
        0 => message!(often_hardly_ever),
        100 => message!(often_nearly_always),
        percent => message!(often_about, percent),
    }
}

/// The tiles that a move makes, as bits.
fn made(before: &Board, direction: Direction) -> u64 {
    let halves = before
        .slide(direction)
        .motions
        .into_iter()
        .filter(|motion| motion.merged);
    halves.fold(0, |bits, half| bits | half.tile.doubled().value())
}
