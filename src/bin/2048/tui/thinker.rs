//! The engine on a thread of its own, so that no key waits for a search.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::{io, thread};

use tilt2048::ai::{Hint, HintError};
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

/// The hint, or why there is none.
pub type Answer = Result<Hint, String>;

pub struct Thinker {
    requests: Sender<(HintRequest, Weak<()>)>,
    /// The open request. Its search goes on for as long as the token beside it lives.
    open: Option<(HintRequest, Arc<()>)>,
}

impl Thinker {
    /// Starts the thread, which ends when the thinker is dropped.
    pub fn start(
        mut engines: Engines,
        deliver: impl Fn(HintRequest, Answer) + Send + 'static,
    ) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel::<(HintRequest, Weak<()>)>();
        thread::Builder::new().spawn(move || {
            for (request, token) in queue {
                let keep_going = || match token.strong_count() {
                    0 => Break(()),
                    _ => Continue(()),
                };
                match engines.hint(&request.board, request.odds, keep_going) {
                    Err(HintError::Stopped) => {}
                    answer => deliver(request, answer.map_err(|error| error.to_string())),
                }
            }
        })?;
        Ok(Self {
            requests,
            open: None,
        })
    }

    /// Has the engine work on this, and on nothing else.
    pub fn focus(&mut self, wanted: Option<HintRequest>) {
        if wanted.as_ref() != self.open.as_ref().map(|(request, _)| request) {
            self.open = wanted.map(|request| {
                let token = Arc::new(());
                // The thread outlives the sender.
                let _ = self
                    .requests
                    .send((request.clone(), Arc::downgrade(&token)));
                (request, token)
            });
        }
    }

    /// Closes a request, so that it can be made again.
    pub fn answered(&mut self, request: &HintRequest) {
        self.open.take_if(|(open, _)| open == request);
    }
}
