//! The ways in which a bot ends its game early.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use tilt2048::Direction;

use crate::process;

const DEBUGGING: &str = "print anything else to standard error";
const SHOWN_CHARACTERS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Idle(Direction),
    NotAMove(String),
    /// What followed the answer.
    ExtraOutput(String),
    EndlessLine,
    Ended(ExitStatus),
    ClosedOutput,
    Silent(Duration),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = |text: &str| -> String { text.chars().take(SHOWN_CHARACTERS).collect() };
        match self {
            Self::Idle(direction) => write!(
                f,
                "the bot moved {direction}, which changes nothing; `legal` has the moves that do"
            ),
            Self::NotAMove(text) => write!(
                f,
                "the bot answered {:?}, which is not one move (U, D, L or R); {DEBUGGING}",
                start(text)
            ),
            Self::ExtraOutput(text) => write!(
                f,
                "the bot printed {:?} after its move; {DEBUGGING}",
                start(text.lines().next().unwrap_or_default())
            ),
            Self::EndlessLine => write!(f, "the bot printed on and on, and ended no line"),
            Self::Ended(status) => write!(
                f,
                "the bot ended with {} before it answered",
                process::ending(*status)
            ),
            Self::ClosedOutput => write!(f, "the bot closed its standard output"),
            Self::Silent(limit) => write!(
                f,
                "the bot gave no answer in {limit:?}; it must end its line and flush, or needs a longer --time-limit"
            ),
        }
    }
}
