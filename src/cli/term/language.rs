//! The choice of a language, for the commands that are translated.

use clap::builder::PossibleValuesParser;

use crate::Language;

#[derive(clap::Args)]
pub struct LanguageFlag {
    /// The language of the report [default: that of the locale]
    #[arg(long, value_name = "LANG", ignore_case = true, value_parser = PossibleValuesParser::new(Language::codes()))]
    lang: Option<String>,
}

impl LanguageFlag {
    pub fn language(&self) -> Language {
        let locale = self.lang.clone().or_else(sys_locale::get_locale);
        let language = locale.and_then(|locale| Language::from_code(locale.split('-').next()?));
        language.unwrap_or_default()
    }
}
