//! What the screens share: the look, the keys, the clock and the move in motion.

use std::time::{Duration, Instant};

use super::animation::{Animation, Sprite};
use super::keys::Keymap;
use super::settings::Settings;
use super::theme::{ColourDepth, Palette, Theme};
use super::view::Scene;
use crate::cli::term::glyphs::Glyphs;
use crate::cli::term::output::grouped;
use crate::{Board, Direction, Game, Turn};

pub const FRAME: Duration = Duration::from_micros(16_667);

pub struct Stage {
    pub keys: Keymap,
    /// The time of the latest event.
    pub now: Instant,
    /// Columns and rows.
    pub window: (u16, u16),
    pub glyphs: Glyphs,
    theme: Theme,
    depth: ColourDepth,
    palette: Palette,
    is_animated: bool,
    animation: Option<Animation>,
}

impl Stage {
    pub fn new(settings: Settings, depth: ColourDepth, now: Instant) -> Self {
        let theme = settings.theme.unwrap_or_default();
        Self {
            keys: settings.keys,
            now,
            window: (80, 24),
            glyphs: Glyphs::Unicode,
            theme,
            depth,
            palette: Palette::new(theme, depth),
            is_animated: settings.animation,
            animation: None,
        }
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn shift_theme(&mut self, steps: isize) {
        self.theme = self.theme.shifted(steps);
        self.palette = Palette::new(self.theme, self.depth);
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.animation.take_if(|animation| animation.is_over(now));
    }

    pub fn animate_turn(&mut self, before: &Board, turn: Turn) {
        self.animation = self
            .is_animated
            .then(|| Animation::forward(before, turn, self.now));
    }

    /// A move that gets no new tile.
    pub fn animate_slide(&mut self, before: &Board, direction: Direction) {
        self.animation = self
            .is_animated
            .then(|| Animation::slide(before, direction, self.now));
    }

    /// `game` has just taken a turn back.
    pub fn animate_undo(&mut self, game: &Game) {
        let undone = game
            .history()
            .get(game.turns())
            .filter(|_| self.is_animated);
        self.animation = undone.map(|&turn| Animation::backward(game.board(), turn, self.now));
    }

    pub fn finish_animation(&mut self) {
        self.animation = None;
    }

    pub fn has_settled(&self) -> bool {
        self.animation
            .as_ref()
            .is_none_or(|animation| animation.has_settled(self.now))
    }

    pub fn next_frame(&self) -> Option<Instant> {
        self.animation.as_ref().map(|_| self.now + FRAME)
    }

    /// The game as it looks now, with nothing said about it yet.
    pub fn scene<'a>(&'a self, game: &'a Game) -> Scene<'a> {
        let animation = self.animation.as_ref();
        let sprites = match animation {
            Some(animation) => animation.sprites(game.board(), self.now),
            None => game.board().tiles().map(Sprite::resting).collect(),
        };
        Scene {
            game,
            palette: &self.palette,
            glyphs: self.glyphs,
            sprites,
            floating_points: animation.and_then(|animation| animation.floating_points(self.now)),
            score: ("Score", grouped(game.score())),
            gauge: ("", String::new()),
            origin: format!("seed {}", game.seed()),
            clock: None,
            facts: Vec::new(),
            legend: Vec::new(),
            arrow: None,
            marked: Vec::new(),
            status: None,
            caption: None,
            warning: None,
            banner: None,
            card: None,
        }
    }
}

/// The speed of autoplay or of a replay.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    pub moves_per_second: u32,
}

impl Pace {
    pub fn faster(&mut self) {
        self.moves_per_second = (self.moves_per_second * 2).min(256);
    }

    pub fn slower(&mut self) {
        self.moves_per_second = (self.moves_per_second / 2).max(1);
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.moves_per_second
    }

    /// Any faster, and a slide would be cut off by the next.
    pub fn allows_animation(self) -> bool {
        self.moves_per_second <= 8
    }
}
