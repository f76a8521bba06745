//! The screen of a drill.

use crossterm::event::KeyCode;

use super::keys::Action;
use super::screen::{Exit, Screen};
use super::stage::{Stage, as_game};
use super::theme::Tone;
use super::thinker::{Request, Thought};
use super::view::{self, Line, Scene};
use crate::Language::English;
use crate::coach::{Answer, PlayedMove, Schedule};
use crate::host::store::SavedDrill;
use crate::{Direction, Game};

enum Phase {
    Asking,
    Grading(PlayedMove),
    /// The answer is known. If the player is trying a move, the board after it is shown.
    Answered(Box<Answer>, Option<Direction>),
}

pub struct DrillScreen {
    pub saved: SavedDrill,
    /// The board shown.
    game: Game,
    phase: Phase,
    /// Of all the boards ever answered.
    schedule: Schedule,
    /// Shown until the next key.
    message: Option<String>,
}

impl DrillScreen {
    /// `None` if there is no board to show. `source` says where the boards are from.
    pub fn new(saved: SavedDrill, source: &str) -> Option<Self> {
        let (board, odds) = saved.drill().question()?;
        Some(Self {
            game: as_game(board, odds)?,
            schedule: saved.schedule(),
            saved,
            phase: Phase::Asking,
            message: Some(source.to_owned()),
        })
    }
}

fn status(answer: &Answer, tried: Option<Direction>) -> Line {
    let graded = &answer.graded;
    match tried.and_then(|tried| Some((tried, graded.advice.grade(tried)?))) {
        Some((tried, grade)) => {
            let text = format!("After {}: {grade}", view::arrow(tried));
            Line::new(text, Tone::Strong)
        }
        None if answer.is_right => Line::new("Solved!", Tone::Accent),
        None => Line::new("Missed", Tone::Alert).then(
            format!("; best {}", view::arrow(graded.better)),
            Tone::Plain,
        ),
    }
}

impl Screen for DrillScreen {
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit> {
        self.message = None;
        match (key, action, &self.phase) {
            (KeyCode::Esc, ..) | (_, Some(Action::Quit), _) => return Some(Exit::Quit),
            (_, Some(Action::Theme), _) => stage.shift_theme(1),
            (KeyCode::Enter | KeyCode::Char(' '), _, Phase::Answered(..)) => {
                let next = self.saved.drill().question();
                let Some(game) = next.and_then(|(board, odds)| as_game(board, odds)) else {
                    return Some(Exit::Quit);
                };
                (self.game, self.phase) = (game, Phase::Asking);
            }
            _ => self.swipe(stage, action?.direction()?),
        }
        None
    }

    /// Answers the question or, once that is done, shows what a move does, or takes it back.
    fn swipe(&mut self, stage: &mut Stage, direction: Direction) {
        match &mut self.phase {
            Phase::Asking => match self.saved.drill().attempt(direction) {
                Some(attempt) => self.phase = Phase::Grading(attempt),
                None => self.message = Some(format!("Nothing moves {direction}.")),
            },
            Phase::Grading(_) => {}
            Phase::Answered(answer, tried) => {
                let before = answer.graded.board();
                *tried =
                    Some(direction).filter(|&new| *tried != Some(new) && before.can_slide(new));
                let board = before.slide_all(tried.as_slice()).board;
                if let Some(game) = as_game(board, self.game.setup().odds) {
                    self.game = game;
                }
                if tried.is_some() {
                    stage.animate(before, direction, None);
                }
            }
        }
    }

    fn hear(&mut self, request: Request, thought: Thought) {
        if Some(request) != self.request() {
            return;
        }
        self.phase = match thought {
            Thought::Grade(graded) => match self.saved.answer(*graded) {
                Some(answer) => Phase::Answered(Box::new(answer), None),
                None => Phase::Asking,
            },
            Thought::Failed(cause) => {
                self.message = Some(cause);
                Phase::Asking
            }
            _ => return,
        };
        self.schedule = self.saved.schedule();
    }

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a> {
        let drill = self.saved.drill();
        let key = |action, meaning| stage.keys.legend(&[(action, meaning)]);
        let message = self.message.clone().filter(|text| !text.is_empty());
        let status_text = if self.request().is_some() && drill.rule(English).is_some() {
            "Solving the endgame."
        } else {
            "Find the best move."
        };
        let mut scene = Scene {
            score: ("Solved", format!("{}/{}", drill.solved(), drill.length())),
            gauge: ("First try", drill.solved_at_once().to_string()),
            origin: "drill".to_owned(),
            facts: vec![format!(
                "in all: {} solved, {} due",
                self.schedule.solved, self.schedule.due
            )],
            floating_points: None,
            legend: [stage.keys.movement_legend(), key(Action::Theme, "theme")].concat(),
            status: Some(Line::new(status_text, Tone::Strong)),
            caption: Some(message.or_else(|| drill.rule(English)).unwrap_or_default()),
            trouble: self.saved.storage.trouble(),
            ..stage.scene(&self.game)
        };
        if let Phase::Answered(answer, tried) = &self.phase {
            let next = drill.question().map_or("finish", |_| "next");
            scene.legend = vec![("↑←↓→".to_owned(), "try"), ("Enter".to_owned(), next)];
            scene.status = Some(status(answer, *tried));
            scene.caption = Some(answer.story(English));
            scene.arrow = tried.is_none().then_some(answer.graded.better);
            if !answer.is_right {
                scene.marked = answer.graded.marked(*tried);
            }
        }
        scene.legend.extend(key(Action::Quit, "quit"));
        scene
    }

    fn request(&self) -> Option<Request> {
        match &self.phase {
            Phase::Grading(attempt) => Some(Request::Grade(attempt.clone())),
            _ => None,
        }
    }
}
