//! Progress on standard error, alike for every command, and only on a terminal.

use std::io;
use std::time::Duration;

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, TermLike};

use super::glyphs::Glyphs;

const DRAWINGS_PER_SECOND: u8 = 20;

/// A bar that counts to `total` of `unit`, such as "games".
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template =
        format!("{{bar:24.yellow}} {{human_pos}}/{{human_len}} {unit} {{elapsed}} {{wide_msg}}");
    styled(Some(total), &template)
}

/// A bar that counts to 100.
pub fn percent(work: &str) -> ProgressBar {
    styled(
        Some(100),
        &format!("{{bar:24.yellow}} {{pos}}% {work} {{elapsed}}"),
    )
}

/// A spinner, for work of unknown length.
pub fn spinner() -> ProgressBar {
    styled(None, "{spinner:.yellow} {wide_msg}")
}

/// A spinner that counts in `unit`, and keeps turning between counts.
pub fn tally(unit: &str) -> ProgressBar {
    let template = format!("{{spinner:.yellow}} {{elapsed}} {{human_pos}} {unit}: {{wide_msg}}");
    let tally = styled(None, &template);
    tally.enable_steady_tick(Duration::from_millis(100));
    tally
}

fn styled(total: Option<u64>, template: &str) -> ProgressBar {
    let target = if ProgressDrawTarget::stderr().is_hidden() {
        ProgressDrawTarget::hidden()
    } else {
        let terminal = Box::new(WithMargin(Term::buffered_stderr()));
        ProgressDrawTarget::term_like_with_hz(terminal, DRAWINGS_PER_SECOND)
    };
    let style = ProgressStyle::with_template(template);
    let mut style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    if Glyphs::detect() != Some(Glyphs::Unicode) {
        style = style.progress_chars("#-");
    }
    ProgressBar::with_draw_target(total, target)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// Leaves room for the echo of Ctrl-C, which would wrap a full line and leave it on the screen.
#[derive(Debug)]
struct WithMargin(Term);

macro_rules! forward {
    ($($method:ident($($argument:ident: $type:ty)?)),*) => {$(
        fn $method(&self $(, $argument: $type)?) -> io::Result<()> {
            TermLike::$method(&self.0 $(, $argument)?)
        }
    )*};
}

impl TermLike for WithMargin {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(3).max(1)
    }

    forward!(
        move_cursor_up(lines: usize),
        move_cursor_down(lines: usize),
        move_cursor_right(columns: usize),
        move_cursor_left(columns: usize),
        write_line(text: &str),
        write_str(text: &str),
        clear_line(),
        flush()
    );
}
