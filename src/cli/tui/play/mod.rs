//! The screen on which a person plays.

mod dialog;
mod new_game;
mod picker;
mod scene;
mod scores;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use dialog::Dialog;

use super::keys::Action;
use super::screen::{Exit, Screen};
use super::stage::{Pace, Stage};
use super::thinker::{Request, Thought};
use super::view::Scene;
use crate::cli::play_run::PlayRun;
use crate::cli::term::coaching;
use crate::coach::{Advice, GradedMove};
use crate::host::store::{GameId, TrackedGame};
use crate::{Direction, Game, Setup};

/// The win is announced once its move has been seen. Keys typed ahead until then are played.
const WIN_DELAY: Duration = Duration::from_millis(300);
/// After a warning, moves are ignored for this long, so that a fast player cannot run past it.
const WARNING_PAUSE: Duration = Duration::from_millis(500);

/// The live coach's objection to a move.
struct Warning {
    graded: GradedMove,
    text: String,
    given_at: Instant,
}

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
    /// Autoplay, whose next move is due at this time.
    Autoplay(Instant),
}

pub struct Play {
    pub run: PlayRun,
    dialog: Option<Dialog>,
    win: Win,
    coaching: Coaching,
    answer: Option<(Request, Advice)>,
    warning: Option<Warning>,
    /// When the clock next shows another second, while it runs.
    next_second_at: Option<Instant>,
    pace: Pace,
    /// Shown until the next key.
    message: Option<String>,
    is_end_dismissed: bool,
    /// The best unaided score among the other games with this setup. It is looked up again when
    /// the ID or the setup beside it is no longer the current game's.
    best_of_others: Option<((Option<GameId>, Setup), u64)>,
}

impl Play {
    pub fn new(run: PlayRun) -> Self {
        Self {
            run,
            dialog: None,
            win: Win::Quiet,
            coaching: Coaching::Off,
            answer: None,
            warning: None,
            next_second_at: None,
            pace: Pace(8),
            message: None,
            is_end_dismissed: false,
            best_of_others: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.run.saved.game()
    }

    /// Makes another game the current one. The old one is kept.
    pub fn switch_to(&mut self, tracked: TrackedGame) {
        self.run.switch_to(tracked);
        (self.win, self.is_end_dismissed) = (Win::Quiet, false);
    }

    /// Movement keys move within a dialog, and only Enter confirms.
    fn press_in_dialog(&mut self, mut dialog: Dialog, stage: &mut Stage, key: KeyCode) {
        let (action, storage) = (stage.keys.action(key), &mut self.run.saved.storage);
        if key == KeyCode::Enter {
            match dialog.chosen_game(storage) {
                Ok(Some(tracked)) => self.switch_to(tracked),
                Ok(None) => {}
                Err(error) => self.message = Some(format!("{error:#}")),
            }
        } else if key != KeyCode::Esc && !action.is_some_and(|it| dialog.is_closed_by(it)) {
            if let Some(direction) = action.and_then(Action::direction) {
                dialog.steer(direction, stage, storage);
            }
            self.dialog = Some(dialog);
        }
    }

    fn act(&mut self, stage: &mut Stage, action: Action) -> Option<Exit> {
        let was_autoplaying = self.is_autoplaying();
        if !matches!(action, Action::Faster | Action::Slower | Action::Theme) {
            self.coaching = Coaching::Off;
        }
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.try_move(stage, action.direction()?);
            }
            Action::Undo if self.run.undo() => {
                (self.win, self.is_end_dismissed) = (Win::Quiet, false);
                stage.animate_undo(self.game());
            }
            Action::Undo => self.message = Some("Nothing to undo.".to_owned()),
            Action::Redo => match self.game().history().get(self.game().turns()) {
                Some(undone) => self.slide(stage, undone.direction),
                None => self.message = Some("Nothing to redo.".to_owned()),
            },
            Action::Autoplay if was_autoplaying => {}
            Action::Hint | Action::Autoplay if self.game().is_over() => {
                self.message = Some("No move is left.".to_owned());
            }
            Action::Hint => self.coach(Coaching::Hint),
            Action::Autoplay => self.coach(Coaching::Autoplay(stage.now)),
            Action::Coach => {
                self.run.set_coached(!self.run.is_coached);
                self.message = Some(coaching::live_coach_notice(self.run.is_coached).to_owned());
            }
            Action::Learn => {
                self.run.saved.save();
                return Some(Exit::Learn(None));
            }
            Action::Review if self.game().turns() == 0 => {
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
                stage.shift_and_keep_theme(1, &mut self.run.saved.storage);
                self.message = Some(format!("Theme: {}", stage.theme()));
            }
            Action::New | Action::Games | Action::Scores | Action::Help => {
                self.run.saved.save();
                self.run.saved.storage.refresh();
                match Dialog::open(action, &self.run.saved, stage) {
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

    fn try_move(&mut self, stage: &mut Stage, direction: Direction) {
        let is_paused = self
            .warning()
            .is_some_and(|it| stage.now < it.given_at + WARNING_PAUSE);
        if is_paused || self.win == Win::Announced {
            return;
        }
        match self.run.objection(direction, &stage.coach) {
            Some((graded, text)) => {
                self.warning = Some(Warning {
                    graded,
                    text,
                    given_at: stage.now,
                })
            }
            None => self.slide(stage, direction),
        }
    }

    /// The live coach's warning, if it is about the board as it is now.
    fn warning(&self) -> Option<&Warning> {
        self.warning
            .as_ref()
            .filter(|it| self.run.is_coached && it.graded.board() == self.game().board())
    }

    fn slide(&mut self, stage: &mut Stage, direction: Direction) {
        let game = self.game();
        let (before, was_won) = (game.board().clone(), game.is_won());
        if self.win != Win::Announced
            && let Some(turn) = self.run.saved.play(direction, stage.now)
        {
            stage.animate(&before, turn.direction, Some(turn.spawn));
            (self.is_end_dismissed, self.warning) = (false, None);
            if !was_won && self.game().is_won() && !self.is_autoplaying() {
                self.win = Win::DueAt(stage.now + WIN_DELAY);
            }
        }
    }

    fn autoplay(&mut self, stage: &mut Stage, best: Option<Direction>) {
        if let Some(best) = best {
            self.run.saved.use_autoplay();
            self.slide(stage, best);
        }
        if !self.pace.allows_animation() {
            stage.finish_animation();
        }
        self.coaching = Coaching::Autoplay(stage.now + self.pace.interval());
        if self.game().is_over() {
            self.coaching = Coaching::Off;
        }
    }

    fn is_autoplaying(&self) -> bool {
        matches!(self.coaching, Coaching::Autoplay(_))
    }

    /// The engine's answer, if it is about the board as it is now.
    fn hint(&self) -> Option<&Advice> {
        let (request, hint) = self.answer.as_ref()?;
        (*request == Request::hint(self.game())).then_some(hint)
    }
}

impl Screen for Play {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        self.message = None;
        if let Some(dialog) = self.dialog.take() {
            self.press_in_dialog(dialog, stage, key);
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

    fn tick(&mut self, stage: &mut Stage) {
        if matches!(self.win, Win::DueAt(due) if due <= stage.now) {
            self.win = Win::Announced;
        }
        if let Coaching::Autoplay(next_move_at) = self.coaching
            && next_move_at <= stage.now
            && let Some(hint) = self.hint()
        {
            self.autoplay(stage, hint.hint().best());
        }
        if self.coaching == Coaching::Hint && self.hint().is_some() {
            self.run.saved.use_hint();
        }
        // A tick comes before every frame, so nothing is shown that is not stored.
        self.run.saved.save();
        self.message = self.run.take_notice().or(self.message.take());
        let saved = &self.run.saved;
        let running = saved.time(stage.now).filter(|&(_, is_running)| is_running);
        self.next_second_at =
            running.map(|(time, _)| stage.now + (Duration::from_secs(time.as_secs() + 1) - time));
        let (id, setup) = (saved.id(), saved.game().setup());
        if self.best_of_others.map(|(game, _)| game) != Some((id, setup)) {
            let database = saved.storage.database();
            let best = database.and_then(|it| it.best(setup, id).ok());
            self.best_of_others = Some(((id, setup), best.unwrap_or(0)));
        }
    }

    fn swipe(&mut self, stage: &mut Stage, direction: Direction) {
        if self.dialog.is_none() {
            (self.coaching, self.message) = (Coaching::Off, None);
            self.try_move(stage, direction);
        }
    }

    fn paste(&mut self) {
        self.message = Some("Pasted text is not played.".to_owned());
    }

    fn hear(&mut self, request: Request, thought: Thought) {
        match (request, thought) {
            (request, Thought::Hint(hint)) => self.answer = Some((request, *hint)),
            (Request::Hint(..), Thought::Failed(cause)) => {
                (self.coaching, self.message) = (Coaching::Off, Some(cause));
            }
            _ => {}
        }
    }

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        self.describe(stage)
    }

    fn alarm(&self) -> Option<Instant> {
        let due = match (self.win, self.coaching) {
            (Win::DueAt(due), _) => Some(due),
            (_, Coaching::Autoplay(next_move_at)) => self.hint().map(|_| next_move_at),
            _ => None,
        };
        due.into_iter().chain(self.next_second_at).min()
    }

    fn request(&self) -> Option<Request> {
        let is_waiting = self.coaching != Coaching::Off && self.hint().is_none();
        is_waiting.then(|| Request::hint(self.game()))
    }
}
