use std::cell::Cell;
use std::fmt::Display;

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

/// An error that the library has no words for.
pub fn tell(english: impl Display, korean: impl Display) -> JsError {
    JsError::new(&match language() {
        Language::Korean => korean.to_string(),
        _ => english.to_string(),
    })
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
