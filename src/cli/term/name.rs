//! The program has two names, since PowerShell takes `2048` for a number.

use std::fmt;
use std::path::PathBuf;
use std::sync::LazyLock;

/// The name by which the program was started. Help and messages suggest commands with it.
pub const PROGRAM: Program = Program;

pub struct Program;

impl Program {
    pub fn name(&self) -> &'static str {
        static NAME: LazyLock<&str> = LazyLock::new(|| {
            let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
            match path.file_stem() {
                Some(stem) if stem.eq_ignore_ascii_case("tilt2048") => "tilt2048",
                _ => "2048",
            }
        });
        *NAME
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// How Python is started, for examples.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
