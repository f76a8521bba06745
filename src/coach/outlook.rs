//! The chance that a player lasts a hundred more moves.
//!
//! The engine ranks boards well, but its own chances are far too hopeful for a person. So a logistic
//! fit turns its health into a player's chance. The fit also takes the broken habits, the stage of the
//! game and the odds, and three measures of the player's level over the whole game.

use libm::{exp, log, log2};

use super::advice::LEAST_STAKE;
use super::grade::INACCURACY;
use super::habits::Posture;
use super::review::credit;
use super::{Advice, Review, View};
use crate::ai::Future;
use crate::board::Direction;
use crate::game::Rules;

/// A constant, four figures for the board, and three for the level.
const FIGURES: usize = 8;
/// Every game has this stage, so the room that players keep in it can be compared.
const OPENING_STAGE: f32 = 0.41;
/// The free cells to assume for a game that began later.
const USUAL_ROOM: f64 = 7.7;

/// What one turn says about the outlook. Each figure is from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Prospect {
    /// The engine's health after the new tile.
    pub health: f32,
    /// The cost of the habits that are then broken.
    pub lapses: f32,
    /// The sum of the tiles, on a scale of doublings that ends with the games that were fitted.
    pub stage: f32,
    /// From the odds of `classic` to those of `thirds`.
    pub fours: f32,
    /// The loss of the move, and of the worst move, in a person's view.
    pub loss: f32,
    pub stake: f32,
}

impl Prospect {
    /// `None` unless the engine knows the true risk of losing, as on 4×4.
    pub(super) fn new(advice: &Advice, played: Direction, came: &Future) -> Option<Self> {
        let hint = Some(*advice.hint()).filter(|hint| hint.is_of_risk() && hint.has_chances())?;
        if advice.view() != View::Person {
            return Self::new(
                &Advice::new(advice.board().clone(), hint, View::Person),
                played,
                came,
            );
        }
        let losses = Direction::ALL.into_iter().filter_map(|it| advice.loss(it));
        let sum = came.board.tile_sum();
        let [classic, thirds] =
            [Rules::Classic, Rules::Thirds].map(|it| it.odds().chance_of_four());
        let share = |figure: f64| figure.clamp(0.0, 1.0) as f32;
        Some(Self {
            health: share(came.health()),
            lapses: share(Posture::of(&came.board).cost()),
            stage: share((log2(sum as f64 + 64.0) - 6.0) / 7.0),
            fours: share((hint.odds().chance_of_four() - classic) / (thirds - classic)),
            loss: share(advice.loss(played)?),
            stake: share(losses.fold(0.0, f64::max)),
        })
    }
}

/// The constants that give a review its [outlooks](Review::outlooks). `cargo bench --bench coach -- fit`
/// fits them to simulated players, so they change whenever the network or the habits do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct OutlookFit(pub [f64; Self::TERMS]);

impl OutlookFit {
    /// The moves that an outlook looks ahead.
    pub const MOVES: usize = 100;
    /// How many terms describe a turn: each figure times itself and each later one.
    pub const TERMS: usize = FIGURES * (FIGURES + 1) / 2;
    /// The coach's own.
    pub const BUILT_IN: Self = Self([
        0.0970, -0.8701, 0.5959, -1.8305, -0.1211, -7.2943, 3.1084, 1.4331, -0.0971, -0.3165,
        -0.5074, 0.5610, 2.0142, -1.4740, -1.1268, 0.4554, -0.2546, -0.0949, 0.1909, -1.5596,
        -0.0217, 0.3434, 0.1192, -0.4720, 1.4077, 0.2292, -0.1211, 1.3021, -0.8123, -0.3929,
        -2.1782, 4.0003, 0.9518, -1.4292, -0.9701, 0.1115,
    ]);

    /// The terms for each move of a review. There are none where the engine does not know the risk,
    /// or the game is too short to show a level.
    pub fn terms(review: &Review) -> impl Iterator<Item = Option<[f64; Self::TERMS]>> {
        let level = review.rating().map(|_| level(review));
        review.moves().iter().map(move |assessed| {
            let (it, [errors, flaws, room]) = assessed.prospect.zip(level)?;
            let [health, lapses, stage, fours] =
                [it.health, it.lapses, it.stage, it.fours].map(f64::from);
            let risk = log((1.0 - health).max(0.1)) + 1.5;
            let figures = [
                1.0,
                risk,
                10.0 * lapses,
                7.0 * stage - 3.0,
                fours,
                errors,
                flaws,
                room,
            ];
            let mut products =
                (0..FIGURES).flat_map(|a| (a..FIGURES).map(move |b| figures[a] * figures[b]));
            Some(std::array::from_fn(|_| products.next().unwrap_or(0.0)))
        })
    }

    /// The outlook that these terms give.
    pub fn chance(&self, terms: &[f64; Self::TERMS]) -> f64 {
        let sum: f64 = self
            .0
            .iter()
            .zip(terms)
            .map(|(weight, term)| weight * term)
            .sum();
        1.0 / (1.0 + exp(-sum))
    }
}

/// What the accuracy lacks, how often a move was flawed where one could be, and the free cells in the
/// opening. None goes beyond what the fitted players showed.
fn level(review: &Review) -> [f64; 3] {
    let turns = review
        .moves()
        .iter()
        .filter_map(|it| Some((it.prospect?, it.free_cells)));
    let mean = |figure: &dyn Fn(Prospect, u8) -> Option<f64>| {
        let figures: Vec<f64> = turns
            .clone()
            .filter_map(|(it, free)| figure(it, free))
            .collect();
        (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
    };
    let loss_if =
        |it: Prospect, stake| (f64::from(it.stake) >= stake).then_some(f64::from(it.loss));
    let accuracy = mean(&|it, _| Some(credit(loss_if(it, LEAST_STAKE)?))).unwrap_or(1.0);
    let flaws =
        mean(&|it, _| Some(f64::from(loss_if(it, INACCURACY)? >= INACCURACY))).unwrap_or(0.0);
    let room =
        mean(&|it, free| (it.stage < OPENING_STAGE).then_some(free.into())).unwrap_or(USUAL_ROOM);
    [
        log(1.05 - accuracy.max(0.35)) + 1.2,
        5.0 * flaws.min(0.5),
        room.clamp(4.5, 9.5) - 7.0,
    ]
}
