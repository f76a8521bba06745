//! The sizes of board that a network plays.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::board::Size;

const SIDES: RangeInclusive<usize> = 3..=8;

/// Which sort of network suits a size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// 3×3 and 3×4. Games are short, and a network learns their score.
    Small,
    /// 4×4, where a network learns either the score or the risk.
    Standard,
    /// With a side of 5 to 8. A game may never end, so a network learns the risk, with a toll.
    Large,
}

impl Scale {
    /// `None` for a size that no network plays.
    pub fn of(size: Size) -> Option<Self> {
        let size = size.lying();
        match (size.rows(), size.cols()) {
            (rows, cols) if !SIDES.contains(&rows) || !SIDES.contains(&cols) => None,
            (4, 4) => Some(Self::Standard),
            (_, ..=4) => Some(Self::Small),
            _ => Some(Self::Large),
        }
    }
}

/// One size, or any number of large ones. Each stands for a board either way up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sizes {
    /// In order, and never none.
    sizes: Vec<Size>,
    scale: Scale,
}

/// Why no network plays these sizes.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SizesError {
    #[error("a network plays sides of 3 to 8, so not {0}")]
    OutOfRange(Size),
    #[error("a network plays one size, or several that each have a side of 5 or more")]
    Unlike,
}

impl Sizes {
    pub fn new(sizes: &[Size]) -> Result<Self, SizesError> {
        let scale = |&size: &Size| Scale::of(size).ok_or(SizesError::OutOfRange(size));
        let scales: Vec<Scale> = sizes.iter().map(scale).collect::<Result<_, _>>()?;
        let mut sizes: Vec<Size> = sizes.iter().map(|size| size.lying()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        match scales.first() {
            Some(&scale) if sizes.len() == 1 || scales.iter().all(|&it| it == Scale::Large) => {
                Ok(Self { sizes, scale })
            }
            _ => Err(SizesError::Unlike),
        }
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// Each has no more rows than columns.
    pub fn all(&self) -> &[Size] {
        &self.sizes
    }

    /// Where a size is in [`Sizes::all`], either way up.
    pub fn position(&self, size: Size) -> Option<usize> {
        self.sizes.binary_search(&size.lying()).ok()
    }
}

impl Default for Sizes {
    fn default() -> Self {
        Self {
            sizes: vec![Size::STANDARD],
            scale: Scale::Standard,
        }
    }
}

/// Reads what `Display` writes.
impl FromStr for Sizes {
    type Err = SizesError;

    fn from_str(text: &str) -> Result<Self, SizesError> {
        let sizes: Result<Vec<Size>, _> = text.split(',').map(str::parse).collect();
        Self::new(&sizes.unwrap_or_default())
    }
}

/// Such as `5x5,6x6`.
impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes: Vec<String> = self.sizes.iter().map(Size::to_string).collect();
        f.pad(&sizes.join(","))
    }
}
