//! The engine on a thread of its own, so that no key waits for a search.

use std::sync::mpsc::{self, Sender};

use tilt2048::ai::Hint;
use tilt2048::{Board, Game, Odds};

use crate::work::engines::Engines;

/// A position to think about.
#[derive(Debug, Clone, PartialEq)]
pub struct HintRequest {
    pub board: Board,
    pub odds: Odds,
}

impl HintRequest {
    pub fn about(game: &Game) -> Self {
        Self {
            board: game.board().clone(),
            odds: game.setup().odds,
        }
    }
}

/// Starts a thread that answers each question sent to it, and ends when the sender is dropped.
pub fn start(
    mut engines: Engines,
    answer: impl Fn(HintRequest, Hint) + Send + 'static,
) -> Sender<HintRequest> {
    let (sender, questions) = mpsc::channel::<HintRequest>();
    std::thread::spawn(move || {
        for question in questions {
            let hint = engines.hint(&question.board, question.odds);
            answer(question, hint);
        }
    });
    sender
}
