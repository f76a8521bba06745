//! What all tables of perfect play have in common: where they come from, their files, and sharing
//! their layers among threads.

pub(super) mod file;
pub(super) mod work;

use std::fmt;
use std::io::{self, Cursor, Read, Seek, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::exact::ExactTable;
use super::locked::Endgame;
use crate::board::Size;
use crate::game::Odds;

/// The bytes of a table.
pub trait TableFile: Read + Seek + Send {}
impl<T: Read + Seek + Send> TableFile for T {}

/// A table that takes a while to build.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableKind {
    /// An [`ExactTable`].
    SmallBoard(Size, Odds),
    /// The chances in a locked formation.
    Endgame(Endgame),
}

/// Supplies the tables that take a while to build.
pub trait TableSource: Send + Sync {
    /// A table that was built earlier. It may turn out to be damaged.
    fn kept(&self, kind: TableKind) -> Option<Box<dyn TableFile>>;

    /// Whether such a table is worth waiting for. If not, a small board gets a network or the rule
    /// of thumb, and an endgame is refused.
    fn builds(&self, kind: TableKind) -> bool;

    /// Builds such a table. `keep_going` stops the work by breaking.
    fn build(
        &self,
        kind: TableKind,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<Box<dyn TableFile>>;
}

/// For a program with no disk. It builds the table of 2×4, which takes 41 MB, but not that of 3×3.
/// It solves endgames with up to nine free cells.
#[derive(Debug, Clone, Copy)]
pub struct TablesInMemory;

impl TableSource for TablesInMemory {
    fn kept(&self, _: TableKind) -> Option<Box<dyn TableFile>> {
        None
    }

    fn builds(&self, kind: TableKind) -> bool {
        match kind {
            TableKind::SmallBoard(size, _) => size.area() < 9,
            TableKind::Endgame(endgame) => !endgame.is_large(),
        }
    }

    fn build(
        &self,
        kind: TableKind,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> io::Result<Box<dyn TableFile>> {
        kind.in_memory(NonZeroUsize::MIN, |_| keep_going())
    }
}

impl TableKind {
    /// The name under which it is kept, such as `3x3-odds-9-1.table`. `None` if it is not worth keeping.
    pub fn file_name(self) -> Option<String> {
        let (subject, odds) = match self {
            Self::SmallBoard(size, odds) => (ExactTable::name(size)?, odds),
            Self::Endgame(endgame) => (endgame.name()?, endgame.odds),
        };
        let odds = odds.to_string().replace(':', "-");
        Some(format!("{subject}-odds-{odds}.table"))
    }

    /// About how many bytes it takes.
    pub fn rough_bytes(self) -> usize {
        match self {
            Self::SmallBoard(size, _) if size.area() < 9 => 41_000_000,
            Self::SmallBoard(..) => 377_000_000,
            Self::Endgame(endgame) => endgame.rough_bytes(),
        }
    }

    /// Builds the table. `report` hears the share done, and stops the work by breaking.
    pub fn write(
        self,
        threads: NonZeroUsize,
        out: impl Write,
        mut report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> io::Result<()> {
        match self {
            Self::SmallBoard(size, odds) => ExactTable::build(size, odds, threads, out, report),
            Self::Endgame(endgame) => endgame.write(work::Work::new(threads, &mut report), out),
        }
    }

    pub(crate) fn in_memory(
        self,
        threads: NonZeroUsize,
        report: impl FnMut(f64) -> ControlFlow<()>,
    ) -> io::Result<Box<dyn TableFile>> {
        let mut file = FallibleBuffer(Vec::new());
        // WebAssembly never gives memory back, so a list that grew to its size would cost three times it.
        file.0.try_reserve(self.rough_bytes())?;
        self.write(threads, &mut file, report)?;
        Ok(Box::new(Cursor::new(file.0)))
    }
}

/// Such as `3x3`, or `10 free cells`.
impl fmt::Display for TableKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SmallBoard(size, _) => size.fmt(f),
            Self::Endgame(endgame) => write!(f, "{} free cells", endgame.formation.free_cells()),
        }
    }
}

/// Bytes in memory, where running out of it is an error.
struct FallibleBuffer(Vec<u8>);

impl Write for FallibleBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
