use std::io::{self, ErrorKind, Write};
use std::path::Path;

use rusqlite::ErrorCode;

/// Why the database cannot be used, in a player's words.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the disk is full")]
    Full,
    #[error("another program has locked the database")]
    Locked,
    #[error("the database or its folder is read-only")]
    ReadOnly,
    #[error("the database is damaged, and is left as it is")]
    Damaged,
    #[error("the database cannot be opened or created")]
    Unopenable,
    #[error("{0}")]
    Other(String),
}

impl Trouble {
    pub fn of(error: &anyhow::Error, database: &Path) -> Self {
        let code = error
            .downcast_ref()
            .and_then(rusqlite::Error::sqlite_error_code);
        let known = match code {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Some(Self::Damaged),
            Some(ErrorCode::DiskFull) => Some(Self::Full),
            Some(ErrorCode::ReadOnly) => Some(Self::ReadOnly),
            Some(ErrorCode::DatabaseBusy) => Some(Self::Locked),
            Some(ErrorCode::SystemIoFailure) => Self::of_folder(database),
            Some(ErrorCode::CannotOpen) => Self::of_folder(database).or(Some(Self::Unopenable)),
            _ => error.downcast_ref().and_then(Self::of_system),
        };
        let known = known.or_else(|| error.downcast_ref().cloned());
        known.unwrap_or_else(|| Self::Other(error.to_string()))
    }

    /// Whether the database can be read as it is, and can be expected to take changes again.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Full | Self::Locked)
    }

    /// SQLite often keeps the system's reason to itself, so this asks by writing a file, of about
    /// the size that a commit needs.
    fn of_folder(database: &Path) -> Option<Self> {
        let file = tempfile::tempfile_in(database.with_file_name(""));
        let written = file.and_then(|mut file| {
            file.write_all(&[1; 1 << 16])?;
            file.sync_data()
        });
        Self::of_system(&written.err()?)
    }

    fn of_system(error: &io::Error) -> Option<Self> {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Some(Self::Full)
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Some(Self::ReadOnly),
            _ => None,
        }
    }
}
