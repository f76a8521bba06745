//! The stages that a book covers.

use crate::ai::book::Marking;
use crate::ai::fast_board::FastBoard;
use crate::ai::locked::Formation;
use crate::ai::packed::Packed;
use crate::board::Tile;

const GOAL_SUM: u32 = 32_768;
/// Until the sixth large tile is a 512, a board stands for about this many stages of a game.
const EARLIER_STAGES: f32 = 5.0;
/// That 512 is made when the sum has about this much still to grow.
const LAST_STAGE: u32 = 480;
/// With this much still to grow, that 512 has nearly always been made.
const EARLIER_STAGES_END: u32 = 440;
/// That of the fourth largest tile in every chapter.
const FOURTH_EXPONENT: u8 = 11;
/// A study goes on for this much growth of the sum after its goal, so that the chain has merged.
const AFTERMATH: u32 = 96;

pub struct Chapter {
    /// The large tiles that play begins from, with the least sum first.
    shapes: &'static [Packed],
    /// How much its boards count in the choice of what to keep.
    weight: f32,
    pub marking: Marking,
    /// An exact table to show the way, and the tiles that it locks.
    pub lock: Option<(Formation, Packed)>,
}

/// Some tiles in their places.
#[derive(Clone, Copy)]
pub struct Anchors(Packed, u64);

impl Anchors {
    /// The tiles of a shape that have this exponent or more.
    pub fn new(shape: Packed, least: u8) -> Self {
        let cells = (0..).zip(shape.exponents()).filter(|it| it.1 >= least);
        Self(shape, cells.map(|(cell, _)| 15 << (4 * cell)).sum())
    }

    pub fn hold(self, board: Packed) -> bool {
        let Self(shape, mask) = self;
        (board.0 ^ shape.0) & mask == 0
    }
}

/// From a board's code, as a number.
const fn coded(code: u64) -> Packed {
    Packed(code).half_turned()
}

const BLOCK: Packed = coded(0xeda0_cb90_0000_0000);

/// A chapter runs on to 32768. If it ended with a long run of merges any earlier, it would learn to break
/// its rows just before them, and its entries also serve stages at which only one tile merges.
pub const CHAPTERS: [Chapter; 2] = [
    Chapter {
        shapes: &[coded(0xedcb_000a_0000_0000)],
        weight: 1.0,
        marking: Marking::Marked,
        lock: None,
    },
    // Only other players build the block. Many put its seventh tile below it, where a study would not.
    Chapter {
        shapes: &[
            coded(0xeda0_cb80_0000_0000),
            BLOCK,
            coded(0xeda0_cb90_8000_0000),
        ],
        weight: 0.2,
        marking: Marking::Plain,
        lock: Some((Formation::BLOCK, BLOCK)),
    },
];

impl Chapter {
    pub fn layers(&self) -> usize {
        (GOAL_SUM + AFTERMATH - self.sum_of(0)) as usize / 2
    }

    pub fn sum_of(&self, layer: usize) -> u32 {
        self.shapes[0].tile_sum() + 2 * layer as u32
    }

    /// How much the sum has still to grow before the goal.
    pub fn to_go(&self, layer: usize) -> u32 {
        GOAL_SUM.saturating_sub(self.sum_of(layer))
    }

    pub fn weight(&self, layer: usize) -> f32 {
        self.weight
            * if self.to_go(layer) > LAST_STAGE {
                EARLIER_STAGES
            } else {
                1.0
            }
    }

    /// The four largest tiles, in the layers whose moves also serve earlier stages of a game.
    pub fn anchors(&self, layer: usize) -> Option<Anchors> {
        (self.to_go(layer) >= EARLIER_STAGES_END)
            .then(|| Anchors::new(self.shapes[0], FOURTH_EXPONENT))
    }

    /// The boards that play begins from: the large tiles, and 2s and 4s on some of the next cells.
    pub fn starts(&self) -> impl Iterator<Item = Packed> {
        let filled = |shape: Packed, count: u32| {
            let fill = |board: Packed, nth: u32| {
                board.with_tile(
                    0,
                    [Tile::TWO, Tile::FOUR][(nth + nth / 4 + count) as usize % 2],
                )
            };
            (0..count).fold(shape, fill)
        };
        let starts = move |&shape| (3..=7).map(move |count| filled(shape, count));
        self.shapes.iter().flat_map(starts)
    }
}
