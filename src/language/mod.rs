//! The languages in which the library tells things.

use std::fmt::Display;

/// A language for sentences. Names in files and in JSON are never translated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// What `Display` and the methods without a language give.
    #[default]
    English,
    /// 한국어.
    Korean,
}

/// Something whose `Display` text can be had in any [`Language`].
///
/// ```
/// use tilt2048::{Language, Localized, Tile};
///
/// let error = Tile::new(3).unwrap_err();
/// assert_eq!(error.localized(Language::English), error.to_string());
/// assert!(error.localized(Language::Korean).starts_with("타일이 아닌 수입니다"));
/// ```
pub trait Localized {
    /// The text in that language.
    fn localized(&self, language: Language) -> String;
}

impl Language {
    pub(crate) fn pick(self, english: impl Display, korean: impl Display) -> String {
        match self {
            Self::English => english.to_string(),
            Self::Korean => korean.to_string(),
        }
    }
}

/// One of two format strings, English and Korean. A Korean particle depends on the sound before it,
/// so none follows a number directly: write `{tile} 타일을`.
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        $language.pick(format_args!($english), format_args!($korean))
    };
}
pub(crate) use say;

/// Implements `Display` as the English of [`Localized`].
macro_rules! display_in_english {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.localized(Language::English))
            }
        }
    };
}
pub(crate) use display_in_english;

/// `12,345`
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
