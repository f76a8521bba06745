//! What one run of a solution comes to.

use super::grid::Case;
use crate::cli::stress::run::{End, Run};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    Pass,
    WrongAnswer,
    /// More than one word, or no end of output.
    StrayOutput,
    Crash,
    Timeout,
}

impl Ruling {
    /// The name in JSON, where stray output is a wrong answer as it is to the judge.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::WrongAnswer | Self::StrayOutput => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
        }
    }
}

pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Ruling,
}

impl Trial {
    pub fn new(case: Case, run: Run) -> Self {
        let output = run.stdout.trim_ascii();
        let verdict = match run.end {
            End::TimedOut => Ruling::Timeout,
            End::Flooded => Ruling::StrayOutput,
            End::Exited(status) if !status.success() => Ruling::Crash,
            End::Exited(_) if output == case.expected.to_string() => Ruling::Pass,
            End::Exited(_) if output.contains(char::is_whitespace) => Ruling::StrayOutput,
            End::Exited(_) => Ruling::WrongAnswer,
        };
        Self { case, run, verdict }
    }

    pub fn is_pass(&self) -> bool {
        self.verdict == Ruling::Pass
    }

    pub fn output(&self) -> &str {
        self.run.stdout.trim_ascii()
    }

    /// The number that the program gave. Whatever lies below the smallest tile, such as -1, is
    /// some variable's first value, and counts as 0.
    pub fn answer(&self) -> Option<u64> {
        let number: i64 = self.output().parse().ok()?;
        let is_answer = matches!(self.verdict, Ruling::Pass | Ruling::WrongAnswer);
        let is_plain = number.to_string() == self.output();
        (is_answer && is_plain).then(|| if number < 2 { 0 } else { number.unsigned_abs() })
    }
}
