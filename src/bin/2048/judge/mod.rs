//! The offline judge: finds a board that a solution gets wrong, shrinks it and names the mistake.

mod cases;
mod diagnose;
mod grid;
mod mistakes;
pub mod report;
mod run;
mod shrink;
mod trial;
mod trials;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::io::whole_file;
use crate::term::output::printable;
use crate::term::progress;
pub use cases::Suite;
use cases::{GridRng, Hunter};
use diagnose::Suspects;
pub use grid::Case;
use mistakes::Mistake;
pub use run::{Program, Runner};
use trial::Trial;
pub use trials::Trials;

// The flags that decide the test cases.
#[derive(clap::Args, Clone, Copy)]
pub struct CaseFlags {
    /// The most moves, 0 to 64: 5 is Baekjoon 12100, and 10 is 12094
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = crate::io::flags::within(0..=64u8))]
    moves: u8,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = crate::io::flags::within(0..=u64::MAX))]
    seed: u64,
}

impl CaseFlags {
    /// Well above the judge's 1 s: right solutions take seconds on our slowest boards.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(if self.moves <= 5 { 5 } else { 10 })
    }

    pub fn suite(self, count: u32) -> Suite {
        Suite::new(self.seed, self.moves.into(), count as usize)
    }
}

/// What came of testing a solution.
pub struct Finding<'a> {
    flags: CaseFlags,
    /// The cases tried, up to the first failure.
    cases: usize,
    /// Every run, those that shrank and diagnosed the failure included.
    log: &'a [Trial],
    /// The simplest failure.
    failure: Option<&'a Trial>,
    mistake: Option<Mistake>,
}

impl Finding<'_> {
    pub fn counter_example(&self) -> Option<&Case> {
        self.failure.map(|trial| &trial.case)
    }

    fn slowest(&self) -> Option<(Duration, usize)> {
        self.log
            .iter()
            .map(|trial| (trial.run.time, trial.case.grid.side))
            .max()
    }
}

pub fn investigate<'a>(
    trials: &'a mut Trials,
    flags: CaseFlags,
    count: u32,
) -> Result<Finding<'a>> {
    trials.progress = progress::bar(count.into(), "cases");
    let first = trials.until(flags.suite(count), |trial| !trial.is_pass())?;
    let first = first.map(|trial| (trial.case.grid.clone(), trial.verdict));
    let cases = trials.log().len();
    let verdict = first.as_ref().map(|&(_, verdict)| verdict);
    let mut mistake = None;
    trials.progress.finish_and_clear();
    if let Some((grid, verdict)) = first {
        trials.progress = progress::spinner();
        trials
            .progress
            .enable_steady_tick(Duration::from_millis(100));
        let moves = flags.moves.into();
        let hunter = &mut Hunter::new(GridRng::new(flags.seed, 1), moves);
        let mut suspects = Suspects::new(moves);
        trials
            .progress
            .set_message(format!("case {cases} fails; looking for the mistake"));
        let refined = suspects.question(trials, hunter).and_then(|()| {
            trials.progress.set_message(format!(
                "case {cases} fails; shrinking it (Ctrl-C shows the simplest so far)"
            ));
            shrink::shrink(trials, hunter, grid, verdict, suspects.culprit())
        });
        match refined {
            Ok(()) => {
                suspects.review(trials)?;
                mistake = suspects.culprit();
            }
            // Ctrl-C still leaves a counter-example to show.
            Err(_) if trials.is_interrupted() => {}
            Err(error) => return Err(error),
        }
        trials.progress.finish_and_clear();
    }
    let log = trials.log();
    let alike = log.iter().filter(|trial| Some(trial.verdict) == verdict);
    let failure = alike.min_by_key(|trial| &trial.case.grid);
    Ok(Finding {
        flags,
        cases,
        log,
        failure,
        mistake,
    })
}

impl Case {
    /// Writes `NAME.in` and `NAME.out`, as online-judge-tools reads them.
    pub fn save(&self, folder: &Path, name: &str) -> Result<()> {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", printable(folder.display())))?;
        let write = |extension: &str, text: String| {
            whole_file::write_whole(&folder.join(format!("{name}.{extension}")), |file| {
                file.write_all(text.as_bytes())
            })
        };
        write("out", format!("{}\n", self.expected))?;
        write("in", self.grid.input())
    }

    /// A short name: the CRC-32 of the case's two files.
    pub fn fingerprint(&self) -> String {
        let mut crc = flate2::Crc::new();
        crc.update(format!("{}{}", self.grid.input(), self.expected).as_bytes());
        format!("{:08x}", crc.sum())
    }
}
