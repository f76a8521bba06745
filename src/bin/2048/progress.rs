//! Progress on standard error, alike for every command, and only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

// No line is padded to the full width: the echo of Ctrl-C would wrap it, and leave it behind.

/// A bar that counts to `total` of `unit`, such as "games".
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template =
        format!("{{bar:24.yellow}} {{human_pos}}/{{human_len}} {unit} {{elapsed}} {{msg}}");
    styled(ProgressBar::new(total), &template)
}

/// A spinner, for work of unknown length.
pub fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner:.yellow} {msg}")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
