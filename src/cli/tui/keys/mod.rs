//! What each key does.

mod layouts;

use crossterm::event::KeyCode;
use serde::Deserialize;

use crate::Direction;

/// Something a key can be bound to, named as in the settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Undo,
    Redo,
    Hint,
    Coach,
    Review,
    Learn,
    Autoplay,
    Faster,
    Slower,
    New,
    Games,
    Scores,
    Theme,
    Help,
    Quit,
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// Each action, with its usual keys and what the help says of it.
pub const ACTIONS: [(Action, &str, &str); 19] = [
    (Action::Up, "up w k", "slide up, or drag the mouse"),
    (Action::Down, "down s j", "slide down"),
    (Action::Left, "left a h", "slide left"),
    (Action::Right, "right d l", "slide right"),
    (Action::Undo, "u backspace", "undo"),
    (Action::Redo, "r", "redo"),
    (Action::Hint, "i", "show the best move, and why"),
    (Action::Coach, "c", "live coach: it stops real mistakes"),
    (Action::Review, "v", "review this game: what went wrong"),
    (Action::Learn, "e", "lessons, and where you stand"),
    (Action::Autoplay, "p", "start or stop autoplay"),
    (Action::Faster, "+ =", "faster autoplay"),
    (Action::Slower, "-", "slower autoplay"),
    (Action::New, "n", "new game; this one is kept"),
    (Action::Games, "g", "pick up an unfinished game"),
    (Action::Scores, "b", "best scores and statistics"),
    (Action::Theme, "t", "next theme"),
    (Action::Help, "? f1", "this help"),
    (Action::Quit, "q", "quit; the game resumes next time"),
];

/// Keys with a name: as the settings spell it, and as the screen shows it.
const NAMED: [(KeyCode, &str, &str); 13] = [
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Char(' '), "space", "Space"),
    (KeyCode::Tab, "tab", "Tab"),
    (KeyCode::Backspace, "backspace", "Backspace"),
    (KeyCode::Delete, "delete", "Delete"),
    (KeyCode::Insert, "insert", "Insert"),
    (KeyCode::Home, "home", "Home"),
    (KeyCode::End, "end", "End"),
    (KeyCode::PageUp, "pageup", "PgUp"),
    (KeyCode::PageDown, "pagedown", "PgDn"),
];

/// Reads a key as the settings spell it.
pub fn parse_key(name: &str) -> Result<KeyCode, String> {
    let lower = name.to_lowercase();
    if let Some(&(key, ..)) = NAMED.iter().find(|(_, known, _)| *known == lower.trim()) {
        return Ok(key);
    }
    if let Some(Ok(number @ 1..=12)) = lower.strip_prefix('f').map(str::parse) {
        return Ok(KeyCode::F(number));
    }
    match name.parse::<char>() {
        Ok(letter) if !letter.is_control() => Ok(KeyCode::Char(lowercase(letter))),
        _ if matches!(lower.as_str(), "enter" | "esc" | "escape") => {
            Err("Enter and Esc answer dialogs, and cannot be bound".to_owned())
        }
        _ => Err(format!(
            "{name:?} is not a key: use one character, f1 to f12, or one of {}",
            NAMED.map(|(_, name, _)| name).join(", ")
        )),
    }
}

fn lowercase(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

fn label(key: KeyCode) -> String {
    let named = NAMED.iter().find(|(known, ..)| *known == key);
    named.map_or_else(|| key.to_string(), |(.., label)| (*label).to_owned())
}

#[derive(Debug, Clone, PartialEq)]
pub struct Keymap(Vec<(KeyCode, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let bindings = ACTIONS.iter().flat_map(|&(action, names, _)| {
            let keys = names.split(' ').filter_map(|name| parse_key(name).ok());
            keys.map(move |key| (key, action))
        });
        Self(bindings.collect())
    }
}

impl Keymap {
    /// Gives `action` these keys in place of its own, and takes them from other actions.
    /// An arrow keeps its direction until it is bound to something else.
    pub fn bind(&mut self, action: Action, keys: &[KeyCode]) {
        let arrows = [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right];
        self.0.retain(|(key, bound)| {
            !keys.contains(key) && (*bound != action || arrows.contains(key))
        });
        self.0.extend(keys.iter().map(|&key| (key, action)));
    }

    pub fn action(&self, key: KeyCode) -> Option<Action> {
        let binding = self.0.iter().find(|(bound, _)| *bound == key);
        binding.map(|&(_, action)| action)
    }

    /// The keys behind what the terminal sent, whatever Caps Lock and the layout made of them.
    /// A Korean syllable takes several keys.
    pub fn presses(&self, sent: KeyCode) -> Vec<KeyCode> {
        let KeyCode::Char(letter) = sent else {
            return vec![sent];
        };
        let letter = lowercase(letter);
        if self.action(KeyCode::Char(letter)).is_some() {
            return vec![KeyCode::Char(letter)];
        }
        let keys = layouts::latin_keys(letter);
        keys.chars().map(KeyCode::Char).collect()
    }

    /// The keys of an action, as the screen shows them.
    pub fn labels(&self, action: Action) -> Vec<String> {
        let bindings = self.0.iter().filter(|(_, bound)| *bound == action);
        let mut labels: Vec<String> = bindings.map(|&(key, _)| label(key)).collect();
        if action == Action::Quit {
            labels.push("^C".to_owned());
        }
        labels
    }

    /// The first two sets of movement keys, such as `↑←↓→` and `wasd`.
    pub fn movement_legend(&self) -> Vec<(String, &'static str)> {
        let labels =
            [Action::Up, Action::Left, Action::Down, Action::Right].map(|a| self.labels(a));
        let set = |index| {
            let keys = labels
                .iter()
                .map(|labels| labels.get(index).map(String::as_str));
            let set: String = keys.collect::<Option<_>>()?;
            (set.chars().count() == labels.len()).then_some((set, "move"))
        };
        (0..2).filter_map(set).collect()
    }

    /// The first key of each action that has one, with what it does.
    pub fn legend(&self, actions: &[(Action, &'static str)]) -> Vec<(String, &'static str)> {
        let entry = |&(action, meaning)| Some((self.labels(action).into_iter().next()?, meaning));
        actions.iter().filter_map(entry).collect()
    }
}
