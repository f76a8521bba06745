//! Where the tiles are drawn while a move plays out. The game itself is always already done.

use std::time::{Duration, Instant};

use crate::{Board, Cell, Direction, Motion, Spawn, Tile};

const SLIDE: Duration = Duration::from_millis(100);
const POP: Duration = Duration::from_millis(160);
const FLOAT: Duration = Duration::from_millis(600);

/// A tile at a place between cells, and its size as a share of the usual.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    pub row: f32,
    pub col: f32,
    pub scale: f32,
}

impl Sprite {
    pub fn resting((cell, tile): (Cell, Tile)) -> Self {
        Self::between(tile, cell, cell, 0.0)
    }

    fn between(tile: Tile, from: Cell, to: Cell, progress: f32) -> Self {
        let mix = |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * progress;
        Self {
            tile,
            row: mix(from.row, to.row),
            col: mix(from.col, to.col),
            scale: 1.0,
        }
    }
}

pub struct Animation {
    started: Instant,
    motions: Vec<Motion>,
    /// The new tile. An undo has none, and nor has a move that is only tried.
    spawn: Option<Spawn>,
    gained: u64,
}

impl Animation {
    pub fn new(
        before: &Board,
        direction: Direction,
        spawn: Option<Spawn>,
        started: Instant,
    ) -> Self {
        let slide = before.slide(direction);
        Self {
            started,
            motions: slide.motions,
            spawn,
            gained: slide.gained,
        }
    }

    /// The same move taken back.
    pub fn reversed(mut self) -> Self {
        for motion in &mut self.motions {
            (motion.from, motion.to) = (motion.to, motion.from);
        }
        Self { gained: 0, ..self }
    }

    /// Whether the tiles have come to rest; the points may still be floating.
    pub fn has_settled(&self, now: Instant) -> bool {
        self.progress(now, SLIDE + POP) >= 1.0
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.has_settled(now) && self.floating_points(now).is_none()
    }

    /// The points of the move, and how far they have risen, from 0 to 1.
    pub fn floating_points(&self, now: Instant) -> Option<(u64, f32)> {
        let risen = self.progress(now, FLOAT);
        (self.gained > 0 && risen < 1.0).then_some((self.gained, risen))
    }

    /// The tiles from back to front. `board` is where the move ends.
    pub fn sprites(&self, board: &Board, now: Instant) -> Vec<Sprite> {
        let slid = self.progress(now, SLIDE);
        if slid < 1.0 {
            let sliding = |m: &Motion| Sprite::between(m.tile, m.from, m.to, ease_out(slid));
            return self.motions.iter().map(sliding).collect();
        }
        let popped = self.progress(now - SLIDE, POP);
        let scale = |cell: Cell| match self.spawn {
            _ if popped >= 1.0 => 1.0,
            Some(spawn) if spawn.cell == cell => 0.2 + 0.8 * ease_out(popped),
            Some(_) if self.motions.iter().any(|m| m.merged && m.to == cell) => {
                1.0 + 0.2 * (popped * std::f32::consts::PI).sin()
            }
            _ => 1.0,
        };
        let popping = |(cell, tile)| Sprite {
            scale: scale(cell),
            ..Sprite::resting((cell, tile))
        };
        let mut sprites: Vec<Sprite> = board.tiles().map(popping).collect();
        sprites.sort_by(|a, b| a.scale.total_cmp(&b.scale));
        sprites
    }

    fn progress(&self, now: Instant, length: Duration) -> f32 {
        now.saturating_duration_since(self.started)
            .div_duration_f32(length)
    }
}

fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(2)
}
