//! What the screens share: the look, the keys, the coach, the clock and the move in motion.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::animation::{Animation, Sprite};
use super::keys::Keymap;
use super::settings::Settings;
use super::theme::{ColourDepth, Palette, Theme};
use super::view::Scene;
use crate::cli::term::glyphs::Glyphs;
use crate::cli::term::output::grouped;
use crate::cli::term::scoreboard;
use crate::coach::Coach;
use crate::host::store::{Database, Storage};
use crate::{Board, Direction, Game, Odds, Rules, Setup, Spawn};

pub const FRAME: Duration = Duration::from_micros(16_667);
const THEME_PREFERENCE: &str = "theme";

/// The theme that was last chosen in a game.
pub fn last_theme(database: &Database) -> Option<Theme> {
    database.preference(THEME_PREFERENCE)?.parse().ok()
}

/// A board alone, as a game to draw.
pub fn as_game(board: Board, odds: Odds) -> Option<Game> {
    let mut setup = Setup::new(Rules::Thirds);
    setup.odds = odds;
    if odds == Rules::Classic.odds() {
        setup.rules = Rules::Classic;
    }
    Game::from_board(setup, 0, board, 0).ok()
}

pub struct Stage {
    /// For answers that take no longer than a frame or two. Other questions go to a thinker.
    pub coach: Arc<Coach>,
    pub keys: Keymap,
    /// The player's own size and rules for new games.
    pub setup: Setup,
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
    pub fn new(settings: Settings, depth: ColourDepth, coach: Arc<Coach>, now: Instant) -> Self {
        let theme = settings.theme.unwrap_or_default();
        Self {
            coach,
            keys: settings.keys,
            setup: settings.setup,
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

    /// Changes the theme for the next start too.
    pub fn shift_and_keep_theme(&mut self, steps: isize, storage: &mut Storage) {
        self.shift_theme(steps);
        storage.set_preference(THEME_PREFERENCE, &self.theme.to_string());
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        self.animation.take_if(|animation| animation.is_over(now));
    }

    pub fn animate(&mut self, before: &Board, direction: Direction, spawn: Option<Spawn>) {
        if self.is_animated {
            self.animation = Some(Animation::new(before, direction, spawn, self.now));
        }
    }

    /// Animates the turn that `game` has just taken back.
    pub fn animate_undo(&mut self, game: &Game) {
        if let Some(undone) = game.history().get(game.turns()) {
            self.animate(game.board(), undone.direction, None);
            self.animation = self.animation.take().map(Animation::reversed);
        }
    }

    pub fn finish_animation(&mut self) {
        self.animation = None;
    }

    pub fn has_settled(&self) -> bool {
        let animation = self.animation.as_ref();
        animation.is_none_or(|animation| animation.has_settled(self.now))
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
            title: scoreboard::title(game.setup()),
            origin: format!("seed {}", game.seed()),
            clock: None,
            facts: Vec::new(),
            legend: Vec::new(),
            arrow: None,
            marked: Vec::new(),
            status: None,
            caption: None,
            remark: None,
            trouble: None,
            banner: None,
            card: None,
        }
    }
}

/// The speed of autoplay or of a replay, in moves a second.
#[derive(Debug, Clone, Copy)]
pub struct Pace(pub u32);

impl Pace {
    pub fn faster(&mut self) {
        self.0 = (self.0 * 2).min(256);
    }

    pub fn slower(&mut self) {
        self.0 = (self.0 / 2).max(1);
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.0
    }

    /// Any faster, and a slide would be cut off by the next.
    pub fn allows_animation(self) -> bool {
        self.0 <= 8
    }
}
