//! The chance that a player lasts a hundred more moves.
//!
//! The engine ranks boards well, but its own chances are far too hopeful for a person. So a logistic
//! fit turns its health into a player's chance. The fit also takes the broken habits, the stage of the
//! game and the odds, and two measures of the player's level over the whole game.

use libm::{exp, log, log2};

use super::grade::INACCURACY;
use super::habits::Posture;
use super::{Advice, Review, View};
use crate::ai::Future;
use crate::board::Direction;
use crate::game::Rules;

/// A loss counts for at most this toward the level, so that the last few moves do not decide it.
const LARGEST_SLIP: f64 = 0.05;
/// A constant, four figures for the board, and two for the level.
const FIGURES: usize = 7;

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
    /// The engine's health that the move gave up, and that a random move would have.
    pub slip: f32,
    pub random_slip: f32,
    /// Whether it was an inaccuracy or worse for a person; `None` if no move would have been.
    pub was_flawed: Option<bool>,
}

impl Prospect {
    /// `None` unless the engine knows the risk.
    pub(super) fn new(advice: &Advice, played: Direction, came: &Future) -> Option<Self> {
        let hint = Some(*advice.hint()).filter(|hint| hint.is_of_risk())?;
        if advice.view() != View::Person {
            return Self::new(
                &Advice::new(advice.board().clone(), hint, View::Person),
                played,
                came,
            );
        }
        let (best, moves) = (hint.health(hint.best()?)?, advice.board().legal_moves());
        let slip = |direction| hint.health(direction).map_or(0.0, |health| best - health);
        let random_slip = moves.iter().map(|&it| slip(it)).sum::<f64>() / moves.len() as f64;
        let is_flawed = |direction| advice.loss(direction) >= Some(INACCURACY);
        let sum: u64 = came.board.tiles().map(|(_, tile)| tile.value()).sum();
        let [classic, thirds] =
            [Rules::Classic, Rules::Thirds].map(|it| it.odds().chance_of_four());
        let share = |figure: f64| figure.clamp(0.0, 1.0) as f32;
        Some(Self {
            health: share(came.health()),
            lapses: share(Posture::of(&came.board).cost()),
            stage: share((log2(sum as f64 + 64.0) - 6.0) / 7.0),
            fours: share((hint.odds().chance_of_four() - classic) / (thirds - classic)),
            slip: share(slip(played).min(LARGEST_SLIP)),
            random_slip: share(random_slip.min(LARGEST_SLIP)),
            was_flawed: moves.into_iter().any(is_flawed).then(|| is_flawed(played)),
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
        0.2934, -2.0942, -1.0896, -2.8568, -0.6121, -4.7815, 4.2000, -0.3005, 0.5746, 0.1310,
        0.7285, 1.2730, -0.5501, 0.2491, 0.5306, 0.0673, 0.4784, -0.8198, -0.0574, -0.0582,
        -1.0714, 1.2279, -0.6121, -0.1372, -0.3995, 0.0747, -3.5080, 0.1411,
    ]);

    /// The terms for each move of a review. There are none where the engine does not know the risk,
    /// or the game is too short to show a level.
    pub fn terms(review: &Review) -> impl Iterator<Item = Option<[f64; Self::TERMS]>> {
        let level = review.rating().map(|_| level(review));
        review.moves().iter().map(move |assessed| {
            let (it, [slips, flaws]) = assessed.prospect.zip(level)?;
            let [health, lapses, stage, fours] =
                [it.health, it.lapses, it.stage, it.fours].map(f64::from);
            let risk = log((1.0 - health).max(0.1)) + 1.5;
            let figures = [
                1.0,
                risk,
                10.0 * lapses,
                7.0 * stage - 3.0,
                fours,
                slips,
                flaws,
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

/// How much the moves gave up, as a share of what random moves would have, and how often one was
/// flawed. Neither goes beyond what the fitted players showed.
fn level(review: &Review) -> [f64; 2] {
    let prospects = review
        .moves()
        .iter()
        .filter_map(|assessed| assessed.prospect);
    let sum = |figure: fn(Prospect) -> f32| {
        prospects
            .clone()
            .map(|it| f64::from(figure(it)))
            .sum::<f64>()
    };
    let slips = sum(|it| it.slip) / sum(|it| it.random_slip).max(f64::MIN_POSITIVE);
    let flaws = sum(|it| f32::from(it.was_flawed == Some(true)))
        / sum(|it| f32::from(it.was_flawed.is_some())).max(1.0);
    [log(slips.min(1.2) + 0.05) + 1.0, 5.0 * flaws.min(0.5)]
}
