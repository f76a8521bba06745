use std::io;

/// The latest format version of networks and checkpoints.
pub(super) const VERSION: u32 = 2;

/// Why a network or a checkpoint could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// The first line is not that of the kind of file named.
    #[error("this is not a tilt2048 {expected}")]
    #[non_exhaustive]
    WrongKind {
        /// The kind in a word.
        expected: &'static str,
    },
    /// The format's version is one that this release does not know.
    #[error(
        "it has format version {0}, and this release reads up to version {VERSION}: upgrade to open it"
    )]
    UnknownVersion(u32),
    /// It is cut short, or fails its checksum.
    #[error("the file is damaged: it is cut short, or its contents do not match its checksum")]
    Damaged,
    /// Reading failed, or memory ran out.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for NetworkError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => Self::Damaged,
            _ => Self::Io(error),
        }
    }
}
