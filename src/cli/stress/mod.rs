//! The offline judge: finds a board that a solution gets wrong, shrinks it and tells what is at
//! fault.

mod investigation;
pub mod report;
pub mod run;
mod tester;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
pub use investigation::{Plan, investigate};
pub use run::{Program, Runner};
pub use tester::Trials;

use crate::host::whole_file;
pub use crate::judge::cases::{Kinds, Suite};
pub use crate::judge::grid::Case;
use crate::text::printable;

// The flags that decide the test cases.
#[derive(clap::Args, Clone, Copy)]
pub struct CaseFlags {
    /// The most moves, 0 to 64: 5 is Baekjoon 12100, and 10 is 12094
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = crate::cli::input::flags::within(0..=64u8))]
    moves: u8,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = crate::cli::input::flags::within(0..=u64::MAX))]
    seed: u64,
}

impl CaseFlags {
    /// Well above the judge's 1 s: right solutions take seconds on our slowest boards.
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(if self.moves <= 5 { 5 } else { 10 })
    }

    pub fn suite(self, count: u32, kinds: Kinds) -> Suite {
        Suite::new(self.seed, self.moves.into(), count as usize, kinds)
    }
}

impl Case {
    /// Writes `NAME.in` and `NAME.out`, as online-judge-tools reads them.
    pub fn save(&self, folder: &Path, name: &str) -> Result<()> {
        whole_file::create_folder(folder)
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
