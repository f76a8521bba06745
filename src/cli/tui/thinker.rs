//! The engine on a thread of its own, so that no key waits for a search.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::{io, thread};

use anyhow::Result;

use crate::cli::input::flags::ThreadsFlag;
use crate::coach::{Advice, Coach, GradedMove, PlayedMove, Review};
use crate::host::Reviewer;
use crate::{Board, Game, Odds};

const MOVES_BETWEEN_REPORTS: usize = 100;

/// Something to think about.
#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Hint(Board, Odds),
    Grade(PlayedMove),
    Review(Arc<Game>),
}

impl Request {
    pub fn hint(game: &Game) -> Self {
        Self::Hint(game.board().clone(), game.setup().odds)
    }
}

pub enum Thought {
    Hint(Box<Advice>),
    Grade(Box<GradedMove>),
    /// So many moves of a review are done, and more is to come.
    Reviewing(usize),
    Review(Review),
    Failed(String),
}

pub struct Thinker {
    requests: Sender<(Request, Weak<()>)>,
    /// The open request. Its search goes on for as long as the token beside it lives.
    open: Option<(Request, Arc<()>)>,
}

impl Thinker {
    /// Starts the thread, which ends when the thinker is dropped.
    pub fn start(
        coach: Arc<Coach>,
        deliver: impl Fn(Request, Thought) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel::<(Request, Weak<()>)>();
        thread::Builder::new().spawn(move || {
            for (request, token) in queue {
                let report = |done: usize| {
                    if done.is_multiple_of(MOVES_BETWEEN_REPORTS) {
                        deliver(request.clone(), Thought::Reviewing(done));
                    }
                };
                match think(&coach, &request, &token, report) {
                    Ok(thought) => deliver(request, thought),
                    Err(_) if token.strong_count() == 0 => {}
                    Err(error) => deliver(request, Thought::Failed(format!("{error:#}"))),
                }
            }
        })?;
        Ok(Self {
            requests,
            open: None,
        })
    }

    /// Has the engine work on this, and on nothing else.
    pub fn focus(&mut self, wanted: Option<Request>) {
        if wanted.as_ref() != self.open.as_ref().map(|(request, _)| request) {
            self.open = wanted.map(|request| {
                let token = Arc::new(());
                // Sending cannot fail, since the thread outlives the sender.
                let job = (request.clone(), Arc::downgrade(&token));
                let _ = self.requests.send(job);
                (request, token)
            });
        }
    }

    /// Closes a request that this thought ends, so that it can be made again.
    pub fn answered(&mut self, request: &Request, thought: &Thought) {
        if !matches!(thought, Thought::Reviewing(_)) {
            self.open.take_if(|(open, _)| open == request);
        }
    }
}

fn think(
    coach: &Coach,
    request: &Request,
    token: &Weak<()>,
    report: impl FnMut(usize) + Send,
) -> Result<Thought> {
    let keep_going = || match token.strong_count() {
        0 => Break(()),
        _ => Continue(()),
    };
    Ok(match request {
        Request::Hint(board, odds) => {
            Thought::Hint(coach.advise(board, *odds, None, keep_going)?.into())
        }
        Request::Grade(played) => Thought::Grade(Box::new(coach.grade(played, keep_going)?)),
        Request::Review(game) => {
            let threads = ThreadsFlag::default().count();
            // A review that could not be cached is simply made again next time.
            let (review, _) = Reviewer { coach, threads }.review(game, keep_going, report)?;
            Thought::Review(review)
        }
    })
}
