//! English or Korean, for the commands that speak both.

use crate::Language;

#[derive(clap::Args)]
pub struct LanguageFlag {
    /// The language of the report [default: that of the locale]
    #[arg(long, value_name = "LANG", value_enum, ignore_case = true)]
    lang: Option<Code>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    En,
    Ko,
}

impl LanguageFlag {
    pub fn language(&self) -> Language {
        let is_korean = |locale: String| locale.split('-').next() == Some("ko");
        match self.lang {
            Some(Code::Ko) => Language::Korean,
            None if sys_locale::get_locale().is_some_and(is_korean) => Language::Korean,
            Some(Code::En) | None => Language::English,
        }
    }
}

/// One of two format strings, English and Korean. A Korean particle depends on the sound before it,
/// so none follows a number directly: write `{tile} 타일을`.
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            crate::Language::Korean => std::fmt::format(format_args!($korean)),
            _ => std::fmt::format(format_args!($english)),
        }
    };
}
pub(crate) use say;
