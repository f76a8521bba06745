//! A bot's mishaps, told so that a thousand games that fail alike do not flood the screen.

use crate::cli::arena::Mishap;
use crate::cli::term::output;

const MOST_TOLD: u64 = 10;

#[derive(Default)]
pub struct Complaints {
    count: u64,
    shown_stderr: String,
}

impl Complaints {
    pub fn tell(&mut self, seed: u64, turn: usize, mishap: &Mishap) {
        self.count += 1;
        if self.count == MOST_TOLD + 1 {
            output::note("more games fail, and are only counted; Ctrl-C stops the run");
        }
        if self.count > MOST_TOLD {
            return;
        }
        let stderr = match !mishap.stderr.is_empty() && mishap.stderr == self.shown_stderr {
            true => " (its standard error is as above)".to_owned(),
            false => end_of_stderr(mishap),
        };
        self.shown_stderr.clone_from(&mishap.stderr);
        output::error(format_args!(
            "seed {seed}, move {turn}: {}{stderr}",
            mishap.fault
        ));
    }
}

/// For a mishap that cost no game.
pub fn warn(mishap: &Mishap) {
    output::warning(format_args!("{}{}", mishap.fault, end_of_stderr(mishap)));
}

fn end_of_stderr(mishap: &Mishap) -> String {
    match mishap.stderr.as_str() {
        "" => String::new(),
        lines => format!(
            "\nIts standard error ends:\n  {}",
            lines.replace('\n', "\n  ")
        ),
    }
}
