use std::cell::Cell;

use serde::Deserialize;
use tilt2048::{Language, Localized};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;

thread_local!(static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) });

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LanguageCode {
    En,
    Ko,
}

/// Sets the language of every later sentence and error.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(code: Ts<LanguageCode>) -> Result<()> {
    LANGUAGE.set(match code.to_rust()? {
        LanguageCode::En => Language::English,
        LanguageCode::Ko => Language::Korean,
    });
    Ok(())
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub trait OrTell<T> {
    /// Puts the library's error in the page's language.
    fn or_tell(self) -> Result<T>;
}

impl<T, E: Localized> OrTell<T> for std::result::Result<T, E> {
    fn or_tell(self) -> Result<T> {
        self.map_err(|error| JsError::new(&error.localized(language())))
    }
}
