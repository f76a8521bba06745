//! A player's whole history in one file, which the terminal and the page both read and write, and
//! the rule for merging two histories. `docs/formats.md` gives the form, which is a promise.
//!
//! ```
//! use tilt2048::backup::{Backup, Placement, merge};
//!
//! # let text = include_str!("../../tests/samples/backup-v2.json");
//! let (backup, faults) = Backup::read(text)?;
//! assert!(faults.is_empty());
//! assert_eq!(merge(&backup.games, &[])[0], Placement::New);
//! assert_eq!(merge(&backup.games, &backup.games)[0], Placement::Known(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod file;
mod merge;
mod saved_game;

pub use card::Card;
pub use file::{Backup, KeptGame};
pub use merge::{Placement, merge, takes_over};
pub use saved_game::{Origin, SavedGame, Tally};

use crate::language::{Language, Localized, Message, display_in_english};

/// Why a backup, or a part of one, cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct BackupError(Message);

impl BackupError {
    fn of(cause: impl Into<Message>) -> Self {
        Self(cause.into())
    }
}

impl Localized for BackupError {
    fn localized(&self, language: Language) -> String {
        self.0.localized(language)
    }
}

display_in_english!(BackupError);

type Result<T> = std::result::Result<T, BackupError>;
