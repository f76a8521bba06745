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
use crate::cli::play_run::PlayRun;
use crate::host::store::{GameId, TrackedGame};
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
    run: PlayRun,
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
    pub fn new(run: PlayRun) -> Self {
        Self {
            run,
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
        self.run.saved.game()
    }

    /// Makes another game the current one. The old one is kept.
    pub fn switch_to(&mut self, sitting: Sitting) {
        self.run.switch_to(TrackedGame::new(sitting));
        (self.win, self.is_end_dismissed) = (Win::Quiet, false);
    }

    pub fn into_run(self) -> PlayRun {
        self.run
    }

    fn press(&mut self, stage: &mut Stage, key: KeyCode) -> Option<Exit> {
        stage.finish_animation();
        self.message = None;
        let action = stage.keys.action(key);
        if let Some(dialog) = &mut self.dialog {
            match dialog.press(key, action, stage, &mut self.run) {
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
            Action::Undo if self.run.undo() => {
                (self.win, self.is_end_dismissed) = (Win::Quiet, false);
                stage.animate_undo(self.run.saved.game());
            }
            Action::Undo => self.message = Some("Nothing to undo.".to_owned()),
            Action::Redo => {
                let game = self.run.saved.game();
                match game.history().get(game.turns()) {
                    Some(undone) => self.slide(stage, undone.direction),
                    None => self.message = Some("Nothing to redo.".to_owned()),
                }
            }
            Action::Autoplay if was_autoplaying => {}
            Action::Hint | Action::Autoplay if self.run.saved.game().is_over() => {
                self.message = Some("No move is left.".to_owned());
            }
            Action::Hint => self.coach(Coaching::Hint),
            Action::Autoplay => {
                let next_move_at = stage.now;
                self.coach(Coaching::Autoplay { next_move_at });
            }
            Action::Review if self.run.saved.game().turns() == 0 => {
                self.message = Some("There is no move to review yet.".to_owned());
            }
            Action::Review => {
                // Moves typed within this frame are not stored yet.
                self.run.saved.save();
                return Some(Exit::Review);
            }
            Action::Faster => self.pace.faster(),
            Action::Slower => self.pace.slower(),
            Action::Theme => {
                last_theme::shift(stage, &mut self.run.saved.storage, 1);
                self.message = Some(format!("Theme: {}", stage.theme()));
            }
            Action::New | Action::Games | Action::Scores | Action::Help => {
                self.run.saved.save();
                self.run.saved.storage.refresh();
                match Dialog::open(action, &self.run) {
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
        let game = self.run.saved.game();
        let (before, was_won) = (game.board().clone(), game.is_won());
        if self.win != Win::Announced
            && let Some(turn) = self.run.saved.play(direction, stage.now)
        {
            stage.animate_turn(&before, turn);
            self.is_end_dismissed = false;
            if !was_won && self.run.saved.game().is_won() && !self.is_autoplaying() {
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
            self.run.saved.use_hint();
        }
        // A tick comes before every frame, so nothing is shown that is not stored.
        self.run.saved.save();
        self.message = self.run.take_notice().or(self.message.take());
        let running = self
            .run
            .saved
            .time(stage.now)
            .filter(|&(_, is_running)| is_running);
        self.next_second_at =
            running.map(|(time, _)| stage.now + (Duration::from_secs(time.as_secs() + 1) - time));
        let saved = &self.run.saved;
        let (id, setup) = (saved.id(), saved.game().setup());
        if self.rival.is_none_or(|(game, _)| game != (id, setup)) {
            let best = saved
                .storage
                .database()
                .and_then(|it| it.best(setup, id).ok());
            self.rival = Some(((id, setup), best.unwrap_or(0)));
        }
    }

    fn autoplay(&mut self, stage: &mut Stage, hint: Hint) {
        if let Some(best) = hint.best() {
            self.run.saved.use_autoplay();
            self.slide(stage, best);
        }
        if !self.pace.allows_animation() {
            stage.finish_animation();
        }
        let next_move_at = stage.now + self.pace.interval();
        self.coaching = match self.run.saved.game().is_over() {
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
        (*request == Request::hint(self.run.saved.game())).then_some(*hint)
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
        is_waiting.then(|| Request::hint(self.run.saved.game()))
    }
}
