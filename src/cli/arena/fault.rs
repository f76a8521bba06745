//! What a bot can do wrong.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::Direction;
use crate::host::process;

const DEBUGGING: &str = "print anything else to standard error";
const SHOWN_CHARACTERS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Idle(Direction),
    NotAMove(String),
    /// It printed this text after its answer.
    ExtraOutput(String),
    EndlessLine,
    /// It printed this text, and then fell silent or closed its output with no newline.
    UnendedLine(String),
    Ended(ExitStatus),
    ClosedOutput,
    Silent(Duration),
    /// It failed after its last game. That costs no game, but it may not have saved its work.
    FailedAtEnd(ExitStatus),
    Lingered(Duration),
}

/// A fault, with what the bot itself said about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FaultReport {
    pub fault: Fault,
    /// The last lines of the bot's standard error.
    pub stderr: String,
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
            Self::UnendedLine(text) => write!(
                f,
                "the bot printed {:?}, and no newline after it",
                start(text)
            ),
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
            Self::FailedAtEnd(status) => write!(
                f,
                "after its last game the bot ended with {}",
                process::ending(*status)
            ),
            Self::Lingered(limit) => write!(
                f,
                "the bot was stopped, as it still ran {limit:?} after its input had ended"
            ),
        }
    }
}
