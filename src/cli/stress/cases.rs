//! What `stress` and `gen` share: the flags that choose the cases, and a case as two files.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::cli::input::flags::within;
use crate::host::whole_file;
use crate::judge::cases::Suite;
use crate::judge::grid::Case;
use crate::text::printable;

#[derive(clap::Args, Clone, Copy)]
pub struct CaseFlags {
    /// The most moves, 0 to 64: 5 is Baekjoon 12100, and 10 is 12094
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = within(0..=64u8))]
    pub(super) moves: u8,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = within(0..=u64::MAX))]
    pub(super) seed: u64,
    /// The number of cases, 1 to 100000
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = within(1..=100_000u32))]
    pub count: u32,
}

impl CaseFlags {
    /// Well above the judge's 1 s: right solutions take seconds on our slowest boards.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(if self.moves <= 5 { 5 } else { 10 })
    }

    pub fn suite(self) -> Suite {
        Suite::new(self.seed, self.moves.into(), self.count as usize)
    }
}

impl Case {
    /// Writes `NAME.in` and `NAME.out`, as online-judge-tools reads them.
    pub fn save(&self, folder: &Path, name: &str) -> Result<()> {
        whole_file::create_folder(folder)
            .with_context(|| format!("cannot make the folder {}", printable(folder.display())))?;
        let write = |extension: &str, text: String| {
            let path = folder.join(format!("{name}.{extension}"));
            whole_file::write_whole(&path, |file| file.write_all(text.as_bytes()))
        };
        write("out", format!("{}\n", self.expected))?;
        write("in", self.grid.input())
    }
}
