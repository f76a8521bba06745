//! The theme last chosen in the game, which the next start takes up.

use super::settings::Settings;
use super::stage::Stage;
use crate::host::store::{Database, Storage};

const PREFERENCE: &str = "theme";

/// Changes the theme, and remembers it.
pub fn shift(stage: &mut Stage, storage: &mut Storage, steps: isize) {
    stage.shift_theme(steps);
    storage.set_preference(PREFERENCE, &stage.theme().to_string());
}

/// Fills in the theme, unless the settings name one.
pub fn recall(mut settings: Settings, database: Option<&Database>) -> Settings {
    let last = || database?.preference(PREFERENCE)?.parse().ok();
    settings.theme = settings.theme.or_else(last);
    settings
}
