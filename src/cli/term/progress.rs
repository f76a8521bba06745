//! Progress on standard error, alike for every command, and only on a terminal.

use std::io;
use std::ops::ControlFlow::Continue;
use std::sync::Once;
use std::time::Duration;

use anyhow::Result;
use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, TermLike};

use super::glyphs::Glyphs;
use super::output;
use crate::Game;
use crate::ai::TableKind;
use crate::coach::Review;
use crate::host::{BuildReporter, Reviewer};

const DRAWINGS_PER_SECOND: u8 = 20;

/// A bar that counts to `total` of `unit`, such as "games".
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template =
        format!("{{bar:24.yellow}} {{human_pos}}/{{human_len}} {unit} {{elapsed}} {{wide_msg}}");
    styled(Some(total), &template)
}

/// Shows the building of a table of perfect play.
pub struct TableProgress;

impl BuildReporter for TableProgress {
    fn note(&self, text: &str) {
        output::note(text);
    }

    fn progress(&self, kind: TableKind) -> Box<dyn Fn(f64)> {
        Box::new(percent(&format!("solving {kind}")))
    }
}

/// A bar that is given the share done so far.
pub fn percent(doing: &str) -> impl Fn(f64) + use<> {
    let bar = styled(
        Some(100),
        &format!("{{bar:24.yellow}} {{pos}}% {doing} {{elapsed}}"),
    );
    move |share| bar.set_position((100.0 * share) as u64)
}

/// Reviews a game behind a bar.
pub fn review(reviewer: Reviewer, game: &Game) -> Result<Review> {
    let bar = bar(game.turns() as u64, "moves");
    let (review, kept) = reviewer.review(game, || Continue(()), |_| bar.inc(1))?;
    drop(bar);
    if let Err(error) = kept {
        static NOTED: Once = Once::new();
        NOTED.call_once(|| output::note(format_args!("reviews are not kept: {error:#}")));
    }
    Ok(review)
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

/// A terminal that seems a little narrower than it is.
///
/// That leaves room for the `^C` of Ctrl-C, which would wrap a full line and leave it on the screen.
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
