//! Sentences in each language.
//!
//! A language has one [Fluent](https://projectfluent.org) catalogue in this folder, and `build.rs`
//! compiles them all. The code names a message with `say!`.

use std::fmt::{self, Display};

include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Language {
    /// The language of a code such as `ko`, in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        let found = CODES.iter().find(|(own, _)| own.eq_ignore_ascii_case(code));
        found.map(|&(_, language)| language)
    }

    /// The code of every language.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        CODES.iter().map(|&(code, _)| code)
    }
}

/// Something that can be put into words in any [`Language`]. Its `Display` text is the English.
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

/// A message of the catalogues as a `String`: `say!(language, move_of, number = index + 1, total)`.
/// Each value is [`Localized`], and is put into the same language.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        ($crate::messages::$id { $($name: &$crate::say!(@value $name $($value)?)),* }).say($language)
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// A text in every language, for an error or a finding that is made before its language is known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Message(Box<[String]>);

impl Message {
    pub fn new(text: &dyn Fn(Language) -> String) -> Self {
        Self(CODES.iter().map(|&(_, language)| text(language)).collect())
    }
}

impl Localized for Message {
    fn localized(&self, language: Language) -> String {
        self.0[language as usize].clone()
    }
}

impl<E: std::error::Error + Localized> From<E> for Message {
    fn from(error: E) -> Self {
        Self::new(&|language| error.localized(language))
    }
}

/// As [`say!`], but gives a [`Message`]: `message!(record_misnumbered, number)`.
macro_rules! message {
    ($($arguments:tt)+) => {
        $crate::language::Message::new(&|language| $crate::say!(language, $($arguments)+))
    };
}
pub(crate) use message;

/// Implements `Display` as the English of [`Localized`].
macro_rules! display_in_english {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.localized(Language::English))
            }
        }
    )+};
}
pub(crate) use display_in_english;

/// Implements [`Localized`] as `Display`, for numbers and other text that is not translated.
macro_rules! same_in_every_language {
    ($($type:ty),+) => {$(
        impl $crate::Localized for $type {
            fn localized(&self, _: $crate::Language) -> String {
                self.to_string()
            }
        }
    )+};
}
pub(crate) use same_in_every_language;

same_in_every_language!(bool, u8, u32, u64, usize, str, String);

impl<T: Localized + ?Sized> Localized for &T {
    fn localized(&self, language: Language) -> String {
        T::localized(self, language)
    }
}

#[doc(hidden)]
#[allow(non_camel_case_types, clippy::useless_format)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub mod messages {
    use super::{InLanguage, Language, Localized, has_plural_form};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A value in a message.
struct InLanguage<'a>(&'a dyn Localized, Language);

impl Display for InLanguage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.localized(self.1))
    }
}

/// Whether `count` takes a certain plural form. `examples` lists every count below 200 that does.
/// A larger count takes the form of 100 plus its last two digits.
fn has_plural_form(count: &str, examples: &[u64]) -> bool {
    let example = |count: u64| count.min(100 + count % 100);
    (count.parse()).is_ok_and(|count| examples.contains(&example(count)))
}

/// `12,345`
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_follows_the_count() {
        let said = |found: usize| say!(Language::English, read_missing_row, size = "4", found);
        assert!(said(1).ends_with("after 1 row"));
        for count in [0, 2, 21, 101, 1001] {
            assert!(said(count).ends_with(&format!("after {count} rows")));
        }
    }
}
