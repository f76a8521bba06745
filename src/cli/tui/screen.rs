//! What the event loop needs of playing, replaying and drilling.

use std::time::Instant;

use crossterm::event::KeyCode;

use super::stage::Stage;
use super::thinker::{Request, Thought};
use super::view::Scene;
use crate::Direction;

pub enum Event {
    Key(KeyCode),
    Swipe(Direction),
    /// Text was pasted. It is not played: any letter in it could be a move, an undo or a quit.
    Paste,
    /// Comes before every frame.
    Tick,
    Thought(Request, Thought),
}

/// Why a screen is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// The player wants the current game reviewed.
    Review,
    /// To the screen that this one was opened from, if any.
    Back,
    /// The player takes over from a replay.
    PlayOn,
}

pub trait Screen {
    fn update(&mut self, stage: &mut Stage, event: Event) -> Option<Exit>;

    /// Presses the keys behind what the terminal sent.
    fn press_sent(&mut self, stage: &mut Stage, sent: KeyCode) -> Option<Exit> {
        let mut keys = stage.keys.presses(sent).into_iter();
        keys.find_map(|key| self.update(stage, Event::Key(key)))
    }

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a>;

    /// When a tick is next needed. Without one, the program sleeps until something happens.
    fn alarm(&self) -> Option<Instant>;

    /// What the screen is waiting for the engine to answer.
    fn request(&self) -> Option<Request>;

    /// Long work, which goes on beside those answers.
    fn long_request(&self) -> Option<Request> {
        None
    }
}
