//! What the event loop needs of each screen.

use std::time::Instant;

use crossterm::event::KeyCode;

use super::keys::Action;
use super::stage::Stage;
use super::thinker::{Request, Thought};
use super::view::Scene;
use crate::Direction;
use crate::coach::Topic;

/// Why a screen is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// The player wants the current game reviewed.
    Review,
    /// The player wants this lesson, or to choose one.
    Learn(Option<Topic>),
    /// The player goes back to the screen that opened this one, if there is one.
    Back,
    /// The player takes over from a replay.
    PlayOn,
}

pub trait Screen {
    /// `action` is what the key is bound to.
    fn press(&mut self, stage: &mut Stage, key: KeyCode, action: Option<Action>) -> Option<Exit>;

    /// Presses the keys behind what the terminal sent.
    fn press_sent(&mut self, stage: &mut Stage, sent: KeyCode) -> Option<Exit> {
        stage.finish_animation();
        let mut keys = stage.keys.presses(sent).into_iter();
        keys.find_map(|key| self.press(stage, key, stage.keys.action(key)))
    }

    fn swipe(&mut self, stage: &mut Stage, direction: Direction);

    /// Text was pasted. It is not played: any letter in it could be a move, an undo or a quit.
    fn paste(&mut self) {}

    /// Called before every frame.
    fn tick(&mut self, _stage: &mut Stage) {}

    /// Takes the engine's answer to a request.
    fn hear(&mut self, request: Request, thought: Thought);

    fn scene<'a>(&'a self, stage: &'a Stage) -> Scene<'a>;

    /// When a tick is next needed. Without one, the program sleeps until something happens.
    fn alarm(&self) -> Option<Instant> {
        None
    }

    /// What the screen is waiting for the engine to answer.
    fn request(&self) -> Option<Request>;

    /// Long work for the engine, which goes on while it answers the other requests.
    fn long_request(&self) -> Option<Request> {
        None
    }
}
