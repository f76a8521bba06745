//! The screen on which a person plays.

mod dialog;
mod help;
mod new_game;
mod picker;
mod scene;
mod scores;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use dialog::{Dialog, Reply};

use super::keys::Action;
use super::last_theme;
use super::screen::{Event, Exit, Screen};
use super::stage::{Pace, Stage};
use super::thinker::{Request, Thought};
use super::view::Scene;
use crate::ai::Hint;
use crate::host::store::{GameId, SavedSitting, TrackedGame};
use crate::{Direction, Game, Setup, Sitting};

/// The win is announced once its move has been seen. Keys typed ahead until then are played.
const WIN_DELAY: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Win {
    Quiet,
    DueAt(Instant),
    /// Movement keys do nothing now, so that a fast player cannot run past it.
    Announced,
}

/// What the player has asked of the engine.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Coaching {
    Off,
    Hint,
    Autoplay { next_move_at: Instant },
}

pub struct Play {
    sitting: SavedSitting,
    dialog: Option<Dialog>,
    win: Win,
    coaching: Coaching,
    answer: Option<(Request, Hint)>,
    /// When the clock next shows another second, while it runs.
    next_second_at: Option<Instant>,
    pace: Pace,
    /// Shown until the next key.
    message: Option<String>,
    is_end_dismissed: bool,
    /// The best unaided score of the other games like this one, and which game "this one" was.
    rival: Option<((Option<GameId>, Setup), u64)>,
}

impl Play {
    pub fn new(sitting: SavedSitting) -> Self {
        Self {
            sitting,
            dialog: None,
            win: Win::Quiet,
            coaching: Coaching::Off,
            answer: None,
            next_second_at: None,
            pace: Pace {
                moves_per_second: 8,
            },
            message: None,
            is_end_dismissed: false,
            rival: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.sitting.game()
    }

    /// Takes another game in hand. The old one is kept.
    pub fn switch_to(&mut self, sitting: Sitting) {
        self.sitting.switch_to(TrackedGame::new(sitting));
        (self.win, self.is_end_dismissed) = (Win::Quiet, false);
    }

    pub fn into_sitting(self) -> SavedSitting {
        self.sitting
    }

    fn press(&mut self, stage: &mut Stage, key: KeyCode) -> Option<Exit> {
        stage.finish_animation();
        self.message = None;
        let action = stage.keys.action(key);
        if let Some(dialog) = &mut self.dialog {
            match dialog.press(key, action, stage, &mut self.sitting) {
                Ok(Reply::Stay) => return None,
                Ok(Reply::Close) => {}
                Ok(Reply::Switched) => (self.win, self.is_end_dismissed) = (Win::Quiet, false),
                Err(error) => self.message = Some(format!("{error:#}")),
            }
            self.dialog = None;
        } else if matches!(key, KeyCode::Enter | KeyCode::Esc) {
            self.coaching = Coaching::Off;
            match self.win {
                Win::Quiet => self.is_end_dismissed = true,
                _ => self.win = Win::Quiet,
            }
        } else {
            return self.act(stage, action?);
        }
        None
    }

    fn act(&mut self, stage: &mut Stage, action: Action) -> Option<Exit> {
        let was_autoplaying = self.is_autoplaying();
        if !matches!(action, Action::Faster | Action::Slower | Action::Theme) {
            self.coaching = Coaching::Off;
        }
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.slide(stage, action.direction()?);
            }
            Action::Undo if self.sitting.undo() => {
                (self.win, self.is_end_dismissed) = (Win::Quiet, false);
                stage.animate_undo(self.sitting.game());
            }
            Action::Undo => self.message = Some("Nothing to undo.".to_owned()),
            Action::Redo => {
                let game = self.sitting.game();
                match game.history().get(game.turns()) {
                    Some(undone) => self.slide(stage, undone.direction),
                    None => self.message = Some("Nothing to redo.".to_owned()),
                }
            }
            Action::Autoplay if was_autoplaying => {}
            Action::Hint | Action::Autoplay if self.sitting.game().is_over() => {
                self.message = Some("No move is left.".to_owned());
            }
            Action::Hint => self.coach(Coaching::Hint),
            Action::Autoplay => {
                let next_move_at = stage.now;
                self.coach(Coaching::Autoplay { next_move_at });
            }
            Action::Review if self.sitting.game().turns() == 0 => {
                self.message = Some("There is no move to review yet.".to_owned());
            }
            Action::Review => {
                // Moves typed within this frame are not stored yet.
                self.sitting.save();
                return Some(Exit::Review);
            }
            Action::Faster => self.pace.faster(),
            Action::Slower => self.pace.slower(),
            Action::Theme => {
                last_theme::shift(stage, &mut self.sitting, 1);
                self.message = Some(format!("Theme: {}", stage.theme()));
            }
            Action::New | Action::Games | Action::Scores | Action::Help => {
                self.sitting.refresh();
                match Dialog::open(action, &self.sitting) {
                    Ok(dialog) => self.dialog = Some(dialog),
                    Err(error) => self.message = Some(format!("{error:#}")),
                }
            }
            Action::Quit => return Some(Exit::Quit),
        }
        None
    }

    fn coach(&mut self, coaching: Coaching) {
        (self.coaching, self.win) = (coaching, Win::Quiet);
    }

    fn slide(&mut self, stage: &mut Stage, direction: Direction) {
        let game = self.sitting.game();
        let (before, was_won) = (game.board().clone(), game.is_won());
        if self.win != Win::Announced
            && let Some(turn) = self.sitting.play(direction, stage.now)
        {
            stage.animate_turn(&before, turn);
            self.is_end_dismissed = false;
            if !was_won && self.sitting.game().is_won() && !self.is_autoplaying() {
                self.win = Win::DueAt(stage.now + WIN_DELAY);
            }
        }
    }

    fn tick(&mut self, stage: &mut Stage) {
        if matches!(self.win, Win::DueAt(due) if due <= stage.now) {
            self.win = Win::Announced;
        }
        if let Coaching::Autoplay { next_move_at } = self.coaching
            && next_move_at <= stage.now
            && let Some(hint) = self.hint()
        {
            self.autoplay(stage, hint);
        }
        if self.coaching == Coaching::Hint && self.hint().is_some() {
            self.sitting.use_hint();
        }
        // A tick comes before every frame, so nothing is shown that is not stored.
        self.sitting.save();
        self.message = self.sitting.take_notice().or(self.message.take());
        let running = self
            .sitting
            .time(stage.now)
            .filter(|&(_, is_running)| is_running);
        self.next_second_at =
            running.map(|(time, _)| stage.now + (Duration::from_secs(time.as_secs() + 1) - time));
        let this_game = (self.sitting.id(), self.sitting.game().setup());
        if self.rival.is_none_or(|(game, _)| game != this_game) {
            self.rival = Some((this_game, self.sitting.best_of_the_others()));
        }
    }

    fn autoplay(&mut self, stage: &mut Stage, hint: Hint) {
        if let Some(best) = hint.best() {
            self.sitting.use_autoplay();
            self.slide(stage, best);
        }
        if !self.pace.allows_animation() {
            stage.finish_animation();
        }
        let next_move_at = stage.now + self.pace.interval();
        self.coaching = match self.sitting.game().is_over() {
            true => Coaching::Off,
            false => Coaching::Autoplay { next_move_at },
        };
    }

    fn is_autoplaying(&self) -> bool {
        matches!(self.coaching, Coaching::Autoplay { .. })
    }

    /// The engine's answer, if it is about the board as it is now.
    fn hint(&self) -> Option<Hint> {
        let (request, hint) = self.answer.as_ref()?;
        (*request == Request::hint(self.sitting.game())).then_some(*hint)
    }
}

impl Screen for Play {
    fn update(&mut self, stage: &mut Stage, event: Event) -> Option<Exit> {
        match event {
            Event::Key(key) => return self.press(stage, key),
            Event::Swipe(direction) if self.dialog.is_none() => {
                (self.coaching, self.message) = (Coaching::Off, None);
                self.slide(stage, direction);
            }
            Event::Swipe(_) => {}
            Event::Tick => self.tick(stage),
            Event::Paste => self.message = Some("Pasted text is not played.".to_owned()),
            Event::Thought(request, Thought::Hint(hint)) => self.answer = Some((request, *hint)),
            Event::Thought(Request::Hint(..), Thought::Failed(cause)) => {
                (self.coaching, self.message) = (Coaching::Off, Some(cause));
            }
            Event::Thought(..) => {}
        }
        None
    }

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        self.describe(stage)
    }

    fn alarm(&self) -> Option<Instant> {
        let due = match (self.win, self.coaching) {
            (Win::DueAt(due), _) => Some(due),
            (_, Coaching::Autoplay { next_move_at }) => self.hint().map(|_| next_move_at),
            _ => None,
        };
        due.into_iter().chain(self.next_second_at).min()
    }

    fn request(&self) -> Option<Request> {
        let is_waiting = self.coaching != Coaching::Off && self.hint().is_none();
        is_waiting.then(|| Request::hint(self.sitting.game()))
    }
}
