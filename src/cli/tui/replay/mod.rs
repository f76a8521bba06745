//! The screen that plays a recorded game back, and reviews it.

mod scene;
mod summary;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyCode;

use super::keys::Action;
use super::screen::{Exit, Screen};
use super::stage::{FRAME, Pace, Stage};
use super::thinker::{Request, Thought};
use super::view::Scene;
use crate::coach::{Cause, GradedMove, PlayedMove, Review};
use crate::{Direction, Game};

const PAGE: usize = 50;
/// Moves are graded this far ahead, so that a grade is there when its move is shown.
const LOOKAHEAD: usize = 8;

/// Which side of the move under discussion is shown.
enum Focus {
    /// The board after the move is shown.
    After,
    /// The board before the move is shown.
    Before,
    /// This copy is shown, in which the better move was made instead.
    Better(Box<Game>),
    /// This copy is shown, in which some turns of the feared line were played.
    Feared(Box<Game>),
}

enum Reviewing {
    /// So many moves are graded.
    Underway(usize),
    Done(Review),
    Failed(String),
}

enum Overlay {
    Help,
    /// The review's summary, in which this row is selected: a turning point, or after them the lesson.
    Summary(usize),
}

pub struct Replay {
    game: Game,
    /// The game at its end.
    whole: Arc<Game>,
    focus: Focus,
    /// When the next move is due; `None` while paused.
    next_move_at: Option<Instant>,
    has_begun: bool,
    pace: Pace,
    /// Each move's grade, or why it has none, by the move's number.
    grades: HashMap<usize, Result<GradedMove, String>>,
    reviewing: Reviewing,
    overlay: Option<Overlay>,
    /// Shown until the next key.
    message: Option<&'static str>,
    /// The legend's word for the key that quits.
    way_out: &'static str,
}

impl Replay {
    /// Plays from the start.
    pub fn new(mut game: Game) -> Self {
        game.clear_redo();
        let whole = Arc::new(game.clone());
        game.seek(0);
        Self {
            game,
            whole,
            focus: Focus::After,
            next_move_at: None,
            has_begun: false,
            pace: Pace(2),
            grades: HashMap::new(),
            reviewing: Reviewing::Underway(0),
            overlay: None,
            message: None,
            way_out: "quit",
        }
    }

    /// Stands at the end of the current game, with the summary open.
    pub fn reviewing(game: Game) -> Self {
        let mut replay = Self {
            has_begun: true,
            overlay: Some(Overlay::Summary(0)),
            way_out: "back",
            ..Self::new(game)
        };
        replay.seek(usize::MAX);
        replay
    }

    /// The game at the position shown.
    pub fn into_game(self) -> Game {
        match self.focus {
            Focus::Better(game) | Focus::Feared(game) => *game,
            _ => self.game,
        }
    }

    fn shown(&self) -> &Game {
        match &self.focus {
            Focus::Better(game) | Focus::Feared(game) => game,
            _ => &self.game,
        }
    }

    /// The number of the move under discussion; 0 at the start.
    fn turn(&self) -> usize {
        self.game.turns() + usize::from(!matches!(self.focus, Focus::After))
    }

    fn graded(&self) -> Option<&GradedMove> {
        self.grades.get(&self.turn())?.as_ref().ok()
    }

    fn review(&self) -> Option<&Review> {
        match &self.reviewing {
            Reviewing::Done(review) => Some(review),
            _ => None,
        }
    }

    fn press_in_summary(
        &mut self,
        selected: usize,
        key: KeyCode,
        action: Option<Action>,
    ) -> Option<Exit> {
        let points = self.review().map_or(Vec::new(), Review::turning_points);
        let lesson = self
            .review()
            .and_then(|review| Some(review.story().habit?.topic()));
        let rows = points.len() + usize::from(lesson.is_some());
        match (key, action, points.get(selected)) {
            (KeyCode::Enter, _, None) | (_, Some(Action::Learn), _) if lesson.is_some() => {
                return Some(Exit::Learn(lesson));
            }
            (KeyCode::Enter, _, Some(point)) if point.cause == Cause::Luck => self.seek(point.turn),
            (KeyCode::Enter, _, Some(point)) => self.stop_before(point.turn),
            (KeyCode::Enter | KeyCode::Esc, ..) | (_, Some(Action::Review), _) => {}
            (_, Some(Action::Quit), _) => return Some(Exit::Back),
            (_, Some(Action::Up), _) => self.open(Overlay::Summary(selected.saturating_sub(1))),
            (_, Some(Action::Down), _) if selected + 1 < rows => {
                self.open(Overlay::Summary(selected + 1))
            }
            _ => self.open(Overlay::Summary(selected)),
        }
        None
    }

    fn open(&mut self, overlay: Overlay) {
        (self.overlay, self.next_move_at) = (Some(overlay), None);
    }

    /// Goes to the first of these moves that was a mistake.
    fn find_mistake(&mut self, mut turns: impl Iterator<Item = usize>) {
        let Some(review) = self.review() else {
            return self.open(Overlay::Summary(0));
        };
        match turns.find(|&turn| review.moves()[turn - 1].is_mistake()) {
            Some(turn) => self.stop_before(turn),
            None => self.message = Some("There is no mistake that way."),
        }
    }

    fn stop_before(&mut self, turn: usize) {
        self.seek(turn - 1);
        (self.focus, self.next_move_at) = (Focus::Before, None);
    }

    /// Makes the better move in place of the one under discussion, or takes it back.
    fn show_better(&mut self, stage: &mut Stage) {
        let Some(&GradedMove { turn, better, .. }) = self.graded() else {
            return;
        };
        let was_shown = matches!(self.focus, Focus::Better(_));
        self.stop_before(turn);
        let mut game = self.game.clone();
        if !was_shown && let Some(turn) = game.play(better) {
            stage.animate(self.game.board(), turn.direction, Some(turn.spawn));
            self.focus = Focus::Better(Box::new(game));
        }
    }

    /// Plays the next turn of the feared line, or takes the line back after its last.
    fn show_feared(&mut self, stage: &mut Stage) {
        let Some(graded) = self
            .graded()
            .filter(|graded| !graded.feared.is_empty())
            .cloned()
        else {
            self.message = Some("This move has no feared line.");
            return;
        };
        let earlier = std::mem::replace(&mut self.focus, Focus::Before);
        self.stop_before(graded.turn);
        let mut game = match earlier {
            Focus::Feared(game) => game,
            _ => Box::new(self.game.clone()),
        };
        if let Some(&(turn, _)) = graded.feared.get(game.turns() - self.game.turns()) {
            stage.animate(game.board(), turn.direction, Some(turn.spawn));
            if game.play_turn(turn).is_ok() {
                self.focus = Focus::Feared(game);
            }
        }
    }

    /// At the end, it plays from the start again.
    fn pause_or_play(&mut self, now: Instant) {
        self.next_move_at = self.next_move_at.xor(Some(now));
        if self.game.turns() == self.game.history().len() {
            self.seek(0);
        }
    }

    fn seek(&mut self, turns: usize) {
        self.game.seek(turns.min(self.game.history().len()));
        self.focus = Focus::After;
    }

    fn advance(&mut self, stage: &mut Stage) {
        self.focus = Focus::After;
        if let Some(&turn) = self.game.history().get(self.game.turns()) {
            stage.animate(self.game.board(), turn.direction, Some(turn.spawn));
            self.game.redo();
        }
    }

    /// An answer may come late, for a game that was reviewed before this one.
    fn has_asked(&self, request: &Request) -> bool {
        match request {
            Request::Grade(played) => {
                PlayedMove::at(&self.whole, played.turn()).as_ref() == Some(played)
            }
            Request::Review(game) => *game == self.whole,
            Request::Hint(..) => false,
        }
    }
}

impl Screen for Replay {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        self.message = None;
        match self.overlay.take() {
            Some(Overlay::Help) => return None,
            Some(Overlay::Summary(index)) => return self.press_in_summary(index, key, action),
            None => {}
        }
        let (turns, length) = (self.game.turns(), self.game.history().len());
        match (key, action) {
            (KeyCode::Enter, _) if self.shown().is_over() => {
                self.message = Some("No move is left here.")
            }
            (KeyCode::Enter, _) => return Some(Exit::PlayOn),
            (KeyCode::Esc, _) | (_, Some(Action::Quit)) => return Some(Exit::Back),
            (KeyCode::Char(' '), _) | (_, Some(Action::Autoplay)) => self.pause_or_play(stage.now),
            (_, Some(Action::Left | Action::Undo)) => self.swipe(stage, Direction::Left),
            (_, Some(Action::Right | Action::Redo)) => self.swipe(stage, Direction::Right),
            (_, Some(Action::Up | Action::Faster)) => self.pace.faster(),
            (_, Some(Action::Down | Action::Slower)) => self.pace.slower(),
            (_, Some(Action::Theme)) => stage.shift_theme(1),
            (_, Some(Action::Hint)) => self.show_better(stage),
            (_, Some(Action::Review)) => self.open(Overlay::Summary(0)),
            (_, Some(Action::Help)) => self.open(Overlay::Help),
            (KeyCode::Char('n') | KeyCode::Tab, _) => self.find_mistake(self.turn() + 1..=length),
            (KeyCode::Char('b') | KeyCode::BackTab, _) => {
                let shown = self.turn() + usize::from(matches!(self.focus, Focus::After));
                self.find_mistake((1..shown).rev());
            }
            (KeyCode::Char('f'), _) => self.show_feared(stage),
            (KeyCode::Home, _) => self.seek(0),
            (KeyCode::End, _) => self.seek(length),
            (KeyCode::PageUp, _) => self.seek(turns.saturating_sub(PAGE)),
            (KeyCode::PageDown, _) => self.seek(turns + PAGE),
            (KeyCode::Char(digit), _) => self.seek(length * digit.to_digit(10)? as usize / 10),
            _ => {}
        }
        None
    }

    fn tick(&mut self, stage: &mut Stage) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.next_move_at = Some(stage.now + self.pace.interval());
        }
        while let Some(due) = self.next_move_at.filter(|&due| due <= stage.now) {
            self.advance(stage);
            if !self.pace.allows_animation() {
                stage.finish_animation();
            }
            // Catch up on a frame's worth of moves, but not on a long stop.
            let is_late = due + 2 * FRAME < stage.now;
            let due = if is_late { stage.now } else { due };
            let has_more = self.game.turns() < self.game.history().len();
            self.next_move_at = has_more.then(|| due + self.pace.interval());
        }
    }

    fn hear(&mut self, request: Request, thought: Thought) {
        if !self.has_asked(&request) {
            return;
        }
        match (request, thought) {
            (_, Thought::Grade(graded)) => _ = self.grades.insert(graded.turn, Ok(*graded)),
            (Request::Grade(played), Thought::Failed(cause)) => {
                self.grades.insert(played.turn(), Err(cause));
            }
            (_, Thought::Reviewing(done)) => self.reviewing = Reviewing::Underway(done),
            (_, Thought::Review(review)) => self.reviewing = Reviewing::Done(review),
            (_, Thought::Failed(cause)) => self.reviewing = Reviewing::Failed(cause),
            (_, Thought::Hint(_)) => {}
        }
    }

    /// Pauses, and goes a move back (left) or on (right).
    fn swipe(&mut self, stage: &mut Stage, direction: Direction) {
        if self.overlay.is_some() {
            return;
        }
        self.next_move_at = None;
        match (direction, &self.focus) {
            (Direction::Left, Focus::Better(_) | Focus::Feared(_)) => self.focus = Focus::Before,
            (Direction::Left, _) => {
                self.focus = Focus::After;
                if self.game.undo() {
                    stage.animate_undo(&self.game);
                }
            }
            (Direction::Right, _) => self.advance(stage),
            _ => {}
        }
    }

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        self.describe(stage)
    }

    fn alarm(&self) -> Option<Instant> {
        self.next_move_at
    }

    fn request(&self) -> Option<Request> {
        let mut ahead = self.turn().max(1)..=self.turn() + LOOKAHEAD;
        let turn = ahead.find(|turn| !self.grades.contains_key(turn))?;
        PlayedMove::at(&self.whole, turn).map(Request::Grade)
    }

    fn long_request(&self) -> Option<Request> {
        matches!(self.reviewing, Reviewing::Underway(_))
            .then(|| Request::Review(Arc::clone(&self.whole)))
    }
}
