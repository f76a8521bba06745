//! A solution, ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::source::Source;
use super::{Run, Runner, SourceLine};
use crate::Language;
use crate::host::process;

pub struct Program {
    words: Vec<OsString>,
    /// A source file runs where it was built.
    pub(super) source: Option<Source>,
}

impl Program {
    /// `words` is a program and its arguments.
    pub fn from_command(words: Vec<OsString>) -> Self {
        Self {
            words,
            source: None,
        }
    }

    pub fn build(path: &Path, runner: &Runner, language: Language) -> Result<Self> {
        let is_program = path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("exe"));
        if cfg!(windows) && is_program {
            return Ok(Self::from_command(vec![Path::new(".").join(path).into()]));
        }
        let source = Source::copy(path, runner, language)?;
        Ok(Self {
            words: source.build(runner, language)?,
            source: Some(source),
        })
    }

    /// Puts the user's file in place of our copy in a traceback.
    pub fn tidy(&self, mut run: Run) -> Run {
        if let Some(source) = &self.source {
            run.stderr = source.reword(&run.stderr);
        }
        run
    }

    pub fn command(&self) -> Command {
        let (program, arguments) = (&self.words[0], &self.words[1..]);
        let mut command = match &self.source {
            Some(source) => source.command(program),
            None => process::command(program),
        };
        command.args(arguments);
        command
    }

    pub fn line_that_opens_a_file(&self) -> Option<SourceLine> {
        self.source.as_ref()?.line_that_opens_a_file()
    }
}
