//! The engine on a thread of its own, so that no key waits for a search.

use std::sync::mpsc::{self, Sender};

use tilt2048::ai::{Engine, Hint};
use tilt2048::{Board, Game, Odds};

/// A position to think about.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub board: Board,
    pub odds: Odds,
}

impl Question {
    pub fn about(game: &Game) -> Self {
        Self {
            board: game.board().clone(),
            odds: game.setup().odds,
        }
    }
}

/// Starts a thread that answers each question sent to it, and ends when the sender is dropped.
pub fn start(answer: impl Fn(Question, Hint) + Send + 'static) -> Sender<Question> {
    let (sender, questions) = mpsc::channel::<Question>();
    std::thread::spawn(move || {
        let mut current: Option<(Odds, Engine)> = None;
        for question in questions {
            current.take_if(|(odds, _)| *odds != question.odds);
            let (_, engine) =
                current.get_or_insert_with(|| (question.odds, Engine::new(question.odds)));
            let hint = engine.hint(&question.board);
            answer(question, hint);
        }
    });
    sender
}
