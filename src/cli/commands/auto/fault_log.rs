//! Prints a bot's faults, so that a thousand games that fail alike do not flood the screen.

use crate::cli::arena::FaultReport;
use crate::cli::term::output;

const MOST_PRINTED: u64 = 10;

#[derive(Default)]
pub struct FaultLog {
    count: u64,
    shown_stderr: String,
}

impl FaultLog {
    pub fn add(&mut self, seed: u64, turn: usize, report: &FaultReport) {
        self.count += 1;
        if self.count == MOST_PRINTED + 1 {
            output::note("more games fail, and are only counted; Ctrl-C stops the run");
        }
        if self.count > MOST_PRINTED {
            return;
        }
        let stderr = if !report.stderr.is_empty() && report.stderr == self.shown_stderr {
            " (its standard error is as above)".to_owned()
        } else {
            end_of_stderr(report)
        };
        self.shown_stderr.clone_from(&report.stderr);
        output::error(format_args!(
            "seed {seed}, move {turn}: {}{stderr}",
            report.fault
        ));
    }
}

/// For a fault that cost no game.
pub fn warn(report: &FaultReport) {
    output::warning(format_args!("{}{}", report.fault, end_of_stderr(report)));
}

fn end_of_stderr(report: &FaultReport) -> String {
    match report.stderr.as_str() {
        "" => String::new(),
        lines => format!(
            "\nIts standard error ends:\n  {}",
            lines.replace('\n', "\n  ")
        ),
    }
}
