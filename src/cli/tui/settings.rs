//! The settings file. `docs/playing.md` describes it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::keys::{Action, Keymap, parse_key};
use super::theme::Theme;
use crate::cli::input::flags;
use crate::host::{folders, text_file};
use crate::{Rules, Setup};

const VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 1;

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    /// The size and rules of new games.
    pub setup: Setup,
    pub theme: Option<Theme>,
    pub animation: bool,
    pub mouse: bool,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            theme: None,
            animation: true,
            mouse: true,
            keys: Keymap::default(),
        }
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<Value>,
    size: Option<Spanned<Value>>,
    rules: Option<Spanned<String>>,
    theme: Option<Spanned<String>>,
    animation: Option<bool>,
    mouse: Option<bool>,
    #[serde(default)]
    keys: BTreeMap<Action, Spanned<Value>>,
}

/// What is wrong, and at which bytes of the file.
struct SettingsError(Range<usize>, String);

impl From<toml::de::Error> for SettingsError {
    fn from(error: toml::de::Error) -> Self {
        Self(error.span().unwrap_or_default(), error.message().to_owned())
    }
}

impl Settings {
    /// Reads the settings file; without one, everything has its default.
    pub fn load() -> Result<Self> {
        match folders::settings() {
            Ok(path) if path.exists() => Self::parse(&text_file::read(&path, MAX_MEBIBYTES)?)
                .with_context(|| text_file::name(&path)),
            _ => Ok(Self::default()),
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        // TOML has no bare CRs, no-break spaces or code fences, but pasted text does.
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\u{a0}', " ")
            .replace("```", "#");
        Self::from_toml(&text).map_err(|SettingsError(place, cause)| {
            let before = text.bytes().take(place.start);
            let index = before.filter(|&byte| byte == b'\n').count();
            let line = text.lines().nth(index).unwrap_or_default();
            let shown: String = line.chars().take(80).collect();
            anyhow!("line {}: {cause}\n  {shown}", index + 1)
        })
    }

    fn from_toml(text: &str) -> Result<Self, SettingsError> {
        // The version comes first: a newer file may hold anything.
        if let Some(version) = toml::from_str::<Versioned>(text)?.version {
            read(&version, |version| match word(version).parse() {
                Ok(VERSION) => Ok(()),
                _ => Err(format!("this release reads settings of version {VERSION}")),
            })?;
        }
        let file: File = toml::from_str(text)?;
        let mut settings = Self::default();
        if let Some(rules) = &file.rules {
            settings.setup = Setup::new(read(rules, |name| name.parse::<Rules>())?);
        }
        if let Some(size) = &file.size {
            settings.setup.size = read(size, |size| flags::game_size(&word(size)))?;
        }
        if let Some(theme) = &file.theme {
            settings.theme = Some(read(theme, |name| name.parse::<Theme>())?);
        }
        settings.animation = file.animation.unwrap_or(settings.animation);
        settings.mouse = file.mouse.unwrap_or(settings.mouse);
        settings.keys = keymap(file.keys)?;
        Ok(settings)
    }
}

fn keymap(table: BTreeMap<Action, Spanned<Value>>) -> Result<Keymap, SettingsError> {
    let mut bindings = table.into_iter().collect::<Vec<_>>();
    // In the file's order, so that a key given twice is reported where it comes again.
    bindings.sort_by_key(|(_, names)| names.span().start);
    let (mut keymap, mut taken) = (Keymap::default(), HashMap::new());
    for (action, names) in bindings {
        let mut claim = |name: &Value| {
            let key = parse_key(&word(name))?;
            match taken.insert(key, action) {
                Some(other) if other != action => Err(format!(
                    "the key {:?} is already bound to {}",
                    word(name),
                    format!("{other:?}").to_lowercase()
                )),
                _ => Ok(key),
            }
        };
        let keys: Vec<_> = read(&names, |names| match names.as_array() {
            Some(list) => list.iter().map(&mut claim).collect(),
            None => Ok(vec![claim(names)?]),
        })?;
        keymap.bind(action, &keys);
    }
    Ok(keymap)
}

/// A value as text, so that `size = 5` and `up = 8` need no quotes.
fn word(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

fn read<T, U, E: ToString>(
    value: &Spanned<T>,
    parse: impl FnOnce(&T) -> Result<U, E>,
) -> Result<U, SettingsError> {
    parse(value.get_ref()).map_err(|cause| SettingsError(value.span(), cause.to_string()))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/samples/settings-v1.toml");

    #[test]
    fn the_frozen_sample_reads_with_any_line_ending() {
        for ending in ["\n", "\r\n", "\r"] {
            let settings = Settings::parse(&SAMPLE.replace('\n', ending)).unwrap();
            assert_eq!(settings.setup.size.to_string(), "3x5");
            assert_eq!(settings.setup.odds, Rules::Classic.odds());
            assert_eq!(settings.theme, Some(Theme::Dark));
            assert!(!settings.animation && !settings.mouse);
        }
    }

    #[test]
    fn settings_pasted_from_a_page_read_like_clean_ones() {
        let pasted = SAMPLE.replace("= 1", "=\u{a0}'1'");
        let pasted = Settings::parse(&format!("```toml\n{pasted}```\n")).unwrap();
        assert_eq!(pasted, Settings::parse(SAMPLE).unwrap());
    }

    #[test]
    fn zqsd_takes_q_from_quit_and_leaves_the_arrows() {
        let keys = Settings::parse(SAMPLE).unwrap().keys;
        assert_eq!(keys.action(KeyCode::Char('q')), Some(Action::Left));
        assert_eq!(keys.action(KeyCode::Left), Some(Action::Left));
        assert_eq!(keys.action(KeyCode::Char('a')), None);
        assert_eq!(keys.labels(Action::Quit), ["x", "F10", "^C"]);
    }

    #[test]
    fn every_mistake_is_reported_with_its_line() {
        for (text, cause) in [
            ("\nthemes = 'dark'", "unknown field `themes`"),
            ("\ntheme = 'pink'", "the themes are"),
            ("\ntheme = dark", "quoted"),
            ("\nsize = 17", "2 to 16"),
            ("\nanimation = 'no'", "boolean"),
            ("new = 1\nversion = 2", "version 1"),
            ("[keys]\njump = 'x'", "`jump`"),
            ("[keys]\nup = 'wheel'", "not a key"),
            ("[keys]\nup = 'Enter'", "cannot be bound"),
            ("keys.undo = 'z'\nkeys.up = ['Z']", "already bound to undo"),
        ] {
            let message = Settings::parse(text).unwrap_err().to_string();
            assert!(
                message.starts_with("line 2: ") && message.contains(cause),
                "{message}"
            );
        }
    }
}
