//! The screen that plays a recorded game back.

use std::collections::HashMap;
use std::time::Instant;

use crossterm::event::KeyCode;
use tilt2048::ai::Verdict;
use tilt2048::{Board, Direction, Game};

use super::keys::Action;
use super::screen::{Event, Exit, Screen};
use super::stage::{FRAME, Pace, Stage};
use super::theme::Tone;
use super::thinker::{Answer, HintRequest};
use super::view::{self, Card, Line, Scene, legend_line};
use crate::term::output::grouped;

const BAR_WIDTH: usize = 24;
const PAGE: usize = 50;
/// Moves are graded this far ahead, so that a grade is there when its move is shown.
const LOOKAHEAD: usize = 8;
const KEYS: [(&str, &str); 7] = [
    ("Space", "pause or play"),
    ("← →", "a move back or on"),
    ("↑ ↓", "faster or slower"),
    ("PgUp PgDn", "50 moves back or on"),
    ("Home End", "the start or the end"),
    ("0 to 9", "so many tenths into the game"),
    ("Enter", "play on from here, as a new game"),
];

pub struct Replay {
    game: Game,
    /// When the next move is due; `None` while paused.
    next_move_at: Option<Instant>,
    has_begun: bool,
    pace: Pace,
    hints: HashMap<Board, Answer>,
    /// The board before the move shown, then those of the moves to come.
    wanted: Vec<Board>,
    is_help_open: bool,
}

impl Replay {
    pub fn new(mut game: Game) -> Self {
        game.seek(0);
        Self {
            game,
            next_move_at: None,
            has_begun: false,
            pace: Pace {
                moves_per_second: 2,
            },
            hints: HashMap::new(),
            wanted: Vec::new(),
            is_help_open: false,
        }
    }

    /// The game at the position shown.
    pub fn into_game(self) -> Game {
        self.game
    }

    fn press(&mut self, stage: &mut Stage, key: KeyCode) -> Option<Exit> {
        stage.finish_animation();
        if std::mem::take(&mut self.is_help_open) {
            return None;
        }
        let (turns, length) = (self.game.turns(), self.game.history().len());
        match (key, stage.keys.action(key)) {
            (KeyCode::Enter, _) => return Some(Exit::PlayOn),
            (KeyCode::Esc, _) | (_, Some(Action::Quit)) => return Some(Exit::Quit),
            (KeyCode::Char(' '), _) | (_, Some(Action::Autoplay)) => self.pause_or_play(stage.now),
            (_, Some(Action::Left | Action::Undo)) => self.step(stage, Direction::Left),
            (_, Some(Action::Right | Action::Redo)) => self.step(stage, Direction::Right),
            (_, Some(Action::Up | Action::Faster)) => self.pace.faster(),
            (_, Some(Action::Down | Action::Slower)) => self.pace.slower(),
            (_, Some(Action::Theme)) => stage.shift_theme(1),
            (_, Some(Action::Help)) => (self.is_help_open, self.next_move_at) = (true, None),
            (KeyCode::Home, _) => self.seek(0),
            (KeyCode::End, _) => self.seek(length),
            (KeyCode::PageUp, _) => self.seek(turns.saturating_sub(PAGE)),
            (KeyCode::PageDown, _) => self.seek(turns + PAGE),
            (KeyCode::Char(digit), _) => self.seek(length * digit.to_digit(10)? as usize / 10),
            _ => {}
        }
        None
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
    }

    /// Pauses, and goes a move back (left) or on (right).
    fn step(&mut self, stage: &mut Stage, direction: Direction) {
        self.next_move_at = None;
        match direction {
            Direction::Left if self.game.undo() => stage.animate_undo(&self.game),
            Direction::Right => self.advance(stage),
            _ => {}
        }
    }

    fn advance(&mut self, stage: &mut Stage) {
        if let Some(&turn) = self.game.history().get(self.game.turns()) {
            stage.animate_turn(self.game.board(), turn);
            self.game.redo();
        }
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
            let due = if due + 2 * FRAME < stage.now {
                stage.now
            } else {
                due
            };
            let has_more = self.game.turns() < self.game.history().len();
            self.next_move_at = has_more.then(|| due + self.pace.interval());
        }
        let shown = self.game.turns();
        let ahead = shown.saturating_sub(1)..self.game.history().len().min(shown + LOOKAHEAD);
        self.wanted.clear();
        for turns in ahead {
            self.game.seek(turns);
            self.wanted.push(self.game.board().clone());
        }
        self.game.seek(shown);
    }

    /// The move that led to the position shown, and its grade.
    fn comment(&self) -> Option<Line> {
        let played = self.game.history()[self.game.turns().checked_sub(1)?].direction;
        let line = Line::new(view::arrow(played) + ": ", Tone::Plain);
        let hint = match self.wanted.first().and_then(|board| self.hints.get(board)) {
            Some(Ok(hint)) => hint,
            Some(Err(cause)) => return Some(line.then(cause, Tone::Alert)),
            None => return Some(line.then("…", Tone::Faint)),
        };
        let (best, grade, caveat) = (hint.best()?, hint.grade(played)?, view::caveat(hint));
        let tone = match grade.verdict {
            Verdict::Best => {
                return Some(line.then("best", Tone::Strong).then(caveat, Tone::Faint));
            }
            Verdict::Good => Tone::Strong,
            Verdict::Inaccuracy => Tone::Accent,
            _ => Tone::Alert,
        };
        let advice = format!("; the engine prefers {}", view::arrow(best));
        Some(
            line.then(grade.verdict.to_string(), tone)
                .then(advice, Tone::Plain)
                .then(caveat, Tone::Faint),
        )
    }

    fn help() -> Card {
        let mut lines = Line::key_table(&KEYS);
        lines.extend([
            Line::default(),
            Line::new("Grades are the engine's estimates.", Tone::Faint),
        ]);
        Card {
            title: "Replay".to_owned(),
            lines,
            focus: 0,
            footer: legend_line(&[("Esc", "close")]),
        }
    }
}

impl Screen for Replay {
    fn update(&mut self, stage: &mut Stage, event: Event) -> Option<Exit> {
        match event {
            Event::Key(key) => return self.press(stage, key),
            Event::Swipe(direction) => self.step(stage, direction),
            Event::Paste => {}
            Event::Tick => self.tick(stage),
            Event::Answer(request, hint) => drop(self.hints.insert(request.board, hint)),
        }
        None
    }

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let (turns, length) = (self.game.turns(), self.game.history().len());
        let (state, toggle) = match self.next_move_at {
            Some(_) => ("replaying", "pause"),
            None => ("paused", "play"),
        };
        let own_keys = [
            ("← →", "step"),
            ("↑ ↓", "speed"),
            ("Enter", "go on"),
            ("0-9", "seek"),
            ("Space", toggle),
        ];
        let mut legend: Vec<_> = own_keys
            .map(|(key, meaning)| (key.to_owned(), meaning))
            .into();
        let shared = [
            (Action::Theme, "theme"),
            (Action::Quit, "quit"),
            (Action::Help, "help"),
        ];
        legend.extend(stage.keys.legend(&shared));
        let done = BAR_WIDTH * turns / length.max(1);
        let progress = "━".repeat(done) + &"┄".repeat(BAR_WIDTH - done);
        Scene {
            gauge: (
                "Move",
                format!("{}/{}", grouped(turns as u64), grouped(length as u64)),
            ),
            facts: vec![
                format!("{state}, {} moves/s", self.pace.moves_per_second),
                progress,
            ],
            legend,
            status: self.comment(),
            card: self.is_help_open.then(Self::help),
            ..stage.scene(&self.game)
        }
    }

    fn alarm(&self) -> Option<Instant> {
        self.next_move_at
    }

    fn request(&self) -> Option<HintRequest> {
        let board = self
            .wanted
            .iter()
            .find(|&board| !self.hints.contains_key(board))?
            .clone();
        Some(HintRequest {
            board,
            odds: self.game.setup().odds,
        })
    }
}
